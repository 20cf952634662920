// Builds extension/dist from extension/src, and the manifest's list of shops from the site files.
//
//   node scripts/bundle.js                write them
//   node scripts/bundle.js --check        write nothing, and fail if they are out of date
//   node scripts/bundle.js --print FILE   print one script as a bundle, for tools that run part of the source in a page

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const SOURCE = join(ROOT, "extension/src");
const DIST = join(ROOT, "extension/dist");
const MANIFEST = join(ROOT, "extension/manifest.json");
const SITES = join(SOURCE, "content/find/sites");
const FORMER_SITES = join(ROOT, "extension/content/sites");

const SCRIPTS = [
  "background/background.js",
  "content/content.js",
  "content/wake-server.js",
  "content/watch/hydration-probe.js",
];
const PAGES = ["options", "popup", "welcome"];
const DEMO_PAGE = "http://127.0.0.1/demo*";
const NOTICE = "Generated from extension/src by `npm run build`. Do not edit.";

/** The names in a folder, sorted, without hidden files such as an editor's. */
function namesIn(folder) {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => !name.startsWith(".")).sort();
}

const siteFiles = () => namesIn(SITES).filter((name) => name.endsWith(".js"));

/** Supplies `virtual:sites`, so that a shop is registered by its file alone. */
const sitesPlugin = {
  name: "sites",
  setup(bundler) {
    bundler.onResolve({ filter: /^virtual:sites$/ }, () => ({ namespace: "virtual", path: "sites" }));
    bundler.onLoad({ namespace: "virtual", filter: /^sites$/ }, () => {
      const files = siteFiles();
      const imports = files.map((name, i) => `import site${i} from ${JSON.stringify(`./${name}`)};`);
      const list = `export const SITES = [${files.map((_, i) => `\nsite${i}`)}\n];`;
      return { contents: [...imports, list].join("\n"), resolveDir: SITES };
    });
  },
};

async function bundle(entryPoints, format) {
  const { outputFiles } = await build({
    entryPoints,
    format,
    bundle: true,
    write: false,
    // The bundles name their source files relative to this, so they are the same in every checkout.
    absWorkingDir: ROOT,
    outdir: DIST,
    entryNames: "[name]",
    charset: "utf8",
    loader: { ".html": "copy" },
    banner: { js: `// ${NOTICE}`, css: `/* ${NOTICE} */` },
    plugins: [sitesPlugin],
    logLevel: "silent",
  });
  return outputFiles;
}

/** The manifest, with every content script matching the demo page and the `hosts` of the site files. */
async function manifestText() {
  const sites = await Promise.all(siteFiles().map((name) => import(pathToFileURL(join(SITES, name)).href)));
  const hosts = sites.flatMap((site) => site.default.hosts ?? []);
  const manifest = JSON.parse(readFileSync(MANIFEST, "utf8"));
  for (const entry of manifest.content_scripts) {
    entry.matches = [DEMO_PAGE, ...hosts.map((host) => `https://${host}/*`)];
  }
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

/** @returns {Promise<Map<string, string>>} The text that each generated file should have, by its path. */
async function generate() {
  const scripts = SCRIPTS.map((script) => join(SOURCE, script));
  const pages = PAGES.flatMap((page) =>
    ["html", "css", "js"].map((type) => join(SOURCE, "pages", page, `${page}.${type}`)),
  );
  // A content script cannot be a module. The pages can, and the popup awaits at its top level.
  const files = [...(await bundle(scripts, "iife")), ...(await bundle(pages, "esm"))];
  return new Map([...files.map(({ path, text }) => [path, text]), [MANIFEST, await manifestText()]]);
}

/** The files that are missing or differ, and those in dist that nothing generates. */
function stalePaths(generated) {
  const paths = new Set([...generated.keys(), ...namesIn(DIST).map((name) => join(DIST, name))]);
  return [...paths].filter(
    (path) => !generated.has(path) || !existsSync(path) || readFileSync(path, "utf8") !== generated.get(path),
  );
}

async function main() {
  const { values } = parseArgs({ options: { check: { type: "boolean" }, print: { type: "string" } } });
  const [misplaced] = namesIn(FORMER_SITES);
  if (misplaced) {
    throw new Error(
      `Move ${relative(ROOT, join(FORMER_SITES, misplaced))} to ${relative(ROOT, SITES)}, ` +
        "and write `export default {...};` in place of `SITES.push({...});`.",
    );
  }
  if (values.print) {
    const [{ text }] = await bundle([resolve(values.print)], "iife");
    process.stdout.write(text);
    return;
  }

  const generated = await generate();
  const stale = stalePaths(generated);
  if (values.check) {
    if (stale.length === 0) return;
    throw new Error(`Out of date: ${stale.map((path) => relative(ROOT, path)).join(", ")}. Run \`npm run build\`.`);
  }
  mkdirSync(DIST, { recursive: true });
  for (const path of stale) {
    if (generated.has(path)) writeFileSync(path, generated.get(path));
    else rmSync(path, { recursive: true });
  }
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
