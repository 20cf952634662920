/**
 * The shops and widgets known by name. Each file in `content/sites` adds one.
 * @type {Site[]}
 */
const SITES = [];
