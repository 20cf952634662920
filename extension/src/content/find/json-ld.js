/** @import { Thing } from "./find-types.js" */

/** @type {WeakMap<Element, { source: string, things: Thing[] }>} */
const parsed = new WeakMap();

/**
 * Every object in a JSON-LD block, at any depth.
 * @param {Element} script
 */
function thingsIn(script) {
  const source = script.textContent;
  const known = parsed.get(script);
  if (known?.source === source) return known.things;
  /** @type {Thing[]} */
  const things = [];
  try {
    // Shops paste reviews into their templates with raw line breaks, which JSON forbids.
    JSON.parse(source.replace(/[\n\r\t]/g, " "), (_key, value) => {
      if (value?.constructor === Object) things.push(value);
      return value;
    });
  } catch {
    things.length = 0; // A broken block declares nothing.
  }
  parsed.set(script, { source, things });
  return things;
}

/**
 * What the page declares about itself in JSON-LD.
 * @param {Document} document
 * @param {RegExp} type Matches the name of a schema.org type. Blocks that never mention it are not parsed.
 * @returns {Thing[]}
 */
export function jsonLd(document, type) {
  return [...document.getElementsByTagName("script")]
    .filter((script) => script.type.toLowerCase() === "application/ld+json" && type.test(script.textContent))
    .flatMap(thingsIn)
    .filter((thing) => type.test(String(thing["@type"])));
}
