import { handOver, isRestyled } from "../arrange/arrange.js";
import * as tree from "../tree.js";

/** @import { SurveyedList } from "../run-types.js" */

/** @param {SurveyedList} list */
const boxOf = ({ container }) => (container instanceof ShadowRoot ? container.host : container);

/**
 * Tells when the same reviews are laid out differently: the window is resized, a tab or a `details` opens, the shop
 * hides some cards, or a carousel takes the list over. It checks before the next frame is painted.
 * @param {(lists: SurveyedList[]) => string} signatureOf
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 * @returns {(lists: SurveyedList[]) => void} Sets the lists to watch. Call it once they are drawn.
 */
export function watchLayout(signatureOf, onChange, signal) {
  /** @type {SurveyedList[]} */
  let lists = [];
  /** @type {Set<Node>} */
  let parents = new Set();
  /** @type {Set<Element>} */
  let observed = new Set();
  let drawn = "";
  /** @type {Element[]} The lists' boxes, and all that are around them. */
  let around = [];
  /** @type {Set<string>} States of their attributes that change nothing, such as a sticky header's class. */
  let harmless = new Set();
  let isCheckDue = false;
  /** Reading the shop's own `display` lays the list out anew, so it is done only when that may have changed. */
  let mayBeRestyled = false;

  function signature() {
    const shownChildren = (/** @type {Element} */ box) => [...box.children].filter(tree.isShown).length;
    return `${signatureOf(lists)} ${lists.map(boxOf).map((box) => `${box.clientWidth} ${shownChildren(box)}`)}`;
  }

  function attributesAround() {
    const attributes = around.map((box) =>
      [...box.attributes].filter(({ name }) => !/^(style$|data-reviewrank-)/.test(name)),
    );
    return attributes.map((some) => some.map(({ name, value }) => `${name}=${value}`).join()).join(";");
  }

  function check() {
    isCheckDue = false;
    const state = attributesAround();
    const isInDoubt = mayBeRestyled || !harmless.has(state);
    mayBeRestyled = false;
    harmless.add(state);
    if (lists.length > 0 && (signature() !== drawn || (isInDoubt && isRestyled()))) onChange();
  }

  /** @param {boolean} restyled */
  function checkSoon(restyled) {
    if (lists.length === 0) return;
    mayBeRestyled ||= restyled;
    if (!isCheckDue) requestAnimationFrame(check);
    isCheckDue = true;
  }

  /** @param {MutationRecord[]} records */
  function read(records) {
    for (const { target, attributeName, addedNodes, removedNodes } of records) {
      if (attributeName?.startsWith("data-reviewrank-") || tree.isOurs(target)) continue;
      if (attributeName) checkSoon(attributeName === "style" && parents.has(target));
      else if (parents.has(target)) {
        const [added, removed] = [addedNodes, removedNodes].map((nodes) =>
          [...nodes].filter((node) => node instanceof Element),
        );
        if (added.length === 1 && removed.length === 1) handOver(removed[0], added[0]);
        else checkSoon(false);
      }
    }
  }

  const mutations = new MutationObserver(read);
  const sizes = new ResizeObserver(() => checkSoon(false));
  // Tabs and accordions that need no script change no attribute.
  for (const type of ["change", "hashchange", "resize"])
    addEventListener(type, () => checkSoon(true), { capture: true, signal });
  for (const type of ["toggle", "transitionend"])
    addEventListener(type, () => checkSoon(false), { capture: true, signal });

  return (latest) => {
    lists = latest;
    parents = new Set(lists.flatMap((list) => [list.container, boxOf(list), ...list.rows]));
    drawn = signature();
    mutations.disconnect();
    const boxes = new Set(lists.map(boxOf));
    around = [...new Set(lists.flatMap((list) => [...tree.ancestorsOf(boxOf(list)), boxOf(list), ...list.rows]))];
    harmless = new Set([attributesAround()]);
    for (const box of around) mutations.observe(box, { attributes: true });
    for (const { container } of lists)
      mutations.observe(container, { attributes: true, childList: true, subtree: true });
    for (const box of observed.difference(boxes)) sizes.unobserve(box);
    for (const box of boxes.difference(observed)) sizes.observe(box);
    observed = boxes;
  };
}
