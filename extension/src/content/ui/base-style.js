/**
 * What the bar, the badges and the status lines have in common.
 * Only an important rule of the host outranks the shop's, and sizes are in pixels since `rem` is the shop's to set.
 * All text has a background of our own, so its contrast holds on any page.
 */
export const baseStyle = `
:host {
  all: initial !important;
  display: block !important;
  visibility: inherit !important;
  color: inherit !important;
  direction: ltr !important;
  min-width: 0 !important;
  flex: none !important;
  align-self: stretch !important;
  grid-column: 1 / -1 !important;
}
:host::before,
:host::after {
  content: none !important;
}
.ui {
  --ground: light-dark(#ffffff, #1c2124);
  --raised: light-dark(#f4f7f7, #272e31);
  --line: light-dark(#d9e0e1, #3d474b);
  --ink: light-dark(#182022, #eef2f2);
  --muted: light-dark(#55636a, #aab6ba);
  --accent: light-dark(#0a6b62, #63d6c7);
  --on-accent: light-dark(#ffffff, #07201d);
  --tint: light-dark(#dcf1ed, #17403c);
  --for: light-dark(#17692f, #7fd898);
  --against: light-dark(#b02a1e, #ffa196);
  --alarm: light-dark(#fdecea, #45211e);
  --caution: light-dark(#fdf3d7, #3d3316);
  --on-caution: light-dark(#684a00, #f3d68a);
  font:
    13px / 18px system-ui,
    sans-serif;
  color: var(--ink);
  overflow-wrap: anywhere;
}
*,
::before,
::after {
  box-sizing: border-box;
}
[hidden] {
  display: none !important;
}
b {
  font-weight: 600;
}
p,
ul,
dl,
dd {
  margin: 0;
  padding: 0;
}
button {
  margin: 0;
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-align: start;
  cursor: pointer;
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}
code {
  padding: 1px 4px;
  border-radius: 4px;
  background: var(--ground);
  color: var(--ink);
  font:
    12px ui-monospace,
    monospace;
  white-space: nowrap;
}
.muted {
  color: var(--muted);
  font-weight: 400;
}
.positive {
  color: var(--for);
}
.negative {
  color: var(--against);
}
.link {
  color: var(--accent);
  text-decoration: underline;
  text-underline-offset: 2px;
}
.spoken {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}
.probe {
  position: absolute;
  transition: color 1ms;
}
.logo {
  flex: none;
  width: 18px;
  height: 18px;
  border-radius: 5px;
  background:
    linear-gradient(#ffd25e 0 0) 4px 4px / 10px 2px,
    linear-gradient(#fff 0 0) 4px 8px / 7px 2px,
    linear-gradient(#fff 0 0) 4px 12px / 4px 2px #0b7a70;
  background-repeat: no-repeat;
}
.problem,
.working {
  display: flex;
  gap: 8px;
  width: fit-content;
  margin: 8px 0 12px;
  padding: 6px 10px;
  border-radius: 8px;
  background: var(--raised);
  color: var(--muted);
}
.logo.busy {
  border: 2px solid var(--line);
  border-top-color: var(--accent);
  border-radius: 50%;
  background: none;
}
@media (prefers-reduced-motion: no-preference) {
  .logo.busy {
    animation: turn 900ms linear infinite;
  }
}
@keyframes turn {
  to {
    rotate: 1turn;
  }
}
.problem .logo {
  filter: grayscale(1);
  opacity: 0.7;
}
@media (forced-colors: active) {
  .logo,
  .meter,
  .split,
  .fold::before {
    forced-color-adjust: none;
  }
  [aria-pressed="true"] {
    text-decoration: underline;
  }
}
`;
