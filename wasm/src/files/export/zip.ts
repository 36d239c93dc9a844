// Packs files into a zip, and opens one within limits.
import { Unzip, type UnzipFile, UnzipInflate, zipSync } from "fflate";
import { pastLimit, TileReachError } from "../../runtime/errors.ts";
import { limits } from "../../schema/scene.ts";
import { fileError, inFile } from "../errors.ts";
import { isMapFileName, isWorkbook, type MapFile } from "../map-file.ts";
import { joined } from "../streams.ts";

/** A `Uint8Array<ArrayBuffer>`, which TypeScript before 5.7 cannot spell. */
type Bytes = ReturnType<Uint8Array["slice"]>;

export interface WrittenFile {
  name: string;
  bytes: Bytes;
}

/** The date is fixed, so the same files give the same zip. */
export function zipOf(files: readonly WrittenFile[]): Bytes {
  const entries = Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]));
  return new Uint8Array(zipSync(entries, { mtime: new Date(2000, 0, 1) }));
}

/** Of all the zips that are opened together. */
const mostBytes = 4 * limits.bytes;
/** Each file counts as at least this large, which limits their number to 8,192. */
const leastBytes = 2 ** 14;
/** A piece is inflated whole before it can be stopped, and deflate can grow a thousandfold. */
const pieceBytes = 8192;

const isWanted = (path: string) => isMapFileName(path) && !/(^|\/)(\.[^./]|__MACOSX\/|node_modules\/)/.test(path);

/** It counts the bytes as they come, because the sizes that a zip declares may be false. */
function filesInZip(folder: string, zip: Uint8Array, spent: { bytes: number }): MapFile[] {
  if (zip.length > limits.bytes) throw pastLimit("limit.size");
  const files: MapFile[] = [];
  let unfinished = 0;
  function read(entry: UnzipFile): void {
    if (!isWanted(entry.name)) return;
    const pieces: Uint8Array[] = [];
    let size = 0;
    spent.bytes += leastBytes;
    unfinished++;
    entry.ondata = (error, piece, isLast) => {
      if (error) throw error;
      size += piece.length;
      spent.bytes += piece.length;
      if (size > limits.bytes || spent.bytes > mostBytes) throw pastLimit("limit.size");
      pieces.push(piece);
      if (!isLast) return;
      unfinished--;
      files.push({ name: `${folder}/${entry.name}`, bytes: joined(pieces, size) });
    };
    entry.start();
  }
  const reader = new Unzip(read);
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += pieceBytes)
    reader.push(zip.subarray(at, at + pieceBytes), at + pieceBytes >= zip.length);
  if (unfinished > 0) throw new Error("The zip ends inside a file.");
  if (files.length === 0) throw fileError("file.noTiles", {});
  return files;
}

/** The files, with each zip opened as a folder of its name. A zip in a zip is left out. */
export function unzipped(files: readonly MapFile[]): MapFile[] {
  const spent = { bytes: 0 };
  return files.flatMap((file) => {
    if ("text" in file || isWorkbook(file)) return file;
    const bytes = ArrayBuffer.isView(file.bytes) ? file.bytes : new Uint8Array(file.bytes);
    if (bytes.slice(0, 4).join() !== "80,75,3,4") return file;
    try {
      return filesInZip(file.name, bytes, spent);
    } catch (error) {
      throw inFile(file.name, error instanceof TileReachError ? error : fileError("file.syntax", { format: "zip" }));
    }
  });
}
