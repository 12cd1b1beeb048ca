// Lays a rectangle of pygame's pixels over a canvas's, four to a vector. SDL has no SIMD in WebAssembly.

import { assemble, doWhile, get, i16x8, i32, i32x4, i8x16, set, v128, when } from "./assembler.js";

/**
 * `run(to, toPitch, from, fromPitch, rowBytes, rows, colour, opacity)`. `colour` is ORed into each source pixel.
 * It may read 12 bytes past a row, and write them back unchanged.
 */
export function assembleBlend() {
  const [TO, TO_PITCH, FROM, FROM_PITCH, ROW_BYTES, ROWS, COLOUR, OPACITY, LEFT, ...vectors] = Array(20).keys();
  const [COLOURS, OPACITIES, SOLID, HALVES, PLACES, TO_RGBA, TO_ALPHAS, SOURCE, TARGET, ALPHA, SUM] = vectors;
  const BLOCK = [0, 16, 32, 48];
  const increase = (local, amount) => set(local, i32.add(get(local), amount));
  const advance = (bytes) => [
    [TO, FROM].map((address) => increase(address, i32.const(bytes))),
    increase(LEFT, i32.const(-bytes)),
  ];
  const lanes = (...order) => v128.const([0, 4, 8, 12].map((pixel) => order.map((lane) => pixel + lane)));
  const coloured = (pixels) => v128.or(pixels, get(COLOURS));
  const source = (offset) => v128.load(get(FROM), offset);

  // For x up to 255², with y = x + 128, (y + (y >> 8)) >> 8 is x / 255, rounded.
  const highByte = (words) => i16x8.shiftRight(words, i32.const(8));
  const divided = (words) => [
    set(SUM, i16x8.add(words, get(HALVES))),
    highByte(i16x8.add(get(SUM), highByte(get(SUM)))),
  ];
  const inWords = (sum) => i8x16.narrow(divided(sum(i16x8.multiplyLowBytes)), divided(sum(i16x8.multiplyHighBytes)));
  const mixed = inWords((times) => i16x8.add(times(get(SOURCE), get(ALPHA)), times(get(TARGET), v128.not(get(ALPHA)))));

  const mixVector = [
    set(SOURCE, coloured(source(0))),
    set(ALPHA, v128.and(i8x16.swizzle(get(SOURCE), get(TO_ALPHAS)), i32x4.less(get(PLACES), i32x4.splat(get(LEFT))))),
    when(i32.less(get(OPACITY), i32.const(255)), set(ALPHA, inWords((times) => times(get(ALPHA), get(OPACITIES))))),
    set(SOURCE, i8x16.swizzle(get(SOURCE), get(TO_RGBA))),
    set(TARGET, v128.load(get(TO), 0)),
    v128.store(get(TO), 0, v128.or(mixed, get(SOLID))),
    advance(16),
  ];
  const copyBlock = BLOCK.map((at) => v128.store(get(TO), at, i8x16.swizzle(coloured(source(at)), get(TO_RGBA))));
  // Most blocks of 16 pixels are wholly opaque or wholly clear, and need no arithmetic.
  const joined = (join) => coloured(BLOCK.map(source).reduce((all, next) => join(all, next)));
  const isOpaque = i32.isZero(v128.anyTrue(v128.andNot(get(SOLID), v128.and(joined(v128.and), get(OPACITIES)))));
  const shows = v128.anyTrue(v128.and(joined(v128.or), get(SOLID)));
  const block = when(isOpaque, [copyBlock, advance(64)], when(shows, BLOCK.map(() => mixVector), advance(64)));
  const whileOver = (bytes, body) => {
    const isOver = i32.less(i32.const(bytes), get(LEFT));
    return when(isOver, doWhile(body, isOver));
  };
  const toNextRow = (address, pitch) => increase(address, i32.add(i32.sub(get(pitch), get(ROW_BYTES)), get(LEFT)));
  const row = [
    set(LEFT, get(ROW_BYTES)),
    whileOver(63, block),
    whileOver(0, mixVector),
    [toNextRow(TO, TO_PITCH), toNextRow(FROM, FROM_PITCH), increase(ROWS, i32.const(-1))],
  ];
  return assemble(Array(8).fill(i32.type), [i32.type, ...vectors.map(() => v128.type)], [
    set(COLOURS, i32x4.splat(get(COLOUR))),
    set(OPACITIES, i8x16.splat(get(OPACITY))),
    set(SOLID, i32x4.splat(i32.const(0xff << 24))),
    set(HALVES, i16x8.splat(i32.const(128))),
    set(PLACES, v128.const([0, 4, 8, 12].map((place) => [place, 0, 0, 0]))),
    set(TO_RGBA, lanes(2, 1, 0, 3)), // pygame keeps blue, green, red, alpha
    set(TO_ALPHAS, lanes(3, 3, 3, 3)),
    doWhile(row, get(ROWS)),
  ]);
}

export const hasSimd = () => WebAssembly.validate(assembleBlend());
