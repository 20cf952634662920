import * as tree from "../../tree.js";
import * as wording from "../text/wording.js";

/**
 * What the page calls a list, in the heading above it or in the names of its elements. This is used only for lists
 * that their structure does not settle.
 */
export function createLabels() {
  const LONGEST_HEADING = 80;
  const NAMING = ["class", "id", "data-testid", "data-test"];
  const REVIEWS =
    /(?<!p)review(?!e[dr])|testimonial|bewertung|rezension|\bavis\b|opini[oó]n|opinie|reseña|valoraci|avaliaç|recen[sz]|beoordeling|omdöme|anmeldelse|arvostelu|hodnocení|değerlendirme|отзыв|відгук|ulasan|đánh giá|รีวิว|تقييم|レビュー|口コミ|评价|評價|리뷰|후기/i;
  const FEEDBACK = /(seller|customer|buyer|guest) feedback|customers (say|are saying)/i;
  const QUESTIONS = /question|answer|faq|q ?& ?a|(\b|_)(qa|qna)(\b|_)|frage|pregunta|pergunta|domand|vragen|вопрос/i;
  const COMMENTS = /comment|kommentar|comentario|discussion|forum|replies|responses|thoughts on/i;

  /** @type {Element[] | undefined} */
  let headings;

  /**
   * The text of the nearest heading before an item, if the item is in that heading's section.
   * @param {Element} item
   */
  function headingAbove(item) {
    headings ??= tree.selectAll([document], "h1, h2, h3, h4");
    let [before, after] = [0, headings.length];
    while (before < after) {
      const middle = (before + after) >> 1;
      if (item.compareDocumentPosition(headings[middle]) === Node.DOCUMENT_POSITION_PRECEDING) before = middle + 1;
      else after = middle;
    }
    const heading = headings[before - 1];
    const text = heading ? tree.textOf(heading) : "";
    // "Kettle review" is the title of an article.
    if (!text || text.length > LONGEST_HEADING || (heading.localName === "h1" && /review\b/i.test(text))) return "";
    return tree.ancestorsOf(heading).slice(-4)[0].contains(item) ? text : "";
  }

  /**
   * The classes and ids of an item, and of the wrappers just around and just inside it.
   * @param {Element} item
   */
  function namesOf(item) {
    const [parent, child] = [tree.parentOf(item), tree.childrenOf(item).find((node) => node instanceof Element)];
    const near = [parent && tree.parentOf(parent), parent, item, child, child?.firstElementChild];
    return near.flatMap((element) => NAMING.map((name) => element?.getAttribute(name) ?? "")).join(" ");
  }

  return {
    /** @param {Element} item The first of its list. */
    indicateReviews(item) {
      const heading = headingAbove(item);
      const label = `${heading} ${namesOf(item)}`;
      if (!REVIEWS.test(label) && !FEEDBACK.test(heading)) return false;
      return !QUESTIONS.test(label) && (REVIEWS.test(heading) || !wording.isQuestion(heading));
    },
    /**
     * Many shops have "comment" in the class names of reviews, but seldom in the heading above them.
     * @param {Element} item
     */
    headingSaysComments: (item) => COMMENTS.test(headingAbove(item)),
    /** @param {Element} item */
    namesSayComments: (item) => COMMENTS.test(namesOf(item)),
  };
}
