// A setup after some moves. It is the position before it and one move, so making one copies nothing.
import { slots } from "./engine.ts";
import type { NativeBoard } from "./native-types.ts";
import { coordinate } from "./numbers.ts";
import type { Unit } from "./scene.ts";
import type { Setup } from "./setup.ts";
import { isObject } from "./shapes.ts";

/** A chain of moves is cut at this length, or at the army's size. So old positions are freed, at a fixed cost a move. */
const shortestChain = 128;

/** For more than this many, a new army is made sooner. */
const mostMovesAtOnce = 16;

/** Whether `input` is `unit`, wherever it stands. */
function isSameUnit(input: unknown, unit: Unit): input is Unit {
  if (!isObject(input) || !Number.isInteger(input.x) || !Number.isInteger(input.y)) return false;
  let fields = 0;
  for (const name in input) {
    const [given, own] = [input[name], unit[name as keyof Unit]];
    const isSamePair =
      Array.isArray(given) &&
      Array.isArray(own) &&
      given.length === 2 &&
      given.every((end, index) => end === own[index]);
    if (own === undefined || !(given === own || isSamePair || name === "x" || name === "y")) return false;
    fields++;
  }
  return fields === Object.keys(unit).length;
}

export class Position {
  readonly setup: Setup;
  #before: Position | null = null;
  #unit = 0;
  #x = 0;
  #y = 0;
  #chainLength = 0;
  /** At the start of a chain, x and y of each unit, unless they are the setup's own. */
  #places: Int32Array | null = null;
  #ticket = 0;
  #board: NativeBoard = 0;

  constructor(setup: Setup) {
    this.setup = setup;
  }

  get #hasMoves(): boolean {
    return this.#before !== null || this.#places !== null;
  }

  inWasm(): NativeBoard {
    const { engine } = this.setup;
    if (engine.tickets - this.#ticket < slots) return this.#board;
    if (!this.#hasMoves) return this.setup.inWasm();
    const base = this.setup.inWasm();
    return this.#keep(engine.native.placeAll(this.#nextSlot(), base, this.#allPlaces()));
  }

  /** An `x` that is `absent` removes the unit. */
  after(unit: number, x: number, y: number): Position {
    const { engine, parts } = this.setup;
    let board = this.inWasm();
    // A position that a search keeps branching from must not lose its slot to its own branches.
    if (this.#hasMoves && engine.tickets - this.#ticket > slots / 2) {
      board = this.#keep(engine.native.keepAgain(this.#nextSlot(), board));
    }
    const next = new Position(this.setup);
    next.#keep(engine.native.move(this.#nextSlot(), board, unit, x, y));
    if (this.#chainLength >= Math.max(shortestChain, parts.units.length)) {
      this.#places = this.#allPlaces();
      this.#before = null;
      this.#chainLength = 0;
    }
    next.#before = this;
    next.#unit = unit;
    next.#x = x;
    next.#y = y;
    next.#chainLength = this.#chainLength + 1;
    return next;
  }

  /** This position after some moves, if `units` are its own with a few elsewhere. Most new armies are. */
  afterMovesTo(units: unknown): Position | null {
    const own = this.setup.parts.units;
    if (!Array.isArray(units) || units.length !== own.length) return null;
    const places = this.#allPlaces();
    const moves: [unit: number, x: number, y: number][] = [];
    for (const [index, unit] of own.entries()) {
      const given: unknown = units[index];
      if (!isSameUnit(given, unit)) return null;
      if (given.x === places[2 * index] && given.y === places[2 * index + 1]) continue;
      if (moves.push([index, coordinate(given.x), coordinate(given.y)]) > mostMovesAtOnce) return null;
    }
    try {
      return moves.reduce((position: Position, move) => position.after(...move), this);
    } catch {
      // Two have changed places, one has come back, or the army is wrong. A new army settles which.
      return null;
    }
  }

  /** The same moves on a setup that has the same units. */
  on(setup: Setup): Position {
    const position = new Position(setup);
    if (this.#hasMoves) position.#places = this.#allPlaces();
    return position;
  }

  #nextSlot(): number {
    return (this.setup.engine.tickets + 1) % slots;
  }

  #keep(board: NativeBoard): NativeBoard {
    const { engine } = this.setup;
    this.#board = engine.checked(board);
    this.#ticket = ++engine.tickets;
    return board;
  }

  #allPlaces(): Int32Array {
    const chain: Position[] = [];
    let first: Position = this;
    for (; first.#before; first = first.#before) chain.push(first);
    const places = first.#places?.slice() ?? this.#placesInSetup();
    for (const move of chain.reverse()) {
      places[2 * move.#unit] = move.#x;
      places[2 * move.#unit + 1] = move.#y;
    }
    return places;
  }

  #placesInSetup(): Int32Array {
    const { units } = this.setup.parts;
    const places = new Int32Array(2 * units.length);
    units.forEach(({ x, y }, index) => {
      places[2 * index] = x;
      places[2 * index + 1] = y;
    });
    return places;
  }
}
