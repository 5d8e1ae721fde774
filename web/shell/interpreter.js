// PyScript cannot pass options to Pyodide, so it is given this module in Pyodide's place.
// The build puts these above this text:
//   stock  Pyodide's own module
//   BUILD  the addresses of Pyodide's folder and the library, Pyodide's lock file, and whether the
//          page imports PyScript's Python helpers

const beside = (address) => new URL(address, import.meta.url).href;

// At every start PyScript writes out, compiles and imports its Python helpers, wanted or not.
function skipHelpers(pyodide) {
  const run = pyodide.runPythonAsync;
  pyodide.runPythonAsync = async (code, options) =>
    code.includes("import pyscript as _pyscript") ? undefined : run(code, options);
}

export const { version } = stock;

export async function loadPyodide(options) {
  const pyodide = await stock.loadPyodide({
    ...options,
    indexURL: beside(`${BUILD.pyodide}/`),
    stdLibURL: beside(BUILD.library),
    lockFileContents: BUILD.lock,
  });
  if (!BUILD.usesHelpers) skipHelpers(pyodide);
  return pyodide;
}
