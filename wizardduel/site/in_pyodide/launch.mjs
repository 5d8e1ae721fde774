// Runs compiler.py in Pyodide under Node: job.json in, compiled.json out.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, stdLibURL, compiler] = process.argv.slice(2);

try {
  const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")));
  const env = {
    PYTHONHASHSEED: "0", // keeps the output, and so the site's file names, the same on every run
    PYTHONNODEBUGRANGES: "1", // columns only serve to underline source, which the page lacks
  };
  const pyodide = await loadPyodide({ stdLibURL, env });
  pyodide.FS.writeFile("job.json", readFileSync("job.json"));
  pyodide.runPython(readFileSync(compiler, "utf8"));
  writeFileSync("compiled.json", pyodide.FS.readFile("compiled.json"));
} catch (error) {
  console.error(error.message ?? error);
  process.exit(1);
}
