// The loading screen: starts the big downloads, shows their progress, and explains a failure.
// Its work ends when Python sets <html data-ready="true">.
(() => {
  "use strict";

  if (document.documentElement.dataset.loader === "too-old") return; // says guard.js

  const STALL_SECONDS = 30;
  const DOWNLOADS_SHARE = 0.9; // of the bar; the rest is Python starting

  const settings = document.currentScript.dataset;
  const sizes = JSON.parse(settings.sizes);
  const modules = JSON.parse(settings.modules);
  const totalBytes = Object.values(sizes).reduce((sum, size) => sum + size);
  const browserFetch = window.fetch;
  const browserInstantiate = window.WebAssembly?.instantiateStreaming;
  const browserDatabases = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const listening = new AbortController();

  let compiling;
  let interpreter;
  let receivedBytes = 0;
  let pythonRuns = false;
  let stalled = false;
  let stallTimer;
  let failure = "";

  const element = (id) => document.getElementById(id);
  const absolute = (address) => new URL(address, document.baseURI).href;
  const fileName = (address) => address.split("/").pop();
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  const isReady = () => document.documentElement.dataset.ready === "true";
  const listen = (type, handler, capture = false) =>
    addEventListener(type, handler, { capture, signal: listening.signal });
  const whenParsed = (work) =>
    document.readyState === "loading" ? listen("DOMContentLoaded", work) : work();

  function status() {
    if (pythonRuns) return "Setting out the pieces…";
    if (receivedBytes >= totalBytes) return "Waking the wizards…";
    return `Loading: ${megabytes(receivedBytes)} of ${megabytes(totalBytes)} MB`;
  }

  function show() {
    if (document.readyState === "loading" || isReady()) return;
    const problem =
      failure || (stalled ? `Nothing has happened for ${STALL_SECONDS} seconds.` : "");
    const bar = element("loading-bar");
    const downloaded = Math.min(receivedBytes / totalBytes, 1) * DOWNLOADS_SHARE;
    bar.value = bar.max * (pythonRuns ? (1 + DOWNLOADS_SHARE) / 2 : downloaded);
    element("loading-status").textContent = problem ? "Loading has stopped." : status();
    element("loading-error-text").textContent = problem;
    element("loading-error").hidden = !problem;
  }

  // A stall is not final: its message goes away if the connection comes back.
  function noteProgress() {
    stalled = false;
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => {
      stalled = true;
      show();
    }, STALL_SECONDS * 1000);
    show();
  }

  // One failure sets off others, and the first is the cause.
  function fail(cause) {
    failure ||= cause;
    show();
  }

  // The last line of a Python traceback names the error.
  function failToStart(error) {
    // The snapshot may be at fault. It is still on trial, so the next start does without it.
    if (document.documentElement.dataset.snapshot === "restored") return location.reload();
    const lines = String(error?.message ?? error).trim().split("\n");
    fail(`The game could not start: ${lines.pop()}`);
  }

  async function countBytes(response, address) {
    if (!response.ok) {
      return fail(`Could not download ${fileName(address)}: the server said ${response.status}.`);
    }
    const reader = response.body.getReader();
    let bytes = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      bytes += chunk.value.length;
      receivedBytes += chunk.value.length;
      noteProgress();
    }
    if (bytes !== sizes[address]) fail(`${fileName(address)} arrived damaged.`);
  }

  // Python could start without some files, such as the styles, and would hide the message.
  function failToDownload(address) {
    document.documentElement.dataset.loader = "incomplete"; // for main.py
    fail(`Could not download ${fileName(address)}. Check the connection.`);
  }

  // Compiling need not wait for PyScript. A failure is reported when Pyodide asks for the result.
  function compileEarly(response) {
    compiling = WebAssembly.compileStreaming(response);
    compiling.catch(() => {});
  }

  // A bundle is gzipped whole. What is wrong with a download comes before what follows from it.
  async function unpack(response, address, counting) {
    try {
      const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
      return new Response(await new Response(stream).arrayBuffer());
    } catch {
      await counting;
      fail(`${fileName(address)} arrived damaged.`);
      return new Promise(() => {}); // Python has nothing to start with.
    }
  }

  // The service worker has checked whatever it keeps, and counting it again would delay the start.
  async function isOnDevice(address) {
    try {
      return Boolean(navigator.serviceWorker.controller && (await caches.match(address)));
    } catch {
      return false; // Storage is turned off.
    }
  }

  async function download(address) {
    const arriving = Promise.all([browserFetch(address), isOnDevice(address)]);
    arriving.catch(() => failToDownload(address));
    const [response, isKept] = await arriving;
    let counting;
    if (isKept) receivedBytes += sizes[address];
    else counting = countBytes(response.clone(), address).catch(() => failToDownload(address));
    return address.endsWith(".bundle") ? unpack(response, address, counting) : response;
  }

  // Pyodide and PyScript would ask for these files one after another, and report no progress.
  // So all are started here, and each response is handed over when it is asked for.
  function startDownloads() {
    const started = new Map();
    for (const address of Object.keys(sizes)) {
      const response = download(address);
      started.set(absolute(address), response);
      if (address.endsWith(".wasm")) compileEarly(response);
    }
    window.fetch = (resource, options) => {
      const url = absolute(resource.url ?? resource);
      const response = started.get(url);
      started.delete(url);
      return response ?? browserFetch(resource, options);
    };
  }

  // Links in the page itself would be fetched by a browser that is too old, as well.
  function preloadModules() {
    for (const href of modules) {
      const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
      document.head.append(link);
    }
  }

  // Ahead of PyScript, which reports any failure, so that the snapshot is read meanwhile.
  function importInterpreter() {
    interpreter = import(absolute(modules.find((address) => address.endsWith("/interpreter.js"))));
    interpreter.catch(() => {});
  }

  // When this fails, Pyodide only logs a warning and waits for ever.
  function watchWebAssembly() {
    WebAssembly.instantiateStreaming = async (response, imports) => {
      await response;
      try {
        const module = await compiling;
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      } catch (error) {
        failToStart(error);
        throw error;
      }
    };
  }

  // Given stack switching (JSPI), Pyodide starts Python on a second stack. Chromium's heap sampler
  // can read past the end of that stack, which kills the tab. The game's Python never awaits.
  function hideStackSwitching() {
    delete WebAssembly.Suspending;
  }

  // PyScript waits for two databases that the game never uses, and fails if storage is refused.
  // Until the page is ready it is shown empty ones, which also leaves nothing behind.
  function pretendDatabases() {
    function answer(result) {
      const request = { result };
      queueMicrotask(() => request.onsuccess({ target: request }));
      return request;
    }
    const store = { getAllKeys: () => answer([]) };
    const database = { transaction: () => ({ objectStore: () => store }), close() {} };
    const value = { open: () => answer(database) };
    Reflect.defineProperty(window, "indexedDB", { value, configurable: true });
  }

  // PyScript catches Python's exceptions and sends them to stderr, where warnings go as text.
  function watchPython({ io }) {
    const { stderr } = io;
    io.stderr = (output, ...rest) => {
      if (output instanceof Error) failToStart(output);
      stderr(output, ...rest);
    };
    pythonRuns = true;
    noteProgress();
  }

  async function startPyScript() {
    const { hooks } = await import(absolute(settings.pyscript));
    hooks.main.onReady.add(watchPython);
  }

  function finish() {
    clearTimeout(stallTimer);
    listening.abort();
    window.fetch = browserFetch;
    WebAssembly.instantiateStreaming = browserInstantiate;
    if (browserDatabases) Reflect.defineProperty(window, "indexedDB", browserDatabases);
    else delete window.indexedDB;
    element("loading-error").hidden = true;
    prepareNextStart().catch(() => {}); // Storage may be refused, which only makes starts slower.
  }

  async function prepareNextStart() {
    await (await interpreter).prepareNextStart(await compiling);
  }

  // The stylesheet needs it now, and Python takes over once it runs.
  function applyTheme() {
    let chosen;
    try {
      chosen = localStorage.getItem(`wizardduel:${location.pathname.replace(/index\.html$/, "")}:theme`);
    } catch {
      // Storage is turned off.
    }
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    document.documentElement.dataset.theme = ["light", "dark"].includes(chosen) ? chosen : system;
  }

  applyTheme();
  document.documentElement.dataset.loader = "running"; // for guard.js
  whenParsed(() => {
    element("loading-retry").addEventListener("click", () => location.reload());
    show();
  });
  if (!browserInstantiate) {
    fail("This browser has no WebAssembly, or has it turned off, and the game needs it.");
    return;
  }

  // A file's error event does not bubble, so it has to be caught on the way down.
  listen(
    "error",
    ({ target, error, message }) => {
      if (target === window) failToStart(error ?? message);
      else if (["stylesheet", "modulepreload"].includes(target.rel)) failToDownload(target.href);
      else if (target.src) failToDownload(target.src);
    },
    true,
  );
  listen("unhandledrejection", ({ reason }) => failToStart(reason));
  listen("py:progress", noteProgress);
  new MutationObserver(() => isReady() && finish()).observe(document.documentElement, {
    attributeFilter: ["data-ready"],
  });
  watchWebAssembly();
  hideStackSwitching();
  pretendDatabases();
  importInterpreter();
  startDownloads();
  preloadModules();
  noteProgress();
  // PyScript looks for its tag and its target as soon as it is imported.
  whenParsed(() => startPyScript().catch(failToStart));
})();
