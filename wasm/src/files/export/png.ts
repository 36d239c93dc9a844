// Writes a PNG, with no DOM.
import { zlibSync } from "fflate";
import { joined } from "../streams.ts";

const crcTable = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

const crcOf = (bytes: Uint8Array) =>
  ~bytes.reduce((crc, byte) => (crcTable[(crc ^ byte) & 255] ?? 0) ^ (crc >>> 8), -1);
const bigEndian = (number: number) => Uint8Array.of(number >>> 24, number >>> 16, number >>> 8, number);

function together(...parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const size = parts.reduce((sum, { length }) => sum + length, 0);
  return joined(parts, size);
}

function chunk(name: string, data: Uint8Array): Uint8Array {
  const body = together(new TextEncoder().encode(name), data);
  return together(bigEndian(data.length), body, bigEndian(crcOf(body)));
}

/** Red, green, blue and opacity, from 0 to 255. */
export type Pixel = readonly number[];

/** A pixel that is `undefined` is clear. */
export function pngOf(width: number, height: number, pixelAt: (x: number, y: number) => Pixel | undefined) {
  // Each row begins with its filter, which is none.
  const stride = 1 + 4 * width;
  const rows = new Uint8Array(stride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pixel = pixelAt(x, y);
      if (pixel) rows.set(pixel, y * stride + 1 + 4 * x);
    }
  }
  return together(
    Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10),
    chunk("IHDR", together(bigEndian(width), bigEndian(height), Uint8Array.of(8, 6, 0, 0, 0))),
    chunk("IDAT", zlibSync(rows)),
    chunk("IEND", new Uint8Array()),
  );
}
