// The only request that ReviewRank makes to a shop.

import { Halt } from "./walls.js";

const PATIENCE_MS = 20_000;

/**
 * Gets a page of this origin, with the shopper's cookies, as a document that runs no script and loads nothing.
 * @param {URL} url
 * @param {AbortSignal} stopped
 */
export async function requestPage(url, stopped) {
  const signal = AbortSignal.any([stopped, AbortSignal.timeout(PATIENCE_MS)]);
  try {
    // In this mode the browser refuses another origin, at any step of a redirect, before it sends anything there.
    const response = await fetch(url, { mode: "same-origin", headers: { Accept: "text/html" }, signal });
    // `text()` would assume UTF-8, whereas a shop's pages share the encoding of the one that is open.
    const html = new TextDecoder(document.characterSet).decode(await response.arrayBuffer());
    return { response, document: Document.parseHTMLUnsafe(html), address: new URL(response.url) };
  } catch {
    stopped.throwIfAborted();
    throw new Halt("failed", url);
  }
}
