// Zstandard that stops at a size.
import { Decompress } from "fzstd";
import { limits } from "../../schema/scene.ts";
import { joined } from "../streams.ts";

/** The decoder moves its whole window after each block. This many bytes take it a few seconds. */
const mostBytesMoved = 2 ** 35;

const littleEndian = (bytes: Uint8Array) => bytes.reduceRight((number, byte) => number * 256 + byte, 0);

/** Checks the headers first, because the decoder allocates a frame's whole window before it reads any data. */
function isWithinLimits(frame: Uint8Array): boolean {
  const [descriptor = 0, windowByte = 0] = frame.subarray(4);
  const isOneSegment = (descriptor & 32) !== 0;
  const sizeAt = (isOneSegment ? 5 : 6) + ([0, 1, 2, 4][descriptor & 3] as number);
  let at = sizeAt + (descriptor >> 6 === 0 ? Number(isOneSegment) : 1 << (descriptor >> 6));
  const window = isOneSegment ? littleEndian(frame.subarray(sizeAt, at)) : 2 ** (10 + (windowByte >> 3));
  let blocks = 0;
  for (let header = 0; (header & 1) === 0 && at < frame.length; blocks++) {
    header = littleEndian(frame.subarray(at, at + 3));
    at += 3 + ((header & 6) === 2 ? 1 : header >> 3);
  }
  if (at + (descriptor & 4) !== frame.length) throw new Error("This is not one whole frame.");
  return window <= limits.bytes && window * blocks <= mostBytesMoved;
}

/** `null` as soon as the output passes `mostBytes`. Throws on damaged input. */
export function unzstd(bytes: Uint8Array, mostBytes: number): Uint8Array<ArrayBuffer> | null {
  if (!isWithinLimits(bytes)) return null;
  const blocks: Uint8Array[] = [];
  let size = 0;
  try {
    new Decompress((block) => {
      size += block.length;
      if (size > mostBytes) throw new RangeError("Stops the decoder.");
      blocks.push(block);
    }).push(bytes, true);
  } catch (error) {
    if (size > mostBytes) return null;
    throw error;
  }
  return joined(blocks, size);
}
