// What a first visit works out and the next need not: the first files once unpacked, and a snapshot of
// Python's memory once it has started. Without any of them the page only starts more slowly.

import { release } from "./page.js";

const KEPT = `climb-unpacked ${new URL(".", location.href)}`;
/** Python chooses at its start how to call C functions in this browser, so another version starts afresh. */
export const SNAPSHOT = `snapshot.${release.id}?${encodeURIComponent(navigator.userAgent)}`;
export const canKeep = !release.singleFile && "caches" in window;
export const unpackedName = (path) => `${path}.unpacked`;

const toKeep = new Map();

/** What `read` makes of a kept response, or else undefined. */
export async function recallKept(name, read = (kept) => kept.arrayBuffer()) {
  try {
    const kept = canKeep && (await caches.match(name, { cacheName: KEPT }));
    return kept ? await read(kept) : undefined;
  } catch {
    return undefined;
  }
}

/** Storing waits for `storeKept`, so that it never slows the start and a failed start keeps nothing. */
export function keep(name, content, headers) {
  if (canKeep) toKeep.set(name, { content, headers });
}

export async function storeKept() {
  const cache = await caches.open(KEPT);
  const names = [SNAPSHOT, ...Object.values(release.files).map(({ path }) => unpackedName(path))];
  const current = names.map((name) => new Request(name).url);
  for (const request of await cache.keys()) if (!current.includes(request.url)) await cache.delete(request);
  for (const [name, { content, headers }] of toKeep) await cache.put(name, new Response(content, { headers }));
}

/** Frees their memory, whether they were stored or not. */
export const releaseKept = () => toKeep.clear();

/** Whether there was anything to forget. */
export async function forgetKept() {
  try {
    return canKeep && (await caches.delete(KEPT));
  } catch {
    return false; // in a sandboxed iframe even the name `caches` throws
  }
}
