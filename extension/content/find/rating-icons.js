/** Reads ratings that are drawn as a row of icons. */
const ratingIcons = (() => {
  /** @param {Element} icon What tells a full star from an empty one. Ids and numbers differ between equal stars. */
  function lookOf(icon) {
    const parts = [icon, ...icon.querySelectorAll("*")].slice(0, 4);
    const looks = ["class", "src", "href", "xlink:href", "fill", "style", "d"];
    return parts
      .flatMap((part) => looks.map((name) => part.getAttribute(name)?.replace(/url\(.*?\)|\d+$/g, "")))
      .join()
      .concat(icon.textContent.trim());
  }

  /** @param {Element} row @returns {number[] | null} The lengths of the runs of equal icons. */
  function runsOf(row) {
    const icons = [...row.children];
    const isIcon = (/** @type {Element} */ icon) =>
      icon.localName === icons[0].localName && /^\s*(\S|star\w*)?\s*$/.test(icon.textContent);
    if (!icons.every(isIcon) || /^(a|br|td|option|input|meta|source|path|g|stop)$/.test(icons[0].localName))
      return null;
    if (row.querySelector("a[href], input") || /[\w]/.test(icons[0].textContent.replace(/star\w*/, ""))) return null;
    const looks = icons.map(lookOf);
    const starts = looks.flatMap((look, i) => (look === looks[i - 1] ? [] : i));
    return starts.map((start, i) => (starts[i + 1] ?? looks.length) - start);
  }

  return {
    /** @param {Element} row Five icons: full ones, perhaps a half, then empty ones. @returns {Stated | null} */
    ofFive(row) {
      const runs = row.childElementCount === 5 ? runsOf(row) : null;
      if (!runs || runs.length > 3 || (runs.length === 3 && runs[1] > 1)) return null;
      return { value: runs[0] + (runs.length === 3 ? 0.5 : 0), best: 5 };
    },

    /** @param {Element} row Every value that can be given, of which one stands out. @returns {Stated | null} */
    chosenStep(row) {
      const steps = [...row.children];
      const values = steps.map((step) => Number(tree.textOf(step).replace(",", ".")));
      const best = values[values.length - 1];
      if (![5, 10].includes(best) || values.some((value, i) => value !== (best * (i + 1)) / steps.length)) return null;
      const odd = [...Map.groupBy(steps, ({ className }) => className).values()].filter(({ length }) => length === 1);
      return odd.length === 1 ? { value: values[steps.indexOf(odd[0][0])], best } : null;
    },

    /** @param {Element} row As many icons as stars were given. @returns {Stated | null} */
    fullOnly(row) {
      const runs = row.childElementCount <= 5 && !row.textContent.trim() ? runsOf(row) : null;
      return runs?.length === 1 ? { value: runs[0], best: 5 } : null;
    },
  };
})();
