// Places the canvas and the side panel where climb/host/fit.py says, and copies pygame's pixels to them.

import { send } from "./inputs.js";
import { byId } from "./page.js";

const canvas = byId("canvas");
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The room inside the safe areas in device pixels, the pixel ratio, and the player's preferences. */
export function measureScreen() {
  const { width, height } = byId("stage").getBoundingClientRect();
  // The small extra forgives rounding.
  const pixels = [width, height].map((length) => Math.floor(length * devicePixelRatio + 0.01));
  return JSON.stringify([...pixels, devicePixelRatio, darkScheme.matches, reducedMotion.matches]);
}

/** Each is `[x, y, width, height]` in device pixels. */
export function arrange(frame, side) {
  const place = (element, box) => {
    const [left, top, width, height] = box.map((pixels) => `${pixels / devicePixelRatio}px`);
    Object.assign(element.style, { left, top, width, height });
  };
  place(byId("frame"), frame);
  byId("side").hidden = !side;
  if (side) place(byId("side"), side);
  byId("stage").style.setProperty("--margin", byId("frame").style.left);
}

export function watchScreen() {
  let known = measureScreen();
  const refit = () => {
    const now = measureScreen();
    if (now !== known) send("Changed");
    known = now;
  };
  const watchRatio = () => {
    const moved = () => (refit(), watchRatio());
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", moved, { once: true });
  };
  watchRatio();
  new ResizeObserver(refit).observe(byId("stage"));
  for (const query of [darkScheme, reducedMotion]) query.addEventListener("change", refit);
  canvas.addEventListener("contextrestored", () => send("Changed"));
}

/** Reused by every copy, so that frames leave no garbage. */
const strip = new Uint32Array(1 << 16);

/** Copy rectangles of a surface to a canvas. Its 0x00RRGGBB pixels start at the byte `address` of `heap`. */
export function copyToCanvas(heap, id, width, height, address, pitch, rectangles) {
  const target = byId(id);
  // Resizing blanks the bitmap, so it waits until there is a new picture to show.
  if (target.width !== width || target.height !== height) Object.assign(target, { width, height });
  const context = target.getContext("2d", { alpha: false });
  for (const [x, y, w, h] of rectangles) {
    const stripRows = Math.floor(strip.length / w);
    for (let top = y; top < y + h; top += stripRows) {
      const rows = Math.min(stripRows, y + h - top);
      for (let row = 0; row < rows; row++) toRgba(heap, (address + (top + row) * pitch) / 4 + x, row * w, w);
      context.putImageData(new ImageData(new Uint8ClampedArray(strip.buffer, 0, 4 * w * rows), w), x, top);
    }
  }
}

function toRgba(heap, from, to, count) {
  for (let at = 0; at < count; at++) {
    const pixel = heap[from + at];
    strip[to + at] = 0xff000000 | (pixel << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
  }
}
