// Puts a frame together from the images that pygame has drawn; climb/host/layers.py has the format. It works in
// strips that stay in the processor's cache, so a pixel that is painted over costs little.

import { assembleBlend } from "./blend.js";

const LAYER_NUMBERS = 8, PIECE_NUMBERS = 7;
const OPAQUE = 255;

/** Each layer's pieces, placed on the canvas and cut to what shows. `from` is where the pixel (0, 0) would be. */
function readPieces(numbers) {
  const pieces = [];
  for (let at = 0; at < numbers.length; ) {
    const clipLeft = numbers[at], clipTop = numbers[at + 1];
    const clipRight = clipLeft + numbers[at + 2], clipBottom = clipTop + numbers[at + 3];
    const layerX = numbers[at + 4], layerY = numbers[at + 5], opacity = numbers[at + 6];
    const end = at + LAYER_NUMBERS + PIECE_NUMBERS * numbers[at + 7];
    for (at += LAYER_NUMBERS; at < end; at += PIECE_NUMBERS) {
      const x = layerX + numbers[at], y = layerY + numbers[at + 1], pitch = numbers[at + 5], colour = numbers[at + 6];
      pieces.push({
        left: Math.max(x, clipLeft),
        top: Math.max(y, clipTop),
        right: Math.min(x + numbers[at + 2], clipRight),
        bottom: Math.min(y + numbers[at + 3], clipBottom),
        from: numbers[at + 4] - y * pitch - 4 * x,
        pitch,
        colour,
        opacity,
        isOpaque: opacity === OPAQUE && colour >>> 24 === OPAQUE,
      });
    }
  }
  return pieces;
}

/** Gives a function that paints rectangles of a canvas. The scratch must be zeroed, and its first row stays so. */
export function compositor(memory, scratch, scratchPitch, scratchRows) {
  const module = new WebAssembly.Module(assembleBlend());
  const blend = new WebAssembly.Instance(module, { python: { memory } }).exports.run;
  const blankRow = scratch, strip = scratch + scratchPitch, stripBytes = scratchPitch * (scratchRows - 1) - 12;

  function paintStrip(context, pieces, left, top, right, bottom) {
    const hidesAll = (piece) =>
      piece.isOpaque && piece.left <= left && piece.top <= top && piece.right >= right && piece.bottom >= bottom;
    const stripPitch = 4 * (right - left);
    let lowest = pieces.length - 1;
    while (lowest > 0 && !hidesAll(pieces[lowest])) lowest--;
    for (let index = lowest; index < pieces.length; index++) {
      const piece = pieces[index];
      const y = Math.max(top, piece.top), rows = Math.min(bottom, piece.bottom) - y;
      if (rows <= 0) continue;
      const x = Math.max(left, piece.left), rowBytes = 4 * (Math.min(right, piece.right) - x);
      if (rowBytes <= 0) continue;
      const to = strip + (y - top) * stripPitch + 4 * (x - left);
      const from = piece.pitch ? piece.from + y * piece.pitch + 4 * x : blankRow;
      blend(to, stripPitch, from, piece.pitch, rowBytes, rows, piece.colour, piece.opacity);
    }
    const bytes = new Uint8ClampedArray(memory.buffer, strip, stripPitch * (bottom - top));
    context.putImageData(new ImageData(bytes, right - left, bottom - top), left, top);
  }

  /** The numbers are a count of rectangles, the x, y, width and height of each, and then the layers. */
  return (context, address, length) => {
    const numbers = new Int32Array(memory.buffer, address, length), end = 1 + 4 * numbers[0];
    const pieces = readPieces(numbers.subarray(end));
    for (let at = 1; at < end; at += 4) {
      const left = numbers[at], width = numbers[at + 2], bottom = numbers[at + 1] + numbers[at + 3];
      const most = Math.floor(stripBytes / 4 / width);
      for (let top = numbers[at + 1]; top < bottom; top += most) {
        paintStrip(context, pieces, left, top, left + width, Math.min(bottom, top + most));
      }
    }
  };
}
