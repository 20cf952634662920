/** The bar. It wraps by its own width and not the window's, since reviews often stand in a narrow column. */
const barStyle = `
:host(reviewrank-bar), :host(reviewrank-problem) { clear: both !important; }
/* Containment keeps the bar from widening a column that takes the size of its content. */
.bar { container-type: inline-size; min-width: 240px; margin: 12px 0 16px; border: 1px solid var(--line); border-radius: 12px; background: var(--ground); }
.top, .controls { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 16px; }
.top { justify-content: space-between; padding: 10px 14px; }
.summary { display: flex; gap: 8px; }
.summary a { white-space: nowrap; }

.sorts { display: flex; padding: 2px; border-radius: 9px; background: var(--raised); }
.sorts button { padding: 4px 10px; border-radius: 7px; color: var(--muted); text-align: center; overflow-wrap: normal; }
.sorts button:hover { color: var(--ink); }
.sorts button[aria-pressed="true"] { background: var(--accent); color: var(--on-accent); }
.fold { display: flex; align-items: center; gap: 7px; min-height: 24px; border-radius: 4px; }
.fold::before {
  content: ""; flex: none; width: 28px; height: 16px; border-radius: 8px;
  background: radial-gradient(circle, var(--ground) 5.5px, transparent 6.25px) left / 16px no-repeat #7d8b90;
}
.fold[aria-checked="true"]::before { background-color: var(--accent); background-position: right; }

.shelf { padding: 9px 14px 12px; border-top: 1px solid var(--line); }
.shelf:not([hidden]) + .shelf { padding-top: 0; border-top: 0; }
.heading { margin-bottom: 7px; }
.heading .muted { font-size: 12px; }
.more { min-height: 26px; padding: 0 4px; }
.chips { display: flex; flex-wrap: wrap; gap: 6px; }
.chips > :not(.more) { display: flex; align-items: center; gap: 5px; padding: 3px 10px; border: 1px solid var(--line); border-radius: 13px; }
.chips > :not(.more):hover, .picks > :not(.more):hover { border-color: var(--accent); }
.chips > [aria-pressed="true"]:not(.more) { border-color: var(--accent); background: var(--tint); box-shadow: inset 0 0 0 1px var(--accent); }
.chips b, .chips .muted { font-size: 12px; }
.name::first-letter { text-transform: uppercase; }
.split { display: flex; gap: 1px; width: 34px; height: 6px; border-radius: 3px; overflow: hidden; }
.split span { background: currentColor; }
.split .neutral { color: light-dark(#bcc6c9, #5d6a6f); }

.picks { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(170px, 100%), 1fr)); gap: 6px; }
.picks > :not(.more) { display: flex; flex-direction: column; gap: 1px; padding: 7px 10px; border: 1px solid transparent; border-radius: 8px; background: var(--raised); }
.picks > .safety:not(.more) { background: var(--alarm); }
.why { display: flex; align-items: center; width: 100%; color: var(--accent); font-size: 12px; font-weight: 600; }
.why .muted { margin-left: auto; padding-left: 6px; white-space: nowrap; }
.safety .why { color: var(--against); }
.excerpt { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; font-size: 12px; line-height: 17px; }

.filter.active { padding: 7px 14px; border-radius: 0 0 11px 11px; background: var(--tint); }

@container (width < 420px) {
  .controls, .sorts { width: 100%; }
  .sorts button { flex: auto; padding-inline: 4px; font-size: 12px; }
  .excerpt { -webkit-line-clamp: 1; }
}
@media (prefers-reduced-motion: no-preference) {
  .fold::before { transition: background-position 120ms; }
}`;
