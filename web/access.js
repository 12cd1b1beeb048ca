// The accessible layer: real, invisible controls over the drawn ones. They hold the keyboard's focus, so
// Tab works as on any page, and screen readers find the same controls and text as everyone else.

import { TEXT_FIELDS, hasModifier, send } from "./inputs.js";
import { byId } from "./page.js";

const SLIDER_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown"];
const KEPT_ANNOUNCEMENTS = 5;

const layer = byId("access");
const controlsElement = byId("controls");
let elements = new Map();
/** The id of the control that has the focus, or will as soon as it exists. */
let focusedId = null;
let isRestoringFocus = false;

const idInFocus = () => (controlsElement.contains(document.activeElement) ? document.activeElement.dataset.id : null);

function reportFocus() {
  if (!isRestoringFocus && idInFocus() !== focusedId) send("Focus", (focusedId = idInFocus()));
}

/** Run `change`, then put the focus where the game wants it, reporting none of that as the player's doing. */
function withFocusRestored(change) {
  const inside = layer.contains(document.activeElement);
  isRestoringFocus = true;
  change();
  const home = elements.get(focusedId) ?? layer;
  if (inside && document.activeElement !== home) home.focus({ preventScroll: true });
  isRestoringFocus = false;
}

export const setFocus = (id) => withFocusRestored(() => (focusedId = id ?? null));

function onControlKey(event) {
  if (hasModifier(event) || event.isComposing) return;
  if (event.target.matches(TEXT_FIELDS)) {
    const isDone = event.key === "Escape" || (event.key === "Enter" && event.target.type === "text");
    if (isDone && event.type === "keydown") event.target.blur();
    return event.stopPropagation();
  }
  if (event.target.type === "range" && SLIDER_KEYS.includes(event.key)) event.stopPropagation();
  // The game answers Enter and Space as they go down, so they must not make a click as well.
  if (event.key === "Enter" || event.key === " ") event.preventDefault();
}

export function listenToControls() {
  controlsElement.addEventListener("keydown", onControlKey);
  controlsElement.addEventListener("keyup", onControlKey);
  controlsElement.addEventListener("click", ({ target }) => target.type === "button" && send("Activate", target.dataset.id));
  controlsElement.addEventListener("input", ({ target }) => 
    target.type === "range"
      ? send("Activate", target.dataset.id, target.valueAsNumber)
      : send("Typed", target.dataset.id, target.value));
  controlsElement.addEventListener("focusin", ({ target }) => {
    if (!target.matches(TEXT_FIELDS)) return;
    target.value = target.gameText;
    if (target.readOnly || target.dataset.id.startsWith("number:")) target.select();
  });
  controlsElement.addEventListener("focusin", reportFocus);
  controlsElement.addEventListener("focusout", (event) => controlsElement.contains(event.relatedTarget) || reportFocus());
}

function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
}

function elementFor([id, label, [x, y, width, height], selected, slider, field]) {
  const type = slider ? "range" : !field ? "button" : field[2] > 1 ? "textarea" : "text";
  const known = elements.get(id);
  const tag = ["button", "textarea"].includes(type) ? type : "input";
  const element = known?.type === type ? known : document.createElement(tag);
  const style = `left:${x * 100}%;top:${y * 100}%;width:${width * 100}%;height:${height * 100}%`;
  setAttributes(element, { type: tag === "textarea" ? null : type, style, "data-id": id });
  if (slider) {
    const [notch, notches, text] = slider;
    setAttributes(element, { min: 0, max: notches - 1, "aria-label": label, "aria-valuetext": text });
    element.value = notch;
  } else if (field) {
    const [text, limit, , changeable, keypad] = field;
    setAttributes(element, { "aria-label": label, maxlength: limit, readonly: changeable ? null : "" });
    setAttributes(element, { autocomplete: "off", inputmode: keypad });
    element.gameText = text;
    // Writing to it while it has the focus would break off an input method's word.
    if (element !== document.activeElement) element.value = text;
  } else {
    setAttributes(element, { "aria-pressed": selected });
    if (element.textContent !== label) element.textContent = label;
  }
  return element;
}

export function exposeControls(controls) {
  withFocusRestored(() => {
    elements = new Map(controls.map((control) => [control[0], elementFor(control)]));
    const wanted = [...elements.values()];
    for (const element of [...controlsElement.children]) if (!wanted.includes(element)) element.remove();
    wanted.forEach((element, index) => {
      if (controlsElement.children[index] !== element) controlsElement.insertBefore(element, controlsElement.children[index] ?? null);
    });
  });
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
