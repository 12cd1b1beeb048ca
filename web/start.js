// Loads the runtime and the game, and runs main.py.

import { createBridge, fetchPack, showCrash } from "./bridge.js";
import { DownloadError, download, isOutdated } from "./downloads.js";
import { byId, language, lastVisit, release, showFailure, showProgress, updatePageStyle } from "./page.js";
import { startPython } from "./python.js";

/** Lets the first animations run before the rest of the site is fetched for offline use. */
const OFFLINE_DELAY_MS = 1500;
/** What follows the interpreter, in order. Each group has the connection to itself while the one before it starts up. */
const LATER_GROUPS = [["library"], ["pygame", "app"]];
/** About what arrives during one round trip, so that the connection never falls idle. */
const HANDOVER_BYTES = 150_000;

function likelyGame() {
  const named = new URLSearchParams(location.search).get("game")?.trim().toLowerCase();
  return release.games.find((game) => `game.${game}` === (named ? `game.${named}` : lastVisit.pack)) ?? release.games[0];
}

/** The packs that the game will probably ask for before its first frame. */
const likelyPacks = () => [`lang.${language}`, `game.${likelyGame()}`].filter((pack) => pack in release.files);

function downloadFirstFiles() {
  const packs = likelyPacks();
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  const total = sum([...release.first, ...packs].map((name) => release.files[name].size));
  const received = {};
  const progress = new EventTarget();
  const meter = (name) => (bytes) => {
    received[name] = bytes;
    progress.dispatchEvent(new Event("bytes"));
    showProgress(sum(Object.values(received)), total);
  };
  const nearlyDownloaded = (group) =>
    new Promise((resolve) => {
      const missing = () => sum(group.map((name) => release.files[name].size - (received[name] ?? 0)));
      progress.addEventListener("bytes", () => missing() <= HANDOVER_BYTES && resolve());
    });
  showProgress(0, total);
  const groups = [release.first.filter((name) => !LATER_GROUPS.flat().includes(name)), ...LATER_GROUPS];
  const turns = [Promise.resolve(), ...groups.slice(0, -1).map(nearlyDownloaded)];
  turns.at(-1).then(() => packs.forEach((pack) => fetchPack(pack, meter(pack))));
  const inTurn = (group, at) => group.map((name) => [name, turns[at].then(() => download(name, meter(name)))]);
  return Object.fromEntries(groups.flatMap(inTurn));
}

async function storeForOffline() {
  try {
    // Release 2 stored 36 MB there, which nothing reads now.
    await caches.delete(`climb-unpacked ${new URL(".", location.href)}`);
    const { active } = await navigator.serviceWorker.register("sw.js");
    active?.postMessage("repair");
  } catch {
    // Plain HTTP, private windows and some iframes have no service workers. The game works online.
  }
}

function onFirstFrame() {
  performance.mark("first-frame");
  if (!release.singleFile) setTimeout(storeForOffline, OFFLINE_DELAY_MS);
}

async function start() {
  const pyodide = await startPython(downloadFirstFiles());
  performance.mark("python-ready");
  pyodide._api.on_fatal = (error) => showCrash(String(error?.stack ?? error));
  pyodide.registerJsModule("climb_bridge", createBridge(pyodide, onFirstFrame));
  pyodide.pyimport("climb.host.browser_main");
}

async function onStartFailed(error) {
  if (!(error instanceof DownloadError)) return showFailure("not_started", String(error));
  // A cached page may name files that a new release has replaced. Reloading only once cannot loop.
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  if ((await isOutdated()) && !reloaded) return location.reload();
  return showFailure("not_loaded", error.message);
}

updatePageStyle({ language, background: lastVisit.background, ink: lastVisit.ink });
byId("frame").inert = true;
document.querySelector(`[data-game="${likelyGame()}"]`).hidden = false;
const lacking = ["WebAssembly", "DecompressionStream"].filter((name) => !window[name]);
if (lacking.length) showFailure("unsupported", lacking.join(", "));
else if (location.protocol === "file:" && !release.singleFile) showFailure("from_file", location.href);
else start().catch(onStartFailed);
