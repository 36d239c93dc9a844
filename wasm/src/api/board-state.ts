// What a board is, in JavaScript's own memory. Its copy in wasm may be dropped from the cache, and is then made again.
import type { CacheEntry, Tags } from "../runtime/cache.ts";
import { limits } from "../runtime/limits.ts";
import type { Outcome, Slot } from "../runtime/native-types.ts";
import { coordinate } from "../runtime/numbers.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { TileChange, Unit } from "../schema/scene.ts";
import { isObject } from "../schema/shapes.ts";
import { type Ground, groundWith, withDraft } from "./ground.ts";

/** What all the boards share that differ only by moves. */
export interface Setup extends Tags {
  readonly runtime: Runtime;
  readonly ground: Ground;
  /** Where they stood at first. */
  readonly units: readonly Unit[];
  /** In seconds. */
  readonly timeLimit: number;
}

/** A chain of moves is cut at this length, or at the army's size. So old states are freed, at a fixed cost a move. */
const shortestChain = 128;

/** With more moves than this, making a new army is faster. */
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

/** After a move it is the state before and that move, so making one copies nothing. */
export class BoardState implements CacheEntry {
  // Not inherited, because V8 makes a derived object more slowly, and a search makes millions of these.
  slot = 0;
  generation = -1;
  readonly setup: Setup;
  #before: BoardState | null = null;
  #unit = 0;
  #x = 0;
  #y = 0;
  #chainLength = 0;
  /** At the start of a chain, x and y of each unit, unless they are the setup's own. */
  #places: Int32Array | null = null;

  private constructor(setup: Setup) {
    this.setup = setup;
  }

  /** Throws if the scene makes no sense. */
  static of(runtime: Runtime, ground: Ground, units: readonly Unit[]): BoardState {
    const [groundTag, armyTag] = [runtime.cache.newTag(ground), runtime.cache.newTag()];
    const state = new BoardState({ runtime, ground, units, timeLimit: limits.seconds, groundTag, armyTag });
    state.inWasm();
    return state;
  }

  /** Its slot in the cache. */
  inWasm(): Slot {
    if (!this.setup.runtime.cache.use(this)) this.#makeAgain();
    return this.slot;
  }

  release(): void {
    this.setup.runtime.cache.remove(this);
  }

  /** An `x` and `y` that are `absent` remove the unit. */
  after(unit: number, x: number, y: number): BoardState {
    const { setup } = this;
    const { runtime } = setup;
    const from = this.inWasm();
    const slot = runtime.cache.nextSlot();
    const next = new BoardState(setup);
    runtime.cache.insert(next, slot, setup, runtime.checked(runtime.native.move(slot, from, unit, x, y)));
    if (this.#chainLength >= Math.max(shortestChain, setup.units.length)) {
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

  /** This state after some moves, if `units` are its own with a few elsewhere. Most new armies are. */
  afterMovesTo(units: unknown): BoardState | null {
    const own = this.setup.units;
    if (!Array.isArray(units) || units.length !== own.length) return null;
    const places = this.#allPlaces();
    const moves: [unit: number, x: number, y: number][] = [];
    for (const [index, unit] of own.entries()) {
      const given: unknown = units[index];
      if (!isSameUnit(given, unit)) return null;
      if (given.x === places[2 * index] && given.y === places[2 * index + 1]) continue;
      if (moves.push([index, coordinate(given.x, "x"), coordinate(given.y, "y")]) > mostMovesAtOnce) return null;
    }
    try {
      return moves.length > 0 ? moves.reduce((state: BoardState, move) => state.after(...move), this) : this.copy();
    } catch {
      // Two have changed places, one has come back, or the army is wrong. A new army settles which.
      return null;
    }
  }

  /** The same board, with a slot of its own. */
  copy(): BoardState {
    return this.withTimeLimit(this.setup.timeLimit);
  }

  withUnits(units: readonly Unit[]): BoardState {
    const { native } = this.setup.runtime;
    // Before the draft is begun, because making this board again needs the draft too.
    const from = this.inWasm();
    return this.#changed({ units }).#fill((slot) => withDraft(native, null, units, () => native.withUnits(slot, from)));
  }

  withTimeLimit(timeLimit: number): BoardState {
    const from = this.inWasm();
    return this.#changed({ timeLimit }).#fill((slot) => this.setup.runtime.native.withTimeLimit(slot, from, timeLimit));
  }

  withTiles(changes: readonly TileChange[]): BoardState {
    const { runtime, ground: old } = this.setup;
    const { ground, numbers } = groundWith(old, changes);
    const next = this.#changed({ ground, groundTag: runtime.cache.newTag(ground) });
    // A new terrain needs new prices, and so a whole new board. The changes are still checked on that.
    const from = (ground.palette === old.palette ? this : next).inWasm();
    return next.#fill((slot) => runtime.native.withTiles(slot, from, numbers));
  }

  get #hasMoves(): boolean {
    return this.#before !== null || this.#places !== null;
  }

  /** The moves stay, unless the units are new. */
  #changed(change: Partial<Setup>): BoardState {
    const next = new BoardState({ ...this.setup, armyTag: this.setup.runtime.cache.newTag(), ...change });
    if (this.#hasMoves && !change.units) next.#places = this.#allPlaces();
    return next;
  }

  #fill(make: (slot: Slot) => Outcome): this {
    const { runtime } = this.setup;
    const slot = runtime.cache.use(this) ? this.slot : runtime.cache.nextSlot();
    runtime.cache.insert(this, slot, this.setup, runtime.checked(make(slot)));
    return this;
  }

  /** It shares the army with any entry that has it, or else the ground, and so is quick and takes little memory. */
  #makeAgain(): void {
    const { runtime, ground, units, timeLimit, groundTag, armyTag } = this.setup;
    const { native, cache } = runtime;
    const withArmy = cache.slotWithArmy(armyTag);
    if (withArmy < 0) {
      const onGround = cache.slotOnGround(groundTag);
      const make = (slot: Slot) => (onGround < 0 ? native.board(slot) : native.withUnits(slot, onGround));
      this.#fill((slot) => withDraft(native, onGround < 0 ? ground : null, units, () => make(slot)));
      this.#fill((slot) => native.withTimeLimit(slot, slot, timeLimit));
    }
    if (withArmy >= 0 || this.#hasMoves)
      this.#fill((slot) => native.placeAll(slot, withArmy < 0 ? slot : withArmy, this.#allPlaces()));
  }

  #allPlaces(): Int32Array {
    const chain: BoardState[] = [];
    let first: BoardState = this;
    for (; first.#before; first = first.#before) chain.push(first);
    const places = first.#places?.slice() ?? this.#placesInSetup();
    for (const move of chain.reverse()) {
      places[2 * move.#unit] = move.#x;
      places[2 * move.#unit + 1] = move.#y;
    }
    return places;
  }

  #placesInSetup(): Int32Array {
    const places = new Int32Array(2 * this.setup.units.length);
    this.setup.units.forEach(({ x, y }, index) => {
      places[2 * index] = x;
      places[2 * index + 1] = y;
    });
    return places;
  }
}
