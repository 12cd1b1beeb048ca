// Fits the 2:3 canvas to the window, one surface pixel to one device pixel, and copies frames onto it.

import { send } from "./inputs.js";
import { byId } from "./page.js";

/** Sharp on any phone and on a 4K monitor. Beyond that the browser scales the picture up. */
const WIDEST_SURFACE = 1440;
/** Keeps a collapsed iframe from asking for a surface that nothing fits on. */
const NARROWEST_SURFACE = 120;

const canvas = byId("canvas");
const context = canvas.getContext("2d", { alpha: false });
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let scratch = new Int32Array(0);

/** Lay the canvas out, and return its surface's size and the fields of an `Environment`. */
export function fitCanvas() {
  const room = byId("stage").getBoundingClientRect();
  const ratio = devicePixelRatio;
  // In device pixels the canvas is 2 units wide and 3 high. The small extra forgives rounding.
  const unit = Math.max(1, Math.floor(Math.min(room.width / 2, room.height / 3) * ratio + 0.01));
  const [width, height] = [(2 * unit) / ratio, (3 * unit) / ratio];
  const centred = (spare) => `${Math.max(0, Math.floor((spare / 2) * ratio)) / ratio}px`;
  const [left, top] = [centred(room.width - width), centred(room.height - height)];
  Object.assign(byId("frame").style, { left, top, width: `${width}px`, height: `${height}px` });
  byId("stage").style.setProperty("--margin", left);
  const pixels = Math.min(Math.max(2 * unit, NARROWEST_SURFACE), WIDEST_SURFACE);
  return { size: [pixels, pixels * 1.5], environment: [width, height, darkScheme.matches, reducedMotion.matches] };
}

export function watchScreen() {
  let known = JSON.stringify(fitCanvas());
  const refit = () => {
    const now = JSON.stringify(fitCanvas());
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

/** Show one rectangle of the 0x00RRGGBB surface that starts at `heap[start]`. */
export function paint(heap, start, surfaceWidth, surfaceHeight, x, y, width, height) {
  // Resizing blanks the bitmap, so it waits until there is a new picture to show.
  if (canvas.width !== surfaceWidth || canvas.height !== surfaceHeight) {
    Object.assign(canvas, { width: surfaceWidth, height: surfaceHeight });
    scratch = new Int32Array(surfaceWidth * surfaceHeight);
  }
  const pixels = scratch;
  for (let row = 0, to = 0; row < height; row++) {
    let from = start + (y + row) * surfaceWidth + x;
    for (const end = to + width; to < end; to++, from++) {
      const colour = heap[from];
      pixels[to] = 0xff000000 | (((colour << 16) | (colour >>> 16)) & 0xff00ff) | (colour & 0xff00);
    }
  }
  const bytes = new Uint8ClampedArray(pixels.buffer, 0, width * height * 4);
  context.putImageData(new ImageData(bytes, width, height), x, y);
}
