// A map as a game holds it, turned into the rows of keys that a scene has.
import { pastLimit, TileReachError, wrongType } from "../runtime/errors.ts";
import { snapped } from "../runtime/numbers.ts";
import * as is from "./fields.ts";
import { limits, type Row, type Scene, type Unit } from "./scene.ts";
import { isObject, parsed } from "./shapes.ts";

/** An array or a typed array. */
type Numbers = ArrayLike<number>;

/** Ids row by row, in one list or a list for each row. Each must have an entry in `terrain`. */
export interface FlatMap {
  width: number;
  /** It follows from the rest, and is checked if given. */
  height?: number;
  tiles: Numbers | readonly string[] | readonly Numbers[];
}

/** What `solver.board` takes: a scene, whose map may be as a game holds it. A number stands for the key that it spells. */
export interface SceneInput extends Omit<Scene, "version" | "map" | "units">, Partial<Pick<Scene, "version">> {
  /** `null` keeps the index of a removed unit, as in `board.units()`. */
  units?: readonly (Unit | null)[];
  map: readonly (Row | Numbers)[] | FlatMap;
}

type List = ArrayLike<unknown>;

const isList = (value: unknown): value is List =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
const isRowOfNumbers = (row: unknown): row is List => isList(row) && !["string", "undefined"].includes(typeof row[0]);

const flatMap = is.shape({
  width: is.narrowed(is.whole, (width) => width > 0, "a whole number above 0"),
  height: is.optional(is.whole),
  tiles: is.custom<List>(isList, "a list"),
}).schema;

export function raggedRow(field: string, found: number, width: number): TileReachError {
  const message = `${field} is ${found} wide, but the map is ${width} wide.`;
  return new TileReachError({ code: "scene.ragged", params: { field, found, width }, message });
}

export function unknownId(field: string, key: string): TileReachError {
  const params = { field, key: key.slice(0, 60) };
  const message = `${field} uses the key "${params.key}", which has no entry in terrain.`;
  return new TileReachError({ code: "scene.unknownTerrain", params, message });
}

/** In such a map a number is an id, and never a cost. */
export const isFlatMap = (map: unknown): boolean => isObject(map) && !isList(map);

/** Spells each id once, however many tiles have it. */
class Keys {
  readonly #byId = new Map<unknown, string>();
  readonly #terrain: Record<string, unknown>;
  readonly #needsEntries: boolean;

  constructor(terrain: Record<string, unknown>, needsEntries: boolean) {
    this.#terrain = terrain;
    this.#needsEntries = needsEntries;
  }

  /** With an entry for `Infinity`, if the map has it and `terrain` has none. */
  get terrain(): Record<string, unknown> | undefined {
    const isMissing = this.#byId.has(Infinity) && !Object.hasOwn(this.#terrain, Infinity);
    return isMissing ? { ...this.#terrain, [Infinity]: { cost: null } } : undefined;
  }

  /** `fieldAt` names the place of the id at an index of `ids`. */
  row(ids: List, first: number, width: number, fieldAt: (index: number) => string): string[] {
    if (width > limits.side) throw pastLimit("limit.side");
    const keys = new Array<string>(width);
    for (let x = 0; x < width; x++) {
      const id = ids[first + x];
      keys[x] = this.#byId.get(id) ?? this.#add(id, fieldAt(first + x));
    }
    return keys;
  }

  #add(id: unknown, field: string): string {
    const isKey = typeof id === "string" ? this.#needsEntries : typeof id === "number" && !Number.isNaN(id);
    if (!isKey) throw wrongType(field, "a number");
    if (this.#byId.size > limits.terrains) throw pastLimit("limit.terrains");
    const key = String(this.#needsEntries ? id : snapped(id as number));
    if (this.#needsEntries && id !== Infinity && !Object.hasOwn(this.#terrain, key)) throw unknownId(field, key);
    this.#byId.set(id, key);
    return key;
  }
}

function rowsOfFlatMap(map: unknown, keys: Keys): Row[] {
  const { width, height, tiles } = parsed(flatMap, map, "map");
  const isInRows = isList(tiles[0]);
  const rows = isInRows ? tiles.length : Math.ceil(tiles.length / width);
  if (Math.max(width, rows) > limits.side) throw pastLimit("limit.side");
  if (!isInRows && tiles.length % width !== 0)
    throw raggedRow(`map.tiles[${(rows - 1) * width}…]`, tiles.length % width, width);
  if (height !== undefined && height !== rows) throw wrongType("map.height", String(rows));
  return Array.from({ length: rows }, (_, y) => {
    if (!isInRows) return keys.row(tiles, y * width, width, (index) => `map.tiles[${index}]`);
    const row = tiles[y];
    if (!isList(row)) throw wrongType(`map.tiles[${y}]`, "a list");
    if (row.length !== width) throw raggedRow(`map.tiles[${y}]`, row.length, width);
    return keys.row(row, 0, width, (x) => `map.tiles[${y}][${x}]`);
  });
}

/** The scene with its map in rows of keys. Any other fault is left for the schema to find. */
export function withRowsOfKeys(scene: Record<string, unknown>): Record<string, unknown> {
  const { map, terrain = {} } = scene;
  if (ArrayBuffer.isView(map)) throw wrongType("map", "a list of rows, or { width, tiles }");
  const isFlat = isFlatMap(map);
  if (!isObject(terrain) || !(isFlat || (Array.isArray(map) && map.some(isRowOfNumbers)))) return scene;
  const keys = new Keys(terrain, isFlat);
  const rows = Array.isArray(map)
    ? map.map((row, y) => (isRowOfNumbers(row) ? keys.row(row, 0, row.length, (x) => `map[${y}][${x}]`) : row))
    : rowsOfFlatMap(map, keys);
  const more = keys.terrain;
  return { ...scene, map: rows, ...(more && { terrain: more }) };
}
