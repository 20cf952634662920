// Finds the shop's own ways to further reviews: its show-more button, its pager, and its link to all the reviews.

import { shopAt } from "../find/known-sites.js";
import * as tree from "../tree.js";
import { readLabel } from "./control-words.js";
import { controlsAround, namesOf } from "./surroundings.js";

/** @import { FoundList, Page } from "../find/find-types.js" */
/** @import { Control, Controls } from "./gather-types.js" */
/** @import { Meaning } from "./control-words.js" */

const NAMES_PAGER = /pag(er|ina|ing|e[-_]?(nav|num|link|list|item))|pages\b/i;
const NAMES_CAROUSEL = /carousel|slide|swiper|slick|flickity|\bowl-|gallery|lightbox/i;
const NAMES_MORE = /(load|show)[-_]?more|more[-_]?reviews/i;
const CURRENT = /(^|[-_ ])(active|current|selected)($|[-_ ])/i;
const LEVELS = 4;

/** @param {Element} element The element and the few around it, innermost first. */
const nearest = (element) => [element, ...tree.ancestorsOf(element).reverse().slice(0, LEVELS)];

/** @param {Element} element What it shows, and what it is called for screen readers. */
function labelsOf(element) {
  const spoken = [element, ...element.querySelectorAll("[aria-label], [title], img")].flatMap((part) =>
    ["aria-label", "title", "alt"].map((name) => part.getAttribute(name)?.trim()),
  );
  const shown = element.localName === "input" ? element.getAttribute("value") : tree.textOf(element);
  return [shown, ...spoken].flatMap((label) => label || []);
}

/** @param {Element} element */
const numberOn = (element) => Number(/^\D{0,12}?(\d{1,4})$/.exec(tree.textOf(element))?.[1] ?? Number.NaN);

/** @param {Element} element */
function isDisabled(element) {
  const isOff = (/** @type {Element} */ part) =>
    part.matches(":disabled, [disabled], [aria-disabled=true], [aria-hidden=true]") ||
    [...part.classList].some((name) => /(^|[-_])(disabled|inactive)$/i.test(name));
  return nearest(element).slice(0, 2).some(isOff);
}

/** @param {Element} element */
const isNamedPager = (element) => nearest(element).some((box) => NAMES_PAGER.test(`${namesOf(box)} ${box.ariaLabel}`));

/**
 * The numbered controls of a pager, and the number of the page that shows.
 * @param {Element[]} elements
 */
function readNumbers(elements) {
  const numbered = elements.filter((element) => numberOn(element) > 0 && !/[★☆]|star/i.test(labelsOf(element).join()));
  const [first] = numbered;
  const holdsAll = (/** @type {Element} */ box) =>
    box !== first && numbered.every((element) => box.contains(element)) && /\d\D*\d/.test(box.textContent);
  const pager = first && nearest(first).find(holdsAll);
  if (!pager) return { numbered: [], current: Number.NaN };
  const parts = tree.selectAll([pager], "*").filter((part) => numberOn(part) > 0 && /^\D*\d+$/.test(tree.textOf(part)));
  const isMarked = (/** @type {Element} */ part) =>
    part.matches("[aria-current]:not([aria-current=false])") || CURRENT.test(part.getAttribute("class") ?? "");
  const isPlain = (/** @type {Element} */ part) =>
    part.matches(":disabled") || !numbered.some((element) => element.contains(part) || part.contains(element));
  const current = parts.find(isMarked) ?? parts.find((part) => isPlain(part) && /^\d+$/.test(tree.textOf(part)));
  // A pager may write the present page as bare text, and then has no link to it.
  const missing = [...pager.childNodes].find((node) => node instanceof Text && /^\W*\d+\W*$/.test(node.data));
  return { numbered, current: current ? numberOn(current) : Number(missing?.textContent?.match(/\d+/)?.[0]) };
}

/**
 * @param {Element} element
 * @param {boolean} isAdjacent
 * @param {boolean} hasNumbers A pager's numbers stand with it.
 * @returns {Meaning | undefined}
 */
function meaningOf(element, isAdjacent, hasNumbers) {
  const labels = labelsOf(element);
  const read = labels.map(readLabel);
  const said = read.find(({ meaning }) => meaning && meaning !== "other");
  const own = nearest(element).slice(0, 2).map(namesOf).join(" ");
  if (said?.namesReviews && !NAMES_CAROUSEL.test(own)) return /** @type {Meaning} */ (said.meaning);
  if (!isAdjacent || read.some(({ meaning }) => meaning === "other") || /read[-_]?more/i.test(own)) return undefined;
  const isInPager = hasNumbers || isNamedPager(element);
  const isArrow = nearest(element).some((box) => NAMES_CAROUSEL.test(`${namesOf(box)} ${box.ariaRoleDescription}`));
  if (isArrow && (NAMES_CAROUSEL.test(own) || !isInPager)) return undefined;
  if (said) return /** @type {Meaning} */ (said.meaning);
  // The words are in another language, or are an icon.
  const rel = element.getAttribute("rel") ?? "";
  if (/\bnext\b/.test(rel) || (isInPager && (/next/i.test(own) || /^[›>→❯]$/.test(labels[0])))) return "next";
  if (/\bprev/.test(rel) || (isInPager && (/prev(?!iew)/i.test(own) || /^[‹<←❮]$/.test(labels[0])))) return "previous";
  return NAMES_MORE.test(namesOf(element)) ? "more" : undefined;
}

/**
 * @param {Page} page
 * @param {FoundList[]} lists
 * @returns {Controls} Each address is on the page's origin.
 */
export function findControls({ document, address }, lists) {
  const base = URL.parse(document.querySelector("base[href]")?.getAttribute("href") ?? "", address) ?? address;

  /** @param {Element | undefined} element @returns {Control | undefined} */
  function toControl(element) {
    if (!element || isDisabled(element)) return undefined;
    const href = element.getAttribute("href")?.trim() ?? "";
    if (/^(#|javascript:|$)/i.test(href)) return { element, url: null };
    const url = URL.parse(href, base);
    // A widget's button may name the widget's own host. Pressing it leaves the call to the widget.
    const isButton = element.role === "button" || /btn|button/i.test(element.getAttribute("class") ?? "");
    if (url?.origin !== address.origin) return isButton ? { element, url: null } : undefined;
    url.hash = "";
    return { element, url: url.href === address.href.split("#")[0] ? null : url };
  }

  const { after, before } = controlsAround(lists);
  /** @type {Controls} */
  const controls = { numbers: new Map(), current: Number.NaN };
  for (const side of [after, before]) {
    const { numbered, current } = readNumbers(side.flatMap(({ element, isAdjacent }) => (isAdjacent ? element : [])));
    if (controls.numbers.size === 0 && current > 0) {
      controls.current = current;
      for (const element of numbered) controls.numbers.set(numberOn(element), toControl(element));
    }
    for (const { element, isAdjacent } of side) {
      // Above the list, a bare "Show more" or "Next" belongs to whatever comes before it.
      const meaning = meaningOf(element, isAdjacent && (side === after || isNamedPager(element)), current > 0);
      const control = toControl(meaning && element);
      // "See all reviews" above the list often just scrolls to it.
      const scrollsToList = meaning === "all" && side === before && !control?.url && element.localName === "a";
      if (meaning && !scrollsToList) controls[meaning] ??= control;
    }
  }
  controls.next ??= controls.numbers.get(controls.current + 1);
  controls.previous ??= controls.numbers.get(controls.current - 1);
  const known = shopAt(address)?.showMore;
  const button = known && tree.selectAll([document], known).find(tree.isShown);
  if (button && tree.hasLayout(button) && !isDisabled(button)) controls.more = { element: button, url: null };
  return controls;
}
