// The scene: one JSON document that holds all that a result depends on.

/** In the order of `GridKind` in core. */
export const gridKinds = ["square", "square8", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"] as const;
export const zocRules = ["none", "stop", "forbid"] as const;
export const lastStepRules = ["pay", "anyLeft"] as const;
export const overlays = ["range", "attack", "danger", "turns", "mobility"] as const;

export type GridKind = (typeof gridKinds)[number];
export type Overlay = (typeof overlays)[number];

/** Column and row, from 0 at the top left. */
export interface Tile {
  x: number;
  y: number;
}

/** A rectangle of tiles. */
export interface Box extends Tile {
  width: number;
  height: number;
}

/** From 0.01 to 9,999 with at most two decimals; `null` is impassable. */
export type Cost = number | null;

/** A string with one code point a tile, or terrain keys. */
export type Row = string | readonly string[];

export interface Terrain {
  cost: Cost;
  name?: string;
  color?: string;
}

export interface UnitClass {
  /** Its own cost for some terrain keys. */
  costs: Record<string, Cost>;
  /** What the page gives a unit that takes the class. The solver ignores it. */
  mp?: number;
}

export interface Unit extends Tile {
  /** MP a turn. */
  mp: number;
  /** MP in hand this turn, which may be more. Default: `mp`. */
  mpLeft?: number;
  name?: string;
  class?: string;
  /** Every other team is an enemy. Default: 0. */
  team?: number;
  /** The least and the most grid distance that it can hit. Default: none. */
  attack?: readonly [number, number];
  /** Attacks only from where it stands. */
  indirect?: boolean;
  /** Ignores zones of control. */
  skirmisher?: boolean;
  /** Has a zone of control. Default: true. */
  zoc?: boolean;
}

export interface Rules {
  /** `stop`: entering a zone leaves 0 MP. `forbid`: no step from zone to zone. Default: `none`. */
  zoc?: (typeof zocRules)[number];
  /** `anyLeft`: any MP above 0 buys a step. Default: `pay`. */
  lastStep?: (typeof lastStepRules)[number];
  /** On `square8`, a diagonal's factor, from 1 to 2. Default: 1. */
  diagonalCost?: number;
  /** On `square8`, whether a diagonal may pass beside an impassable tile. Default: false. */
  cutCorners?: boolean;
  /** Default: true. */
  passAllies?: boolean;
}

/** What the page shows. The solver ignores it. */
export interface View {
  unit?: number;
  target?: Tile;
  show?: Overlay;
}

export interface Scene {
  version: 1;
  /** Default: `square`. */
  grid?: GridKind;
  map: readonly Row[];
  /** With no entry, a positive number costs itself, `.` costs 1 and `#` is impassable. */
  terrain?: Record<string, Terrain>;
  classes?: Record<string, UnitClass>;
  units: readonly Unit[];
  rules?: Rules;
  view?: View;
}

export const defaultRules: Readonly<Required<Rules>> = {
  zoc: "none",
  lastStep: "pay",
  diagonalCost: 1,
  cutCorners: false,
  passAllies: true,
};

/** The most that any input may have. */
export const limits = {
  side: 2048,
  bytes: 32 * 2 ** 20,
  terrains: 4096,
  classes: 256,
  units: 2000,
  cost: 9999,
  mp: 10_000_000,
  attackDistance: 64,
  nesting: 64,
} as const;

const oneCodePoint = /^.$/su;
const loneSurrogate = /\p{Surrogate}/u;

/** A row of these keys: a string if `keys`, which must hold all of them, are one code point each. */
export function rowMaker(keys: Iterable<string>): (row: string[]) => Row {
  const isCompact = [...keys].every((key) => oneCodePoint.test(key) && !loneSurrogate.test(key));
  return isCompact ? (row) => row.join("") : (row) => row;
}
