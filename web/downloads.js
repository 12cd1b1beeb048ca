// Fetches the release's files. Each is compressed, under a content-hashed name, so it needs nothing
// from the server (no compression, no media type), and its checksum shows any damage.

import { byId, release } from "./page.js";

const STALL_MS = 20_000;
const CHECK_MS = 5000;
const TAR_BLOCK = 512;
const LABEL_BYTES = 4;

export class DownloadError extends Error {}

function embedded(element) {
  const text = atob(element.textContent);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(bytes);
}

function decompressed(stream, xz) {
  if (!xz) return stream.pipeThrough(new DecompressionStream("gzip"));
  // Each copy of the decoder takes one stream at a time, so every file gets its own.
  const module = {};
  new Function("module", "exports", "require", XZ_DECODER)(module, {}, () => window);
  return new module.exports.XzReadableStream(stream);
}

async function transfer(name, onBytes, cache, query = "") {
  const { path, size, xz } = release.files[name];
  const inPage = byId(`file:${name}`);
  const watchdog = new AbortController();
  let received = 0;
  let timer;
  const keepWaiting = () => {
    clearTimeout(timer);
    timer = setTimeout(() => watchdog.abort(new Error("the server stopped answering")), STALL_MS);
  };
  try {
    keepWaiting();
    const response = inPage ? embedded(inPage) : await fetch(path + query, { cache, signal: watchdog.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const meter = new TransformStream({
      transform(chunk, output) {
        keepWaiting();
        const content = chunk.subarray(Math.max(0, LABEL_BYTES - received));
        onBytes((received += chunk.length));
        if (content.length) output.enqueue(content);
      },
      // The xz decoder would wait for ever for the rest of a file.
      flush(output) {
        if (received !== size) output.error(new Error("wrong size"));
      },
    });
    const inflated = decompressed(response.body.pipeThrough(meter), xz);
    const content = await new Response(inflated).arrayBuffer();
    if (received !== size) throw new Error("wrong size");
    return new Uint8Array(content);
  } catch (error) {
    // Browsers have no useful words for a stream that would not inflate.
    const cause = received ? `damaged, with ${received} of ${size} bytes` : error.message;
    throw new DownloadError(`${path}: ${cause}`);
  } finally {
    clearTimeout(timer);
  }
}

/** A file's content. `onBytes` hears how many of its bytes have arrived. */
export function download(name, onBytes = () => {}) {
  // A cache may hold a damaged copy. The second try replaces the browser's. The third gets past an earlier
  // release's service worker, which answers from its cache until this release's takes over.
  return transfer(name, onBytes, "default")
    .catch(() => transfer(name, onBytes, "reload"))
    .catch(() => transfer(name, onBytes, "reload", "?fresh"));
}

/** Write a tar archive's files into Pyodide's file system, and list them. Python would take far longer. */
export function unpack(archive, FS) {
  const decoder = new TextDecoder();
  const folders = new Set();
  const paths = [];
  for (let at = 0; archive[at]; ) {
    const field = (start, length) => decoder.decode(archive.subarray(at + start, at + start + length)).split("\0")[0];
    const size = parseInt(field(124, 12), 8);
    // pygbag leaves .pyc files out, so bytecode travels under another suffix.
    const path = `/${field(0, 100).replace(/\.bytecode$/, ".pyc")}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    at += TAR_BLOCK;
    FS.writeFile(path, archive.subarray(at, at + size), { canOwn: true });
    paths.push(path);
    at += Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
  return paths;
}

/** Whether the server now has another release than this page. Asking also refreshes the cached page. */
export async function isOutdated() {
  if (release.singleFile) return false;
  try {
    const response = await fetch(location.href, { cache: "reload", signal: AbortSignal.timeout(CHECK_MS) });
    const served = new DOMParser().parseFromString(await response.text(), "text/html");
    return JSON.parse(served.getElementById("release").textContent).id !== release.id;
  } catch {
    return false;
  }
}
