// Queues the player's input for Python and paces its frames. Each input is the name of a class in
// climb/host/inputs.py, followed by its fields.

import { PAGE_KEY, byId, isCovered } from "./page.js";

const KEY_NAMES = {
  ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down",
  Enter: "enter", " ": "space", Escape: "escape", Backspace: "backspace",
  Home: "home", End: "end", PageUp: "pageup", PageDown: "pagedown",
};
const FORM_CONTROLS = "a, button, input, select, textarea";
export const TEXT_FIELDS = "textarea, input:not([type=range])";
const LINE_PIXELS = 32;
const SHORTEST_FRAME_MS = 12;

let queue = [];
/** While Python waits for a frame: how to wake it, and the timer or animation frame that will. */
let waiting = null;
let wokenAt = 0;

function wake() {
  const { callback, timer, frame } = waiting;
  clearTimeout(timer);
  cancelAnimationFrame(frame);
  waiting = null;
  wokenAt = performance.now();
  queueMicrotask(callback); // never from inside Python, which may have caused the event
}

function wakeSoon(urgent = false) {
  if (!waiting) return;
  // After a rest there is no rhythm to keep, and a hidden tab gets no animation frames at all.
  const rested = !waiting.frame && performance.now() - wokenAt > SHORTEST_FRAME_MS;
  if (urgent || rested || document.hidden) wake();
  else waiting.frame ??= requestAnimationFrame(wake);
}

/** Call back on the next frame, after resting for `sleep` milliseconds (undefined: until there is input). */
export function requestFrame(sleep, callback) {
  clearTimeout(waiting?.timer);
  cancelAnimationFrame(waiting?.frame);
  waiting = { callback };
  if (queue.length && document.hidden) wake();
  else if (queue.length || sleep <= 0) waiting.frame = requestAnimationFrame(wake);
  else if (sleep !== undefined) waiting.timer = setTimeout(wakeSoon, sleep);
}

export function send(...input) {
  queue.push(input);
  // What makes a move is answered at once, to be ready for the very next picture. A press only shades a
  // control, so during an animation it can wait for the frame that is coming anyway.
  const [type, kind] = input;
  wakeSoon(type === "Key" || type === "Activate" || (type === "Pointer" && (kind === "up" || (kind === "down" && !waiting?.frame))));
}

/** Whether the player has done something, other than move the pointer, that the game has yet to see. */
export const hasUnseenInput = () => queue.some(([type, kind]) => type !== "Pointer" || kind !== "move");

export function takeInputs() {
  const taken = queue;
  queue = [];
  return JSON.stringify(taken);
}

function listenToPointer(stage, canvas) {
  const report = (kind, event) => {
    const box = canvas.getBoundingClientRect();
    const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    send("Pointer", kind, x, y, event.pointerType === "touch");
  };
  let pressed = false;
  const release = (kind, event) => {
    if (pressed) report(kind, event);
    pressed = false;
  };
  // The whole page listens, since a swipe may begin beside the canvas.
  stage.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return release("cancel", event); // a pinch
    if (event.button !== 0 || isCovered() || event.target.closest(FORM_CONTROLS)) return;
    pressed = true;
    window.focus(); // in an iframe, so that the keys come here too
    document.activeElement?.blur();
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    report("down", event);
  });
  canvas.addEventListener("pointermove", (event) => event.isPrimary && report("move", event));
  stage.addEventListener("pointerup", (event) => event.isPrimary && release("up", event));
  stage.addEventListener("pointercancel", (event) => release("cancel", event));
  canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && report("cancel", event));
  // A long press inspects a card, so it must not open the menu for saving an image.
  canvas.addEventListener("contextmenu", (event) => pressed && event.preventDefault());
  const onWheel = (event) => {
    if (event.ctrlKey) return; // zoom
    event.preventDefault();
    send("Wheel", event.deltaY * [1, LINE_PIXELS, canvas.clientHeight][event.deltaMode]);
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}

// Windows reports AltGr, which some layouts need for "?", as Ctrl and Alt.
export const hasModifier = (event) =>
  event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));

function onKey(event) {
  if (hasModifier(event) || isCovered() || event.target.matches?.(TEXT_FIELDS)) return;
  // A dead key, or one that an input method holds back, has only its place.
  const name = KEY_NAMES[event.key] ?? (event.key?.length === 1 ? event.key.toLowerCase() : "");
  const place = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1].toLowerCase() ?? "";
  if (!name && !place) return;
  event.preventDefault();
  send("Key", name, event.repeat, place);
}

/** Most phones lay the keyboard over the page, which cannot scroll, so the stage moves up instead. */
function keepFieldInView() {
  const [stage, field, view] = [byId("stage"), document.activeElement, visualViewport];
  stage.style.transform = "";
  if (!field?.matches(TEXT_FIELDS) || view.scale > 1.01) return;
  const { top, bottom } = field.getBoundingClientRect();
  const hidden = Math.min(bottom + 8 - view.offsetTop - view.height, top - view.offsetTop);
  if (hidden > 0 && view.height < document.documentElement.clientHeight - 1) stage.style.transform = `translateY(${-Math.round(hidden)}px)`;
}

export function listenToInput() {
  for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, keepFieldInView);
  addEventListener("focusin", ({ target }) => target.matches?.(TEXT_FIELDS) && keepFieldInView());
  listenToPointer(byId("stage"), byId("canvas"));
  addEventListener("keydown", onKey);
  addEventListener("storage", ({ key }) => {
    if (key === null || (key.startsWith("climb.") && key !== PAGE_KEY)) send("Changed");
  });
  document.addEventListener("visibilitychange", () => send("Visibility", !document.hidden));
  if (document.hidden) send("Visibility", false);
}
