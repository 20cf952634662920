SITES.push({
  name: "Loox",
  frameHosts: ["loox.io"],
  layouts: [{ card: ".grid-item-wrap:has(.main-text)", body: ".main-text", rating: ".stars" }],
});
