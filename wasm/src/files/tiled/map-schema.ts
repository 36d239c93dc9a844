// The fields that every Tiled map has.
import * as v from "valibot";
import { fileError } from "../errors.ts";
import type { Document } from "../importer.ts";
import { count, validated } from "../validate.ts";
import { geometryFields } from "./geometry.ts";
import { layerSchema } from "./layers.ts";
import { tilesetReference } from "./tilesets.ts";

const mapSchema = v.object({
  ...geometryFields,
  infinite: v.optional(v.boolean(), false),
  width: count,
  height: count,
  tilesets: v.optional(v.array(tilesetReference), []),
  layers: v.array(layerSchema),
});

/** Limited because every pair of tilesets is compared, to find those with the same name. */
const mostTilesets = 1000;

export function mapIn(document: Document) {
  const map = validated(mapSchema, document);
  if (map.tilesets.length > mostTilesets) throw fileError("file.tilesets", { most: mostTilesets });
  return map;
}
