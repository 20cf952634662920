/**
 * Shows the first `count` entries of a row, and a button for the rest. A single extra entry is shown instead of it.
 * @param {string} row
 * @param {number} count
 */
const showFirst = (row, count) => `
${row}:has(> :nth-child(${count + 3})) {
  > .more { display: block; }
  &:not(.expanded) > :nth-child(n + ${count + 1}):not(.more, :focus, [aria-pressed="true"]) { display: none; }
}`;

/** The bar's two button rows: the chips and the picks. */
export const buttonRowStyle = `
.button-row {
  padding: 8px 14px 12px;
  border-top: 1px solid var(--line);
}
.button-row:not([hidden]) + .button-row {
  padding-top: 0;
  border-top: 0;
}
.heading {
  margin-bottom: 6px;
}
.heading .muted {
  font-size: 12px;
}
.more {
  display: none;
  min-height: 26px;
  padding: 0 4px;
  place-self: center start;
}

.chips {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
.chip {
  position: relative;
  display: flex;
  align-items: center;
  gap: 5px;
  padding: 3px 10px;
  border: 1px solid var(--line);
  border-radius: 13px;
}
.chip[aria-pressed="true"] {
  border-color: var(--accent);
  background: var(--tint);
  box-shadow: inset 0 0 0 1px var(--accent);
}
.tallies {
  display: flex;
  align-items: center;
  gap: 5px;
  font-size: 12px;
}
.name::first-letter {
  text-transform: uppercase;
}
.split {
  display: flex;
  gap: 1px;
  width: 30px;
  height: 5px;
  border-radius: 3px;
  overflow: hidden;
}
.split span {
  background: currentColor;
}
.split .neutral {
  color: light-dark(#bcc6c9, #5d6a6f);
}

.picks {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(165px, 100%), 1fr));
  gap: 6px;
}
.pick {
  display: flex;
  flex-direction: column;
  gap: 1px;
  padding: 6px 9px;
  border: 1px solid transparent;
  border-radius: 8px;
  background: var(--raised);
}
.pick.safety {
  background: var(--alarm);
}
.chip:hover,
.pick:hover {
  border-color: var(--accent);
}
.why {
  display: flex;
  align-items: center;
  width: 100%;
  color: var(--accent);
  font-size: 12px;
  font-weight: 600;
  white-space: nowrap;
}
.why > span {
  overflow: hidden;
  text-overflow: ellipsis;
}
.why > .muted {
  flex: none;
  margin-left: auto;
  padding-left: 4px;
}
.safety .why {
  color: var(--against);
}
.excerpt {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow: hidden;
  font-size: 12px;
  line-height: 17px;
}
.excerpt:has(b) {
  color: var(--muted);
}
.excerpt b {
  margin-right: 2px;
  color: var(--ink);
}

${showFirst(".chips", 8)}
${showFirst(".picks", 5)}
@container (width < 900px) {
  ${showFirst(".chips", 6)}
}
@container (width < 540px) {
  .picks {
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  .pick {
    gap: 0;
    padding-block: 4px;
  }
  .excerpt {
    -webkit-line-clamp: 1;
  }
}
@container (width < 420px) {
  .button-row {
    padding-inline: 10px;
  }
  ${showFirst(".chips", 4)}
  ${showFirst(".picks", 4)}
}
`;
