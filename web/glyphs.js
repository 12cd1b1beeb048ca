// Users' own text can hold any character. Those that the game's fonts lack are drawn in the system's.

const MEASURED_AT = 100;
let glyphContext;

function glyphContextAt(pixels) {
  glyphContext ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  glyphContext.canvas.width = glyphContext.canvas.height = 2 * pixels;
  glyphContext.font = `${pixels}px system-ui, sans-serif`;
  return glyphContext;
}

export const measureGlyph = (char) => Math.min(2, glyphContextAt(MEASURED_AT).measureText(char).width / MEASURED_AT);

/** A square of two ems, as blue, green, red and alpha. */
export function drawGlyph(char, pixels, colour, ascent) {
  const context = glyphContextAt(pixels);
  context.fillStyle = colour;
  context.fillText(char, 0, ascent);
  const bytes = new Uint8Array(context.getImageData(0, 0, 2 * pixels, 2 * pixels).data.buffer);
  for (let at = 0; at < bytes.length; at += 4) [bytes[at], bytes[at + 2]] = [bytes[at + 2], bytes[at]];
  return bytes;
}
