// Just enough of WebAssembly's binary format to write one function. Instructions nest like the text format's
// folded form: `i32.add(get(A), i32.const(1))`. Each gives its bytes as nested arrays.

/** Signed LEB128. It also serves where an unsigned number is wanted. */
const leb = (number) => (number >= -64 && number < 64 ? [number & 127] : [(number & 127) | 128, leb(number >> 7)]);
const instruction = (...code) => (...operands) => [operands, code];
const simd = (code, ...immediates) => instruction(0xfd, leb(code), immediates);
const END = 0x0b, NO_RESULT = 0x40, UNALIGNED = 0;

export const get = (local) => [0x20, local];
export const set = (local, value) => [value, 0x21, local];
export const when = (condition, then, otherwise = []) => [condition, 0x04, NO_RESULT, then, 0x05, otherwise, END];
export const doWhile = (body, condition) => [0x03, NO_RESULT, body, condition, 0x0d, 0, END];

export const i32 = {
  type: 0x7f,
  const: (number) => [0x41, leb(number)],
  add: instruction(0x6a),
  sub: instruction(0x6b),
  less: instruction(0x48),
  isZero: instruction(0x45),
};
export const v128 = {
  type: 0x7b,
  const: (bytes) => simd(0x0c, bytes)(),
  load: (address, offset) => simd(0x00, UNALIGNED, leb(offset))(address),
  store: (address, offset, vector) => simd(0x0b, UNALIGNED, leb(offset))(address, vector),
  not: simd(0x4d),
  and: simd(0x4e),
  andNot: simd(0x4f),
  or: simd(0x50),
  anyTrue: simd(0x53),
};
export const i8x16 = {
  /** Picks the first vector's bytes in the order that the second gives. */
  swizzle: simd(0x0e),
  splat: simd(0x0f),
  narrow: simd(0x66),
};
export const i16x8 = {
  splat: simd(0x10),
  shiftRight: simd(0x8d),
  add: simd(0x8e),
  multiplyLowBytes: simd(0x9e),
  multiplyHighBytes: simd(0x9f),
};
export const i32x4 = { splat: simd(0x11), less: simd(0x39) };

/** A module that imports `python.memory` and exports one function, `run`. `parameters` and `locals` are types. */
export function assemble(parameters, locals, code) {
  const sized = (...parts) => [leb(parts.flat(Infinity).length), parts];
  const text = (word) => sized([...new TextEncoder().encode(word)]);
  const module = [
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0], // "\0asm", version 1
    [1, sized(1, 0x60, sized(parameters), 0)], // one type, with no result
    [2, sized(1, text("python"), text("memory"), 2, 0, 0)], // one import: a memory of any size
    [3, sized(1, 0)], // one function, of that type
    [7, sized(1, text("run"), 0, 0)], // its export
    [10, sized(1, sized(locals.length, locals.map((type) => [1, type]), code, END))],
  ];
  return new Uint8Array(module.flat(Infinity));
}
