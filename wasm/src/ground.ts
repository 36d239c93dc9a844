// A board's map and costs in compact form, from which its wasm copy can be made at any time.
import { pastLimit, TileReachError, wrongType } from "./errors.ts";
import { type Native, unwrap } from "./native-types.ts";
import { absent, clamped, toHundredths } from "./numbers.ts";
import { defaultRules, gridKinds, lastStepRules, limits, type Row, type Scene, type Unit, zocRules } from "./scene.ts";

/** Terrain keys with their costs, by index. */
export class Palette {
  readonly keys: string[];
  readonly costs: number[];
  readonly #indices: Map<string, number>;
  readonly #native: Native;

  constructor(native: Native, keys: string[], costs: number[]) {
    this.#native = native;
    this.keys = keys;
    this.costs = costs;
    this.#indices = new Map(keys.map((key, index) => [key, index]));
  }

  copy(): Palette {
    return new Palette(this.#native, [...this.keys], [...this.costs]);
  }

  find(key: string): number | undefined {
    return this.#indices.get(key);
  }

  /** Adds a key that has no entry, at the cost it implies. Returns its index. */
  add(key: string, field: string): number {
    if (typeof key !== "string") throw wrongType(field, "text");
    if (this.keys.length === limits.terrains) throw pastLimit("limit.terrains");
    this.costs.push(unwrap(this.#native.impliedCost(key, field)) ?? absent);
    this.#indices.set(key, this.keys.length);
    return this.keys.push(key) - 1;
  }
}

export interface Ground extends Pick<Scene, "grid" | "classes" | "rules"> {
  width: number;
  /** Indices into the palette. Boards share the rows in which they do not differ. */
  rows: readonly Uint16Array[];
  palette: Palette;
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
    if (keys.length !== width) {
      const params = { field: `map[${y}]`, found: keys.length, width };
      const message = `${params.field} is ${keys.length} wide, but the map is ${width} wide.`;
      throw new TileReachError({ code: "scene.ragged", params, message });
    }
    const encoded = tiles.subarray(y * width, (y + 1) * width);
    for (let x = 0; x < width; x++) {
      const key = keys[x] as string;
      encoded[x] = palette.find(key) ?? palette.add(key, `map[${y}][${x}]`);
    }
    return encoded;
  });
}

/** `scene` has been through `checkScene`. */
export function groundOf(native: Native, { grid, map, terrain = {}, classes, rules }: Scene): Ground {
  const palette = new Palette(
    native,
    Object.keys(terrain),
    Object.values(terrain).map(({ cost }) => toHundredths(cost)),
  );
  const width = keysOf(map[0] ?? "").length;
  const rows = encodedRows(map, width, palette);
  for (const [name, { costs }] of Object.entries(classes ?? {})) {
    for (const key of Object.keys(costs)) {
      // A key that could never be on the map is a typo.
      if (palette.find(key) === undefined) unwrap(native.impliedCost(key, `classes.${name.slice(0, 60)}.costs`));
    }
  }
  return { grid, classes, rules, width, rows, palette };
}

function addGround(native: Native, { grid = "square", width, rows, palette, classes = {}, rules = {} }: Ground): void {
  const tiles = native.layOut(gridKinds.indexOf(grid), width, rows.length);
  for (const [y, row] of rows.entries()) tiles.set(row, y * width);
  for (const [index, key] of palette.keys.entries()) native.addTerrain(key, palette.costs[index] as number);
  for (const [name, { costs }] of Object.entries(classes)) {
    native.addClass(name);
    for (const [key, cost] of Object.entries(costs)) native.addClassCost(key, toHundredths(cost));
  }
  native.setRules(
    zocRules.indexOf(rules.zoc ?? defaultRules.zoc),
    lastStepRules.indexOf(rules.lastStep ?? defaultRules.lastStep),
    toHundredths(rules.diagonalCost ?? defaultRules.diagonalCost),
    rules.cutCorners ?? defaultRules.cutCorners,
    rules.passAllies ?? defaultRules.passAllies,
  );
}

function addUnit(native: Native, { x, y, mp, mpLeft, team = 0, attack, ...unit }: Unit): void {
  const [min, max] = attack ? [clamped(attack[0]), clamped(attack[1])] : [absent, absent];
  const { indirect = false, skirmisher = false, zoc = true } = unit;
  native.addUnit(
    clamped(x),
    clamped(y),
    toHundredths(mp),
    toHundredths(mpLeft),
    team,
    min,
    max,
    indirect,
    skirmisher,
    zoc,
  );
  if (unit.class !== undefined) native.setUnitClass(unit.class);
}

/** Calls `use` while the scene is wasm's draft. With no ground the draft holds the units alone. */
export function withDraft<Result>(
  native: Native,
  ground: Ground | null,
  units: readonly Unit[],
  use: () => Result,
): Result {
  try {
    if (ground) addGround(native, ground);
    for (const unit of units) addUnit(native, unit);
    return use();
  } finally {
    native.clearDraft();
  }
}
