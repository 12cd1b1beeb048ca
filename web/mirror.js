// `window.__atomGame`: a frozen snapshot of the game for tests. It is made only when someone reads it.

import { hasUnseenInput } from "./inputs.js";

let readMirror;
let snapshot;
let stale = false;

export function markMirrorChanged() {
  stale = true;
}

export function currentMirror() {
  if (stale) {
    snapshot = JSON.parse(readMirror(), (_, value) => Object.freeze(value));
    stale = false;
  }
  // Otherwise "click, then wait until not busy" could end before the game has seen the click.
  return snapshot && hasUnseenInput() ? Object.freeze({ ...snapshot, busy: true }) : snapshot;
}

/** `read` returns the game's state as JSON. */
export function installMirror(read) {
  readMirror = read;
  Object.defineProperty(window, "__atomGame", { get: currentMirror, enumerable: true, configurable: false });
}
