// What the DOM's own declarations lack, and the one module that exists only in a bundle.

interface DocumentOrShadowRoot {
  /** In Firefox, the object as the page's own scripts see it. */
  wrappedJSObject?: DocumentOrShadowRoot;
}

/** Every file in `find/sites`, in order of name. scripts/bundle.js makes this module from the folder. */
declare module "virtual:sites" {
  export const SITES: import("./find/site-file.js").Site[];
}
