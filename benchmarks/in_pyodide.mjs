// Runs a benchmark in Pyodide under Node. Arguments: Pyodide's folder, the checkout, the folder of
// python-chess, the benchmark's module, and then the benchmark's own.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, checkout, chess, ...argv] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/checkout", checkout);
pyodide.mountNodeFS("/baseline/chess", chess);
pyodide.globals.set("argv", pyodide.toPy(argv));
pyodide.runPython(`
import runpy, sys
sys.dont_write_bytecode = True
sys.path += ["/checkout", "/baseline"]
sys.argv = argv
runpy.run_module(argv[0], run_name="__main__")
`);
