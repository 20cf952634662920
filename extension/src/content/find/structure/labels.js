import * as tree from "../../tree.js";
import * as topics from "../text/topics.js";
import * as wording from "../text/wording.js";
import { createCaptionReader } from "./captions.js";

/** @import { Caption, Label } from "./structure-types.js" */

const NAMING = ["class", "id", "data-testid", "data-test"];
const LONGEST_PLAIN_CAPTION = 40;
const INVITATION = /^(write|leave|add|how|donnez|laissez|schreib|escrib|deja)|guidelines|policy/i;

/**
 * The classes and ids of an item, and of the wrappers just around and just inside it.
 * @param {Element} item
 */
function namesOf(item) {
  const [parent, child] = [tree.parentOf(item), tree.childrenOf(item).find((node) => node instanceof Element)];
  const near = [parent && tree.parentOf(parent), parent, item, child, child?.firstElementChild];
  const names = near.flatMap((element) => NAMING.map((name) => element?.getAttribute(name) ?? ""));
  // Shops link to their reviews by this id, however deep the list is inside it.
  return [...names, item.closest("[id=reviews i]")?.id].join(" ");
}

/**
 * @param {Caption} caption
 * @param {() => boolean} isProduct
 * @returns {Label["topic"]} Null if the caption does not say, or names several things as a row of tabs does.
 */
function topicOf({ text, isHeading }, isProduct) {
  if (!isHeading && (text.length > LONGEST_PLAIN_CAPTION || wording.isProse(text))) return null;
  const { reviewsInAShop, questions, comments, ...words } = topics.topicsIn(text);
  const reviews = words.reviews && topics.namesAList(text);
  if (reviews && questions) return null;
  if (questions) return "questions";
  if (comments && (!reviews || /(comments|responses|thoughts) (on|to)|review comments/i.test(text))) return "comments";
  if (reviews && topics.namesCritics(text) && !topics.namesCustomers(text)) return "none";
  if (reviews || (reviewsInAShop && isProduct())) return "reviews";
  if (reviewsInAShop) return "comments";
  return isHeading && wording.isQuestion(text) ? "questions" : null;
}

/**
 * What the page calls a list: over it, in the names of its elements, and in what the shop writes in each item. This is
 * used only for lists that their structure does not settle.
 * @param {() => boolean} isProduct
 * @returns {(item: Element) => Label} Takes the first item of a list.
 */
export function createLabeller(isProduct) {
  const captionsAbove = createCaptionReader();
  /** @type {Map<Element, Label>} */
  const known = new Map();

  /** @param {Element} item @returns {Label} */
  function labelOf(item) {
    const captions = captionsAbove(item);
    // A heading in an earlier section does not reach past a caption of the list's own.
    const at = captions.findIndex((caption, i) => (caption.isOwn || i === 0) && topicOf(caption, isProduct));
    const caption = captions[at];
    const topic = caption ? topicOf(caption, isProduct) : null;
    const nearer = captions.slice(0, at + 1);
    const isEmpty = nearer.some(({ element, text }) => topics.saysNoReviews(text) && tree.isShown(element));
    return {
      topic: topic === "reviews" && isEmpty ? "none" : topic,
      isDirect: topic === "reviews" && caption.isOwn && !nearer.some(({ text }) => INVITATION.test(text)),
      isOfCustomers: topic === "reviews" && topics.namesCustomers(caption.text),
      names: topics.topicsIn(namesOf(item)),
    };
  }

  return (item) => {
    const label = known.get(item) ?? labelOf(item);
    known.set(item, label);
    return label;
  };
}
