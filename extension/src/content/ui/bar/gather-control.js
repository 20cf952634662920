import { make } from "../../../shared/elements.js";
import { formatNumber, t, tNamed, tPlural } from "../../../shared/i18n.js";
import { isOnScreen } from "../../place/review-in-use.js";

/** @import { Gathering } from "../../gather/gather-types.js" */
/** @import { BarActions } from "../ui-types.js" */

/** @param {Gathering} gathering */
function describe({ phase, added, ending, most }) {
  if (phase === "idle") return "";
  if (phase === "returning") return t("gatherReturning");
  if (phase === "gathering") return added > 0 ? t("gatherProgress", formatNumber(added)) : t("gatherStarting");
  const why = ending === "full" ? t("gatherEnd_full", formatNumber(most)) : tNamed("gatherEnd", ending ?? "");
  return added > 0 ? `${tPlural("gatherAdded", added)} ${why}` : why;
}

/**
 * "Get more reviews", which is "Stop" while it works, and the line that says how that stands.
 * @param {Pick<BarActions, "onGather" | "onStopGathering">} actions
 */
export function createGatherControl({ onGather, onStopGathering }) {
  let isBusy = false;
  const button = make("button", { type: "button", class: "gather" });
  button.addEventListener("click", ({ detail }) => {
    // The second half of a double click is no wish to stop.
    if (detail <= 1) (isBusy ? onStopGathering : onGather)();
  });
  const text = make("span", { "aria-live": "polite" });
  const link = make("a", { class: "link", target: "_blank" });
  const line = make("div", { class: "gathering", tabindex: "-1" }, text, " ", link);

  /** @param {Gathering} gathering */
  function update(gathering) {
    const { phase, ending, url, isOffered, most } = gathering;
    const wasBusy = isBusy;
    isBusy = phase === "gathering" || phase === "returning";
    // The shop may have drawn its list anew, and taken the bar out of the page for a moment.
    const hasFocus =
      button.matches(":focus") || (wasBusy && document.activeElement === document.body && isOnScreen(button));
    const status = describe(gathering);
    if (text.textContent !== status) text.textContent = status; // Each change is read aloud.
    line.classList.toggle("active", status !== "");
    line.classList.toggle(
      "halted",
      ending !== null && !["complete", "button-elsewhere", "full", "stopped"].includes(ending),
    );
    link.hidden = url === null;
    link.href = url ?? "";
    link.textContent = url ? t("gatherOpenPage") : "";
    button.textContent = t(isBusy ? "gatherStop" : "gather");
    button.title = isBusy ? "" : t("gatherHelp", formatNumber(most));
    button.ariaDisabled = String(phase === "returning");
    button.hidden = !isBusy && !isOffered;
    if (hasFocus) (button.hidden ? line : button).focus({ preventScroll: true });
  }

  return { button, line, update };
}
