// The scene: one JSON document that holds all that a result depends on. Each field is declared here once, and its
// type, check and default follow. tilereach/detail/fields.hpp lists the same names, with their values' bounds.
import { limits } from "../runtime/limits.ts";
import type { Field, Shape } from "./fields.ts";
import * as is from "./fields.ts";

export { limits };

/** In the order of `GridKind` in core. */
export const gridKinds = ["square", "square8", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"] as const;
export const zocRules = ["none", "stop", "forbid", "slide"] as const;
export const lastStepRules = ["pay", "anyLeft"] as const;
export const overlays = ["range", "attack", "danger", "turns", "mobility"] as const;
/** Every view of the page. */
export const viewNames = [...overlays, "sight", "shield", "front", "chokes", "unreachable", "compare"] as const;

export type GridKind = (typeof gridKinds)[number];
export type Overlay = (typeof overlays)[number];
export type ViewName = (typeof viewNames)[number];

const tileFields = { x: is.whole, y: is.whole };

/** Column and row, from 0 at the top left. */
export interface Tile extends Shape<typeof tileFields> {}

const tile: Field<Tile> = is.shape(tileFields);

export interface TileChange extends Tile {
  /** The tile's new terrain. */
  key: string;
}

/** A rectangle of tiles. */
export interface Box extends Tile {
  width: number;
  height: number;
}

/** From 0.01 to 9,999 with at most two decimals; `null` is impassable, and so is `Infinity`. */
export type Cost = number | null;

/** A string with one code point a tile, or terrain keys. */
export type Row = string | readonly string[];

// What is in a row is checked as it is encoded, which saves a pass over millions.
const rowOf = <Items>() =>
  is.custom<Items>((value) => typeof value === "string" || Array.isArray(value), "text or a list");

const terrainEffectFields = {
  /** Entering is paid, then leaves 0 MP. */
  stops: is.optional(is.flag),
  /** No move ends here, unless the unit stays where it is. */
  passOnly: is.optional(is.flag),
  /** From 0 to 9,999. Entering adds it to a path's harm, and costs no MP. */
  harm: is.optional(is.whole),
};

/** What a terrain does to a unit, besides its cost. */
export interface TerrainEffect extends Shape<typeof terrainEffectFields> {}

const terrainFields = {
  cost: is.cost,
  name: is.optional(is.text),
  color: is.optional(is.text),
  ...terrainEffectFields,
  /** Blocks sight. */
  opaque: is.optional(is.flag),
  /** The tile is visible only from one step away or less. */
  hides: is.optional(is.flag),
  /** The key of the terrain of the scene's `preset` whose costs it took. The solver ignores it. */
  standsFor: is.optional(is.text),
};

export interface Terrain extends Shape<typeof terrainFields> {}

/** A string of digits, or numbers from -9,999 to 9,999 with at most two decimals. */
export type HeightRow = string | readonly number[];

const effectFields = {
  /** Replaces the cost of the tile entered, and ignores height. `null` bars the step. */
  cost: is.optional(is.cost),
  /** Added to the step. */
  extra: is.optional(is.decimal),
  /** The step is paid, then leaves 0 MP. */
  stops: is.optional(is.flag),
};

/** What an edge does to the step across it. */
export interface EdgeEffect extends Shape<typeof effectFields> {}

const edgeKindFields = {
  name: is.optional(is.text),
  color: is.optional(is.text),
  ...effectFields,
  /** Blocks sight, both ways. */
  opaque: is.optional(is.flag),
};

export interface EdgeKind extends Shape<typeof edgeKindFields> {}

const edgeFields = {
  /** A key of `edgeKinds`. */
  kind: is.text,
  from: tile,
  to: tile,
  /** It changes only the step from `from` to `to`. */
  oneWay: is.optional(is.flag),
};

/** Between tiles that are not neighbours it is a passage: a step of its own. */
export interface Edge extends Shape<typeof edgeFields> {}

const terrainKeys = is.list(is.text, limits.terrains);

const crossingFields = {
  /** A key of `edgeKinds`. */
  kind: is.text,
  from: terrainKeys,
  to: terrainKeys,
};

/** A one-way edge on every step between neighbours from a terrain in `from` to one in `to`. */
export interface Crossing extends Shape<typeof crossingFields> {}

/** The least and the most grid distance that one weapon can hit. */
export type Reach = readonly [min: number, max: number];

/** One weapon, or up to 8. */
export type Attack = Reach | readonly Reach[];

const reach = is.pair(is.whole, "[min, max]");
const attack: Field<Attack> = is.either(
  (value) => Array.isArray(value) && Array.isArray(value[0]),
  is.list(reach, limits.weapons),
  reach,
);

const traitFields = {
  /** MP a turn. */
  mp: is.optional(is.decimal),
  /** The grid distances that it can hit. Default: none. */
  attack: is.optional(attack),
  /** Attacks only from where its turn begins, and needs no sight. */
  indirect: is.optional(is.flag),
  /** Ignores zones of control. */
  skirmisher: is.optional(is.flag),
  /** Has a zone of control. Default: true. */
  zoc: is.optional(is.flag),
  /** It may pass enemies, but not stop on them. */
  passEnemies: is.optional(is.flag),
  /** From 1 to 8. On squares it covers size by size tiles from `x`, `y`; on hexes, those within size - 1. */
  size: is.optional(is.whole),
  /** The most that one step may rise. Default: no limit. */
  climb: is.optional(is.decimal),
  /** The most that one step may fall. Default: no limit. */
  drop: is.optional(is.decimal),
  /** Times the rise, this is added to a step. Default: 0. */
  climbCost: is.optional(is.decimal),
  /** How many steps on the grid it sees. Default: no limit. */
  vision: is.optional(is.whole),
};

/** What a unit takes from its class, unless it has its own. */
export interface Traits extends Shape<typeof traitFields> {}

export const traitNames = Object.keys(traitFields) as (keyof Traits)[];

const classFields = {
  ...traitFields,
  /** Its own cost for some terrain keys. */
  costs: is.filled(is.record(is.cost), {}),
  /** For some terrain keys, what replaces their `stops`, `passOnly` and `harm` together. `{}` is none. */
  terrain: is.optional(is.record<TerrainEffect>(is.shape(terrainEffectFields))),
  /** For some kinds of edge, what replaces their whole effect. `{}` is none. */
  edges: is.optional(is.record<EdgeEffect>(is.shape(effectFields))),
};

export interface UnitClass extends Shape<typeof classFields> {}

const teamNumber = is.narrowed(is.whole, (team) => Math.abs(team) < 1e9, "a whole number of at most nine digits");

const teamFields = {
  name: is.optional(is.text),
  color: is.optional(is.text),
  /** Teams of one side are allies. Default: the team's own number. */
  side: is.optional(teamNumber),
};

export interface Team extends Shape<typeof teamFields> {}

const teamKey = is.narrowed(is.text, (key) => /^(0|-?[1-9]\d{0,8})$/.test(key), "named by a team's number");

export const unitFields = {
  x: is.whole,
  y: is.whole,
  ...traitFields,
  /** The grid distances that it can hit. `null` takes away its class's. */
  attack: is.optional(is.nullable(attack)),
  /** The most that one step may rise. `null` takes away its class's limit. */
  climb: is.optional(is.nullable(is.decimal)),
  /** The most that one step may fall. `null` takes away its class's limit. */
  drop: is.optional(is.nullable(is.decimal)),
  /** How many steps on the grid it sees. `null` takes away its class's limit. */
  vision: is.optional(is.nullable(is.whole)),
  /** MP in hand this turn, which may be more. Default: `mp`. */
  mpLeft: is.optional(is.decimal),
  /** It has moved this turn, so if it is `indirect` it hits nothing. */
  moved: is.optional(is.flag),
  /** Its next diagonal this turn is a second one. */
  oddDiagonal: is.optional(is.flag),
  /** The game's own name for it, unique in the scene. */
  id: is.optional(is.text),
  name: is.optional(is.text),
  class: is.optional(is.text),
  /** Default: 0. */
  team: is.optional(teamNumber),
};

/** A unit's own fields. It needs `mp` only if its class has none. */
export interface Unit extends Shape<typeof unitFields> {}

const ruleFields = {
  /** `stop`: entering a zone leaves 0 MP. `forbid`: no step from zone to zone. `slide`: a step within one
   * enemy's zone leaves 0 MP. Default: `none`. */
  zoc: is.optional(is.choice(zocRules), "none"),
  /** `anyLeft`: any MP above 0 buys a step. Default: `pay`. */
  lastStep: is.optional(is.choice(lastStepRules), "pay"),
  /** On `square8`, a diagonal's factor, from 1 to 2. Default: 1. */
  diagonalCost: is.optional(is.decimal, 1),
  /** On `square8`, whether a diagonal may pass beside an impassable tile. Default: false. */
  cutCorners: is.optional(is.flag, false),
  /** Default: true. */
  passAllies: is.optional(is.flag, true),
  /** Added for entering a tile that holds another unit. Default: 0. */
  passCost: is.optional(is.decimal, 0),
  /** On `square8`, added to every second diagonal of a move. Default: 0. */
  secondDiagonal: is.optional(is.decimal, 0),
  /** A unit attacks only from a tile on which it has MP left above 0. Default: false. */
  attackNeedsMp: is.optional(is.flag, false),
  /** A tile between two others blocks sight if it is higher than both. Default: false. */
  heightBlocksSight: is.optional(is.flag, false),
};

export interface Rules extends Shape<typeof ruleFields> {}

export const defaultRules: Readonly<Required<Rules>> = is.defaultsOf(ruleFields);

const shortText = (most: number) =>
  is.narrowed(is.text, (text) => text.length <= most, `text of at most ${most} characters`);
const noteText = shortText(limits.noteLength);

const noteFields = { ...tileFields, text: noteText };

export interface Note extends Shape<typeof noteFields> {}

/** An index in `units`, or the `tag` of an arrival. */
const unitOfStep = is.either((value) => typeof value === "string", is.text, is.whole);
const tilesOfStep = is.list(tile, limits.tilesInStep);
const stepOf = <const Name extends string, Own extends is.Fields>(name: Name, own: Own) =>
  is.shape({ do: is.choice([name]), ...own, note: is.optional(noteText) });

const step = is.variant("do", {
  /** The path begins on the unit's tile. After an ambush the unit has no MP left. */
  move: stepOf("move", { unit: unitOfStep, path: tilesOfStep, ambushed: is.optional(is.flag) }),
  defeat: stepOf("defeat", { unit: unitOfStep }),
  /** Other steps name the new unit by `tag`. */
  arrive: stepOf("arrive", { unit: is.shape(unitFields) as Field<Unit>, tag: is.text }),
  paint: stepOf("paint", { key: is.text, tiles: tilesOfStep }),
  /** The edge between two tiles becomes one of this kind. */
  door: stepOf("door", { from: tile, to: tile, kind: is.text }),
  /** `next` is the team whose turn begins. Default: the next by number. */
  endTurn: stepOf("endTurn", { next: is.optional(teamNumber) }),
});

/** One step of a plan. */
export type Step = NonNullable<(typeof step)["holds"]>;

const partFields = {
  version: is.filled(is.choice([1]), 1),
  /** Default: `square`. */
  grid: is.optional(is.choice(gridKinds)),
  map: is.list(rowOf<Row>()),
  /** In the map's shape. Default: flat ground. */
  heights: is.optional(is.list(rowOf<HeightRow>())),
  /** With no entry, a positive number costs itself, `.` costs 1 and `#` is impassable. */
  terrain: is.optional(is.record<Terrain>(is.shape(terrainFields))),
  edgeKinds: is.optional(is.record<EdgeKind>(is.shape(edgeKindFields))),
  edges: is.optional(is.list<Edge>(is.shape(edgeFields))),
  /** A step's own edge comes first, and then the first of these that fits. */
  crossings: is.optional(is.list<Crossing>(is.shape(crossingFields))),
  classes: is.optional(is.record<UnitClass>(is.shape(classFields))),
  /** By number. A team needs no entry. */
  teams: is.optional(is.record<Team>(is.shape(teamFields), teamKey)),
  units: is.filled(is.list<Unit>(is.shape(unitFields)), []),
  rules: is.optional<Rules>(is.shape(ruleFields)),
  /** Tiles that the armies race for. The solver ignores them. */
  objectives: is.optional(is.list(tile)),
  /** The name in `presets` of the game whose costs the page gave the scene. The solver ignores it. */
  preset: is.optional(is.text),
};

const comparisonFields = {
  /** The scene to compare with, which has no view of its own. Default: this one. */
  before: is.optional(is.shape(partFields)),
  /** The class that the selected unit has there. Default: its own. */
  class: is.optional(is.text),
};

const viewFields = {
  unit: is.optional(is.whole),
  target: is.optional(tile),
  show: is.optional(is.choice(viewNames)),
  /** The units whose ranges stay on show. */
  kept: is.optional(is.list(is.whole)),
  /** The unit that `shield` guards. */
  ally: is.optional(is.whole),
  /** The team whose side's view of the map is on show. Default: no fog. */
  fog: is.optional(teamNumber),
  /** Whether the path on show is the safest. */
  safest: is.optional(is.flag),
  /** Whether other units are in the way in `front`. */
  unitsBlock: is.optional(is.flag),
  /** How many of the plan's steps have been played. Without it Play is off, and the level itself is on show. */
  step: is.optional(is.whole),
  /** What `compare` compares with. */
  compare: is.optional(is.shape(comparisonFields)),
};

/** What the page shows. The solver ignores it. */
export interface View extends Shape<typeof viewFields> {}

/** The solver ignores all but the parts. */
export const sceneFields = {
  ...partFields,
  title: is.optional(shortText(limits.titleLength)),
  notes: is.optional(is.list<Note>(is.shape(noteFields), limits.notes)),
  /** What happens after the deployment, which is `units`. */
  plan: is.optional(is.list<Step>(step, limits.steps)),
  view: is.optional<View>(is.shape(viewFields)),
};

export interface Scene extends Shape<typeof sceneFields> {}

const oneCodePoint = /^.$/su;
const loneSurrogate = /\p{Surrogate}/u;

/** A row of these keys: a string if `keys`, which must hold all of them, are one code point each. */
export function rowMaker(keys: Iterable<string>): (row: string[]) => Row {
  const isCompact = [...keys].every((key) => oneCodePoint.test(key) && !loneSurrogate.test(key));
  return isCompact ? (row) => row.join("") : (row) => row;
}
