// Starts a second Python away from the page, imports the game, and stores its memory.

import { OPTIONS } from "./build.js";
import { make } from "./snapshot.js";
import { replaceSnapshot } from "./snapshot-store.js";

const PREPARE = `
import sys

sys.path.insert(0, "/game.zip")

from web.main import warm_up

warm_up()
`;

// Pyodide fetches two files, the WebAssembly and the library, and the page has sent both.
function answerPyodide(wasm, library) {
  self.fetch = async (address) => new Response(String(address).endsWith(".wasm") ? null : library);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports),
  });
  delete WebAssembly.Suspending; // as loader.js does
}

onmessage = async ({ data: { key, wasm, library, game } }) => {
  function prepare(pyodide) {
    pyodide.FS.writeFile("/game.zip", game, { canOwn: true });
    pyodide.runPython(PREPARE);
  }

  try {
    answerPyodide(wasm, library);
    const isKept = await replaceSnapshot(key, () => make(key.device, OPTIONS, prepare));
    postMessage(isKept ? "kept" : "left to another tab");
  } catch (error) {
    console.warn("No snapshot was kept, so the next start will be slower.", error);
    postMessage("failed");
  }
};
