/** What a badge opens to. */
export const detailsStyle = `
.details {
  width: min(360px, 100vw - 16px);
  max-height: min(640px, 100vh - 16px);
  padding: 14px 16px 12px;
  border: 1px solid light-dark(#d9e0e1, #5d6a6f);
  border-radius: 12px;
  background: var(--ground);
  color: var(--ink);
  box-shadow: 0 8px 28px light-dark(#0003, #000a);
  font-size: 13px;
  cursor: auto;
}
/* Beside the review where there is room, so that both can be read. Unanchored, it is in the middle of the window. */
@supports (position-area: bottom) {
  .details {
    inset: auto;
    margin: 4px 8px;
    position-anchor: --pill;
    position-area: left span-bottom;
    /* A browser need try no more than five. The last lies over the badge, and always fits. */
    position-try-fallbacks: left span-all, bottom span-right, top span-right, bottom span-all, span-all;
  }
}
.headline {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: 8px 12px;
}
.figure {
  color: var(--accent);
  font-size: 30px;
  font-weight: 700;
  line-height: 1;
}
.meter {
  display: flex;
  grid-column: 1 / -1;
  height: 4px;
  border-radius: 2px;
  background: var(--line);
}
.meter span {
  border-radius: inherit;
  background: var(--accent);
}
.section,
.explained {
  margin-top: 12px;
}
.explained {
  padding: 6px 10px;
  border-radius: 6px;
  background: var(--raised);
  font-size: 12px;
}
.explained + .explained {
  margin-top: 4px;
}
.label {
  margin-bottom: 4px;
  color: var(--muted);
  font-size: 12px;
  font-weight: 600;
}
.reasons {
  text-wrap: balance;
  padding-left: 16px;
}
.reasons ::marker {
  color: var(--accent);
}
.features li {
  display: grid;
  grid-template-columns: 16px minmax(0, 1fr);
  font-size: 12px;
  line-height: 16px;
}
.features li + li {
  margin-top: 4px;
}
dl {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 6px 12px;
}
dd {
  font-weight: 600;
  text-align: end;
}
small {
  display: block;
  color: var(--muted);
  font-size: 12px;
  font-weight: 400;
  line-height: 16px;
}
.footnote {
  margin-top: 12px;
  padding-top: 8px;
  border-top: 1px solid var(--line);
  color: var(--muted);
  font-size: 12px;
  line-height: 16px;
}
`;
