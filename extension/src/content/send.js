/** @import { BackgroundMessage } from "../shared/messages.js" */

/**
 * Asks the background. The answer is null if the message is lost, or the extension has been removed.
 * @param {BackgroundMessage} message
 */
export const send = (message) => Promise.try(() => chrome.runtime.sendMessage(message)).catch(() => null);
