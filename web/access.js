// The accessible layer: real, invisible controls over the drawn ones. They hold the keyboard's focus, so
// Tab works as on any page, and screen readers find the same controls and text as everyone else.

import { hasModifier, send } from "./inputs.js";
import { byId } from "./page.js";

const SLIDER_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown"];
/** Longer than the pause between two turns, during which a hand of cards is gone. */
const SETTLE_MS = 1200;
const REMEMBERED_FOCUSES = 8;
const KEPT_ANNOUNCEMENTS = 5;

const layer = byId("access");
const holder = byId("controls");
let elements = new Map();
let reportedFocus = null;
let rearranging = false;
/** Controls that vanished while they had the focus, latest first. */
let lost = [];
let settleTimer;

function reportFocus() {
  if (rearranging) return;
  const focused = holder.querySelector(":focus-visible")?.dataset.id ?? null;
  if (focused !== reportedFocus) send("Focus", (reportedFocus = focused));
}

function onControlKey(event) {
  if (hasModifier(event)) return;
  const isSlider = event.target.type === "range";
  if (isSlider && SLIDER_KEYS.includes(event.key)) event.stopPropagation();
  if (event.key !== "Enter" && event.key !== " ") return;
  // Acting as the key goes down keeps fast presses in order, and a held key from acting twice.
  event.stopPropagation();
  event.preventDefault();
  if (event.type === "keydown" && !event.repeat && !isSlider) send("Activate", event.target.dataset.id);
}

export function listenToControls() {
  holder.addEventListener("keydown", onControlKey);
  holder.addEventListener("keyup", onControlKey);
  holder.addEventListener("click", ({ target }) => target.type === "button" && send("Activate", target.dataset.id));
  holder.addEventListener("input", ({ target }) => send("Activate", target.dataset.id, target.valueAsNumber));
  holder.addEventListener("focusin", reportFocus);
  holder.addEventListener("focusout", (event) => holder.contains(event.relatedTarget) || reportFocus());
}

function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
}

function elementFor([id, label, [x, y, width, height], selected, slider]) {
  const type = slider ? "range" : "button";
  const known = elements.get(id);
  const element = known?.type === type ? known : document.createElement(slider ? "input" : "button");
  const style = `left:${x * 100}%;top:${y * 100}%;width:${width * 100}%;height:${height * 100}%`;
  setAttributes(element, { type, style, "data-id": id });
  if (slider) {
    const [notch, notches, text] = slider;
    setAttributes(element, { min: 0, max: notches - 1, "aria-label": label, "aria-valuetext": text });
    element.value = notch;
  } else {
    setAttributes(element, { "aria-pressed": selected });
    if (element.textContent !== label) element.textContent = label;
  }
  return element;
}

function nearest(candidates, { left, top }) {
  const distance = (element) => {
    const box = element.getBoundingClientRect();
    return Math.hypot(box.left - left, box.top - top);
  };
  return candidates.sort((a, b) => distance(a) - distance(b))[0];
}

/** Move the focus on from a control that vanished: back to one that returned, to a sibling, or to what is new. */
function rehomeFocus(arrivals) {
  const [{ id, box }] = lost;
  const family = (name) => name.split(/[ :]/)[0];
  const all = [...elements.values()];
  const returned = lost.map((entry) => elements.get(entry.id)).find((element) => arrivals.includes(element));
  const siblings = all.filter((element) => family(element.dataset.id) === family(id));
  const heir = returned ?? nearest(siblings, box) ?? arrivals[0];
  clearTimeout(settleTimer);
  (heir ?? layer).focus({ preventScroll: true });
  // Until then the focus rests on the layer, where an impatient Enter cannot hit "new run" by accident.
  const settle = () => document.activeElement === layer && nearest(all, box)?.focus({ preventScroll: true });
  if (!heir) settleTimer = setTimeout(settle, SETTLE_MS);
}

export function exposeControls(controls) {
  const focused = holder.contains(document.activeElement) ? document.activeElement : null;
  const box = focused?.getBoundingClientRect();
  elements = new Map(controls.map((control) => [control[0], elementFor(control)]));
  const wanted = [...elements.values()];
  const arrivals = wanted.filter((element) => !element.isConnected);

  rearranging = true;
  for (const element of [...holder.children]) if (!wanted.includes(element)) element.remove();
  wanted.forEach((element, index) => {
    if (holder.children[index] !== element) holder.insertBefore(element, holder.children[index] ?? null);
  });
  if (focused?.isConnected) {
    if (document.activeElement !== focused) focused.focus({ preventScroll: true });
  } else if (focused) {
    lost = [{ id: focused.dataset.id, box }, ...lost].slice(0, REMEMBERED_FOCUSES);
    rehomeFocus(arrivals);
  } else if (document.activeElement === layer && lost.length && arrivals.length) {
    rehomeFocus(arrivals);
  }
  rearranging = false;
  reportFocus();
}

const paragraph = (text) => Object.assign(document.createElement("p"), { textContent: text });

/** Edits in place, so that a screen reader keeps its position. */
export function exposeText(lines) {
  const copy = byId("text");
  while (copy.children.length > lines.length) copy.lastChild.remove();
  lines.forEach((line, index) => {
    const element = copy.children[index] ?? copy.appendChild(paragraph(line));
    if (element.textContent !== line) element.textContent = line;
  });
}

/** Appends, so that the same news twice is spoken twice. */
export function announce(text) {
  const live = byId("live");
  live.append(paragraph(text));
  while (live.children.length > KEPT_ANNOUNCEMENTS) live.firstChild.remove();
}
