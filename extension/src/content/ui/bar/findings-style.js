import { showFirst } from "./button-row-style.js";

/** "What goes wrong" and "What people like", side by side where there is room. */
export const findingsStyle = `
.findings {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 2px 12px;
  padding: 5px 8px 1px;
}
.negative-side {
  --side: var(--against);
}
.positive-side {
  --side: var(--for);
}
.side .heading {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  column-gap: 10px;
  padding-inline: 6px;
  line-height: 24px;
}
.side .heading b {
  color: var(--side);
  font-size: 14px;
}
.side .note {
  flex-basis: 100%;
  padding-block: 3px;
  line-height: 18px;
}
.side .note:empty,
.short-count {
  display: none;
}
.finding {
  position: relative;
  display: flex;
  align-items: baseline;
  width: 100%;
  min-height: 24px;
  padding: 3px 6px;
  border-radius: 6px;
  outline-offset: -2px;
}
.finding:not(.safety)::before {
  content: "−" / "";
  flex: none;
  width: 14px;
  margin-right: 5px;
  color: var(--side);
  font-weight: 700;
  text-align: center;
}
.positive-side .finding::before {
  content: "+" / "";
}
.finding:hover {
  background: var(--raised);
}
.finding[aria-pressed="true"] {
  background: var(--tint);
}
.finding .quote {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.quote::first-letter {
  text-transform: uppercase;
}
.finding.safety .quote {
  color: var(--against);
  font-weight: 600;
}
/* A safety report is never cut short, and the others are not once they have been asked for. */
:is(.finding.safety, .finding[aria-pressed="true"], .expanded .finding) .quote {
  white-space: normal;
}
.count,
.short-count {
  flex: none;
  color: var(--muted);
  font-size: 12px;
  line-height: 16px;
  white-space: pre;
}
.count::before {
  content: " · " / "";
}
${showFirst(".side", 3)}

@container (width < 900px) {
  .count {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .short-count {
    display: block;
    padding-left: 6px;
  }
  .short-count::before {
    content: "×";
  }
}
@container (width < 640px) {
  .findings {
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
  }
}
@container (280px < width < 640px) {
  .findings {
    gap: 4px;
  }
}
@container (width < 420px) {
  .findings {
    padding: 2px 4px 0;
  }
  .short-count {
    margin-left: auto;
  }
  /* One line holds too little of the leading complaint here. */
  .negative-side:not(.expanded) .finding:first-child:not(.safety, [aria-pressed="true"]) .quote {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-height: 16px;
    white-space: normal;
  }
}
`;
