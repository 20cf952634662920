/** What the popup, the options and the first-run page all do. */
const ownPage = (() => {
  /** Fills each element that names a message in `data-say`. */
  function translate() {
    document.documentElement.lang = say("language");
    for (const element of document.querySelectorAll("[data-say]")) {
      element.replaceChildren(...say.withCode(element.getAttribute("data-say") ?? ""));
    }
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {string} id
   */
  function part(tag, id) {
    return /** @type {HTMLElementTagNameMap[Tag]} */ (document.querySelector(`${tag}#${id}`));
  }

  /**
   * Keeps a select and the default sort the same.
   * @param {HTMLSelectElement} select
   */
  function bindSort(select) {
    select.append(...sortChoices().map(({ sort, label }) => new Option(label, sort)));
    select.addEventListener("change", () => settings.write({ sort: /** @type {Sort} */ (select.value) }));
    followSettings(({ sort }) => {
      select.value = sort;
    });
  }

  /**
   * Calls the listener now and after each change.
   * @param {(current: Settings) => void} listener
   */
  function followSettings(listener) {
    settings.read().then(listener);
    settings.watch(listener);
  }

  return { translate, part, bindSort, followSettings };
})();
