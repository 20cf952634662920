import { make } from "../../../shared/elements.js";
import { formatPercent, t } from "../../../shared/i18n.js";
import * as hosts from "../hosts.js";
import * as reviewTraits from "../review-traits.js";
import { badgeDetails } from "./badge-details.js";
import { noticesOf } from "./notices.js";

/** @import { Sort } from "../../../shared/settings.js" */
/** @import { PlainReview, Ranked } from "../ui-types.js" */

/** @param {Ranked<PlainReview>} review */
function categoryOf(review) {
  // Keyword stuffing names every feature, so its category would mislead.
  if (reviewTraits.isPoorPreview(review) || reviewTraits.has(review, "stuffing")) return "";
  return t(`category_${review.score.category}`);
}

/** @param {Ranked<PlainReview>} review */
function levelOf(review) {
  if (reviewTraits.isLow(review)) return "low";
  return review.score.helpfulness < 66.5 ? "middle" : "high";
}

/** One review's badge: a button with the score and category, the notices beside it, and details made on opening. */
export function createBadge() {
  const { host, body } = hosts.create("badge");
  const button = make("button", { type: "button", class: "pill", "aria-expanded": "false" });
  /** @type {PlainReview} */
  let review;
  /** @type {HTMLElement | undefined} */
  let details;
  let drawn = "";

  /** A popover lies above the page, so no carousel clips it and nothing moves when it opens. */
  function createDetails() {
    const element = make("div", {
      class: "details",
      popover: "auto",
      role: "group",
      tabindex: "0",
      "aria-label": t("detailsLabel"),
    });
    element.addEventListener("beforetoggle", (event) => {
      button.ariaExpanded = String(/** @type {ToggleEvent} */ (event).newState === "open");
      // The focus would be lost with the details.
      if (element.matches(":focus-within")) button.focus({ preventScroll: true });
    });
    // Left open, it would cover whatever the keyboard reaches next.
    body.addEventListener("focusout", ({ relatedTarget }) => {
      if (relatedTarget instanceof Node && !body.contains(relatedTarget)) element.togglePopover(false);
    });
    button.popoverTargetElement = element;
    button.after(element);
    return element;
  }

  body.addEventListener("click", (event) => {
    event.preventDefault(); // The whole review may be a link.
    if (!button.contains(/** @type {Node} */ (event.target)) || !reviewTraits.isRanked(review)) return;
    details ??= createDetails();
    details.replaceChildren(...badgeDetails(review));
    details.togglePopover();
  });

  /**
   * @param {Ranked<PlainReview>} ranked
   * @param {Sort} sort
   */
  function labelOf(ranked, sort) {
    const score = Math.round(ranked.score.helpfulness);
    const category = categoryOf(ranked);
    // The figure that the list is ordered by has to be in sight, or the order looks wrong.
    const share = sort === "information" ? formatPercent(Math.floor(ranked.score.information)) : "";
    return { score, level: levelOf(ranked), detail: `${category} ${share}`.trim() };
  }

  /**
   * @param {PlainReview} latest
   * @param {Sort} sort
   */
  function update(latest, sort) {
    const previous = review;
    review = latest;
    if (details?.matches(":popover-open") && previous.score !== latest.score && reviewTraits.isRanked(latest)) {
      details.replaceChildren(...badgeDetails(latest));
    }
    const shown = reviewTraits.isRanked(latest) ? labelOf(latest, sort) : null;
    const notices = noticesOf(latest);
    const state = `${shown?.score} ${shown?.detail} ${notices}`;
    if (state === drawn) return;

    if (drawn) for (const old of body.querySelectorAll(shown ? ".notice" : ":scope > *")) old.remove();
    if (!shown) details = undefined;
    drawn = state;
    if (shown) {
      button.replaceChildren(
        make(
          "span",
          { class: `score ${shown.level}` },
          make("span", { class: "word" }, `${t("usefulness")} `),
          make("b", {}, `${shown.score}`),
        ),
        ...(shown.detail ? [make("span", { class: "category" }, shown.detail)] : []),
      );
      if (!button.parentNode) body.append(button);
    }
    for (const key of notices)
      body.append(make("span", { class: `notice ${key}`, title: t(key) }, make("span", { class: "word" }, t(key))));
  }

  return { host, update, focus: () => button.focus({ preventScroll: true }) };
}
