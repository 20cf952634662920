/** What lies over the page: the panel of ranked reviews, and the notice of new ones. */
export const panelStyle = `
.panel {
  inset: 0 0 0 auto;
  width: min(560px, 100%);
  max-width: none;
  height: 100%;
  max-height: none;
  margin: 0;
  padding: 0;
  border: 0;
  background: var(--ground);
  color: var(--ink);
  box-shadow: 0 0 0 1px var(--line), 0 0 40px #0005;
}
.panel[open] {
  display: flex;
  flex-direction: column;
}
.panel::backdrop {
  background: #0006;
}
.panel-top {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: 8px;
  padding: 12px 12px 12px 20px;
  border-bottom: 1px solid var(--line);
}
.panel-top .sorts {
  grid-column: 1 / -1;
  justify-self: start;
}
.panel h2,
.panel h3 {
  margin: 0;
  font-size: 15px;
  font-weight: 600;
  line-height: 22px;
}
.panel .filter.active {
  padding-inline: 20px;
  border-radius: 0;
}
.panel .filter .quote {
  display: block;
}
.panel ol {
  flex: 1;
  margin: 0;
  padding: 0;
  overflow: auto;
  overscroll-behavior: contain;
  list-style: none;
  outline-offset: -2px;
}
.panel li {
  padding: 12px 20px 16px;
  border-bottom: 1px solid var(--line);
}
.panel li.visited {
  box-shadow: inset 3px 0 var(--accent);
}
.panel li p {
  font-size: 14px;
  line-height: 21px;
  white-space: pre-line;
}
.panel mark {
  background: #ffe27a;
  color: #1b1b1b;
}
.entry-top {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 8px;
}
.stars {
  padding-top: 7px;
  color: var(--muted);
  white-space: nowrap;
}
.source {
  margin-top: 4px;
  font-size: 12px;
}
.close {
  flex: none;
  width: 28px;
  height: 28px;
  border-radius: 6px;
  color: var(--muted);
  font-size: 20px;
  text-align: center;
}
.close::before {
  content: "×" / "";
}
.close:hover {
  background: var(--raised);
}

.toast {
  inset: auto 0 20px;
  max-width: calc(100vw - 16px);
  margin: 0 auto;
  padding: 6px 6px 6px 12px;
  border: 1px solid var(--accent);
  border-radius: 12px;
  background: var(--ground);
  color: var(--ink);
  box-shadow: 0 8px 28px light-dark(#0003, #000a);
}
.toast:popover-open {
  display: flex;
  align-items: center;
  gap: 10px;
}
.toast .link {
  flex: none;
  min-height: 24px;
}
`;
