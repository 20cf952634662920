/**
 * How a badge joins the reviews of a list without disturbing their layout. The styles are in `badgeStyle`.
 * @param {FoundReview[]} reviews
 * @returns {BadgeLayout}
 */
function badgeLayout(reviews) {
  for (const { element } of reviews) {
    const { display, flexDirection, flexWrap, gridAutoFlow, columnGap } = getComputedStyle(element);
    if (display === "none") continue;
    if (display === "table-row") return { kind: "cell", gap: "" };
    if (display.endsWith("grid")) return { kind: gridAutoFlow.startsWith("column") ? "cell" : "grid", gap: "" };
    if (!display.endsWith("flex") || flexDirection.startsWith("column")) break;
    return flexWrap === "nowrap"
      ? { kind: "row", gap: columnGap === "normal" ? "0px" : columnGap }
      : { kind: "wrap", gap: "" };
  }
  return { kind: "block", gap: "" };
}
