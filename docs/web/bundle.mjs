// Bundles the site's scripts and styles into the folder named on the command line.
import { build } from "esbuild";

const common = {
  outdir: process.argv[2],
  bundle: true,
  minify: true,
  target: "es2022",
  logLevel: "warning",
};

await build({
  ...common,
  entryPoints: {
    page: "src/page.ts",
    search: "src/search/worker.ts",
    site: "src/styles/site.css",
    source: "src/styles/source.css",
    typeset: "src/items/typeset.ts",
    workbench: "src/practice/workbench.ts",
    worker: "src/practice/worker.ts",
  },
  splitting: true,
  format: "esm",
  loader: { ".woff2": "file", ".py": "text" },
  // Every browser that runs the site takes KaTeX's woff2 fonts, so the older formats are left out.
  external: ["*.woff", "*.ttf"],
});

// Not every browser takes a module as a service worker.
await build({ ...common, entryPoints: { sw: "src/offline/worker/index.ts" }, format: "iife" });
