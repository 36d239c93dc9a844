// The shape of LDtk's projects and level files.
import * as v from "valibot";
import { count } from "../validate.ts";

const point = v.tuple([v.number(), v.number()]);
const tiles = v.optional(
  v.array(v.object({ px: point, src: point, f: v.optional(v.number(), 0), a: v.optional(v.number(), 1) })),
  [],
);
const entitySchema = v.object({
  __identifier: v.string(),
  __tags: v.optional(v.array(v.string()), []),
  __pivot: v.optional(point, [0, 0]),
  px: point,
  width: v.optional(v.number(), 0),
  height: v.optional(v.number(), 0),
  fieldInstances: v.optional(v.array(v.object({ __identifier: v.string(), __value: v.optional(v.unknown()) })), []),
});
const layerSchema = v.object({
  __gridSize: v.optional(v.pipe(v.number(), v.minValue(1)), 16),
  __opacity: v.optional(v.number(), 1),
  __pxTotalOffsetX: v.optional(v.number(), 0),
  __pxTotalOffsetY: v.optional(v.number(), 0),
  __tilesetDefUid: v.nullish(v.number()),
  __tilesetRelPath: v.nullish(v.string()),
  visible: v.optional(v.boolean(), true),
  autoLayerTiles: tiles,
  gridTiles: tiles,
  entityInstances: v.optional(v.array(entitySchema), []),
  __identifier: v.string(),
  __type: v.string(),
  __cWid: count,
  __cHei: count,
  layerDefUid: v.number(),
  intGridCsv: v.optional(v.custom<unknown[]>(Array.isArray), []),
});
export const levelSchema = v.object({
  identifier: v.string(),
  iid: v.optional(v.string()),
  externalRelPath: v.nullish(v.string()),
  layerInstances: v.nullish(v.array(layerSchema)),
});
const levels = v.optional(v.array(levelSchema), []);
const named = { identifier: v.nullish(v.string()) };
const layerDefinition = v.object({
  uid: v.number(),
  intGridValues: v.optional(
    v.array(v.object({ ...named, value: v.number(), color: v.optional(v.string()), groupUid: v.nullish(v.number()) })),
    [],
  ),
  intGridValuesGroups: v.optional(v.array(v.object({ ...named, uid: v.number() })), []),
});
export const projectSchema = v.object({
  defs: v.object({
    layers: v.array(layerDefinition),
    tilesets: v.optional(v.array(v.object({ uid: v.number(), tileGridSize: v.optional(v.number()) })), []),
  }),
  levels,
  worlds: v.optional(v.array(v.object({ identifier: v.string(), levels })), []),
});
export type RawLevel = v.InferOutput<typeof levelSchema> & { file?: string };
export type Layer = v.InferOutput<typeof layerSchema>;
export type Project = v.InferOutput<typeof projectSchema>;
