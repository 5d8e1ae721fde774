// Lets tests share one started Pyodide. This runs first in every tab of the shared context.
// A tab that has an opener imports the game anew on the opener's Pyodide at each load, with its
// own window as the `js` module. Any other tab starts as a player's does.
(() => {
  // Each visit leaves its modules and its page in memory.
  const VISITS_PER_INTERPRETER = 20;
  const REMEMBER = `
import sys
first_path, first_finders = list(sys.path), list(sys.meta_path)`;
  const FORGET_THE_GAME = `
import gc
gc.disable()
for name in [name for name in sys.modules if name.split(".")[0] in ("js", "web", "wizardduel")]:
    del sys.modules[name]
sys.path[:], sys.meta_path[:] = first_path, first_finders`;
  // Its bundle also extends the standard library, and that cannot be undone.
  const HAS_CHARDET = "'chardet' in sys.modules";

  const browserFetch = window.fetch;
  let python, entry, visits;

  // As loader.js does.
  async function fetchUnpacked(address) {
    const response = await browserFetch(address);
    if (!String(address).endsWith(".bundle")) return response;
    return new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  }

  async function startPython(tag) {
    window.fetch = fetchUnpacked;
    const config = JSON.parse(tag.getAttribute("config"));
    const { loadPyodide } = await import(new URL(config.interpreter, location.href));
    delete WebAssembly.Suspending; // as loader.js does
    python = await loadPyodide({ stderr: console.error });
    for (const [address, path] of Object.entries(config.files)) {
      python.FS.writeFile(path, new Uint8Array(await (await fetch(address)).arrayBuffer()));
    }
    python.runPython(REMEMBER);
    entry = await (await fetch(tag.src)).text();
    visits = 0;
  }

  window.runGameIn = async (tab, tag) => {
    if (!python || visits >= VISITS_PER_INTERPRETER || python.runPython(HAS_CHARDET)) {
      await startPython(tag);
    }
    visits++;
    python.runPython(FORGET_THE_GAME);
    python.registerJsModule("js", tab);
    python.runPython(entry);
  };

  if (!window.opener) return;
  // This is how guard.js tells loader.js to do nothing.
  new MutationObserver((_, observer) => {
    document.documentElement.dataset.loader = "too-old";
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
  addEventListener("load", () => {
    const tag = document.querySelector("script[type=py]");
    if (tag) opener.runGameIn(window, tag);
  });
})();
