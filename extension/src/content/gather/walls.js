// Tells a sign-in wall, a challenge and an error from any other page that has no reviews.

import * as tree from "../tree.js";

/** @import { Ending } from "./gather-types.js" */

const SIGN_IN_ADDRESS =
  /(^|[/._-])(sign[-_]?(in|up)|log[-_]?(in|on)|auth|authorize|oauth2?|sso|anmeld\w+|connexion)([/._-]|$)/i;
const CHALLENGE_ADDRESS = /captcha|\/(challenge|blocked|are-you-human)\b/i;
const ASKS_TO_SIGN_IN =
  /\b(sign|log) ?in (is required|to (see|read|view|load|continue))|\b(please|must) (sign|log) ?in\b/i;
const ASKS_FOR_PROOF =
  /\b(you are|you're|are you) (not )?(a )?(human|robot)|robot (check|or human)|^just a moment|checking your browser|unusual traffic|characters you see/i;
const REPORTS_ERROR =
  /\b(went wrong|an error (has )?occurred|(could ?n.t|could not|failed to|unable to) load|try again)\b/i;
const CHALLENGE =
  "[id*=captcha i], [class*=captcha i], [action*=captcha i], iframe[src*=captcha], iframe[src*=challenge], .cf-turnstile, #challenge-form";
const LONGEST_NOTICE = 300;

/** Ends the gathering, and says why. */
export class Halt extends Error {
  /**
   * @param {Ending} ending
   * @param {URL | null} [url] Where the shopper can see for themselves.
   */
  constructor(ending, url = null) {
    super(ending);
    this.ending = ending;
    this.url = url;
  }
}

/** @param {URL} address @returns {Ending | null} */
export function wallAt({ hostname, pathname }) {
  if (CHALLENGE_ADDRESS.test(pathname)) return "challenge";
  return SIGN_IN_ADDRESS.test(pathname) || /^(accounts?|login|signin|auth)\./.test(hostname) ? "sign-in" : null;
}

/**
 * What shows in a document and speaks of a wall. Many pages have a sign-in form or a captcha for other purposes, so the
 * caller must know that the reviews are missing, or that the sign is new.
 * @param {Document} document
 * @returns {Map<Element, Ending>} The plainest signs first.
 */
export function wallSignsIn(document) {
  const roots = tree.findRoots(document);
  const notices = tree.selectAll(roots, "title, :is(h1, h2, h3, h4, p, div, span, a):not(:has(div, p))");
  const saying = (/** @type {RegExp} */ words) =>
    notices.filter(({ textContent }) => textContent.length < LONGEST_NOTICE && words.test(textContent.trim()));
  /** @type {[Element[], Ending][]} */
  const signs = [
    [saying(ASKS_FOR_PROOF), "challenge"],
    [saying(ASKS_TO_SIGN_IN), "sign-in"],
    [tree.selectAll(roots, "input[type=password]"), "sign-in"],
    [tree.selectAll(roots, CHALLENGE), "challenge"],
    [saying(REPORTS_ERROR), "failed"],
  ];
  return new Map(signs.flatMap(([elements, wall]) => elements.filter(tree.isShown).map((element) => [element, wall])));
}

/**
 * Whether a sign says so in words, as opposed to being a form that any page may have.
 * @param {Element} sign
 */
export const isNotice = ({ textContent }) =>
  ASKS_FOR_PROOF.test(textContent.trim()) || ASKS_TO_SIGN_IN.test(textContent);
