// Makes and restores a copy of Python's memory. This is the only module that uses Pyodide's
// private interface, which is in its src/js/snapshot.ts. Checked against Pyodide 0.29.5.

import { stock } from "./build.js";

// What the page's modules may import from `js`. Pyodide notes each by its name, and a restore puts
// the browser's own in its place. They are empty, so nothing of a page or player can be read.
const STAND_INS = {
  console: {},
  document: {},
  window: {},
  Object() {},
  Path2D() {},
  ResizeObserver() {},
};

// From these Pyodide decides whether to avoid a WebAssembly fault in iOS, and the choice stays in
// Python's memory. A worker has no maxTouchPoints, so by itself it would take an iPad for a Mac.
export function device() {
  const { userAgent, platform, maxTouchPoints } = navigator;
  return { userAgent, platform, maxTouchPoints };
}

// For a worker: starts Python as the page would, and lets `prepare` use it.
// Returns buffers that are the snapshot when joined.
export async function make(pageDevice, options, prepare) {
  for (const [name, value] of Object.entries(pageDevice)) {
    Object.defineProperty(navigator, name, { value });
  }
  const pyodide = await stock.loadPyodide({ ...options, jsglobals: STAND_INS, _makeSnapshot: true });
  prepare(pyodide);
  // Pyodide would copy the whole memory behind its header, so it is shown an empty one.
  const memory = pyodide._module.HEAP8.buffer;
  pyodide._module.HEAP8 = new Int8Array();
  return [pyodide.makeMemorySnapshot().buffer, memory];
}

// Uses up the snapshot, which is an ArrayBuffer. The file system is not in it.
export async function restore(snapshot, options) {
  const pyodide = await stock.loadPyodide({ ...options, _loadSnapshot: snapshot });
  // Pyodide keeps its options for good, so the bytes are taken from under it.
  structuredClone(snapshot, { transfer: [snapshot] });
  return pyodide;
}
