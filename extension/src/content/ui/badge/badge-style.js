/** A badge, in each kind of parent that `badgePlacements` tells apart. */
export const badgeStyle = `
/* A badge out of sight costs no style or layout. */
:host(reviewrank-badge) {
  content-visibility: auto !important;
  contain-intrinsic-height: auto 34px !important;
  overflow-clip-margin: 4px !important;
}
/* For an instant, while makeRoom measures. */
:host([data-huge]) {
  height: 10000px !important;
}
/* A row ahead of the shop's explicit grid, so that its areas and track sizes stay as they are. */
:host([data-layout="grid"]) {
  grid-row: span 1 / 1 !important;
}
:host([data-layout="wrap"]) {
  flex: 0 0 100% !important;
  order: -9 !important;
}
/* As wide as the row yet taking none of it; pageStyles lowers the other children to make room. */
:host([data-layout="row"]) {
  flex: 0 0 100% !important;
  margin-inline-end: calc(-100% - var(--gap)) !important;
  align-self: flex-start !important;
  order: -9 !important;
}
:host([data-layout="row"]) .badge {
  flex-wrap: nowrap;
}
:host([data-layout="row"]) .notice {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
:host([data-layout="row"]) .pill {
  flex: 0 9 auto;
  min-width: 124px;
}
:host([data-layout="row"]) .noticeSafety {
  flex: none;
}
:host(:dir(rtl)) .badge {
  justify-content: flex-end;
}
:host([data-layout="cell"]) {
  display: table-cell !important;
  grid-column: auto !important;
  vertical-align: top !important;
}
:host([data-layout="cell"]) .badge {
  padding-inline: 8px;
}
/* In a fixed list it takes no room. It shows the score alone, and a sign for each notice. */
:host([data-layout="corner"]) {
  position: absolute !important;
  grid-area: auto !important;
  align-self: auto !important;
  z-index: 1 !important;
  content-visibility: visible !important;
}
:host([data-corner~="top"]) {
  top: 3px !important;
}
:host([data-corner~="right"]) {
  right: 3px !important;
}
:host([data-corner~="bottom"]) {
  bottom: 3px !important;
}
:host([data-corner~="left"]) {
  left: 3px !important;
}
:host([data-corner~="center"]) {
  left: calc(50% - 18px) !important;
}
:host([data-layout="corner"]) .badge {
  flex-wrap: nowrap;
  gap: 2px;
  padding: 0;
}
:host([data-layout="corner"]) .pill {
  padding: 1px;
}
:host([data-layout="corner"]) .pill::after {
  content: none;
}
:host([data-layout="corner"]) :is(.word, .category) {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}
:host([data-layout="corner"]) .notice {
  padding: 2px 3px;
}
:host([data-layout="corner"]) .notice::before {
  margin: 0;
}
:host([data-layout="corner"]) .notice:not(.noticeSafety)::before {
  content: "i" / "";
  padding: 0 3px;
  font-weight: 700;
}

.badge {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 6px;
  padding: 3px 0 5px;
  font-size: 12px;
}
.pill {
  display: flex;
  flex: none;
  align-items: center;
  gap: 8px;
  max-width: 100%;
  padding: 2px 11px 2px 2px;
  border: 1px solid var(--line);
  border-radius: 13px;
  background: var(--ground);
  white-space: nowrap;
  anchor-name: --pill;
}
.pill:hover,
.pill[aria-expanded="true"] {
  border-color: var(--accent);
}
.pill::after {
  content: "";
  flex: none;
  width: 6px;
  height: 6px;
  border: solid var(--muted);
  border-width: 0 1.5px 1.5px 0;
  transform: translateY(-2px) rotate(45deg);
}
.pill[aria-expanded="true"]::after {
  transform: translateY(1px) rotate(225deg);
}
.score {
  padding: 1px 8px;
  border-radius: 10px;
}
.score b {
  font-weight: 700;
}
.score.high {
  background: var(--accent);
  color: var(--on-accent);
}
.score.middle {
  background: var(--tint);
  color: var(--accent);
}
.score.low {
  background: var(--raised);
  color: var(--muted);
}
.category {
  overflow: hidden;
  text-overflow: ellipsis;
}
.notice {
  padding: 3px 8px;
  border-radius: 6px;
  background: var(--caution);
  color: var(--on-caution);
}
.noticeSafety {
  background: var(--alarm);
  color: var(--against);
  font-weight: 600;
}
.noticePreview,
.noticeLanguage {
  background: var(--raised);
  color: var(--muted);
}
.noticeSafety::before,
.safety .why::before,
.finding.safety::before {
  content: "!" / "";
  display: inline-block;
  flex: none;
  width: 14px;
  margin-right: 5px;
  border-radius: 50%;
  background: var(--against);
  color: var(--ground);
  font:
    700 10px / 14px system-ui,
    sans-serif;
  text-align: center;
  vertical-align: 1px;
}
`;
