// PyScript cannot pass options to Pyodide, so it is given this module in Pyodide's place.
// Python is restored from the device's snapshot if there is a sound one, and otherwise started.

import { LIBRARY_PATH, OPTIONS, stock } from "./build.js";
import { device, restore } from "./snapshot.js";
import { whenReleaseIsKept, readSnapshot, trustSnapshot } from "./snapshot-store.js";

const root = document.documentElement;
const snapshotKey = () => ({
  site: new URL("./", document.baseURI).href,
  release: document.querySelector("meta[name=release]")?.content,
  device: device(),
});
const reading = readSnapshot(snapshotKey()).catch(() => null); // Storage may be refused.

let pyodide;

// At every start PyScript writes out, compiles and imports its Python helpers, wanted or not.
// The entry script never awaits, so it needs no event loop either.
function skipHelpers() {
  pyodide.runPythonAsync = async (code, options) =>
    code.includes("import pyscript as _pyscript") ? undefined : pyodide.runPython(code, options);
}

// The worker is handed what this page has already unpacked and compiled.
function makeSnapshot(key, wasm) {
  const worker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = worker.onerror = ({ data: outcome = "failed" }) => {
    worker.terminate();
    root.dataset.snapshot = outcome;
  };
  const library = pyodide.FS.readFile(LIBRARY_PATH);
  const game = pyodide.FS.readFile("/game.zip");
  worker.postMessage({ key, wasm, library, game }, [library.buffer, game.buffer]);
}

export const { version } = stock;

export async function loadPyodide(pyScriptOptions) {
  const options = { ...pyScriptOptions, ...OPTIONS };
  const snapshot = await reading;
  if (snapshot) root.dataset.snapshot = "restored";
  pyodide = await (snapshot ? restore(snapshot, options) : stock.loadPyodide(options));
  skipHelpers();
  return pyodide;
}

// Call once the page is ready, with the compiled WebAssembly.
export async function prepareNextStart(wasm) {
  const key = snapshotKey();
  if (root.dataset.snapshot === "restored") return trustSnapshot(key);
  await whenReleaseIsKept(key);
  makeSnapshot(key, wasm);
}
