SITES.push({
  name: "Sephora",
  hosts: ["www.sephora.com"],
  layouts: [
    {
      // The body has no hook: it is the one long-standing `div` of bare text beside the title.
      card: "#ratings-reviews-container [data-comp~=Review]",
      title: "h3",
      body: "h3 + div",
      rating: "[data-comp^=StarRating]",
    },
  ],
});
