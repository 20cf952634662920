// Gathers by pressing the controls that work by the shop's own script.

import { createReviewIndex } from "../../shared/same-review.js";
import { openDialogs } from "../find/dialogs.js";
import * as tree from "../tree.js";
import { findControls } from "./controls.js";
import { followLinks } from "./follow-links.js";
import { press } from "./press.js";
import { filtersByStars } from "./star-filters.js";
import { wait } from "./wait.js";
import { Halt, wallAt, wallSignsIn } from "./walls.js";

/** @import { ReviewData } from "../../shared/review-set.js" */
/** @import { Batch, Control, Errand, Sight } from "./gather-types.js" */

const POLL_MS = 250;
const CLOSING_MS = 1500;
const PATIENCE_MS = 8000;

/** @param {Sight} sight */
export const controlsIn = ({ detection }) =>
  findControls({ document, address: new URL(location.href) }, detection.lists);

/**
 * Presses a control, and waits for reviews that were not showing.
 * @param {Control} control
 * @param {ReviewData[]} before
 * @param {Errand} errand
 * @param {AbortSignal} signal
 * @returns {Promise<Sight | URL | null>} The page as it then is, or the one that the shop tried to open, or null.
 */
async function pressAndWait({ element }, before, { look }, signal) {
  const showing = createReviewIndex(before);
  const signsBefore = wallSignsIn(document);
  const { destination, release } = press(element);
  try {
    for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
      await wait(POLL_MS, signal);
      const sight = look();
      signal.throwIfAborted(); // The scan may have found another product.
      if (sight && !sight.reviews.every(showing.find)) return sight;
      const url = destination();
      if (url) return url;
      const wall = [...wallSignsIn(document)].find(([sign]) => !signsBefore.has(sign))?.[1];
      if (wall) throw new Halt(wall);
    }
    return null;
  } finally {
    release();
  }
}

/**
 * Turns the shop's pager back to the page that the shopper was on, and closes a sheet that a press has opened.
 * @param {{ sight: Sight, page: number, dialogs: Element[], entry?: string, href: string }} start
 * @param {number} turns How many pages it has been turned on.
 * @param {Errand} errand
 */
async function turnBack(start, turns, errand) {
  const { look, left } = errand;
  let sight = look();
  const holdsReviews = (/** @type {Element} */ dialog) =>
    sight?.detection.lists.some(({ container }) => tree.contains(dialog, container));
  const sheet = openDialogs(tree.findRoots()).find((dialog) => !start.dialogs.includes(dialog) && holdsReviews(dialog));
  if (sheet instanceof HTMLDialogElement) sheet.close();
  else if (sheet) {
    const key = { key: "Escape", code: "Escape", keyCode: 27, bubbles: true, composed: true };
    for (const type of ["keydown", "keyup"]) sheet.dispatchEvent(new KeyboardEvent(type, key));
  }

  const isBack = (/** @type {Sight} */ { reviews }) => start.sight.reviews.every(createReviewIndex(reviews).find);
  // A sheet slides away, and nothing else would lead to a scan.
  for (let waited = 0; sheet && waited < CLOSING_MS && !(sight && isBack(sight)); waited += POLL_MS) {
    await wait(POLL_MS, left);
    sight = look();
  }
  for (let turned = 0; !sheet && turned < turns && sight && !isBack(sight); turned++) {
    errand.onReturning();
    await errand.pause(left);
    sight = look();
    if (!sight || isBack(sight)) break;
    const { numbers, previous } = controlsIn(sight);
    const control = numbers.get(start.page) ?? previous;
    const answer = control && (await pressAndWait(control, sight.reviews, errand, left));
    sight = answer instanceof URL ? null : (answer ?? null);
  }
  // A single-page shop adds an entry to the history for each page.
  if (start.entry && location.href !== start.href)
    globalThis.navigation?.traverseTo(start.entry).finished?.catch(() => {});
}

/**
 * The reviews that each press brings. When it ends, for whatever reason, the shopper's own page is shown again.
 * @param {"more" | "next" | "all"} kind The control to begin with.
 * @param {Errand} errand
 * @returns {AsyncGenerator<Batch>}
 */
export async function* pressControls(kind, errand) {
  const { look, stopped, left } = errand;
  const first = look();
  if (!first) return;
  const start = {
    sight: first,
    page: controlsIn(first).current,
    dialogs: openDialogs(tree.findRoots()),
    entry: globalThis.navigation?.currentEntry?.key,
    href: location.href,
  };
  const seen = createReviewIndex(first.reviews);
  let presses = 0;
  let lastBatch = 0;
  try {
    // What a press has put in the page cannot be taken back, so one that would bring too many is not made.
    while (lastBatch <= errand.room()) {
      await errand.pause(stopped);
      const before = look();
      const controls = before && controlsIn(before);
      const control = presses === 0 ? controls?.[kind] : (controls?.more ?? controls?.next);
      if (!before || !control) return;
      presses++;
      // The shop answers even if the shopper stops meanwhile, and its pager can be turned back only after that.
      const answer = await pressAndWait(control, before.reviews, errand, control === controls?.more ? stopped : left);
      if (answer instanceof URL) {
        const wall = wallAt(answer) ?? (answer.origin === location.origin ? null : "failed");
        if (wall) throw new Halt(wall, answer.origin === location.origin ? answer : null);
        return yield* followLinks(answer, "next", before.reviews, errand);
      }
      if (!answer) {
        // A shop that has run out takes its control away, or disables it.
        const now = look();
        if (!now || Object.values(controlsIn(now)).some((other) => other?.element === control.element))
          throw new Halt("no-answer");
        return;
      }
      const fresh = answer.reviews.filter((review) => !seen.find(review));
      if (fresh.length === 0) return;
      fresh.forEach(seen.add);
      lastBatch = fresh.length;
      yield { reviews: fresh, filtered: filtersByStars(new URL(location.href)) };
    }
    throw new Halt("full");
  } finally {
    if (presses > 0 && !left.aborted) await turnBack(start, presses, errand);
  }
}
