import { make, makeButton } from "../../../shared/elements.js";
import { t, tPlural } from "../../../shared/i18n.js";
import { sortChoices } from "../../../shared/sort-choices.js";
import { sortReviews } from "../../arrange/sort-reviews.js";
import { contentOf } from "../../review-identity.js";
import { describeSelection, selectTopic } from "../select-topic.js";
import { panelEntry } from "./panel-entry.js";

/** @import { Sort } from "../../../shared/settings.js" */
/** @import { PanelContent, PlainReview, Topic } from "../ui-types.js" */

/**
 * A dialog of our own that shows reviews in ranked order. It takes plain data, so they need not be in the page.
 * Put `element` in the shadow root of one of our hosts.
 */
export function createPanel() {
  /** @type {PanelContent} */
  let summary;
  /** @type {Sort} */
  let sort = "helpfulness";
  /** @type {Topic | null} */
  let topic = null;
  /** @type {Map<PlainReview, ReturnType<typeof panelEntry>>} */
  let entries = new Map();

  const title = make("h2", { id: "panel-title" });
  const sorts = sortChoices()
    .filter((choice) => choice.sort !== "shop")
    .map((choice) =>
      makeButton(
        { value: choice.sort },
        () => choose(choice.sort, topic?.kind === "question" ? null : topic),
        choice.label,
      ),
    );
  const filterText = make("span", { role: "status" });
  const showAll = makeButton({ class: "link" }, leaveTopic, t("showAll"));
  const filter = make("div", { class: "filter active" }, filterText, " ", showAll);
  const list = make("ol", { tabindex: "0", "aria-labelledby": "panel-title" });
  const dialog = make(
    "dialog",
    { class: "panel", "aria-labelledby": "panel-title" },
    make(
      "div",
      { class: "panel-top" },
      make("span", { class: "logo", title: t("extensionName") }),
      title,
      makeButton({ class: "close", "aria-label": t("close") }, () => dialog.close()),
      make("div", { class: "sorts", role: "group", "aria-label": t("sortLabel") }, ...sorts),
    ),
    filter,
    list,
  );
  // The dialog's children cover it, so this is a click on the backdrop.
  dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.open || list.replaceChildren());

  function draw() {
    const selection = selectTopic(topic, summary);
    const isAsking = selection?.topic.kind === "question";
    const order = isAsking && selection.marks.size > 0 ? "relevance" : sort;
    const wanted = summary.reviews.filter(
      (review) => (review.title || review.text) && (!selection || isAsking || selection.marks.has(review)),
    );
    entries = new Map(
      sortReviews(wanted, order).map((review) => [
        review,
        panelEntry(review, sort, selection?.marks.get(review), summary.elsewhere.includes(review)),
      ]),
    );
    list.replaceChildren(...[...entries.values()].map(({ element }) => element));
    title.textContent = tPlural("ranked", summary.ranked.length);
    for (const button of sorts) button.ariaPressed = String(button.value === order);
    filter.hidden = !selection;
    showAll.hidden = isAsking;
    filterText.replaceChildren(selection ? describeSelection(selection) : "");
    // The bar, which has the finding's headline, is behind the panel.
    if (selection?.topic.kind === "finding")
      filterText.prepend(make("b", { class: "quote", dir: "auto" }, selection.topic.quote));
  }

  /**
   * @param {Sort} wantedSort
   * @param {Topic | null} wantedTopic
   */
  function choose(wantedSort, wantedTopic) {
    sort = wantedSort === "shop" ? "helpfulness" : wantedSort;
    topic = wantedTopic;
    draw();
    list.scrollTop = 0;
  }

  function leaveTopic() {
    choose(sort, null);
    list.focus(); // "Show all" has vanished, and the focus would go with it.
  }

  /** @param {PlainReview[]} some */
  const signatureOf = (some) =>
    some
      .map((review) => `${review.score?.helpfulness} ${review.score?.answer} ${contentOf(review)}`)
      .sort()
      .join();

  return {
    element: make("div", { class: "ui", lang: t("language") }, dialog),

    /**
     * @param {PanelContent} latest
     * @param {{ sort: Sort, topic?: Topic | null, review?: PlainReview }} options A topic brings forward the reviews
     *   that speak of it. A review, which is one of those in `latest`, is where it opens.
     */
    open(latest, options) {
      summary = latest;
      dialog.close();
      dialog.showModal();
      choose(options.sort, options.topic ?? null);
      const entry = options.review && entries.get(options.review);
      if (entry) entry.visit();
      else list.focus();
    },

    /** @param {PanelContent} latest A carousel that turns behind the panel brings the same reviews in another order. */
    update(latest) {
      // A dialog that the shop has taken out of the page, along with the bar, would come back as a box in it.
      if (!dialog.matches(":modal")) dialog.close();
      if (!dialog.open || signatureOf(latest.reviews) === signatureOf(summary.reviews)) return;
      const { scrollTop } = list;
      const hadFocus = list.matches(":focus-within");
      summary = latest;
      draw();
      list.scrollTop = scrollTop;
      if (hadFocus) list.focus();
    },

    close: () => dialog.close(),
  };
}
