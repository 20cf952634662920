// Runs in a saved page, beside the finder, and gives the HTML of a fixture: the reviews and what leads to them, with
// no script, no address and nobody's words. What is not known to be harmless is dropped or masked.
(samples) => {
  const MOST_PER_LIST = 4;
  const DROPPED = "script, style, link, noscript, iframe, embed, template, textarea, select, video, source";
  const KEPT_ATTRIBUTE = /^(class|id|role|hidden|inert|lang|colspan|type|fill|item\w+|typeof|property|aria-hidden)$/;
  const HOOK = /^data-(hook|test|testid|test-target|comp|component-name)$/;
  const finding = finder.findReviews();
  const lists = finding?.lists ?? [];
  const reviews = lists.flatMap((list) => list.reviews);
  const kept = lists.slice(0, MOST_PER_LIST).flatMap((list) => list.reviews.slice(0, MOST_PER_LIST));
  const partsOf = ({ element, companions = [] }) => [element, ...companions];
  const childrenOf = (element) => [...(element.shadowRoot?.childNodes ?? []), ...element.childNodes];

  const textNodesOf = (node) =>
    node instanceof Text ? [node] : node instanceof Element ? childrenOf(node).flatMap(textNodesOf) : [];
  const oneLine = (text) => text.replace(/\s+/g, " ").trim();

  /** The same made-up word for the same word, so that what repeated still does. Numbers and dates keep their shape. */
  const madeUp = new Map();
  function maskWord(word) {
    const key = word.toLowerCase();
    if (!madeUp.has(key)) {
      const syllables = [...String(madeUp.size)].map((digit) => "ba de fi go ku la me ni po ru".split(" ")[digit]);
      madeUp.set(key, syllables.join("").padEnd(Math.min(word.length, 12), "x"));
    }
    const masked = madeUp.get(key);
    return word[0] === key[0] ? masked : masked[0].toUpperCase() + masked.slice(1);
  }
  const maskNumber = (digits) =>
    digits.length <= 2 || /^(19|20)\d\d$/.test(digits) ? digits : "1".repeat(digits.length);
  const RATING_WORD = /^(out|of|stars?|rated|rating|ago|von|sur|de|su|sternen?|étoiles?|estrellas?|stelle)$/i;
  const mask = (text) =>
    text
      .replace(/[\p{L}\p{M}]+/gu, (word) =>
        RATING_WORD.test(word) || /^(つ星のうち|年|月|日)$/.test(word) ? word : maskWord(word),
      )
      .replace(/\d+/g, maskNumber);

  /** @type {Map<Text, string>} What stands in for each title and body. */
  const replaced = new Map();
  for (const [i, review] of kept.entries()) {
    const sample = samples[i % samples.length];
    const nodes = review.textElements.flatMap(textNodesOf).filter(({ data }) => data.trim());
    for (const [own, standIn] of [
      [review.title, sample.title],
      [review.text, review.preview ? `${sample.text.slice(0, -10)}...` : sample.text],
    ]) {
      const isOwn = (node) =>
        !replaced.has(node) && oneLine(own ?? "").includes(oneLine(node.data).replace(/(\.{3}|…)$/, ""));
      for (const [k, node] of nodes.filter(isOwn).entries()) replaced.set(node, k === 0 ? standIn : "");
    }
  }

  const links = new Map();
  /** @returns {string | null} */
  function cleanValue(name, value) {
    if (name === "href")
      return value.startsWith("#") ? "#" : `/${links.get(value) ?? links.set(value, links.size).get(value)}`;
    if (name === "style")
      return (
        value.match(/(?<![\w-])(display: ?[\w-]+|width: ?[\d.]+%|--[\w-]+: ?[\d.]+%?(?=;|$))/g)?.join("; ") ?? null
      );
    // Ids and classes may end in the number of a review or an account, or in a user's name.
    if (KEPT_ATTRIBUTE.test(name) || HOOK.test(name)) {
      return value.replace(/(?<=\b(comment-author|user|profile)-)\S+|\b(?=[a-z_]*\d)\w{10,}(?<!__\w*)\b|\d{5,}/gi, "0");
    }
    if (/^(aria-label|title|alt|content|datetime)$/.test(name)) return mask(value.slice(0, 80));
    return /^(data-|rating$|score$)/.test(name) ? (/^\d\d?([.,]\d+)?$/.test(value) ? value : "") : null;
  }

  const escaped = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const wanted = new Set(kept.flatMap(partsOf));
  const unwanted = new Set(reviews.flatMap(partsOf).filter((part) => !wanted.has(part)));
  const leading = new Set();
  for (const part of wanted) for (let up = part.parentNode; up; up = up.parentNode ?? up.host) leading.add(up);

  /** @param {boolean} whole Whether to write all that is in the node, and not only the way to the reviews. */
  function write(node, whole) {
    if (node instanceof Text) return whole ? escaped(replaced.get(node) ?? mask(node.data.replace(/\s+/g, " "))) : "";
    if (!(node instanceof Element) || node.matches(DROPPED) || node.localName.startsWith("reviewrank-")) return "";
    if (unwanted.has(node) || !(whole || wanted.has(node) || leading.has(node))) return "";
    const inner = (parent) => [...parent.childNodes].map((child) => write(child, whole || wanted.has(node))).join("");
    const attributes = [...node.attributes]
      .map(({ name, value }) => [name, name.startsWith("data-reviewrank") ? null : cleanValue(name, value)])
      .filter(([, value]) => value !== null)
      .map(([name, value]) => ` ${name}="${escaped(value)}"`);
    const start = `${wanted.has(node) || leading.has(node) ? "\n" : ""}<${node.localName}${attributes.join("")}>`;
    if (/^(br|hr|img|input|meta|wbr|col|area)$/.test(node.localName)) return start;
    const shadow = node.shadowRoot ? `<template shadowrootmode="open">${inner(node.shadowRoot)}</template>` : "";
    return `${start}${shadow}${inner(node)}</${node.localName}>`;
  }

  // A page in which nothing was found is kept whole, to be the failing case for a new site file.
  const body = write(document.body, !finding);
  const declared = kept.map((_, i) => ({ "@type": "Review", reviewBody: samples[i % samples.length].text }));
  const usedJsonLd = finding?.layer === "schema" && !kept[0].element.closest("[itemprop], [itemtype], [typeof]");
  const product = JSON.stringify({
    "@type": "Product",
    aggregateRating: { "@type": "AggregateRating" },
    review: usedJsonLd ? declared : [],
  });
  const data = finding ? `<script type="application/ld+json">${product}</script>\n` : "";
  return `<!doctype html>\n<meta charset="utf-8">\n<title>A product</title>\n${data}${body}\n`;
};
