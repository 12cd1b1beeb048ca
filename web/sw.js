// Stores one whole release for offline use. The build puts `RELEASE`, with its id and its files' sums, on top.
// The page always comes from the network if it can, and names its files by content, so releases never mix.

const SCOPE = registration.scope;
// All of an owner's Pages sites share one origin, and so one list of caches.
const PREFIX = `climb ${SCOPE} `;
const CACHE = PREFIX + RELEASE.id;
const MANIFEST = "manifest.webmanifest";
const PATIENCE_MS = 3000;

async function hasSum(response, integrity) {
  const sum = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return integrity === `sha256-${btoa(String.fromCharCode(...new Uint8Array(sum)))}`;
}

// Some hosts add a script of their own to the page, so it is known by its id and its end instead of a sum.
const isOurPage = (html) => html.includes(RELEASE.id) && html.includes("</html>");

/** A cached copy of the page or of one of the release's files, unless it is damaged, as by a full disk. */
async function readCache(path, options = { cacheName: CACHE }) {
  try {
    const response = await caches.match(path, options);
    const copy = response.clone();
    const isIntact = path === SCOPE ? isOurPage(await copy.text()) : await hasSum(copy, RELEASE.files[path]);
    return isIntact ? response : undefined;
  } catch {
    return undefined; // missing or unreadable
  }
}

async function storeFile(cache, path) {
  if (await readCache(path)) return;
  const download = (mode) => fetch(path, { integrity: RELEASE.files[path], cache: mode });
  const fromEarlierRelease = await readCache(path, {});
  await cache.put(path, fromEarlierRelease ?? (await download("default").catch(() => download("reload"))));
}

/** Store whatever the cache lacks or holds damaged. */
async function fillCache() {
  const page = await readCache(SCOPE);
  const html = await (page ?? (await fetch("index.html", { cache: "reload" }))).text();
  if (!isOurPage(html)) throw new Error("the server has moved on to another release");
  const cache = await caches.open(CACHE);
  await Promise.all(Object.keys(RELEASE.files).map((path) => storeFile(cache, path)));
  if (page) return;
  await cache.add(MANIFEST);
  // Last, so that a cache with a page is complete.
  await cache.put(SCOPE, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const complete = [];
  for (const name of older) if (await caches.match(SCOPE, { cacheName: name })) complete.push(name);
  // The previous release stays, for a tab that is still playing it.
  await Promise.all(older.filter((name) => name !== complete.at(-1)).map((name) => caches.delete(name)));
  await clients.claim();
}

async function servePage(request) {
  const cached = await readCache(SCOPE);
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!cached) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  return response?.ok || response?.type === "opaqueredirect" ? response : cached;
}

async function serveFile(request, path) {
  // A file that is not ours is for a tab that still plays the previous release.
  return (await (path in RELEASE.files ? readCache(path) : caches.match(request))) ?? fetch(request);
}

const serveManifest = (request) => fetch(request).catch(() => caches.match(request, { cacheName: CACHE }));

addEventListener("install", (event) => event.waitUntil(fillCache().then(() => skipWaiting())));
// The page asks for this on each visit. Offline it fails, and the next visit tries again.
addEventListener("message", (event) => event.waitUntil(fillCache().catch(() => {})));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).split(/[?#]/)[0];
  const isPage = request.mode === "navigate" && (path === "" || path === "index.html");
  if (isPage) event.respondWith(servePage(request));
  else if (path.startsWith("files/")) event.respondWith(serveFile(request, path));
  else if (path === MANIFEST) event.respondWith(serveManifest(request));
});
