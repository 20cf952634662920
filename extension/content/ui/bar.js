/**
 * The bar above the reviews. Its controls are made once, so an update never takes the focus from them.
 * @param {BarActions} actions
 */
function createBar(actions) {
  const { host, body } = hosts.create("bar");
  const count = make("b", {});
  const remarks = make("span", { class: "muted" });
  const critical = make("a", { class: "link", target: "_top" }, say("criticalLink"));
  const sorts = sortChoices().map(({ sort, label }) => makeButton({ value: sort }, () => actions.onSort(sort), label));
  const fold = makeButton({ class: "fold", role: "switch" }, actions.onFold);
  const controls = make(
    "div",
    { class: "controls" },
    make("div", { class: "sorts", role: "group", "aria-label": say("sortLabel") }, ...sorts),
    fold,
  );
  const chips = createChips(actions.onFeature);
  const picks = createPicks(actions.onVisit);
  const filterText = make("span", { role: "status" });
  const showAll = makeButton({ class: "link" }, leaveFeature, say("showAll"));
  const filter = make("div", { class: "filter" }, filterText, " ", showAll);
  /** @type {string | null} */
  let chosen = null;

  function leaveFeature() {
    if (chosen === null) return;
    chips.focus(chosen); // "Show all" is about to vanish, and the focus would go with it.
    actions.onFeature(chosen);
  }

  body.role = "group";
  body.ariaLabel = say("extensionName");
  body.append(
    make(
      "div",
      { class: "top" },
      make(
        "div",
        { class: "summary" },
        make("span", { class: "logo", title: say("extensionName") }),
        make("span", {}, count, remarks, critical),
      ),
      controls,
    ),
    chips.element,
    picks.element,
    filter,
  );
  host.shadowRoot?.append(colourScheme.probe(actions.onTheme));

  /** @param {BarState} state */
  function update(state) {
    const summary = pageSummary(state);
    count.textContent = summary.count;
    remarks.textContent = ["", ...summary.remarks, ...(summary.link ? [""] : [])].join(" · ");
    critical.hidden = summary.link === null;
    critical.href = summary.link ?? "";

    controls.hidden = state.ranked.length === 0;
    for (const button of sorts) button.ariaPressed = String(button.value === state.sort);
    const folding = state.fold && state.chosen === null;
    fold.ariaChecked = String(state.fold);
    fold.textContent = state.foldable === 0 ? say("foldNone") : say(folding ? "folded" : "foldOffer", state.foldable);

    chips.update(state);
    picks.update(state);
    chosen = state.chosen;
    showAll.hidden = chosen === null;
    filter.classList.toggle("active", chosen !== null);
    const status = chosen === null ? "" : say.counted("filtered", state.showing, chosen);
    if (filterText.textContent !== status) filterText.textContent = status; // Each change is read aloud.
  }

  return { host, update };
}
