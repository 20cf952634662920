/**
 * Shows the first `count` entries of a row, and a button for the rest.
 * @param {string} row
 * @param {number} count
 */
export const showFirst = (row, count) => `
${row}:has(.entries > :nth-child(${count + 1})) {
  .more { display: block; }
  &:not(.expanded) .entries > :nth-child(n + ${count + 1}):not(:focus, [aria-pressed="true"]) { display: none; }
}`;

/** The bar's rows of buttons, and two kinds of them: the chips and the picks. */
export const buttonRowStyle = `
.more {
  display: none;
  min-width: 24px;
  min-height: 24px;
  font-size: 12px;
  white-space: nowrap;
}

.chips {
  padding: 4px 14px 10px;
}
.chips .note {
  font-size: 12px;
}
.chips .entries {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  margin-top: 6px;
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

.picks,
.picks .heading {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 6px;
}
.picks {
  padding: 8px 14px 9px;
}
.picks .heading {
  margin-right: 4px;
}
.picks .entries {
  display: contents;
}
.pick {
  position: relative;
  max-width: 100%;
  padding: 2px 8px;
  border: 1px solid transparent;
  border-radius: 7px;
  background: var(--raised);
  font-size: 12px;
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
  font-weight: 600;
  white-space: nowrap;
}
.why > span {
  overflow: hidden;
  text-overflow: ellipsis;
}
.why > .muted {
  flex: none;
  padding-left: 6px;
}
.safety .why {
  color: var(--against);
}

${showFirst(".picks", 5)}
@container (width < 760px) {
  ${showFirst(".picks", 4)}
}
@container (width < 420px) {
  .picks,
  .chips {
    padding-inline: 10px;
  }
  .picks {
    padding-block: 2px 6px;
  }
  .pick {
    padding-inline: 5px;
  }
  ${showFirst(".picks", 3)}
}
`;
