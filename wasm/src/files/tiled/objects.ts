// Reads Tiled's objects: merges each with its template and its tile, and finds its position.
import * as v from "valibot";
import { pastLimit } from "../../runtime/errors.ts";
import { limits, type Tile } from "../../schema/scene.ts";
import { isObject } from "../../schema/shapes.ts";
import { rotated } from "../art.ts";
import { fileError, inFile } from "../errors.ts";
import type { Document } from "../importer.ts";
import { baseName, filesAt, resolved, withoutEnding } from "../paths.ts";
import type { Entity } from "../units/entities.ts";
import { count, validated } from "../validate.ts";
import { type Classes, overlaid, propertiesSchema } from "./properties.ts";
import type { Tilesets } from "./tilesets.ts";

const number = v.optional(v.pipe(v.number(), v.finite()));
const text = v.optional(v.string());
export const objectSchema = v.looseObject({
  name: text,
  type: text,
  class: text,
  template: text,
  gid: v.optional(count),
  x: number,
  y: number,
  width: number,
  height: number,
  rotation: number,
  visible: v.optional(v.boolean()),
  properties: propertiesSchema,
});
export type RawObject = v.InferOutput<typeof objectSchema>;

const templateSchema = v.object({
  object: objectSchema,
  tileset: v.optional(v.object({ firstgid: count, source: v.string() })),
});

export const idMask = 0x0fffffff;

export interface MapObject extends Entity {
  /** With its flip bits; 0 if it is no tile. */
  gid: number;
  /** In the pixels that objects are placed by. */
  centre: Tile;
  width: number;
  height: number;
  rotation: number;
  isVisible: boolean;
  /** A tile or a rectangle, and not a line, an ellipse, a capsule or a text. */
  isBox: boolean;
}

export class ObjectReader {
  readonly missingTemplates = new Set<string>();
  readonly #templates = new Map<string, RawObject | undefined>();
  readonly #map: Document;
  readonly #documents: readonly Document[];
  readonly #classes: Classes;
  readonly #tilesets: Tilesets;

  constructor(map: Document, documents: readonly Document[], classes: Classes, tilesets: Tilesets) {
    this.#map = map;
    this.#documents = documents.filter(({ json }) => json.type === "template" && isObject(json.object));
    this.#classes = classes;
    this.#tilesets = tilesets;
  }

  /** Tiled does not nest templates, but a file that was edited by hand may. `inside` are those being read. */
  #template(source: string, inside: readonly Document[] = []): RawObject | undefined {
    const path = resolved((inside.at(-1) ?? this.#map).name, source);
    if (this.#templates.has(path)) return this.#templates.get(path);
    const [file] = filesAt(path, this.#documents);
    if (file && inside.includes(file)) throw inFile(file.name, fileError("file.cycle", { file: file.name }));
    if (inside.length > limits.nesting) throw pastLimit("limit.nesting");
    const { object, tileset } = file ? validated(templateSchema, file) : {};
    if (!file) this.missingTemplates.add(baseName(source));
    // A template counts its tiles from a first id of its own.
    const firstId = tileset && this.#tilesets.firstIdOf(resolved(path, tileset.source));
    const gid = object?.gid && tileset && firstId ? object.gid - tileset.firstgid + firstId : undefined;
    const base = file && object?.template ? this.#template(object.template, [...inside, file]) : undefined;
    const properties = [...(base?.properties ?? []), ...(object?.properties ?? [])];
    const isTile = object?.gid !== undefined || base?.isTile;
    this.#templates.set(path, object && { ...base, ...object, properties, gid: gid ?? base?.gid, isTile });
    return this.#templates.get(path);
  }

  read(own: RawObject, layer: string, offset: Tile, isIsometric: boolean): MapObject {
    const template = own.template ? this.#template(own.template) : undefined;
    const raw = { ...template, ...own };
    const { gid = 0, x = 0, y = 0, rotation = 0 } = raw;
    const info = this.#tilesets.infos.get(gid & idMask);
    const picture = gid ? this.#tilesets.pictureOf(gid & idMask) : undefined;
    const className = raw.type || raw.class;
    const [width, height] = [raw.width || picture?.width || 0, raw.height || picture?.height || 0];

    const alignment =
      gid || template?.isTile ? picture?.alignment?.replace("unspecified", "") || "bottomleft" : "topleft";
    const dx = width * (alignment.includes("left") ? 0.5 : alignment.includes("right") ? -0.5 : 0);
    const dy = height * (alignment.includes("top") ? 0.5 : alignment.includes("bottom") ? -0.5 : 0);
    const [cos, sin] = rotated(rotation);
    // An isometric tile object stands on its point, which is the near corner of the tile that it is on.
    const toCentre = gid && isIsometric ? { x: -1, y: -1 } : { x: dx * cos - dy * sin, y: dx * sin + dy * cos };
    // Its own come first, then its template's, its tile's, its class's and those of its tile's class.
    const given = [...(info?.raw?.properties ?? []), ...(template?.properties ?? []), ...own.properties];
    const properties = this.#classes.flat(className, given);
    return {
      names: [raw.name, className, info?.name, own.template && withoutEnding(baseName(own.template))].map(
        (name) => name ?? "",
      ),
      layer,
      className: className || info?.className,
      properties: overlaid(info?.properties ?? [], properties),
      gid,
      centre: { x: x + offset.x + toCentre.x, y: y + offset.y + toCentre.y },
      width,
      height,
      rotation,
      isVisible: raw.visible !== false,
      isBox: !["capsule", "ellipse", "polygon", "polyline", "text"].some((shape) => raw[shape]),
    };
  }
}
