// Users' own text can hold any character. Those that the game's fonts lack are drawn in the system's.

const MEASURED_AT = 100;
let sketch;

function sketchAt(pixels) {
  sketch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  sketch.canvas.width = sketch.canvas.height = 2 * pixels;
  sketch.font = `${pixels}px system-ui, sans-serif`;
  return sketch;
}

export const measureGlyph = (char) => Math.min(2, sketchAt(MEASURED_AT).measureText(char).width / MEASURED_AT);

/** A square of two ems, as blue, green, red and alpha. */
export function drawGlyph(char, pixels, colour, ascent) {
  const pen = sketchAt(pixels);
  pen.fillStyle = colour;
  pen.fillText(char, 0, ascent);
  const bytes = new Uint8Array(pen.getImageData(0, 0, 2 * pixels, 2 * pixels).data.buffer);
  for (let at = 0; at < bytes.length; at += 4) [bytes[at], bytes[at + 2]] = [bytes[at + 2], bytes[at]];
  return bytes;
}
