import { make, makeButton } from "../../../shared/elements.js";
import { t, tPlural } from "../../../shared/i18n.js";
import { sortChoices } from "../../../shared/sort-choices.js";
import * as hosts from "../hosts.js";
import * as colourScheme from "../layout/colour-scheme.js";
import { createChips } from "./chips.js";
import { pageSummary } from "./page-summary.js";
import { createPicks } from "./picks.js";

/** @import { BarActions, BarState } from "../ui-types.js" */

/**
 * The bar above the reviews. Its controls are made once, so an update never takes the focus from them.
 * @param {BarActions} actions
 */
export function createBar(actions) {
  const { host, body } = hosts.create("bar");
  const count = make("b", {});
  const remarks = make("span", { class: "muted" });
  const critical = make("a", { class: "link", target: "_top" }, t("criticalLink"));
  const sorts = sortChoices().map(({ sort, label }) => makeButton({ value: sort }, () => actions.onSort(sort), label));
  const fold = makeButton({ class: "fold", role: "switch" }, actions.onFold);
  const controls = make(
    "div",
    { class: "controls" },
    make("div", { class: "sorts", role: "group", "aria-label": t("sortLabel") }, ...sorts),
    fold,
  );
  const chips = createChips(actions.onFeature);
  const picks = createPicks(actions.onVisit);
  const filterText = make("span", { role: "status" });
  const showAll = makeButton({ class: "link" }, leaveFeature, t("showAll"));
  const filter = make("div", { class: "filter" }, filterText, " ", showAll);
  const fixedText = make("span", {});
  const openPanel = makeButton({ class: "open-panel", "aria-haspopup": "dialog" }, actions.onPanel, t("openPanel"));
  const fixed = make("div", { class: "fixed" }, fixedText, openPanel);
  /** @type {string | null} */
  let chosen = null;

  function leaveFeature() {
    if (chosen === null) return;
    chips.focus(chosen); // "Show all" is about to vanish, and the focus would go with it.
    actions.onFeature(chosen);
  }

  body.role = "group";
  body.ariaLabel = t("extensionName");
  body.append(
    make(
      "div",
      { class: "top" },
      make(
        "div",
        { class: "summary" },
        make("span", { class: "logo", title: t("extensionName") }),
        make("span", {}, count, remarks, critical),
      ),
      controls,
    ),
    fixed,
    chips.element,
    picks.element,
    filter,
  );
  host.shadowRoot?.append(colourScheme.probe(actions.onTheme));

  /** @param {BarState} state */
  function update(state) {
    const summary = pageSummary(state);
    count.textContent = summary.count;
    remarks.textContent = ["", ...summary.remarks, ...(summary.link ? [""] : [])].join(" · ");
    critical.hidden = summary.link === null;
    critical.href = summary.link ?? "";

    const isAllFixed = state.fixed === state.reviews.length;
    controls.hidden = state.ranked.length === 0 || isAllFixed;
    fixed.hidden = state.ranked.length === 0 || state.fixed === 0;
    fixedText.textContent = isAllFixed ? t("fixedAll") : tPlural("fixedSome", state.fixed);
    for (const button of sorts) button.ariaPressed = String(button.value === state.sort);
    const folding = state.fold && state.chosen === null;
    fold.ariaChecked = String(state.fold);
    fold.textContent = state.foldable === 0 ? t("foldNone") : t(folding ? "folded" : "foldOffer", state.foldable);

    chips.update(state);
    picks.update(state);
    chosen = state.chosen;
    showAll.hidden = chosen === null;
    filter.classList.toggle("active", chosen !== null);
    const status = chosen === null ? "" : tPlural("filtered", state.showing, chosen);
    if (filterText.textContent !== status) filterText.textContent = status; // Each change is read aloud.
  }

  return { host, update };
}
