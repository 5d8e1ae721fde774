// Keeps one release of the game for offline play. The build puts RELEASE above this text:
//   id     the release's fingerprint, which its page carries too
//   files  the SHA-256 of every file, by address
//   extras the files that the game can start without

const PAGE = "index.html";
const PAGE_PATIENCE_MS = 8000;
const LOCAL_SERVER_HEADER = "Wizardduel-Local";

const scope = new URL(registration.scope);
// An origin's caches are shared by all its sites. No path has a space, so no two copies match.
const cachePrefix = `wizardduel ${scope.pathname} `;
const cacheName = cachePrefix + RELEASE.id;

const absolute = (address) => new URL(address, scope).href;
const isAsset = (address) => address.startsWith("assets/");
const stored = (address, name = cacheName) =>
  caches.match(absolute(address), { cacheName: name, ignoreVary: true });

// Oldest first.
async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

async function olderCaches() {
  const names = await ourCaches();
  return names.slice(0, Math.max(names.indexOf(cacheName), 0));
}

async function missingFiles() {
  const cache = await caches.open(cacheName);
  const present = new Set((await cache.keys()).map((request) => request.url));
  return Object.keys(RELEASE.files).filter((address) => !present.has(absolute(address)));
}

// A browser refuses a page that a worker reached by a redirect. Other responses are kept as they
// came, since Chromium keeps compiled code only for those.
function direct(response) {
  const { redirected, body, headers } = response;
  return redirected ? new Response(body, { headers }) : response;
}

async function digestOf(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

// The browser refuses any other contents. Checking them here would hold each file in memory.
function download(address, cache) {
  const integrity = `sha256-${RELEASE.files[address]}`;
  return fetch(absolute(address), { cache, integrity }).then(direct);
}

// Another release's copy of the same file. An asset has its hash in its name, and was checked.
async function inherited(address) {
  for (const name of await ourCaches()) {
    const copy = await stored(address, name);
    if (copy && (isAsset(address) || (await digestOf(copy)) === RELEASE.files[address])) return copy;
  }
}

// Takes the nearest sound copy: another release's, the browser's own, or the server's.
async function store(address) {
  const response =
    (await inherited(address)) ??
    (await download(address, "force-cache").catch(() => download(address, "reload")));
  await (await caches.open(cacheName)).put(absolute(address), response);
}

// Fetches whatever is missing, and tells whether the release is then whole. What arrives is kept
// even if the rest does not, so that the next attempt has less to do.
let mending;
function mend() {
  mending ??= missingFiles()
    .then((missing) => Promise.allSettled(missing.map(store)))
    .then(missingFiles)
    .then((missing) => missing.length === 0)
    .catch(() => false)
    .finally(() => (mending = null));
  return mending;
}

// Another tab may still be playing an older release, and ask for one of its files.
async function dropOlderCaches() {
  const older = await olderCaches();
  const tabs = await clients.matchAll();
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function pageFromServer() {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), PAGE_PATIENCE_MS);
  try {
    const response = await fetch(absolute(PAGE), { cache: "no-cache", signal: timeout.signal });
    return response.ok ? direct(response) : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

// Kept here because this script is stored apart from the cache, and outlives it.
function apology() {
  const nonce = crypto.randomUUID();
  const html = `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Wizard Duel</title>
    <style nonce="${nonce}">
      body { max-width: 30em; margin: 20vh auto; padding: 1em; font: 1.2em/1.4 system-ui;
             background: #1f130a; color: #fff7e4 }
      button { padding: 0.7em 1.5em; font: inherit }
    </style>
    <h1>Wizard Duel</h1>
    <p role="alert">This device has erased part of the game’s offline copy, and the game’s site
      cannot be reached. Connect to the internet once, and the copy will mend itself.</p>
    <button>Retry</button>
    <script nonce="${nonce}">
      ononline = document.querySelector("button").onclick = () => location.reload();
    </script>`;
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": `default-src 'nonce-${nonce}'`,
  };
  return new Response(html, { headers });
}

// The server's page may be of any release: it names its files by their hashes, so it cannot mix.
// It is preferred when the device has erased a bundle, which the server may have dropped too.
async function answerWithPage() {
  const [own, missing] = await Promise.all([stored(PAGE), missingFiles()]).catch(() => [null, []]);
  const page = missing.every((address) => RELEASE.extras.includes(address)) ? own : null;
  const hasEveryBundle = !missing.some((address) => address.endsWith(".bundle"));
  if (page && hasEveryBundle && !page.headers.has(LOCAL_SERVER_HEADER)) return page;
  return (await pageFromServer()) ?? page ?? apology();
}

async function storedFile(address) {
  return (await stored(address)) ?? (isAsset(address) ? inherited(address) : null);
}

async function answerWithFile(address, request) {
  return (await storedFile(address).catch(() => null)) ?? fetch(request);
}

async function answerMessage({ data, source }) {
  const isWhole = await mend();
  if (data.takeOver && isWhole) return skipWaiting();
  if (data.release === RELEASE.id && isWhole) await dropOlderCaches();
  const isNewer = (await olderCaches()).includes(cachePrefix + data.release);
  source.postMessage({ release: RELEASE.id, isWhole, isNewer });
}

addEventListener("install", (event) => {
  event.waitUntil(mend().then((isWhole) => isWhole || Promise.reject(new Error("files missing"))));
});

// The first visit's page needs the cache too, for the files that it loads late.
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => event.waitUntil(answerMessage(event)));

// Anything else under this path is another site's, and is left to the browser.
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope.href)) return;
  const address = new URL(request.url).pathname.slice(scope.pathname.length) || PAGE;
  if (address === PAGE) {
    event.respondWith(answerWithPage());
  } else if (Object.hasOwn(RELEASE.files, address) || isAsset(address)) {
    event.respondWith(answerWithFile(address, request));
  }
});
