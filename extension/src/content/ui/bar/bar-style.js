/** The bar. It wraps by its own width and not the window's, since reviews often stand in a narrow column. */
export const barStyle = `
:host(reviewrank-bar),
:host(reviewrank-problem) {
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
  gap: 8px 16px;
}
.top {
  justify-content: space-between;
  padding: 8px 14px;
}
.summary {
  display: flex;
  gap: 8px;
}
.summary a {
  white-space: nowrap;
}

.sorts {
  display: flex;
  padding: 2px;
  border-radius: 9px;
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
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 6px 16px;
  padding: 0 14px 10px;
  color: var(--muted);
}
.open-panel {
  padding: 4px 12px;
  border-radius: 7px;
  background: var(--accent);
  color: var(--on-accent);
}

.filter.active {
  padding: 7px 14px;
  border-radius: 0 0 11px 11px;
  background: var(--tint);
}

@container (width < 510px) {
  .controls,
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
    font-size: 12px;
  }
  .top,
  .fixed {
    padding-inline: 10px;
  }
}
@media (prefers-reduced-motion: no-preference) {
  .fold::before {
    transition: background-position 120ms;
  }
}
`;
