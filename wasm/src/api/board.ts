// A checked scene, ready for queries.

import { latestSlot } from "../runtime/cache.ts";
import { wrongType } from "../runtime/errors.ts";
import {
  type Fallible,
  type Native,
  type NativeProgress,
  obstacles,
  type Slot,
  unwrap,
} from "../runtime/native-types.ts";
import { absent, checkedInteger, checkedPoints, coordinate, fromHundredths } from "../runtime/numbers.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { checkChange, checkUnits } from "../schema/checks.ts";
import type { Cost, Tile, TileChange, Unit } from "../schema/scene.ts";
import { type FullUnit, fullUnit } from "../schema/units.ts";
import { type Attacker, type ChokePoint, type Front, frontOf } from "./analysis.ts";
import type { BoardState } from "./board-state.ts";
import type { Ground } from "./ground.ts";
import type { Range } from "./range.ts";
import { Table } from "./table.ts";

/** Asks about a unit as if it stood elsewhere or had other MP. `mp` also replaces `mpLeft`. */
export interface WhatIf {
  x?: number;
  y?: number;
  mp?: number;
}

export interface BoardChange {
  units?: readonly Unit[];
  /** A number stands for the key that it spells, as it does in a map. */
  tiles?: readonly (TileChange | (Tile & { key: number }))[];
  /** The seconds after which a query throws `limit.work`, on this board and those made from it. Default: 30. */
  timeLimit?: number;
}

export interface Approach {
  /** This turn's part of the way, from the unit's tile to one that it can stop on, which may be the same. */
  path: Tile[];
  /** Of the whole way. */
  cost: number;
}

/** Called now and then with the share done, from 0 to 1. Returning `false` throws `cancelled`. */
export type OnProgress = (share: number) => unknown;

export interface Route {
  path: Tile[];
  /** For each turn, the index in `path` where it ends. */
  stops: number[];
}

/** What came of following a path, as far as it was legal. */
export interface Walk {
  /** The steps' summed cost. */
  cost: number;
  mpLeft: number;
  /** Whether the whole path is legal and ends on a free tile. */
  canStop: boolean;
  /** The index of the first tile that could not be entered, and why. */
  illegal: {
    index: number;
    reason: Exclude<(typeof obstacles)[number], null | "occupied" | "cutOff" | "passOnly">;
  } | null;
}

function checkedTiles<Item extends Tile>(tiles: readonly Item[], field: string): readonly Item[] {
  if (!Array.isArray(tiles)) throw wrongType(field, "a list");
  return Array.from(tiles, (tile, index) => ({
    ...tile,
    x: checkedInteger(tile?.x, `${field}[${index}].x`),
    y: checkedInteger(tile?.y, `${field}[${index}].y`),
  }));
}

const withKeyAsText = ({ x, y, key }: Tile & { key: string | number }): TileChange => ({
  x,
  y,
  key: typeof key === "number" ? String(key) : key,
});

const packedTiles = (tiles: readonly Tile[], field: string) =>
  Int32Array.from(checkedTiles(tiles, field).flatMap(({ x, y }) => [x, y]));

/** How a board makes its ranges, which have more to offer in the full module. */
export type RangeClass<R extends Range> = new (state: BoardState, unit: number) => R;

/** A value: nothing changes it. Units are named by their index in the scene. */
export class Board<R extends Range = Range> {
  readonly width: number;
  readonly height: number;
  readonly #state: BoardState;
  readonly #Range: RangeClass<R>;

  /** @internal */
  constructor(state: BoardState, rangeClass: RangeClass<R>) {
    this.width = state.setup.ground.width;
    this.height = state.setup.ground.rows.length;
    this.#state = state;
    this.#Range = rangeClass;
  }

  /** What entering a tile costs; `null` if it is impassable or off the map. */
  cost(x: number, y: number, className?: string): Cost {
    if (className !== undefined && typeof className !== "string") throw wrongType("className", "text");
    return fromHundredths(unwrap(this.#native.cost(this.#inWasm(), coordinate(x, "x"), coordinate(y, "y"), className)));
  }

  /** The tile's terrain key; `null` off the map. */
  key(x: number, y: number): string | null {
    return this.#ground.palette.keys[this.#ground.rows[y]?.[x] ?? -1] ?? null;
  }

  /** Every terrain that has an entry or is on the map, with its cost to a unit of no class. */
  terrains(): { key: string; cost: Cost }[] {
    const { keys, entries } = this.#ground.palette;
    return entries.map(({ cost }, index) => ({ key: keys[index] as string, cost }));
  }

  /** A copy of one row as indices into `terrains()`; empty off the map. */
  terrainRow(y: number): Uint16Array {
    return this.#ground.rows[y]?.slice() ?? new Uint16Array();
  }

  /** The index of the unit that covers a tile, or `null`. */
  unitAt(x: number, y: number): number | null {
    const unit = this.#native.unitAt(this.#inWasm(), coordinate(x, "x"), coordinate(y, "y"));
    return unit === absent ? null : unit;
  }

  /** A copy of a unit, where it now stands; `null` if there is none, or it has been removed. */
  unit(index: number): FullUnit | null {
    const place = this.#native.placeOf(this.#inWasm(), coordinate(index, "index"));
    const unit = this.#state.setup.units[index];
    if (place < 0 || !unit) return null;
    return { ...structuredClone(fullUnit(unit, this.#ground.fields)), x: place & 0xffff, y: place >> 16 };
  }

  /** Each `unit`, by index. */
  units(): (Unit | null)[] {
    return this.#state.setup.units.map((_, index) => this.unit(index));
  }

  /** Where a unit can go this turn. A what-if off the map or on another unit throws. */
  range(unit: number, whatIf?: WhatIf): R {
    const x = whatIf?.x === undefined ? absent : checkedInteger(whatIf.x, "whatIf.x");
    const y = whatIf?.y === undefined ? absent : checkedInteger(whatIf.y, "whatIf.y");
    const mp = whatIf?.mp === undefined ? absent : checkedPoints(whatIf.mp, "whatIf.mp");
    const { setup } = this.#state;
    const { native, cache } = setup.runtime;
    const outcome = native.solve(this.#inWasm(), checkedInteger(unit, "unit"), x, y, mp);
    cache.mark(latestSlot, outcome === 0 ? undefined : setup);
    setup.runtime.checked(outcome);
    return new this.#Range(this.#state, unit);
  }

  /** 1 on each tile that the unit can attack this turn, else 0. */
  attack(unit: number): Table {
    return new Table(this.width, unwrap(this.#native.attack(this.#inWasm(), checkedInteger(unit, "unit"))));
  }

  /** 1 on each tile that the unit sees from where it stands, else 0. */
  sight(unit: number, onProgress?: OnProgress): Table {
    return this.#overlay("sight", checkedInteger(unit, "unit"), onProgress);
  }

  /** How many units of other teams can attack each tile. */
  danger(team: number, onProgress?: OnProgress): Table {
    return this.#overlay("danger", checkedInteger(team, "team"), onProgress);
  }

  /** The units that `danger` counts on one tile. */
  threats(team: number, x: number, y: number): number[] {
    return unwrap(
      this.#native.threats(this.#inWasm(), checkedInteger(team, "team"), coordinate(x, "x"), coordinate(y, "y")),
    );
  }

  /** The fewest turns after which the unit can stand on each tile: 0 for its own, `null` for never. */
  turns(unit: number, onProgress?: OnProgress): Table {
    return this.#overlay("turns", checkedInteger(unit, "unit"), onProgress);
  }

  /** The count of the unit's range from each tile that it could stand on. */
  mobility(unit: number, onProgress?: OnProgress): Table {
    return this.#overlay("mobility", checkedInteger(unit, "unit"), onProgress);
  }

  /**
   * For each tile that the unit can stop on, how many enemies could attack it once it stands there. With `of`, another
   * unit's index, how many could then attack that one.
   */
  exposure(unit: number, options?: { of?: number }, onProgress?: OnProgress): Table {
    const of = options?.of === undefined ? absent : checkedInteger(options.of, "of");
    return this.#table(onProgress, (progress) =>
      this.#native.exposure(this.#inWasm(), checkedInteger(unit, "unit"), of, progress),
    );
  }

  /** The enemies that could attack a unit where it stands, each with its path. */
  attackers(unit: number): Attacker[] {
    return unwrap(this.#native.attackers(this.#inWasm(), checkedInteger(unit, "unit")));
  }

  /** Which team reaches each tile first and on which turn, and each team's turns to some objectives. */
  front(objectives: readonly Tile[] = [], onProgress?: OnProgress): Front {
    const numbers = packedTiles(objectives, "objectives");
    const found = this.#reporting(onProgress, (progress) => this.#native.front(this.#inWasm(), numbers, progress));
    return frontOf(found, this.width, objectives.length);
  }

  /** The narrow places on the unit's ways between open ground or between the teams. */
  chokePoints(unit: number, onProgress?: OnProgress): ChokePoint[] {
    return this.#reporting(onProgress, (progress) =>
      this.#native.chokePoints(this.#inWasm(), checkedInteger(unit, "unit"), progress),
    );
  }

  /** 1 on ground that no unit of this one's class and team can ever reach, else 0; `null` where it cannot stand. */
  unreachable(unit: number, onProgress?: OnProgress): Table {
    return this.#overlay("unreachable", checkedInteger(unit, "unit"), onProgress);
  }

  /** The way to a tile in the fewest turns; `null` if the unit can never stand there. */
  route(unit: number, x: number, y: number): Route | null {
    const route = unwrap(
      this.#native.route(this.#inWasm(), checkedInteger(unit, "unit"), coordinate(x, "x"), coordinate(y, "y")),
    );
    return route.path.length > 0 ? route : null;
  }

  /** The cost of a path that begins on the unit's tile, or its first illegal step. */
  walk(unit: number, path: readonly Tile[]): Walk {
    const numbers = packedTiles(path, "path");
    const { obstacle, tilesReached, cost, mpLeft, canStop } = unwrap(
      this.#native.walk(this.#inWasm(), checkedInteger(unit, "unit"), numbers),
    );
    const reason = obstacles[obstacle] as NonNullable<Walk["illegal"]>["reason"] | null;
    return { cost: cost / 100, mpLeft: mpLeft / 100, canStop, illegal: reason && { index: tilesReached, reason } };
  }

  /** The least summed cost from each tile to one of `goals`, with no turn's end; `null` where no way leads. */
  distances(unit: number, goals: readonly Tile[], onProgress?: OnProgress): Table<Float64Array> {
    const numbers = packedTiles(goals, "goals");
    return this.#table(onProgress, (progress) =>
      this.#native.distances(this.#inWasm(), checkedInteger(unit, "unit"), numbers, progress),
    );
  }

  /** A cheapest way to the nearest goal, or `null`. With no `goals` they are the tiles next to an enemy. */
  approach(unit: number, goals?: readonly Tile[]): Approach | null {
    const runtime = this.#runtime;
    const index = checkedInteger(unit, "unit");
    const numbers = goals === undefined ? undefined : packedTiles(goals, "goals");
    const found = numbers
      ? runtime.native.approach(this.#inWasm(), index, numbers)
      : runtime.native.approachEnemy(this.#inWasm(), index);
    const path = runtime.tilesAt(found, 2);
    if (path.length === 0) return null;
    const { words } = runtime;
    return { path, cost: ((words[(found >> 2) + 1] as number) * 2 ** 30 + (words[(found >> 2) + 2] as number)) / 100 };
  }

  /**
   * A new board with a unit elsewhere, in time that grows with neither the map nor the army. It does not ask whether
   * the unit could get there, and spends no MP. A tile off the map or under another unit throws.
   */
  move(unit: number, x: number, y: number): Board<R> {
    return this.#of(this.#state.after(checkedInteger(unit, "unit"), checkedInteger(x, "x"), checkedInteger(y, "y")));
  }

  /** A new board without a unit. The others keep their indices. */
  remove(unit: number): Board<R> {
    return this.#of(this.#state.after(checkedInteger(unit, "unit"), absent, absent));
  }

  /** A new board with other units, in time that does not grow with the map, or with some tiles changed. */
  with(change: BoardChange): Board<R> {
    checkChange(change);
    const isArmyAlone = change.tiles === undefined && change.timeLimit === undefined;
    const moved = isArmyAlone ? this.#state.afterMovesTo(change.units) : null;
    if (moved) return this.#of(moved);
    const tiles = change.tiles === undefined ? undefined : checkedTiles(change.tiles, "tiles");
    const units = change.units === undefined ? undefined : checkUnits(change.units);
    let state = this.#state;
    const goOnWith = (next: BoardState) => {
      if (state !== this.#state) state.release();
      state = next;
    };
    if (tiles) goOnWith(state.withTiles(tiles.map(withKeyAsText)));
    if (units) goOnWith(state.withUnits(units));
    if (change.timeLimit !== undefined) goOnWith(state.withTimeLimit(change.timeLimit));
    return this.#of(state === this.#state ? state.copy() : state);
  }

  /** Frees the board's wasm memory now, which is never needed. Using the board again takes the memory back. */
  dispose(): void {
    this.#state.release();
  }

  get #runtime(): Runtime {
    return this.#state.setup.runtime;
  }

  get #native(): Native {
    return this.#state.setup.runtime.native;
  }

  get #ground(): Ground {
    return this.#state.setup.ground;
  }

  #of(state: BoardState): Board<R> {
    return new Board(state, this.#Range);
  }

  #inWasm(): Slot {
    return this.#state.inWasm();
  }

  #overlay(
    name: "sight" | "danger" | "turns" | "mobility" | "unreachable",
    of: number,
    onProgress?: OnProgress,
  ): Table {
    return this.#table<Table["values"]>(onProgress, (progress) => this.#native[name](this.#inWasm(), of, progress));
  }

  #table<Values extends Int16Array | Int32Array | Float64Array>(
    onProgress: OnProgress | undefined,
    find: (progress: NativeProgress) => Fallible<Values>,
  ): Table<Values> {
    return new Table(this.width, this.#reporting(onProgress, find));
  }

  #reporting<Value>(onProgress: OnProgress | undefined, find: (progress: NativeProgress) => Fallible<Value>): Value {
    const runtime = this.#runtime;
    const { restarts } = runtime;
    // An exception must not fly through wasm, which would not unwind.
    const thrown: unknown[] = [];
    const result = find((share) => {
      let goesOn = false;
      try {
        goesOn = onProgress?.(share) !== false;
      } catch (error) {
        thrown.push(error);
      }
      // If a query in the callback ran out of memory, what this one was working on is gone too.
      return runtime.restarts === restarts ? goesOn : runtime.giveUp();
    });
    if (thrown.length > 0) throw thrown[0];
    return unwrap(result);
  }
}
