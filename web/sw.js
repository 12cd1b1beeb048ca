// Keeps one whole release for offline use. The build puts `RELEASE`, with its id and its files' sums, on top.
// The page always comes from the network if it can, and names its files by content, so releases never mix.

const SCOPE = registration.scope;
// All of an owner's Pages sites share one origin, and so one list of caches.
const PREFIX = `climb ${SCOPE} `;
const CACHE = PREFIX + RELEASE.id;
const MANIFEST = "manifest.webmanifest";
const PATIENCE_MS = 3000;

async function keep(cache, path, integrity) {
  const fromNetwork = (mode) => fetch(path, { integrity, cache: mode });
  const response = (await caches.match(path)) ?? (await fromNetwork("default").catch(() => fromNetwork("reload")));
  await cache.put(path, response);
}

async function install() {
  // Some hosts add a script of their own to the page, so it is known by its id instead of a sum.
  const page = await fetch("index.html", { cache: "reload" });
  const html = await page.text();
  if (!html.includes(RELEASE.id)) throw new Error("the server has moved on to another release");
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(RELEASE.files).map(([path, integrity]) => keep(cache, path, integrity)));
  await cache.add(MANIFEST);
  // Last, so that a cache with a page is complete.
  await cache.put(SCOPE, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await skipWaiting();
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
  const kept = await caches.match(SCOPE, { cacheName: CACHE });
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  return response?.ok || response?.type === "opaqueredirect" ? response : kept;
}

async function serveFile(request) {
  return (await caches.match(request)) ?? fetch(request);
}

const serveManifest = (request) => fetch(request).catch(() => caches.match(request, { cacheName: CACHE }));

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).split(/[?#]/)[0];
  const isPage = request.mode === "navigate" && (path === "" || path === "index.html");
  if (isPage) event.respondWith(servePage(request));
  else if (path.startsWith("files/")) event.respondWith(serveFile(request));
  else if (path === MANIFEST) event.respondWith(serveManifest(request));
});
