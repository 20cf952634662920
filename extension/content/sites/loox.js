SITES.push({
  name: "Loox",
  hosts: ["loox.io"],
  layouts: [{ card: ".grid-item-wrap:has(.main-text)", body: ".main-text", rating: ".stars" }],
});
