// Tiled's layers: their shape in a file, and the tile ids in every encoding.
import * as v from "valibot";
import { pastLimit } from "../../runtime/errors.ts";
import { limits, type Tile } from "../../schema/scene.ts";
import { fileError } from "../errors.ts";
import { fromBase64, transformed } from "../streams.ts";
import { count } from "../validate.ts";
import type { Property } from "../vocabulary.ts";
import { objectSchema, type RawObject } from "./objects.ts";
import { type Classes, overlaid, propertiesSchema, type RawProperties } from "./properties.ts";
import { unzstd } from "./zstd.ts";

const data = v.union([v.string(), v.custom<unknown[]>(Array.isArray)]);
const offset = v.pipe(v.number(), v.safeInteger());
const chunk = v.object({ x: offset, y: offset, width: count, height: count, data });

type Chunk = v.InferOutput<typeof chunk>;

export interface RawLayer {
  id?: number;
  type: string;
  name: string;
  visible: boolean;
  layers?: RawLayer[];
  encoding?: string;
  compression?: string;
  data?: Chunk["data"];
  chunks?: Chunk[];
  objects: RawObject[];
  class?: string;
  properties: RawProperties;
  offsetx: number;
  offsety: number;
  opacity: number;
}

export const layerSchema: v.GenericSchema<unknown, RawLayer> = v.object({
  id: v.fallback(v.optional(v.number()), undefined),
  type: v.string(),
  name: v.optional(v.string(), ""),
  visible: v.optional(v.boolean(), true),
  layers: v.optional(v.array(v.lazy(() => layerSchema))),
  encoding: v.optional(v.string()),
  compression: v.optional(v.string()),
  data: v.optional(data),
  chunks: v.optional(v.array(chunk)),
  objects: v.optional(v.array(objectSchema), []),
  class: v.optional(v.string()),
  properties: propertiesSchema,
  offsetx: v.optional(v.number(), 0),
  offsety: v.optional(v.number(), 0),
  opacity: v.optional(v.number(), 1),
});

/** Sixteen layers of the largest map. A compressed layer can be a few bytes, so the file's size is no limit. */
export const mostTilesInLayers = 16 * limits.side ** 2;

export interface Layer
  extends Pick<RawLayer, "id" | "type" | "name" | "visible" | "encoding" | "compression" | "objects" | "opacity"> {
  /** A finite map's layer is one chunk. */
  chunks: Chunk[];
  /** In pixels. */
  offset: Tile;
  flatProperties: Property[];
}

/** The layers, bottom first, out of their groups. A group's visibility, offset and properties pass to what is in it. */
export function flatLayers(
  layers: readonly RawLayer[],
  size: { width: number; height: number },
  classes: Classes,
  group?: Layer,
): Layer[] {
  return layers.flatMap((raw): Layer[] => {
    const { width, height } = size;
    const layer: Layer = {
      ...raw,
      name: group ? `${group.name} / ${raw.name}` : raw.name,
      visible: raw.visible && group?.visible !== false,
      opacity: raw.opacity * (group?.opacity ?? 1),
      offset: { x: raw.offsetx + (group?.offset.x ?? 0), y: raw.offsety + (group?.offset.y ?? 0) },
      flatProperties: overlaid(group?.flatProperties ?? [], classes.flat(raw.class, raw.properties)),
      chunks: raw.chunks ?? (raw.data === undefined ? [] : [{ x: 0, y: 0, width, height, data: raw.data }]),
    };
    return raw.layers ? flatLayers(raw.layers, size, classes, layer) : [layer];
  });
}

async function binaryIds(base64: string, { name, compression }: Layer, tiles: number): Promise<Uint32Array> {
  if (compression && !["gzip", "zlib", "zstd"].includes(compression))
    throw fileError("file.encoding", { encoding: compression });
  let bytes: Uint8Array<ArrayBuffer> | null;
  try {
    bytes = fromBase64(base64);
    if (compression === "zstd") bytes = unzstd(bytes, 4 * tiles);
    else if (compression)
      bytes = await transformed(bytes, new DecompressionStream(compression === "gzip" ? "gzip" : "deflate"), 4 * tiles);
  } catch {
    throw fileError("file.layer", { layer: name });
  }
  if (!bytes) throw fileError("file.inflates", { layer: name });
  if (bytes.length % 4 !== 0) throw fileError("file.layer", { layer: name });
  // Little-endian, as every machine that runs wasm is.
  return new Uint32Array(bytes.buffer);
}

const isId = (id: unknown) => typeof id === "number" && id >>> 0 === id;

/** Row by row, with their flip bits. */
export async function idsOf(layer: Layer, { width, height, data: tiles }: Chunk): Promise<Uint32Array> {
  if (width > 2 * limits.side || height > 2 * limits.side) throw pastLimit("limit.side");
  let ids: Uint32Array;
  if (typeof tiles === "string" && layer.encoding === "base64") {
    ids = await binaryIds(tiles, layer, width * height);
  } else {
    if (typeof tiles === "string" && layer.encoding !== "csv")
      throw fileError("file.encoding", { encoding: layer.encoding ?? "" });
    const listed =
      typeof tiles === "string"
        ? tiles.split(",", width * height + 1).map((id) => (id.trim() ? Number(id) : -1))
        : tiles;
    if (!listed.every(isId)) throw fileError("file.layer", { layer: layer.name });
    ids = new Uint32Array(listed as number[]);
  }
  if (ids.length !== width * height) throw fileError("file.layer", { layer: layer.name });
  return ids;
}
