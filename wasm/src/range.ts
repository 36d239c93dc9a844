// Where one unit can go this turn, by which path, and why not elsewhere.
import type { Engine } from "./engine.ts";
import { wrongType } from "./errors.ts";
import type { Levels } from "./levels.ts";
import { type Native, obstacles, unwrap } from "./native-types.ts";
import { checkedInteger, coordinate, fromHundredths } from "./numbers.ts";
import type { Position } from "./position.ts";
import type { Box, Tile } from "./scene.ts";
import { type Method, methods, Story, type Trace } from "./story.ts";

/** Why a unit cannot stop on a tile. docs/rules.md gives the order in which they are tried. */
export interface Reason {
  reason:
    | "offMap"
    | "impassable"
    | "occupied"
    | "shortOfMp"
    | "zone"
    | "blocked"
    | "cutOff"
    | "wall"
    | "tooHigh"
    | "noRoom"
    | "passOnly"
    | "stopped";
  /** The least MP that would bring the tile into reach, if any would. */
  mpNeeded: number | null;
}

export interface ReachedTile extends Tile {
  /** MP left on arrival, which may be 0. */
  remaining: number;
  canStop: boolean;
}

/** The numbers before the tiles, in `listOf` of numbers.hpp. */
const listHead = 6;

type Visit = (x: number, y: number, remaining: number) => void;

/** A larger table is copied out at once, because solving it again would take too long. */
const mostTilesLeftInWasm = 10_000;

/**
 * A value: it stays right whatever is asked later. Most ranges are read and dropped before the next is
 * asked for, so the table stays in wasm. One that is read after that is solved again, and keeps a copy.
 */
export class Range {
  /** The unit's index. */
  readonly unit: number;
  /** Tiles with a remaining value, the start and allies' tiles among them. */
  readonly count: number;
  readonly #engine: Engine;
  readonly #position: Position;
  readonly #x: number;
  readonly #y: number;
  readonly #mp: number;
  #solve: number;
  #copy: Levels | undefined;

  /** @internal Of the range that was just solved. */
  constructor(position: Position, unit: number) {
    const { engine } = position.setup;
    const { lastRange } = engine;
    const { x, y, mp } = lastRange.query;
    this.unit = unit;
    this.count = lastRange.count;
    this.#engine = engine;
    this.#position = position;
    this.#x = x;
    this.#y = y;
    this.#mp = mp;
    this.#solve = engine.solves;
    if (this.count > mostTilesLeftInWasm) this.#copy = lastRange.copy();
  }

  get start(): Tile {
    return { x: this.#x, y: this.#y };
  }

  /** The MP that the unit set out with. */
  get mp(): number {
    return this.#mp / 100;
  }

  /** Holds every tile in reach. It may be larger than they need. */
  get bounds(): Box {
    return this.#levels().bounds;
  }

  /** Which solver found it. The answer is the same either way. */
  get solver(): Levels["solver"] {
    return this.#levels().solver;
  }

  /** MP left on arrival, which may be 0; `null` out of reach or off the map. */
  remaining(x: number, y: number): number | null {
    return this.#levels().remaining(x, y);
  }

  /** Whether the tile is in reach and a move can end on it. */
  canStop(x: number, y: number): boolean {
    return this.remaining(x, y) !== null && this.#mayEndOn(x, y);
  }

  /** Calls `visit` for every tile in reach, in reading order, and makes no objects. It may ask anything of any board. */
  forEach(visit: Visit): void {
    // This is kept short, so that it is compiled into its caller, and `visit` into both.
    const engine = this.#engine;
    const head = this.#list();
    const { words, listings, mpByLevel } = engine;
    const left = words[head] as number;
    const top = words[head + 1] as number;
    const end = (words[head + 2] as number) + head + listHead;
    let at = head + listHead;
    // It ends early if `visit` lists another range, or makes the memory grow.
    while (at < end && engine.listings === listings && at < words.length) {
      const listed = words[at++] as number;
      visit(left + (listed & 255), top + (listed >> 16), mpByLevel[(listed >> 8) & 255] as number);
    }
    if (at - head - listHead < this.count) this.#visitCopy(visit, at - head - listHead);
  }

  /** Every tile in reach, in reading order. */
  tiles(): ReachedTile[] {
    const tiles: ReachedTile[] = [];
    this.forEach((x, y, remaining) => {
      tiles.push({ x, y, remaining, canStop: this.#mayEndOn(x, y) });
    });
    return tiles;
  }

  /** The enemies that the unit can attack from a tile that it can stop on, by index, ascending. */
  targets(): number[] {
    return this.#engine.numbersAt(this.#inWasm().targets());
  }

  /** Where the unit can stop and hit a tile: most MP left first, then in reading order. */
  attackFrom(x: number, y: number): Tile[] {
    return this.#engine.tilesAt(this.#inWasm().attackFrom(coordinate(x), coordinate(y)));
  }

  /** The same for hitting another unit. */
  attackOn(unit: number): Tile[] {
    return this.#engine.tilesAt(this.#inWasm().attackOn(checkedInteger(unit, "unit")));
  }

  /** A legal path of least cost from the start to the tile, both included; `null` out of reach. */
  pathTo(x: number, y: number): Tile[] | null {
    return this.remaining(x, y) === null ? null : this.#engine.tilesAt(this.#inWasm().pathTo(x, y));
  }

  /** Aligned numbers with "-" out of reach; or, `classic`, 0 out of reach and no spaces if all are one digit. */
  table(style: "aligned" | "classic" = "aligned"): string {
    if (style !== "aligned" && style !== "classic") throw wrongType("style", "aligned | classic");
    return this.#inWasm().table(style === "classic");
  }

  /** `null` if the unit can stop there. It may search the whole map. */
  whyNot(x: number, y: number): Reason | null {
    const { obstacle, mpNeeded } = unwrap(this.#inWasm().whyNot(coordinate(x), coordinate(y)));
    const reason = obstacles[obstacle] as Reason["reason"] | null;
    return reason && { reason, mpNeeded: fromHundredths(mpNeeded) };
  }

  /** How a classic method would fill this table. */
  trace(method: Method): Trace {
    return this.story(method).trace();
  }

  /** @internal */
  story(method: Method): Story {
    if (!methods.includes(method)) throw wrongType("method", methods.join(" | "));
    return new Story(this.#inWasm().story(methods.indexOf(method)));
  }

  /** @deprecated It serves the page's lessons. Some rules make this path illegal or too dear, so use `pathTo`. */
  highestNeighbourPath(x: number, y: number): Tile[] | null {
    return this.remaining(x, y) === null ? null : this.#inWasm().highestNeighbourPath(x, y);
  }

  /** @deprecated It serves the page's lessons: the wrong table of a solver that pays for the tile it leaves. */
  payingForTileLeft(): Levels {
    this.#inWasm().solvePayingForTileLeft();
    this.#engine.solves++;
    return this.#engine.lastRange.copy();
  }

  #mayEndOn(x: number, y: number): boolean {
    return (x === this.#x && y === this.#y) || this.#engine.native.canStand(this.#position.inWasm(), this.unit, x, y);
  }

  /** Lists the tiles in wasm, and returns where the list is in the engine's `words`. */
  #list(): number {
    const engine = this.#engine;
    const head = this.#inWasm().listBytes() >> 2;
    engine.listings++;
    if (engine.words[head + 3] !== 0) engine.priceLevels(head + 3);
    return head;
  }

  /** The rest of `forEach`, from a list that no other call can touch. */
  #visitCopy(visit: Visit, done: number): void {
    const list = this.#inWasm().copyOfTiles();
    for (let at = 2 * done; at < list.length; at += 2) {
      const place = list[at] as number;
      visit(place & 0xffff, place >> 16, (list[at + 1] as number) / 100);
    }
  }

  #levels(): Levels {
    if (this.#copy) return this.#copy;
    if (this.#solve === this.#engine.solves) return this.#engine.lastRange;
    this.#inWasm();
    this.#copy = this.#engine.lastRange.copy();
    return this.#copy;
  }

  #inWasm(): Native {
    const engine = this.#engine;
    if (this.#solve !== engine.solves) {
      engine.solve(this.#position.inWasm(), this.unit, this.#x, this.#y, this.#mp);
      this.#solve = engine.solves;
    }
    return engine.native;
  }
}
