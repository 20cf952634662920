import * as tree from "../../tree.js";
import * as wording from "../text/wording.js";

/**
 * What the page calls a list, in the heading above it or in the names of its elements. This is asked only of lists
 * whose structure has left the matter open.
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

  /** @param {Element} item The nearest heading before it, if that heads a section which the item is in. */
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

  /** @param {Element} item Its own names, and those of the wrappers just around and just inside it. */
  function namesOf(item) {
    const [parent, child] = [tree.parentOf(item), tree.childrenOf(item).find((node) => node instanceof Element)];
    const near = [parent && tree.parentOf(parent), parent, item, child, child?.firstElementChild];
    return near.flatMap((element) => NAMING.map((name) => element?.getAttribute(name) ?? "")).join(" ");
  }

  return {
    /** @param {Element} item The first of its list. */
    sayReviews(item) {
      const heading = headingAbove(item);
      const label = `${heading} ${namesOf(item)}`;
      if (!REVIEWS.test(label) && !FEEDBACK.test(heading)) return false;
      return !QUESTIONS.test(label) && (REVIEWS.test(heading) || !wording.isQuestion(heading));
    },
    /** @param {Element} item Many shops name the elements of their reviews comments too, but seldom head them so. */
    headComments: (item) => COMMENTS.test(headingAbove(item)),
    /** @param {Element} item */
    nameComments: (item) => COMMENTS.test(namesOf(item)),
  };
}
