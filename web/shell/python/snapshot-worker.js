// Starts a second Python away from the page, imports the game, and stores its memory.

import { OPTIONS } from "./build.js";
import { make } from "./snapshot.js";
import { replaceSnapshot } from "./snapshot-store.js";

// Whatever needs no browser and is the same on every visit: all of the first bundle's imports, even
// those that an ordinary start puts off, and the tables that the rules build for a first duel.
const PREPARE = `
import gc, importlib, sys, zipimport

sys.path.insert(0, "/game.zip")
from wizardduel.game.game import Game

for file in list(zipimport._zip_directory_cache["/game.zip"]):
    if file.endswith(".pyc"):
        importlib.import_module(file[:-4].removesuffix("/__init__").replace("/", "."))
Game.new("warm up", "0").legal_actions()
gc.collect()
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
