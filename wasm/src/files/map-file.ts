// A file as the caller hands it over.
import { pastLimit, wrongType } from "../runtime/errors.ts";
import { limits } from "../schema/scene.ts";
import { isObject } from "../schema/shapes.ts";

/** A file's bytes, or a text that was pasted. The content decides the format, never the name. */
export type MapFile = { name: string; bytes: Uint8Array | ArrayBuffer } | { name: string; text: string };

// Not by `instanceof`, which fails for bytes from another frame, or under jsdom.
const isBytes = (value: unknown) =>
  ArrayBuffer.isView(value) || Object.prototype.toString.call(value) === "[object ArrayBuffer]";

export function checkFiles(files: unknown): void {
  if (!Array.isArray(files) || files.length === 0) throw wrongType("files", "a list of at least one file");
  for (const [index, file] of files.entries()) {
    const isFile =
      isObject(file) &&
      typeof file.name === "string" &&
      ("text" in file ? typeof file.text === "string" : isBytes(file.bytes));
    if (!isFile) throw wrongType(`files[${index}]`, "{ name, bytes } or { name, text }");
  }
}

/** UTF-8, or UTF-16 with a byte-order mark as Excel writes it. */
export function textOf(file: MapFile): string {
  if (("text" in file ? file.text.length : file.bytes.byteLength) > limits.bytes) throw pastLimit("limit.size");
  if ("text" in file) return file.text.replace(/^\ufeff/, "");
  const mark = new Uint8Array(file.bytes.slice(0, 2)).join();
  return new TextDecoder({ "255,254": "utf-16le", "254,255": "utf-16be" }[mark]).decode(file.bytes);
}

/** Programs also give these names to plain CSV, so the file must begin as a zip or an Office 97 file does. */
export const isWorkbook = (file: MapFile): boolean =>
  /\.(xl[st][xmb]?|o[dt]s|numbers|et)$/i.test(file.name) &&
  "bytes" in file &&
  ["80,75", "208,207"].includes(new Uint8Array(file.bytes.slice(0, 2)).join());

export const isImage = ({ name }: { name: string }) => /\.(a?png|avif|bmp|gif|ico|jpe?g|svg|tiff?|webp)$/i.test(name);

/** Whether a file in a folder is worth reading. One that is chosen by itself is read whatever its name. */
export const isMapFileName = (name: string): boolean =>
  /\.(tm[xj]|ts[xj]|t[xj]|tiled-project|json|xml|ldtkl?|tscn|tres|(dd2|df2|u)vtt|map|txt|[ct]sv)$/i.test(name) ||
  isImage({ name });
