// A board's map and costs in compact form, from which its wasm copy can be made at any time.
import { pastLimit, wrongType } from "../runtime/errors.ts";
import { type Native, unwrap } from "../runtime/native-types.ts";
import { checkedPoints, fromHundredths, hasTwoDecimals } from "../runtime/numbers.ts";
import { raggedRow, type SceneInput, unknownId } from "../schema/game-map.ts";
import { type HeightRow, limits, type Row, type Scene, type Terrain, type TileChange } from "../schema/scene.ts";

/** Terrain keys with their entries, by index. */
export class Palette {
  readonly keys: string[];
  readonly entries: Terrain[];
  readonly #indices: Map<string, number>;
  readonly #native: Native;

  constructor(native: Native, keys: string[], entries: Terrain[]) {
    this.#native = native;
    this.keys = keys;
    this.entries = entries;
    this.#indices = new Map(keys.map((key, index) => [key, index]));
  }

  copy(): Palette {
    return new Palette(this.#native, [...this.keys], [...this.entries]);
  }

  find(key: string): number | undefined {
    return this.#indices.get(key);
  }

  /** Adds a key that has no entry, at the cost it implies. Returns its index. */
  add(key: string, field: string): number {
    if (typeof key !== "string") throw wrongType(field, "text");
    if (this.keys.length === limits.terrains) throw pastLimit("limit.terrains");
    const cost = key === String(Infinity) ? null : fromHundredths(unwrap(this.#native.impliedCost(key, field)));
    this.entries.push({ cost });
    this.#indices.set(key, this.keys.length);
    return this.keys.push(key) - 1;
  }
}

export interface Ground {
  width: number;
  /** Indices into the palette. Boards share the rows in which they do not differ. */
  rows: readonly Uint16Array[];
  palette: Palette;
  /** Whether the keys are a game's ids, which imply no cost. */
  hasIds: boolean;
  /** In hundredths, row by row. */
  heights: Int32Array | undefined;
  /** The rest of the scene, which crosses into wasm by name. */
  fields: Omit<Scene, "map" | "heights" | "terrain" | "units">;
}

function keysOf(row: Row): ArrayLike<string> {
  // A code point is two units at most.
  if (row.length > 2 * limits.side) throw pastLimit("limit.side");
  const keys = typeof row === "string" && /[\ud800-\udfff]/.test(row) ? [...row] : row;
  if (keys.length > limits.side) throw pastLimit("limit.side");
  return keys;
}

function encodedRows(map: readonly Row[], width: number, palette: Palette): Uint16Array[] {
  const tiles = new Uint16Array(width * map.length);
  return map.map((row, y) => {
    const keys = keysOf(row);
    if (keys.length !== width) throw raggedRow(`map[${y}]`, keys.length, width);
    const encoded = tiles.subarray(y * width, (y + 1) * width);
    for (let x = 0; x < width; x++) {
      const key = keys[x] as string;
      encoded[x] = palette.find(key) ?? palette.add(key, `map[${y}][${x}]`);
    }
    return encoded;
  });
}

function encodedHeights(rows: readonly HeightRow[], width: number, height: number): Int32Array {
  if (rows.length !== height) throw wrongType("heights", `a list of ${height} rows, as the map is`);
  const heights = new Int32Array(width * height);
  for (const [y, row] of rows.entries()) {
    if (typeof row === "string" && /\D/.test(row)) throw wrongType(`heights[${y}]`, "digits, or a list of numbers");
    if (row.length !== width) throw raggedRow(`heights[${y}]`, row.length, width);
    for (let x = 0; x < width; x++) {
      const value = typeof row === "string" ? Number(row[x]) : row[x];
      // Most are right, and need no name made for them.
      const isRight = typeof value === "number" && Math.abs(value) <= limits.height && hasTwoDecimals(value);
      heights[y * width + x] = isRight ? Math.round(value * 100) : checkedPoints(value, `heights[${y}][${x}]`);
    }
  }
  return heights;
}

/** `scene` has been through `checkScene`. */
export function groundOf(
  native: Native,
  { map, heights, terrain = {}, units: _, plan: _plan, ...fields }: Scene,
  hasIds = false,
): Ground {
  const palette = new Palette(native, Object.keys(terrain), Object.values(terrain));
  const width = keysOf(map[0] ?? "").length;
  const rows = encodedRows(map, width, palette);
  // A key that could never be on the map is a typo.
  const checkKeys = (keys: readonly string[], field: string) => {
    for (const key of keys) if (palette.find(key) === undefined) unwrap(native.impliedCost(key, field));
  };
  for (const [name, unitClass] of Object.entries(fields.classes ?? {})) {
    for (const part of ["costs", "terrain"] as const)
      checkKeys(Object.keys(unitClass[part] ?? {}), `classes.${name.slice(0, 60)}.${part}`);
  }
  for (const [index, crossing] of fields.crossings?.entries() ?? []) {
    for (const end of ["from", "to"] as const) checkKeys(crossing[end], `crossings[${index}].${end}`);
  }
  return { width, rows, palette, hasIds, heights: heights && encodedHeights(heights, width, rows.length), fields };
}

/** The ground with some tiles changed, and x, y and terrain index of each change. One off the map is left to wasm. */
export function groundWith(old: Ground, changes: readonly TileChange[]): { ground: Ground; numbers: Int32Array } {
  const palette = changes.every(({ key }) => old.palette.find(key) !== undefined) ? old.palette : old.palette.copy();
  const add = (key: string, field: string) => {
    if (typeof key !== "string") throw wrongType(field, "text or a number");
    if (old.hasIds && key !== String(Infinity)) throw unknownId(field, key);
    return palette.add(key, field);
  };
  const rows = [...old.rows];
  const numbers = changes.flatMap(({ x, y, key }, index) => {
    const terrain = palette.find(key) ?? add(key, `tiles[${index}].key`);
    const row = rows[y] === old.rows[y] ? rows[y]?.slice() : rows[y];
    if (row) {
      row[x] = terrain;
      rows[y] = row;
    }
    return [x, y, terrain];
  });
  return { ground: { ...old, palette, rows }, numbers: Int32Array.from(numbers) };
}

function draftGround(native: Native, { width, rows, palette, heights, fields }: Ground): void {
  const tiles = native.draftTiles(width, rows.length);
  for (const [y, row] of rows.entries()) tiles.set(row, y * width);
  if (heights) native.draftHeights().set(heights);
  for (const [index, key] of palette.keys.entries()) native.draftTerrain(key, palette.entries[index] as Terrain);
  native.draftFields(fields);
}

/** Calls `use` while wasm's draft has these parts of a scene, and the ground if there is one. */
export function withDraft<Result>(
  native: Native,
  ground: Ground | null,
  parts: Pick<SceneInput, "units" | "edges">,
  use: () => Result,
): Result {
  try {
    if (ground) draftGround(native, ground);
    native.draftFields(parts);
    return use();
  } finally {
    native.clearDraft();
  }
}
