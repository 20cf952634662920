// What a page leaves for its next load in the same tab. The background holds it in memory, as numbers that give back
// neither the address nor the text, so nothing goes into the shop's own storage or onto the disk.

import { send } from "../send.js";

/**
 * FNV-1a.
 * @param {string} text
 */
export function hash(text) {
  let value = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return value >>> 0;
}

/**
 * @param {string} name
 * @param {number[] | null} value
 */
export const remember = (name, value) => void send({ type: "remember", key: hash(name), value });

/**
 * @param {string} name
 * @returns {Promise<number[] | null>}
 */
export const recall = (name) => send({ type: "recall", key: hash(name) });
