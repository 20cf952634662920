/** The bar. It wraps by its own width and not the window's, since reviews often stand in a narrow column. */
export const barStyle = `
:host(reviewrank-bar),
:host(reviewrank-problem),
:host(reviewrank-working) {
  clear: both !important;
}
/* Its place in a list that is being reordered. */
:host(reviewrank-bar) {
  order: var(--reviewrank-order, 0) !important;
  width: var(--reviewrank-width, auto) !important;
  margin-block: var(--reviewrank-margin-block, 0) !important;
  margin-inline: var(--reviewrank-margin-inline, 0) !important;
}
/* Containment keeps the bar from widening a column that takes the size of its content. */
.bar {
  container-type: inline-size;
  min-width: 240px;
  max-width: calc(100vw - 16px);
  margin: 12px 0 16px;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--ground);
}
.top,
.controls {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 16px;
  padding: 5px 14px;
}
.top {
  border-bottom: 1px solid var(--line);
}
.controls {
  border-top: 1px solid var(--line);
}
.unranked .top {
  border: 0;
}
.unranked :is(.ask, .gather, .controls) {
  display: none;
}
.summary {
  display: flex;
  flex: 1 1 200px;
  gap: 8px;
}
.trust {
  flex: 0 0 100%;
  margin-top: -2px;
  padding-left: 26px;
  font-size: 12px;
  line-height: 16px;
}
.gather {
  min-width: 112px;
  min-height: 26px;
  padding: 3px 8px;
  border: 1px solid var(--accent);
  border-radius: 7px;
  color: var(--accent);
  text-align: center;
}
.gather:hover {
  background: var(--tint);
}
.gather[aria-disabled="true"] {
  opacity: 0.6;
  cursor: default;
}
.gathering.active {
  padding: 3px 14px;
  background: var(--tint);
  outline-offset: -2px;
}
.gathering.halted {
  background: var(--caution);
  color: var(--on-caution);
}
.gathering a {
  color: inherit;
}

.ask {
  position: relative;
  flex: 0 0 clamp(170px, 26%, 320px);
  height: 26px;
  border: 1px solid light-dark(#8a979c, #6f7d82);
  border-radius: 7px;
}
.ask.focused {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
/* A magnifying glass. */
.ask::before,
.ask::after {
  content: "";
  position: absolute;
  border: 1.5px solid var(--muted);
}
.ask::before {
  inset: 6px auto auto 9px;
  width: 10px;
  height: 10px;
  border-radius: 50%;
}
.ask::after {
  inset: 15px auto auto 16px;
  width: 5px;
  border-width: 1.5px 0 0;
  rotate: 45deg;
}
.hint {
  display: block;
  padding: 3px 10px 3px 28px;
  overflow: hidden;
  color: var(--muted);
  text-overflow: ellipsis;
  white-space: nowrap;
}
.holder {
  position: absolute;
  inset: 0;
}

.sorts {
  display: flex;
  border-radius: 7px;
  background: var(--raised);
}
.sorts button {
  padding: 3px 10px;
  border-radius: 7px;
  color: var(--muted);
  text-align: center;
  overflow-wrap: normal;
}
.sorts button:hover {
  color: var(--ink);
}
.sorts button[aria-pressed="true"] {
  background: var(--accent);
  color: var(--on-accent);
}
.fold {
  display: flex;
  align-items: center;
  gap: 7px;
  min-height: 24px;
  border-radius: 4px;
}
.fold::before {
  content: "";
  flex: none;
  width: 28px;
  height: 16px;
  border-radius: 8px;
  background: radial-gradient(circle, var(--ground) 5.5px, transparent 6.25px) left / 16px no-repeat #7d8b90;
}
.fold[aria-checked="true"]::before {
  background-color: var(--accent);
  background-position: right;
}

.fixed {
  display: flex;
  flex: 1 1 300px;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 12px;
}
.fixed span {
  flex: 1 1 180px;
  font-size: 12px;
  line-height: 16px;
}
.chips-toggle {
  min-height: 24px;
  margin-left: auto;
}
.open-panel {
  padding: 3px 12px;
  border-radius: 7px;
  background: var(--accent);
  color: var(--on-accent);
}

.filter.active {
  padding: 7px 14px;
  border-radius: 0 0 11px 11px;
  background: var(--tint);
}

@container (width < 640px) {
  .ask {
    flex: 1 0 130px;
  }
  .trust {
    margin-top: 0;
    padding-left: 0;
  }
  .summary {
    flex: 1 1 170px;
  }
}
@container (width < 510px) {
  .sorts {
    width: 100%;
  }
  .sorts button {
    flex: auto;
  }
}
@container (width < 420px) {
  .sorts button {
    padding-inline: 2px;
  }
  .top,
  .controls {
    column-gap: 8px;
    padding-inline: 10px;
  }
  .controls {
    font-size: 12px;
  }
}
@media (prefers-reduced-motion: no-preference) {
  .fold::before {
    transition: background-position 120ms;
  }
}
`;
