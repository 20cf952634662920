import { make } from "../../../shared/elements.js";
import { t } from "../../../shared/i18n.js";
import { nextTask } from "../next-task.js";

const LONGEST_QUESTION = 200;
const FILL = "position: absolute; inset: 0; width: 100%; height: 100%; box-sizing: border-box; margin: 0; border: 0;";

function createInput() {
  const input = make("input", {
    type: "text",
    role: "searchbox",
    dir: "auto",
    "aria-label": t("ask"),
    title: t("askHelp"),
    maxlength: String(LONGEST_QUESTION),
    enterkeyhint: "search",
    autocomplete: "off",
    spellcheck: "false", // Some browsers check spelling on their makers' servers.
  });
  input.style.cssText = `${FILL} padding: 0 10px 0 28px; outline: 0; background: none; font: 13px system-ui, sans-serif;`;
  return input;
}

/**
 * "Ask the reviews". A key pressed in the shop's document reaches its capturing listeners before we can stop it, and
 * they would take it for a shortcut or record it. So the input is in a blank frame, which no event leaves. The frame
 * is in a closed shadow root, where no script of the shop's can find it: `window.frames` does not list it either.
 * @param {(question: string | null) => void} onAsk
 */
export function createQuestionField(onAsk) {
  const hint = make("span", { class: "hint", "aria-hidden": "true" }, t("ask"));
  const holder = make("span", { class: "holder" });
  const element = make("div", { class: "ask", role: "search" }, hint, holder);
  const root = holder.attachShadow({ mode: "closed", delegatesFocus: true });
  const frame = make("iframe", { title: t("ask"), "data-reviewrank-question": "" });
  // A frame is transparent only if its colour scheme is that of its document.
  frame.style.cssText = `${FILL} color-scheme: light;`;
  /** @type {HTMLInputElement | undefined} */
  let input;
  let typed = "";
  /** @type {string | null} */
  let asked = null;

  /** @param {string} text */
  function show(text) {
    typed = text;
    hint.hidden = text !== "";
    if (!input) return;
    if (input.value !== text) input.value = text;
    if (text !== "") input.style.color = getComputedStyle(element).color;
  }

  function ask() {
    const question = typed.trim() || null;
    if (question !== null || asked !== null) onAsk(question);
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, isComposing }) {
    if (isComposing || (key !== "Enter" && key !== "Escape")) return;
    if (key === "Escape") show("");
    ask();
  }

  /** @param {Document} page */
  function fill(page) {
    const own = createInput();
    input = own;
    own.addEventListener("keydown", onKey);
    own.addEventListener("input", () => {
      show(own.value);
      if (typed === "") ask();
    });
    own.addEventListener("focus", () => {
      own.style.color = getComputedStyle(element).color;
      element.classList.add("focused");
    });
    own.addEventListener("blur", () => element.classList.remove("focused"));
    page.title = t("ask");
    page.documentElement.lang = t("language");
    page.body.append(own);
    page.defaultView?.addEventListener("focus", () => own.focus());
    page.defaultView?.addEventListener("pagehide", () => {
      input = undefined;
      element.classList.remove("focused");
    });
    show(typed);
  }

  // The frame gets a new document whenever the bar is put into the page.
  frame.addEventListener("load", () => {
    element.hidden = !frame.contentDocument; // In a sandboxed widget it is closed to us too.
    if (frame.contentDocument) fill(frame.contentDocument);
  });

  return {
    element,
    focus: () => input?.focus(),

    /** @param {string | null} question The one in force. */
    update(question) {
      show(question === null && asked === typed.trim() ? "" : typed);
      asked = question;
      // Making a frame takes some milliseconds, which can wait until the ranking has been painted.
      if (!frame.parentNode) requestAnimationFrame(() => nextTask().then(() => frame.parentNode ?? root.append(frame)));
    },
  };
}
