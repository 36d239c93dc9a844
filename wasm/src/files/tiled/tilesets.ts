// What Tiled's tilesets say of each tile: its name, its properties and its picture.
import * as v from "valibot";
import type { Tile } from "../../schema/scene.ts";
import { isObject } from "../../schema/shapes.ts";
import type { ArtBuilder } from "../art.ts";
import { numbered, optionsOf } from "../choices.ts";
import type { Context, Document, Json } from "../importer.ts";
import { type FileNotice, notice } from "../notices.ts";
import { baseName, filesAt, resolved, withoutEnding } from "../paths.ts";
import { count, validated } from "../validate.ts";
import { isNamed, type Property } from "../vocabulary.ts";
import { type Classes, overlaid, propertiesSchema } from "./properties.ts";

const size = v.optional(v.number(), 0);
const image = { image: v.optional(v.string()), imagewidth: size, imageheight: size };
const classed = { type: v.optional(v.string()), class: v.optional(v.string()), properties: propertiesSchema };
const tile = v.object({
  id: count,
  ...classed,
  ...image,
  x: size,
  y: size,
  width: size,
  height: size,
  objectgroup: v.optional(v.object({ objects: v.optional(v.array(v.unknown()), []) })),
});
const wangset = v.object({
  colors: v.optional(v.array(v.object({ name: v.optional(v.string()), ...classed })), []),
  wangtiles: v.optional(v.array(v.object({ tileid: count, wangid: v.array(v.unknown()) })), []),
});
const tilesetSchema = v.object({
  ...image,
  tilewidth: size,
  tileheight: size,
  columns: size,
  margin: size,
  spacing: size,
  objectalignment: v.optional(v.string()),
  tileoffset: v.optional(v.object({ x: size, y: size }), {}),
  // Before version 1.2, JSON kept properties in `tileproperties`, by tile id, and `tiles` was no list.
  tiles: v.optional(
    v.union([
      v.pipe(
        v.custom(isObject),
        v.transform(() => []),
      ),
      v.array(tile),
    ]),
    [],
  ),
  tileproperties: v.optional(v.record(v.string(), propertiesSchema), {}),
  wangsets: v.optional(v.array(wangset), []),
});
type Tileset = v.InferOutput<typeof tilesetSchema>;

export const tilesetReference = v.looseObject({ firstgid: count, source: v.optional(v.string()) });

interface TileInfo {
  name?: string;
  className?: string;
  properties: Property[];
  hasShape?: boolean;
  raw?: v.InferOutput<typeof tile>;
}

interface Picture {
  sprite?: number;
  width: number;
  height: number;
  offset: Tile;
  /** Which of its points a tile object is placed by. */
  alignment?: string;
}

/** Before version 1.0 a tileset had no `type`. A game's own level may have a `tilewidth` too. */
export function isTileset(json: Json): boolean {
  if (json.type === "tileset") return true;
  if (!("tilewidth" in json) || "layers" in json) return false;
  return (
    ["image", "tilecount", "tileproperties"].some((field) => field in json) ||
    isObject(Object.values(json.tiles ?? {})[0])
  );
}

/** The Wang colour that most of a tile's corners and sides have. */
function mainColour(wangid: readonly unknown[]): number {
  const colours = wangid.slice(0, 8).filter((colour): colour is number => typeof colour === "number" && colour > 0);
  const share = (colour: number) => colours.filter((other) => other === colour).length;
  return colours.toSorted((a, b) => share(b) - share(a))[0] ?? 0;
}

function infosOf(tileset: Tileset, classes: Classes): Map<number, TileInfo> {
  const infos = new Map<number, TileInfo>();
  const add = (id: number, { properties, name, ...rest }: TileInfo) => {
    const under = infos.get(id);
    const named = (
      properties.find((property) => property.name.toLowerCase() === "name") ??
      properties.find(
        (property) =>
          !name &&
          isNamed(/^(terrain|tile)(name|type)?$|^(type|kind)$/, property.name) &&
          /^\D/.test(String(property.value)),
      )
    )?.value;
    const own = (typeof named === "string" && named) || name;
    infos.set(id, {
      ...under,
      ...rest,
      name: own || under?.name,
      properties: overlaid(under?.properties ?? [], properties),
    });
  };
  for (const { colors, wangtiles } of tileset.wangsets) {
    const colours = colors.map((colour) => ({
      name: colour.name,
      properties: classes.flat(colour.class, colour.properties),
    }));
    for (const { tileid, wangid } of wangtiles) {
      const colour = colours[mainColour(wangid) - 1];
      if (colour && colour.properties.length > 0) add(tileid, colour);
    }
  }
  for (const raw of tileset.tiles) {
    const className = raw.type || raw.class;
    const hasShape = Boolean(raw.objectgroup?.objects.length);
    add(raw.id, { name: className, className, properties: classes.flat(className, raw.properties), hasShape, raw });
  }
  for (const [id, properties] of Object.entries(tileset.tileproperties))
    add(Number(id), { properties: classes.flat(undefined, properties) });
  return infos;
}

/** A unique name for each of a map's tilesets, the same whether or not its file was opened. */
function namesOf(references: readonly v.InferOutput<typeof tilesetReference>[]): string[] {
  const short = references.map(({ source, name }) => (source ? withoutEnding(baseName(source)) : String(name ?? "")));
  const full = references.map(({ source, image }, index) =>
    short.filter((name) => name === short[index]).length > 1 ? String(source ?? image ?? short[index]) : short[index],
  );
  return numbered(full as string[]);
}

export class Tilesets {
  /** The tiles that their tileset describes, by the id that layers use. */
  readonly infos = new Map<number, TileInfo>();
  readonly notices: FileNotice[] = [];
  readonly #sets: { firstgid: number; name: string; path?: string; file: string; tileset?: Tileset }[] = [];
  readonly #pictures = new Map<number, Picture | undefined>();
  readonly #artBuilder: ArtBuilder;

  constructor(map: Document, references: v.InferOutput<typeof tilesetReference>[], classes: Classes, context: Context) {
    this.#artBuilder = context.artBuilder;
    const missing: string[] = [];
    const sorted = references.toSorted((a, b) => a.firstgid - b.firstgid);
    const names = namesOf(sorted);
    for (const [index, reference] of sorted.entries()) {
      const { firstgid, source } = reference;
      const document =
        source === undefined ? { name: map.name, json: reference } : this.#find(map, source, sorted, context);
      const tileset = document && validated(tilesetSchema, document);
      const path = source && resolved(map.name, source);
      this.#sets.push({ firstgid, name: names[index] as string, path, file: path ?? map.name, tileset });
      if (!tileset) missing.push(baseName(source ?? ""));
      // An id belongs to the tileset with the largest firstgid that is not above it.
      const end = sorted[index + 1]?.firstgid ?? Number.POSITIVE_INFINITY;
      for (const [id, info] of tileset ? infosOf(tileset, classes) : [])
        if (firstgid + id < end) this.infos.set(firstgid + id, info);
    }
    if (missing.length > 0) this.notices.unshift(notice("file.missingTilesets", { names: missing }));
  }

  /** Finds a tileset's file. If several match equally well, that becomes a choice. */
  #find(
    map: Document,
    source: string,
    all: readonly { source?: string }[],
    { documents, chooser }: Context,
  ): Document | undefined {
    const path = resolved(map.name, source);
    const tilesets = documents.filter(({ json }) => isTileset(json));
    const found = filesAt(path, tilesets);
    const namesakes = [
      ...new Set(all.flatMap((one) => (baseName(one.source ?? "") === baseName(source) ? [one.source] : []))),
    ];
    if (
      found.length === 1 &&
      namesakes.length > 1 &&
      !/[/\\]/.test(found[0]?.name ?? "") &&
      path !== found[0]?.name.toLowerCase()
    )
      this.notices.push(notice("file.sameName", { path: source }));
    // Rule out a file whose full path shows that it is another tileset of the same name.
    const fits = ({ name }: Document) =>
      namesakes.every(
        (other = "") => other === source || resolved(map.name, other) !== resolved("", name) || !/[/\\]/.test(name),
      );
    if (found.length < 2) return found.find(fits);
    const items = found.map(({ name, json }) => ({
      name: `${name} (${typeof json.name === "string" ? json.name : "?"})`,
    }));
    const inFolder = found.findIndex(
      ({ json }) => typeof json.name === "string" && path.split("/").includes(json.name.toLowerCase()),
    );
    const fallback = inFolder >= 0 ? inFolder : namesakes.indexOf(source) % found.length;
    this.notices.push(notice("file.sameName", { path: source }));
    return found[Number(chooser.choose(`tileset:${source}`, optionsOf(items), String(fallback), { items }))];
  }

  /** The map's first id for the tileset at this path. */
  firstIdOf(path: string): number | undefined {
    const named = this.#sets.flatMap(({ path: name, firstgid }) => (name ? [{ name, firstgid }] : []));
    return filesAt(path, named)[0]?.firstgid;
  }

  #setOf(id: number) {
    return this.#sets.findLast(({ firstgid }) => firstgid <= id);
  }

  /** The tileset's name and the tile's id in it, which do not change when another tileset grows. */
  tileOf(id: number): string {
    const { name = "", firstgid = 0 } = this.#setOf(id) ?? {};
    return `${name} ${id - firstgid}`;
  }

  pictureOf(id: number): Picture | undefined {
    if (!this.#pictures.has(id)) this.#pictures.set(id, this.#cut(id));
    return this.#pictures.get(id);
  }

  #cut(id: number): Picture | undefined {
    const { firstgid = 0, file = "", tileset } = this.#setOf(id) ?? {};
    if (!tileset) return undefined;
    const { tilewidth, tileheight, margin, spacing } = tileset;
    const own = this.infos.get(id)?.raw;
    const columns = tileset.columns || Math.floor((tileset.imagewidth - margin + spacing) / (tilewidth + spacing)) || 1;
    const [column, row] = [(id - firstgid) % columns, Math.floor((id - firstgid) / columns)];
    const [image, x, y, width, height] = own?.image
      ? [own.image, own.x, own.y, own.width || own.imagewidth, own.height || own.imageheight]
      : [
          tileset.image,
          margin + column * (tilewidth + spacing),
          margin + row * (tileheight + spacing),
          tilewidth,
          tileheight,
        ];
    const sprite = image ? this.#artBuilder.sprite(resolved(file, image), x, y, width, height) : undefined;
    return { sprite, width, height, offset: tileset.tileoffset, alignment: tileset.objectalignment };
  }
}
