// Places the canvas and the side panel where climb/host/fit.py says, and copies frames onto them.

import { send } from "./inputs.js";
import { byId } from "./page.js";

const canvas = byId("canvas");
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let scratch = new Int32Array(0);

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

/** Show one rectangle of the 0x00RRGGBB surface that starts at `heap[start]`. */
export function paint(id, heap, start, surfaceWidth, surfaceHeight, x, y, width, height) {
  const target = byId(id);
  // Resizing blanks the bitmap, so it waits until there is a new picture to show.
  if (target.width !== surfaceWidth || target.height !== surfaceHeight) {
    Object.assign(target, { width: surfaceWidth, height: surfaceHeight });
  }
  if (scratch.length < width * height) scratch = new Int32Array(surfaceWidth * surfaceHeight);
  const [pixels, source] = [scratch, new DataView(heap.buffer)];
  for (let row = 0, to = 0; row < height; row++) {
    let from = (start + (y + row) * surfaceWidth + x) * 4;
    // Read big-endian, a pixel has its channels in the canvas's order.
    for (const end = to + width; to < end; to++, from += 4) pixels[to] = 0xff000000 | (source.getInt32(from) >>> 8);
  }
  const bytes = new Uint8ClampedArray(pixels.buffer, 0, width * height * 4);
  target.getContext("2d", { alpha: false }).putImageData(new ImageData(bytes, width, height), x, y);
}
