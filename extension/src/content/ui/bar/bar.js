import { make, makeButton } from "../../../shared/elements.js";
import { t, tPlural } from "../../../shared/i18n.js";
import { sortChoices } from "../../../shared/sort-choices.js";
import * as hosts from "../hosts.js";
import * as colourScheme from "../layout/colour-scheme.js";
import { describeSelection } from "../select-topic.js";
import { createChips } from "./chips.js";
import { createFindings } from "./findings.js";
import { createGatherControl } from "./gather-control.js";
import { pageSummary } from "./page-summary.js";
import { createPicks } from "./picks.js";
import { createQuestionField } from "./question-field.js";
import { sampleLine } from "./sample-line.js";

/** @import { BarActions, BarState } from "../ui-types.js" */

/**
 * The bar above the reviews. Its controls are made once, so an update never takes the focus from them.
 * @param {BarActions} actions
 */
export function createBar(actions) {
  const { host, body } = hosts.create("bar");
  const logo = make("span", { class: "logo", title: t("extensionName") });
  const count = make("b", {});
  const remarks = make("span", { class: "muted" });
  const critical = make("a", { class: "link", target: "_top" });
  const readAll = makeButton({ class: "link read-all", "aria-haspopup": "dialog" }, actions.onPanel);
  const elsewhere = make("span", { class: "muted" }, " · ", readAll);
  const sample = make("span", { class: "sample muted" });
  const trust = make("div", { class: "trust" }, sample, " ", critical);
  const gather = createGatherControl(actions);
  const field = createQuestionField(actions.onAsk);
  const findings = createFindings(actions.onTopic);
  const picks = createPicks(actions.onVisit);
  const chips = createChips(actions.onTopic);
  const sorts = sortChoices().map(({ sort, label }) => makeButton({ value: sort }, () => actions.onSort(sort), label));
  const sortGroup = make("div", { class: "sorts", role: "group", "aria-label": t("sortLabel") }, ...sorts);
  const fold = makeButton({ class: "fold", role: "switch" }, actions.onFold);
  const fixedText = make("span", { class: "muted" });
  const openPanel = makeButton({ class: "open-panel", "aria-haspopup": "dialog" }, actions.onPanel, t("openPanel"));
  const fixed = make("div", { class: "fixed" }, openPanel, fixedText);
  const controls = make("div", { class: "controls" }, sortGroup, fold, fixed, chips.toggle);
  const filterText = make("span", { role: "status" });
  const leave = makeButton({ class: "link" }, leaveTopic);
  const filter = make("div", { class: "filter" }, filterText, " ", leave);

  function leaveTopic() {
    // The button is about to vanish, and the focus would go with it.
    const chosen = /** @type {HTMLElement | null} */ (body.querySelector(".entries > [aria-pressed=true]"));
    (chosen ?? field).focus();
    actions.onTopic(null);
  }

  body.role = "group";
  body.ariaLabel = t("extensionName");
  body.append(
    make(
      "div",
      { class: "top" },
      make("div", { class: "summary" }, logo, make("div", {}, count, remarks)),
      gather.button,
      field.element,
      trust,
    ),
    gather.line,
    findings.element,
    picks.element,
    controls,
    chips.element,
    filter,
  );
  host.shadowRoot?.append(colourScheme.probe(actions.onTheme));

  /** @param {BarState} state */
  function updateTop(state) {
    const summary = pageSummary(state);
    logo.classList.toggle("busy", state.isSlow);
    count.textContent = state.isSlow ? t("tabWorking") : summary.count;
    remarks.textContent = ["", ...summary.remarks].join(" · ");
    critical.hidden = summary.link === null;
    critical.href = summary.link ?? "";
    critical.textContent = t(state.criticalNeedsSignIn ? "criticalLinkSignIn" : "criticalLink");
    readAll.textContent = tPlural("elsewhere", state.elsewhere.length);
    if (state.elsewhere.length === 0) elsewhere.remove();
    else if (!elsewhere.parentNode) count.after(elsewhere);
    sample.textContent = sampleLine(state.more.sampleOf(state.reviews));
    trust.hidden = sample.textContent === "" && summary.link === null;
    gather.update(state.more.gathering);
    field.update(state.question);
  }

  /** @param {BarState} state */
  function updateControls({ reviews, movable, selection, sort, foldable, ...state }) {
    const isAllFixed = movable.length === 0;
    const fixedCount = reviews.length - movable.length - state.elsewhere.length;
    sortGroup.hidden = isAllFixed;
    fold.hidden = isAllFixed;
    fixed.hidden = fixedCount === 0;
    fixedText.textContent = isAllFixed ? t("fixedAll") : tPlural("fixedSome", fixedCount);
    const isAsking = selection?.topic.kind === "question";
    const isByRelevance = isAsking && selection.marks.size > 0;
    for (const button of sorts) button.ariaPressed = String(button.value === sort && !isByRelevance);
    const isFolding = state.fold && (!selection || isAsking);
    fold.ariaChecked = String(state.fold);
    fold.textContent = foldable === 0 ? t("foldNone") : tPlural(isFolding ? "folded" : "foldOffer", foldable);
  }

  /** @param {BarState} state */
  function updateFilter({ selection, hasQuestionFailed }) {
    const status = selection ? describeSelection(selection) : hasQuestionFailed ? t("askFailed") : "";
    if (filterText.textContent !== status) filterText.textContent = status; // Each change is read aloud.
    filter.classList.toggle("active", status !== "");
    leave.hidden = !selection;
    leave.textContent = t(selection?.topic.kind === "question" ? "askClear" : "showAll");
  }

  /** @param {BarState} state */
  function update(state) {
    body.classList.toggle("unranked", state.ranked.length === 0);
    updateTop(state);
    for (const part of [findings, picks, chips]) part.update(state);
    updateControls(state);
    updateFilter(state);
  }

  return { host, update };
}
