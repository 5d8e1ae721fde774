// Bundles a stylesheet into the working folder. Arguments: node_modules, and the stylesheet.
import { createRequire } from "node:module";
import { join } from "node:path";

const [packages, entry] = process.argv.slice(2);
const esbuild = createRequire(import.meta.url)(join(packages, "esbuild"));
const { errors, warnings } = await esbuild
  .build({
    entryPoints: [entry],
    nodePaths: [packages],
    bundle: true,
    minify: true,
    target: ["safari16.4", "ios16.4", "chrome112", "firefox121"],
    loader: { ".woff2": "file", ".svg": "file", ".png": "file" },
    assetNames: "files/[name]",
    outdir: ".",
    logLevel: "silent",
  })
  .catch((failure) => failure);
for (const { text, location } of [...errors, ...warnings].slice(0, 1)) {
  console.error(location ? `${location.file.split("/web/").pop()}, line ${location.line}: ${text}` : text);
  process.exitCode = 1;
}
