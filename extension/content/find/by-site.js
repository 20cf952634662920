/** The first layer: reviews where a site file says that they are. */
const bySite = (() => {
  /** @param {Site} site */
  function isHere({ hosts }) {
    const here = location.hostname;
    return hosts?.some((host) => (host.startsWith("*.") ? `.${here}`.endsWith(host.slice(1)) : here === host));
  }

  /** @param {HTMLElement} element @param {Layout} layout @returns {Card} */
  function read(element, layout) {
    const body = element.querySelector(layout.body);
    const title = layout.title ? element.querySelector(layout.title) : null;
    const omit = (/** @type {Element} */ part) => !!layout.omit && part.matches(layout.omit);
    const stars = element.querySelector("[class*=a-star-]")?.className.match(/a-star-(\d)/);
    return {
      element,
      textElements: [title, body].filter((part) => part !== null),
      title: title && readProse([title], omit).text,
      text: body ? readProse([body], omit).text : "",
      rating: stars ? Number(stars[1]) : null,
      preview: false,
    };
  }
  return { isHere, read };
})();
