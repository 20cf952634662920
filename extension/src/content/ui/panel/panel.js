import { make, makeButton } from "../../../shared/elements.js";
import { t, tPlural } from "../../../shared/i18n.js";
import { sortChoices } from "../../../shared/sort-choices.js";
import { sortReviews } from "../../arrange/sort-reviews.js";
import { contentOf } from "../../review-identity.js";
import * as reviewTraits from "../review-traits.js";
import { panelEntry } from "./panel-entry.js";

/** @import { Sort } from "../../../shared/settings.js" */
/** @import { PlainReview } from "../ui-types.js" */

/**
 * A dialog of our own that shows reviews in ranked order. It takes plain data, so they need not be in the page.
 * Put `element` in the shadow root of one of our hosts.
 */
export function createPanel() {
  /** @type {PlainReview[]} */
  let reviews = [];
  /** @type {Sort} */
  let sort = "helpfulness";
  /** @type {string | null} */
  let feature = null;
  /** @type {Map<PlainReview, ReturnType<typeof panelEntry>>} */
  let entries = new Map();

  const title = make("h2", { id: "panel-title" });
  const sorts = sortChoices()
    .filter((choice) => choice.sort !== "shop")
    .map((choice) => makeButton({ value: choice.sort }, () => choose(choice.sort, feature), choice.label));
  const filterText = make("span", { role: "status" });
  const showAll = makeButton({ class: "link" }, leaveFeature, t("showAll"));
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
    const wanted = reviews.filter(
      (review) => (review.title || review.text) && (feature === null || reviewTraits.mention(review, feature)),
    );
    entries = new Map(sortReviews(wanted, sort).map((review) => [review, panelEntry(review, sort, feature)]));
    list.replaceChildren(...[...entries.values()].map(({ element }) => element));
    title.textContent = tPlural("ranked", reviews.filter(reviewTraits.isRanked).length);
    for (const button of sorts) button.ariaPressed = String(button.value === sort);
    filter.hidden = feature === null;
    filterText.textContent = feature === null ? "" : tPlural("filtered", wanted.length, feature);
  }

  /**
   * @param {Sort} wantedSort
   * @param {string | null} wantedFeature
   */
  function choose(wantedSort, wantedFeature) {
    sort = wantedSort === "shop" ? "helpfulness" : wantedSort;
    feature = wantedFeature;
    draw();
    list.scrollTop = 0;
  }

  function leaveFeature() {
    choose(sort, null);
    list.focus(); // "Show all" has vanished, and the focus would go with it.
  }

  /** @param {PlainReview[]} some */
  const signatureOf = (some) =>
    some
      .map((review) => `${review.score?.helpfulness} ${contentOf(review)}`)
      .sort()
      .join();

  return {
    element: make("div", { class: "ui", lang: t("language") }, dialog),

    /**
     * @param {PlainReview[]} latest
     * @param {{ sort: Sort, feature?: string | null, review?: PlainReview }} options A feature shows only the reviews
     *   that discuss it. A review, which is one of `latest`, is where it opens.
     */
    open(latest, options) {
      reviews = latest;
      dialog.close();
      dialog.showModal();
      choose(options.sort, options.feature ?? null);
      const entry = options.review && entries.get(options.review);
      if (entry) entry.visit();
      else list.focus();
    },

    /** @param {PlainReview[]} latest A carousel that turns behind the panel brings the same ones in another order. */
    update(latest) {
      // A dialog that the shop has taken out of the page, along with the bar, would come back as a box in it.
      if (!dialog.matches(":modal")) dialog.close();
      if (!dialog.open || signatureOf(latest) === signatureOf(reviews)) return;
      const { scrollTop } = list;
      const hadFocus = list.matches(":focus-within");
      reviews = latest;
      draw();
      list.scrollTop = scrollTop;
      if (hadFocus) list.focus();
    },

    close: () => dialog.close(),
  };
}
