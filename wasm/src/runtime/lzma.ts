// The small entry's wasm is packed with LZMA, which is slower to unpack than Zstandard and a twelfth smaller.
import lzma from "js-lzma";

export function decompress(packed: Uint8Array): Uint8Array {
  // The header gives the length, after five bytes of settings.
  const bytes = new Uint8Array(new DataView(packed.buffer).getUint32(5, true));
  let [read, written] = [0, 0];
  lzma.decompressFile({ readByte: () => packed[read++] }, { writeByte: (byte) => (bytes[written++] = byte) });
  return bytes;
}
