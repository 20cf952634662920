// Tells the shop's sort from its pagers and filters, chiefly by the words that the shopper saw on the control.

import * as tree from "../tree.js";

// "sortBy", "review-sort" and "Sortieren", but not "assorted" or "resort".
export const NAMES_SORT = /(?<![a-z])(?:sort|order[-_]?by)|Sort|SORT|[oO]rderBy/;

const SUPERLATIVE =
  "(most|least) (recent|helpful|relevant|useful|liked|popular|critical|positive|negative|favou?rable|votes|voted)";
const ORDERS = [
  `(${SUPERLATIVE}|newest|oldest|latest|highest|lowest|best|worst|top)( (reviews?|rated|ratings?|stars?|scores?))?`,
  ".*\\b(low(est)?|high(est)?|new(est)?|old(est)?)( to | ?[-–→] ?)(low|high|new|old)(est)?\\b.*",
  ".+ first|relevance|(date|ratings?)\\W+(asc|desc)\\w*\\W*",
  "(neueste|älteste|hilfreichste|höchste|niedrigste)n?( \\p{L}+)?|.+ zuerst",
  "(les |le )?plus (récent|ancien|utile|pertinent)e?s?|m[áa]s (reciente|antigu[oa]|útile?|relevante)s?",
  "(i )?più (recent|util)[ie]|mais (recente|antig[oa]|úte?i[ls]|relevante)s?|新しい順|新着順|古い順|評価[のが](高|低)い順|最新",
];
const ORDER = new RegExp(`^(sort(ed)? by:? ?)?(${ORDERS.join("|")})$`, "iu");
const PAGES =
  /^\W*(page )?\d+\W*$|^[‹›«»<>←→…]+$|\b(more|next|previous|prev|page|all|mehr|weitere?|suivant|siguiente)\b/i;
const FILTERS = /^\W*[1-5]\W*(stars?|sterne?|étoiles?|estrellas?|stell[ae]|★)|^[★☆\s]+$|^(only|with) | only$|\bfilter/i;
const CONTROL =
  "a, button, select, input, label, summary, [role=button], [role=option], [role^=menuitem], [role=radio]";
const CONTROL_DEPTH = 4;
const LONGEST_LABEL = 50;

/**
 * What a control's words say that it does.
 * @param {string} label
 * @returns {"sort" | "other" | undefined}
 */
export function meaningOf(label) {
  if (label.length > LONGEST_LABEL) return undefined;
  if (ORDER.test(label)) return "sort";
  return PAGES.test(label) || FILTERS.test(label) ? "other" : undefined;
}

/** @param {Element} control */
function labelOf(control) {
  const chosen = control instanceof HTMLSelectElement ? control.selectedOptions[0] : control;
  const label = control instanceof HTMLInputElement ? control.labels?.[0] : chosen;
  return (label && tree.textOf(label)) || control.getAttribute("aria-label") || "";
}

/**
 * Whether an element is called a sort. An address or a query in an attribute only carries the present sort along.
 * @param {Element} element
 */
function isNamedSort(element) {
  const labels = element instanceof HTMLSelectElement ? [...element.labels].map(tree.textOf) : [];
  const attributes = [...element.attributes].flatMap(({ name, value }) => (/[=?{(/]/.test(value) ? [] : [name, value]));
  return [...labels, ...attributes].some((name) => NAMES_SORT.test(name));
}

/**
 * What the control that the shopper has used does, if that can be told.
 * @param {Element[]} path From the element that was used, outwards.
 * @returns {"sort" | "other" | undefined}
 */
export function kindOfControl(path) {
  const near = path.slice(0, CONTROL_DEPTH).filter((element) => !element.querySelector("[data-reviewrank-score]"));
  const control = near.find((element) => element.matches(CONTROL)) ?? near[0];
  if (!control) return undefined;
  const meaning = meaningOf(labelOf(control));
  if (meaning) return meaning;
  if (control instanceof HTMLSelectElement) {
    if ([...control.options].filter(({ text }) => meaningOf(text) === "sort").length > 1) return "sort";
  }
  // Shops put the sort and the filters in one box, so the innermost name decides.
  for (const element of near) {
    const isFilter = /filter|pag(er|ination|ing)|more/i.test(`${element.id} ${element.getAttribute("class")}`);
    const isSort = isNamedSort(element);
    if (isSort && (!isFilter || NAMES_SORT.test(`${element.id} ${element.getAttribute("class")}`))) return "sort";
    if (isFilter) return "other";
  }
  return undefined;
}
