// Everything that Python may ask of the page; climb/host/browser.py is the other half. Only numbers and
// strings cross on each frame, since every proxied object would have to be released by hand.

import { announce, exposeControls, exposeText, listenToControls, setFocus } from "./access.js";
import { download, isOutdated, unpack } from "./downloads.js";
import { chooseFile, copyText, keepStorage, listenToFiles, saveFile, shareText, takeFile } from "./files.js";
import { drawGlyph, measureGlyph } from "./glyphs.js";
import { listenToHistory, setDepth, setQuery } from "./history.js";
import { listenToInput, requestFrame, takeInputs } from "./inputs.js";
import { currentMirror, installMirror, markMirrorChanged } from "./mirror.js";
import { PAGE_KEY, byId, release, remember, showFailure, showGame, updatePageStyle } from "./page.js";
import { arrange, copyToCanvas, measureScreen, watchScreen } from "./screen.js";
import { playTones, unlockSoundOnGesture } from "./sound.js";

const packDownloads = new Map();

/** A pack's archive. A download in progress is shared, and one that failed is tried afresh. */
export function fetchPack(name, onBytes) {
  if (!packDownloads.has(name)) {
    packDownloads.set(name, download(name, onBytes));
    packDownloads.get(name).catch(() => packDownloads.delete(name));
  }
  return packDownloads.get(name);
}

export function showCrash(details) {
  console.error(details);
  let replay;
  try {
    replay = currentMirror()?.replay;
  } catch {
    // The game is too broken to describe itself. Its save is still in storage.
  }
  const saveReplay = replay && (() => saveFile("climb-bug-report.json", JSON.stringify(replay)));
  showFailure("crashed", details, { button: "reload", saveReplay });
}

export function createBridge(pyodide, onFirstFrame) {
  const installed = new Set(release.included);
  let wakePython;
  let drawn = false;

  async function install(pack) {
    if (!Object.hasOwn(release.files, pack)) throw new Error(`this site has no pack ${pack}`);
    try {
      const archive = await fetchPack(pack);
      if (!installed.has(pack)) unpack(archive, pyodide.FS);
      installed.add(pack);
    } catch (error) {
      if (await isOutdated()) showFailure("outdated", error.message, { button: "reload" });
      throw error;
    }
  }

  return {
    connect(wake, readMirror) {
      wakePython = wake;
      installMirror(readMirror);
      watchScreen();
      listenToInput();
      listenToControls();
      listenToHistory();
      listenToFiles();
      unlockSoundOnGesture();
    },
    launch: () =>
      JSON.stringify({
        query: [...new URLSearchParams(location.search)],
        fragment: location.hash.slice(1),
        languages: navigator.languages,
        documents: release.documents,
      }),
    screen: measureScreen,
    arrange: (boxes) => arrange(...JSON.parse(boxes)),
    requestFrame: (sleep) => requestFrame(sleep, wakePython),
    paint(id, width, height, address, pitch, rectangles) {
      // Looked up each time, since the view is replaced when Python's memory grows.
      copyToCanvas(pyodide._module.HEAPU32, id, width, height, address, pitch, JSON.parse(rectangles));
      if (drawn) return;
      drawn = true;
      showGame();
      onFirstFrame();
    },
    // Building the audio nodes waits until the frame is drawn.
    play: (tones) => void setTimeout(() => playTones(JSON.parse(tones))),
    setPage(language, title, background, ink, surround) {
      updatePageStyle({ language, title, background, ink, surround });
      remember({ language, background, ink });
    },
    setCursor: (pointing) => void (byId("canvas").style.cursor = pointing ? "pointer" : ""),
    setQuery: (query, fragment) => setQuery(JSON.parse(query), fragment),
    // A local file's path would mean nothing to anyone else, and may hold the player's name.
    address: () => release.url || (location.protocol === "file:" ? "" : location.href.split(/[?#]/)[0]),
    /** Whether the pack is in place already. */
    open(pack) {
      if (pack.startsWith("game.")) remember({ pack });
      return installed.has(pack);
    },
    exposeControls: (controls) => exposeControls(JSON.parse(controls)),
    exposeText: (lines) => exposeText(JSON.parse(lines)),
    storageKeys: (area) =>
      JSON.stringify(Object.keys(window[area]).filter((key) => key.startsWith("climb.") && key !== PAGE_KEY)),
    // Python takes undefined, but not null, for None.
    storageRead: (area, key) => window[area].getItem(key) ?? undefined,
    storageWrite: (area, key, text) => window[area].setItem(key, text),
    storageRemove: (area, key) => window[area].removeItem(key),
    announce, chooseFile, copyText, install, markMirrorChanged, saveFile, showCrash, takeFile, takeInputs,
    drawGlyph, keepStorage, measureGlyph, setDepth, setFocus, shareText,
  };
}
