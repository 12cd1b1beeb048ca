// pygame keeps a pixel's bytes as blue, green, red, and a canvas wants red, green, blue, alpha. Swapping them
// in JavaScript took a fifth of a busy frame, so a WebAssembly function does it, four pixels at a time.

/** `swap(from, pitch, to, rowBytes, rows)` packs rows. It may read and write 12 bytes past each. */
function assembleSwap() {
  const [FROM, PITCH, TO, ROW_BYTES, ROWS, AT] = [0, 1, 2, 3, 4, 5];
  const [I32, VECTOR, LOOP, END, ADD, LESS] = [0x7f, 0xfd, [0x03, 0x40], 0x0b, 0x6a, 0x49];
  const [get, set, constant] = [0x20, 0x21, 0x41].map((code) => (operand) => [code, operand & 0x7f]);
  const [LOAD, STORE, SPLAT, SHUFFLE] = [[0x00, 0, 0], [0x0b, 0, 0], 0x0f, 0x0d].map((code) => [VECTOR, code]);
  const REPEAT_IF = [0x0d, 0];
  const increase = (local, amount) => [get(local), amount, ADD, set(local)];
  const order = [0, 4, 8, 12].map((blue) => [blue + 2, blue + 1, blue, 16]); // 16 is in the second vector
  const code = [
    LOOP,
    [constant(0), set(AT)],
    LOOP,
    [get(TO), get(AT), ADD],
    [get(FROM), get(AT), ADD, LOAD, constant(-1), SPLAT, SHUFFLE, order, STORE],
    [increase(AT, constant(16)), get(AT), get(ROW_BYTES), LESS, REPEAT_IF],
    END,
    [increase(FROM, get(PITCH)), increase(TO, get(ROW_BYTES))],
    [increase(ROWS, constant(-1)), get(ROWS), REPEAT_IF],
    END,
  ];
  const sized = (...parts) => [parts.flat(Infinity).length, parts];
  const text = (word) => sized([...new TextEncoder().encode(word)]);
  const module = [
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0], // "\0asm", version 1
    [1, sized(1, 0x60, sized(Array(5).fill(I32)), 0)], // one type: five parameters and no result
    [2, sized(1, text("python"), text("memory"), 2, 0, 0)], // one import: a memory of any size
    [3, sized(1, 0)], // one function, of that type
    [7, sized(1, text("swap"), 0, 0)], // its export
    [10, sized(1, sized(1, 1, I32, code, END))], // its one local, and its code
  ];
  return new Uint8Array(module.flat(Infinity));
}

export const hasSimd = () => WebAssembly.validate(assembleSwap());

/** Gives a function that copies a rectangle of a surface to a canvas, in strips that fit the scratch. */
export function pixelCopier(memory, scratch, scratchBytes) {
  const module = new WebAssembly.Module(assembleSwap());
  const { swap } = new WebAssembly.Instance(module, { python: { memory } }).exports;
  return (context, address, surfaceWidth, x, y, width, height) => {
    const most = Math.floor((scratchBytes - 12) / 4 / width);
    for (let top = y; top < y + height; top += most) {
      const rows = Math.min(most, y + height - top);
      swap(address + 4 * (top * surfaceWidth + x), 4 * surfaceWidth, scratch, 4 * width, rows);
      const bytes = new Uint8ClampedArray(memory.buffer, scratch, 4 * width * rows);
      context.putImageData(new ImageData(bytes, width, rows), x, top);
    }
  };
}
