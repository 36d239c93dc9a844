// Small Tiled and LDtk files, made here so that each test shows what is in them.
import { deflateSync, gzipSync, zstdCompressSync } from "node:zlib";

const compressors = { "": (bytes) => bytes, zlib: deflateSync, gzip: gzipSync, zstd: zstdCompressSync };

export const base64Of = (ids, compression = "") =>
  compressors[compression](Buffer.from(Uint32Array.from(ids).buffer)).toString("base64");

const attributes = (values) =>
  Object.entries(values)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join("");
export const tag = (name, values, ...children) => `<${name}${attributes(values)}>${children.join("\n")}</${name}>`;
const xml = (root) => `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`;

const mapDefaults = { orientation: "orthogonal", width: 3, height: 2, tilewidth: 16, tileheight: 16 };
export const tmx = (values, ...children) => xml(tag("map", { ...mapDefaults, ...values }, ...children));
export const tmj = (values) => JSON.stringify({ type: "map", ...mapDefaults, ...values });
export const layer = (name, ids, values) =>
  tag("layer", { name, ...values }, tag("data", { encoding: "csv" }, ids.join()));

export const object = (values, own = {}) =>
  tag(
    "object",
    values,
    tag("properties", {}, ...Object.entries(own).map(([name, value]) => tag("property", { name, value }))),
  );
export const objects = (name, ...each) => tag("objectgroup", { name }, ...each);

/** `tiles` holds each tile's properties, by its id. */
export function tileset(values, tiles) {
  const property = ([name, value]) => tag("property", { name, value });
  const tile = ([id, properties]) =>
    tag("tile", { id }, tag("properties", {}, ...Object.entries(properties).map(property)));
  return tag("tileset", { tilewidth: 16, ...values }, ...Object.entries(tiles).map(tile));
}

export const tsx = (tiles) => xml(tileset({}, tiles));

export const intGrid = (name, width, values) => ({
  __identifier: name,
  __type: "IntGrid",
  __cWid: width,
  __cHei: values.length / width,
  layerDefUid: 1,
  intGridCsv: values,
});
export const level = (identifier, layerInstances) => ({ identifier, iid: `id-${identifier}`, layerInstances });

export function ldtk(values) {
  const intGridValues = [
    { value: 1, identifier: "walls", color: "#333333" },
    { value: 2, identifier: "moss", color: "#33aa55" },
  ];
  return JSON.stringify({ jsonVersion: "1.5.3", defs: { layers: [{ uid: 1, intGridValues }] }, levels: [], ...values });
}
