// Bundles the test shops with their real libraries. The argument is esbuild's options, as JSON.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const svelte = {
  name: "svelte",
  setup(bundler) {
    bundler.onLoad({ filter: /\.svelte$/ }, async ({ path }) => {
      const { compile } = await import("svelte/compiler");
      return { contents: compile(readFileSync(path, "utf8"), { filename: path }).js.code };
    });
  },
};

await build({
  bundle: true,
  minify: true,
  loader: { ".css": "text" },
  plugins: [svelte],
  logLevel: "error",
  ...JSON.parse(process.argv[2]),
});
