// Writes frames as a looping GIF. Each holds only the pixels that differ from the frame before.
import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import type { Box } from "tilereach";

const transparentIndex = 255;
/** gifenc puts every frame at the top left. This is where a frame's place is, from the first of its bytes. */
const placeOffset = 9;

/** The box round what differs. It is one pixel if nothing does, since a frame cannot be empty. */
function changedPart(before: Uint32Array, after: Uint32Array, width: number): Box {
  let [left, right, top, bottom] = [width, -1, -1, -1];
  for (let y = 0, row = 0; row < after.length; y++, row += width) {
    let first = 0;
    while (first < width && before[row + first] === after[row + first]) first++;
    if (first === width) continue;
    let last = width - 1;
    while (last > right && before[row + last] === after[row + last]) last--;
    [left, right, top, bottom] = [Math.min(left, first), Math.max(right, last), top < 0 ? y : top, y];
  }
  if (top < 0) return { x: 0, y: 0, width: 1, height: 1 };
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Pixels are as in ImageData, and opaque. The colours are chosen to suit the pixels of `sample`. */
export function createGifWriter(width: number, height: number, sample: Uint32Array) {
  const encoder = GIFEncoder();
  // The finer format can take seconds over a level's own art.
  const colours = quantize(new Uint8Array(sample.buffer), transparentIndex, { format: "rgb444" });
  const palette = Array.from({ length: 256 }, (_, index) => colours[index] ?? [0, 0, 0]);
  /** By six bits of each channel. */
  const nearest = new Uint8Array(1 << 18).fill(transparentIndex);
  const shown = new Uint8Array(width * height).fill(transparentIndex);
  let last: Uint32Array | undefined;

  function indexOf(pixel: number): number {
    const key = ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);
    if (nearest[key] === transparentIndex)
      nearest[key] = nearestColorIndex(colours, [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]);
    return nearest[key] as number;
  }

  function add(pixels: Uint32Array, delay: number): void {
    const box = last ? changedPart(last, pixels, width) : { x: 0, y: 0, width, height };
    const indices = new Uint8Array(box.width * box.height).fill(transparentIndex);
    for (let y = 0, to = 0; y < box.height; y++) {
      for (let x = 0, at = (box.y + y) * width + box.x; x < box.width; x++, at++, to++) {
        if (last?.[at] === pixels[at]) continue;
        const index = indexOf(pixels[at] as number);
        if (index !== shown[at]) indices[to] = shown[at] = index;
      }
    }
    const start = encoder.bytesView().length;
    const options = last ? { transparent: true, transparentIndex } : { palette };
    encoder.writeFrame(indices, box.width, box.height, { ...options, delay, dispose: 1 });
    if (last) encoder.bytesView().set([box.x & 255, box.x >> 8, box.y & 255, box.y >> 8], start + placeOffset);
    last = pixels;
  }

  function finish(): Uint8Array<ArrayBuffer> {
    encoder.finish();
    return encoder.bytes();
  }

  return { add, finish };
}
