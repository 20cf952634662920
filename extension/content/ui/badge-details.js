/** What a badge opens to: the score's meaning, the reasons, the features and the two papers' verdicts. */
const badgeDetails = (() => {
  /**
   * @param {string} key
   * @param {HTMLElement} content
   */
  function section(key, content) {
    return make("div", { class: "section" }, make("div", { class: "label" }, say(key)), content);
  }

  /** @param {number} helpfulness */
  function headline(helpfulness) {
    const score = Math.round(helpfulness);
    const fill = make("span", {});
    fill.style.width = `${score}%`;
    return make(
      "div",
      { class: "headline" },
      make("span", { class: "figure" }, String(score)),
      make("span", {}, say("scoreMeaning", Math.min(score, 99))),
      make("span", { class: "meter" }, fill),
    );
  }

  /** @param {ScoredReview["features"][number]} feature */
  function featureTag({ name, polarity }) {
    return make(
      "li",
      { class: `tag ${polarity}` },
      polarity !== "neutral" && make("b", { "aria-hidden": "true" }, polarity === "positive" ? "+" : "−"),
      name,
      make("span", { class: "spoken" }, `: ${say(`polarity_${polarity}`)}`),
    );
  }

  /**
   * @param {string} method
   * @param {string} verdict
   * @param {string} figure
   */
  function verdictRow(method, verdict, figure) {
    return [
      make("dt", {}, say(method), make("small", {}, say(`${method}Authors`))),
      make("dd", {}, verdict, make("small", {}, figure)),
    ];
  }

  /** @param {RankedReview} review */
  function verdicts(review) {
    const { gain, helpful, information, category, polarity } = review.score;
    const unhelpful = review.preview ? "verdictUnseen" : "verdictUnhelpful";
    return make(
      "dl",
      {},
      ...verdictRow("methodGain", say(helpful ? "verdictHelpful" : unhelpful), say("gainFigure", gain.toFixed(2))),
      ...verdictRow(
        "methodInfoRank",
        say(reviewTraits.isJudgedUnseen(review) ? "verdictUnseen" : `verdict_${category}`),
        say("informationFigure", Math.floor(information), say(`polarity_${polarity}`)),
      ),
    );
  }

  /** @param {RankedReview} review */
  return (review) => {
    const { helpfulness, features } = review.score;
    const unseen = review.preview && reviewTraits.has(review, "no-details");
    const reasons = unseen ? [] : review.score.reasons;
    return [
      headline(helpfulness),
      ...noticesOf(review).map((key) =>
        make("p", { class: "explained" }, make("b", {}, `${say(key)}. `), say(`${key}Help`)),
      ),
      reasons.length > 0 &&
        section("detailsReasons", make("ul", { class: "reasons" }, ...reasons.map((reason) => make("li", {}, reason)))),
      features.length > 0 && section("detailsFeatures", make("ul", { class: "tags" }, ...features.map(featureTag))),
      section("detailsVerdicts", verdicts(review)),
      make("p", { class: "footnote" }, say("notGenuineness")),
    ].filter((part) => part !== false);
  };
})();
