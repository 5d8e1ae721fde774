// Keeps the snapshot in its release's offline cache, which service-worker.js makes and deletes.
// A key is { site, release, device }: a snapshot fits only where all three are the same.

const SNAPSHOT = "snapshot/memory";
// Present from a restore until the page is ready. Found at a start, it means that the last restore
// failed, hung or killed its tab.
const ON_TRIAL = "snapshot/on-trial";
const PIECE_BYTES = 1 << 18;

const cacheName = ({ site, release }) => `wizardduel ${new URL(site).pathname} ${release}`;
const label = (key) => encodeURI(JSON.stringify(key));

// Every start waits for this, and crypto.subtle takes several times as long. Each step can be
// undone, so any one wrong word changes the sum.
function checksum(buffers) {
  let length = 0;
  let sum = 0;
  for (const buffer of buffers) {
    const words = new Int32Array(buffer, 0, buffer.byteLength >> 2);
    for (let i = 0; i < words.length; i++) {
      sum = Math.imul(((sum << 13) | (sum >>> 19)) ^ words[i], 0x9e3779b1);
    }
    length += buffer.byteLength;
  }
  return `${length} ${sum >>> 0}`;
}

// A Response would copy a whole buffer at once, when the tab's memory is at its highest.
function inPieces(buffers) {
  const pieces = buffers.flatMap((buffer) =>
    Array.from({ length: Math.ceil(buffer.byteLength / PIECE_BYTES) }, (_, index) =>
      new Uint8Array(buffer).subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES),
    ),
  );
  return new ReadableStream({
    pull: (stream) => (pieces.length ? stream.enqueue(pieces.shift()) : stream.close()),
  });
}

// Opening a cache would create it, and the service worker dates releases by that.
async function releaseCache(key) {
  if (!(await caches.has(cacheName(key)))) throw new Error("this release is not on the device");
  return caches.open(cacheName(key));
}

// Resolves when a worker can load the release's scripts without the network.
export function whenReleaseIsKept({ release }) {
  const workers = navigator.serviceWorker;
  return new Promise((resolve) =>
    workers.addEventListener("message", ({ data, source }) => {
      const isServing = workers.controller && source.state !== "installed";
      if (isServing && data.release === release && data.isWhole) resolve();
    }),
  );
}

// The snapshot, which is then on trial, or null if there is no sound one.
export async function readSnapshot(key) {
  if (!navigator.serviceWorker.controller) return null; // a first visit, or a forced reload
  const cache = await releaseCache(key);
  const [kept, isOnTrial] = await Promise.all([
    cache.match(key.site + SNAPSHOT),
    cache.match(key.site + ON_TRIAL),
  ]);
  if (isOnTrial || kept?.headers.get("Made-For") !== label(key)) return null;
  const [bytes] = await Promise.all([
    kept.arrayBuffer(),
    cache.put(key.site + ON_TRIAL, new Response()),
  ]);
  return checksum([bytes]) === kept.headers.get("Checksum") ? bytes : null;
}

export async function trustSnapshot(key) {
  await (await releaseCache(key)).delete(key.site + ON_TRIAL);
}

// Puts the buffers from `make` in the snapshot's place. False if another tab is doing so already.
export function replaceSnapshot(key, make) {
  return navigator.locks.request(cacheName(key), { ifAvailable: true }, async (lock) => {
    if (!lock) return false;
    const cache = await releaseCache(key);
    await cache.delete(key.site + SNAPSHOT); // There may not be room for two.
    const buffers = await make();
    const headers = { "Made-For": label(key), Checksum: checksum(buffers) };
    await cache.put(key.site + SNAPSHOT, new Response(inPieces(buffers), { headers }));
    await trustSnapshot(key);
    return true;
  });
}
