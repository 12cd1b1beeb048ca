// The address, and one history entry for each screen that lies over the game, so that Back closes a screen.
// An entry's state holds its depth: how many steps back the game itself is.

import { send } from "./inputs.js";

/** A frame shares its history with the page around it, so stepping back could move that page. */
const keepsEntries = window.top === window;
let pageAddress;
let entryDepth = 0;
let screenDepth = 0;
let steppingBack = false;

function writeEntry(method, depth) {
  try {
    history[method]({ depth }, "", pageAddress);
    entryDepth = depth;
    return true;
  } catch {
    return false; // Sandboxed frames refuse, and Safari limits the rate. History is only a convenience.
  }
}

function syncHistory() {
  if (steppingBack || !keepsEntries) return;
  while (entryDepth < screenDepth && writeEntry("pushState", entryDepth + 1));
  steppingBack = entryDepth > screenDepth;
  if (steppingBack) history.go(screenDepth - entryDepth);
}

/** The page was loaded, or a link was opened in it. Stepping back must never go past this entry. */
function resetHistory() {
  pageAddress = location.href;
  entryDepth = 0;
  writeEntry("replaceState", 0);
}

const sendLink = () => send("LinkOpened", location.hash.slice(1), [...new URLSearchParams(location.search)]);

/** Text that is pasted or dropped outside a field may hold a link. */
function onText({ target, clipboardData, dataTransfer }) {
  const data = clipboardData ?? dataTransfer;
  const text = data.getData("text/uri-list") || data.getData("text/plain");
  if (text && !data.files.length && !target.closest?.("input, textarea")) send("Typed", null, text);
}

function onPopState({ state }) {
  const byPlayer = !steppingBack;
  steppingBack = false;
  if (state?.depth === undefined || !keepsEntries) {
    resetHistory();
    sendLink();
  } else if (byPlayer && state.depth === screenDepth + 1 && location.hash) {
    // Forward, to a link's screen. Other screens cannot be brought back, so those steps are undone.
    [pageAddress, entryDepth] = [location.href, state.depth];
    return sendLink();
  } else {
    entryDepth = state.depth;
    writeEntry("replaceState", entryDepth);
    if (byPlayer && entryDepth < screenDepth) send("Back", (screenDepth = entryDepth));
  }
  syncHistory();
}

export function setDepth(depth) {
  screenDepth = depth;
  syncHistory();
}

export function setQuery(query, hash) {
  const { href } = Object.assign(new URL(location.href), { search: new URLSearchParams(query), hash });
  if (href === pageAddress) return;
  pageAddress = href;
  if (!steppingBack) writeEntry("replaceState", entryDepth);
}

export function listenToHistory() {
  resetHistory();
  addEventListener("popstate", onPopState);
  addEventListener("paste", onText);
  addEventListener("drop", onText);
}
