// Reads the tiles of an exported map: each one's terrain and height, and what its properties say now.
import { pastLimit } from "../../runtime/errors.ts";
import { type Box, type Cost, limits, rowMaker, type Scene, type Terrain } from "../../schema/scene.ts";
import { fileError } from "../errors.ts";
import { checkSize } from "../tile-ids.ts";
import { idsOf, type Layer, mostTilesInLayers } from "../tiled/layers.ts";
import { idMask } from "../tiled/objects.ts";
import { flagMeaning, isCostName, type Property } from "../vocabulary.ts";
import * as values from "./values.ts";

/** What could not be used, for the notices. */
export interface Remarks {
  odd: Set<string>;
  layers: Set<string>;
  objectLayers: Set<string>;
  units: number;
}

/** What one tile of a tileset says. With neither a terrain nor a height it is only a picture. */
interface Meaning {
  name: string;
  key?: string;
  terrain?: Terrain;
  classCosts: [string, Cost][];
  height?: number;
}

/** A tile of the designer's own tileset may give its cost in any of the usual words. */
function costInOtherWords(properties: readonly Property[]): Cost | undefined {
  const isWall = properties.some(({ name, value }) => {
    const [meaning, isOn] = [flagMeaning(name), values.flag.read(String(value))];
    return meaning !== undefined && isOn === (meaning === "wall");
  });
  return isWall ? null : values.cost.read(String(properties.find(({ name }) => isCostName(name))?.value));
}

function meaningOf(properties: readonly Property[], tileName: string, { odd }: Remarks): Meaning {
  const { key } = values.fieldsIn({ key: values.text }, properties, () => {});
  const name = key ?? tileName;
  const onOdd = (field: string) => odd.add(`${name}: ${field}`);
  const fields = values.fieldsIn(values.terrainForms, properties, onOdd);
  const other = costInOtherWords(properties);
  const cost = other === null || fields.cost === undefined ? other : fields.cost;
  if (key !== undefined && cost === undefined) onOdd("cost");
  const classCosts = properties.flatMap(({ name: field, value }): Meaning["classCosts"] => {
    if (!field.startsWith(values.classCost)) return [];
    const own = values.cost.read(String(value));
    if (own === undefined) onOdd(field);
    return own === undefined ? [] : [[values.unescaped(field.slice(values.classCost.length)), own]];
  });
  const isTerrain = key !== undefined || cost !== undefined;
  const terrain = isTerrain ? { ...fields, cost: cost === undefined ? 1 : cost } : undefined;
  return { name, key, terrain, classCosts, ...values.fieldsIn({ height: values.height }, properties, onOdd) };
}

export interface Tiles {
  /** In Tiled's tiles. */
  box: Box;
  /** The id of the tile that gives each its terrain, row by row. 0 is none. */
  ids: Uint32Array;
  heights: Float64Array | undefined;
  meanings: Map<number, Meaning>;
}

/** The top tile that has a terrain gives it, and likewise the height. `size` is missing for an infinite map. */
export async function tilesOf(
  layers: readonly Layer[],
  size: { width: number; height: number } | undefined,
  infos: ReadonlyMap<number, { properties: readonly Property[] }>,
  tileName: (id: number) => string,
  remarks: Remarks,
): Promise<Tiles> {
  const chunks = layers.flatMap((layer) => layer.chunks.map((chunk) => ({ layer, chunk })));
  if (chunks.reduce((sum, { chunk }) => sum + chunk.width * chunk.height, 0) > mostTilesInLayers)
    throw fileError("file.layers", {});
  async function forEachTile(visit: (x: number, y: number, id: number, layer: Layer) => void): Promise<void> {
    for (const { layer, chunk } of chunks) {
      (await idsOf(layer, chunk)).forEach((gid, at) => {
        if (gid & idMask)
          visit(chunk.x + (at % chunk.width), chunk.y + Math.floor(at / chunk.width), gid & idMask, layer);
      });
    }
  }
  async function paintedBox(): Promise<Box> {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    await forEachTile((x, y) => {
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    });
    return { x: left, y: top, width: Math.max(right - left + 1, 0), height: Math.max(bottom - top + 1, 0) };
  }
  const box = size ? { x: 0, y: 0, width: size.width, height: size.height } : await paintedBox();
  checkSize(box.width, box.height);

  const meanings = new Map(
    [...infos].map(([id, { properties }]) => [id, meaningOf(properties, tileName(id), remarks)]),
  );
  const ids = new Uint32Array(box.width * box.height);
  let heights: Float64Array | undefined;
  await forEachTile((x, y, id, layer) => {
    if (x < box.x || y < box.y || x >= box.x + box.width || y >= box.y + box.height) return;
    const at = (y - box.y) * box.width + x - box.x;
    const { terrain, height } = meanings.get(id) ?? {};
    if (height !== undefined) {
      heights ??= new Float64Array(ids.length);
      heights[at] = height;
    }
    if (terrain || (height === undefined && ids[at] === 0)) ids[at] = id;
    else if (height === undefined) remarks.layers.add(layer.name);
  });
  for (const id of new Set(ids)) {
    if (id === 0 || meanings.get(id)?.terrain) continue;
    if (meanings.size > 16 * limits.terrains) throw pastLimit("limit.terrains");
    remarks.odd.add(`${tileName(id)}: cost`);
    meanings.set(id, { name: tileName(id), terrain: { cost: 1 }, classCosts: [] });
  }
  return { box, ids, heights, meanings };
}

/** `wanted`, or that with a number, so that it is not taken. */
export function freeName(wanted: string, taken: { has(name: string): boolean }): string {
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} (${number})`;
  return name;
}

const impliedCost = (key: string) =>
  key === "#" ? null : key === "." ? 1 : /^\d+(\.\d\d?)?$/.test(key) ? Number(key) : undefined;

/** The map, the terrains and the classes' costs. What the tiles say replaces what `was` has. */
export function groundOf({ box, ids, meanings }: Tiles, was: Scene): Pick<Scene, "map" | "terrain" | "classes"> {
  const used = new Set(ids);
  const terrains = new Map(Object.entries(was.terrain ?? {}));
  const costs = new Map(
    Object.entries(was.classes ?? {}).map(([name, own]) => [name, new Map(Object.entries(own.costs))]),
  );
  const keys = new Map<number, string>();
  const keysByMeaning = new Map<string, string>();
  const given = new Set<string>();
  const nothing: Meaning = { name: "#", terrain: { cost: null }, classCosts: [] };
  const all = [...meanings, [0, nothing] as const];
  // Tiles with keys come first, so that no other takes one of those.
  for (const [id, meaning] of all.sort(([, a], [, b]) => Number(a.key === undefined) - Number(b.key === undefined))) {
    const { name, key: own, terrain, classCosts } = meaning;
    if (!terrain || (own === undefined && !used.has(id))) continue;
    // A tile that has another's properties is the same terrain.
    const signature = JSON.stringify([name, terrain, classCosts.toSorted()]);
    const key =
      keysByMeaning.get(signature) ??
      freeName(name, { has: (one) => given.has(one) || (one !== own && terrains.has(one)) });
    keys.set(id, key);
    keysByMeaning.set(signature, key);
    if (given.add(key).size > limits.terrains) throw pastLimit("limit.terrains");
    const { color, standsFor } = terrains.get(key) ?? {};
    const isImplied = !terrains.has(key) && Object.keys(terrain).length === 1 && terrain.cost === impliedCost(key);
    if (!isImplied) terrains.set(key, { ...terrain, color, standsFor });
    for (const ofClass of costs.values()) ofClass.delete(key);
    for (const [className, cost] of classCosts)
      costs.set(className, (costs.get(className) ?? new Map()).set(key, cost));
  }
  const makeRow = rowMaker([...used].map((id) => keys.get(id) as string));
  const map = Array.from({ length: box.height }, (_, y) =>
    makeRow(Array.from(ids.subarray(y * box.width, (y + 1) * box.width), (id) => keys.get(id) as string)),
  );
  const before = new Map(Object.entries(was.classes ?? {}));
  const classes = [...costs].map(([name, own]) => [name, { ...before.get(name), costs: Object.fromEntries(own) }]);
  return {
    map,
    terrain: terrains.size > 0 ? Object.fromEntries(terrains) : was.terrain,
    classes: classes.length > 0 ? Object.fromEntries(classes) : was.classes,
  };
}
