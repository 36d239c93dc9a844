// What a board is, in JavaScript's own memory. Its copy in wasm may be dropped from the cache, and is then made again.
import type { CacheEntry, Tags } from "../runtime/cache.ts";
import { limits } from "../runtime/limits.ts";
import type { Outcome, Slot } from "../runtime/native-types.ts";
import { absent, coordinate } from "../runtime/numbers.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Edge, TileChange, Unit } from "../schema/scene.ts";
import { isObject } from "../schema/shapes.ts";
import { type Ground, groundWith, withDraft } from "./ground.ts";
import { UnitList } from "./unit-list.ts";

/** What all the boards share that differ only by moves. */
export interface Setup extends Tags {
  readonly runtime: Runtime;
  readonly ground: Ground;
  /** Moves leave their `x` and `y` out of date. */
  readonly units: UnitList;
  /** In seconds. */
  readonly timeLimit: number;
}

/** A chain of changes is cut at this length, or at the army's size. So old states are freed, at a fixed cost a move. */
const shortestChain = 128;

/** In a link of a chain that moves nobody. */
const noUnit = -1;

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

/** After a change to a unit, its places are the state before and that unit's, so making one copies little. */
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
  static of(runtime: Runtime, ground: Ground, all: readonly (Unit | null)[]): BoardState {
    const units = UnitList.of(all);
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

  /** A unit's own fields, where it now stands; `null` if there is none. It shares its `attack` with this state. */
  unit(index: number): Unit | null {
    const place = this.setup.runtime.native.placeOf(this.inWasm(), index);
    return place < 0 ? null : { ...(this.setup.units.at(index) as Unit), x: place & 0xffff, y: place >> 16 };
  }

  /** An `x` and `y` that are `absent` remove the unit. */
  after(unit: number, x: number, y: number): BoardState {
    const { setup } = this;
    const { runtime } = setup;
    const from = this.inWasm();
    const slot = runtime.cache.nextSlot();
    return this.#chained(setup, slot, runtime.native.move(slot, from, unit, x, y), unit, x, y);
  }

  /** The state that wasm has put in `slot`, in which one unit has these fields. */
  afterChange(slot: Slot, outcome: Outcome, index: number, unit: Unit): BoardState {
    const setup = this.#setupWith({ units: this.setup.units.with(index, unit) });
    return this.#chained(setup, slot, outcome, index, unit.x, unit.y);
  }

  /** `index` may be one past the last. */
  withUnit(index: number, unit: Unit, isWhatIf = false): BoardState {
    const { native, cache } = this.setup.runtime;
    const from = this.inWasm();
    const slot = cache.nextSlot();
    return this.afterChange(slot, native.withUnit(slot, from, index, unit, isWhatIf), index, unit);
  }

  withNewTurn(team: number): BoardState {
    const { runtime } = this.setup;
    const { native, cache } = runtime;
    const from = this.inWasm();
    let { units } = this.setup;
    for (const index of runtime.numbersAt(native.unitsOf(from, team))) {
      const { mpLeft, moved, oddDiagonal, ...rested } = units.at(index) as Unit;
      if ((mpLeft ?? moved ?? oddDiagonal) !== undefined) units = units.with(index, rested);
    }
    const slot = cache.nextSlot();
    return this.#chained(this.#setupWith({ units }), slot, native.newTurn(slot, from, team), noUnit, 0, 0);
  }

  /** x and y of each unit, which must be valid. */
  withPlaces(places: Int32Array): BoardState {
    const next = new BoardState(this.setup);
    next.#places = places;
    const from = this.inWasm();
    return next.#fill((slot) => this.setup.runtime.native.placeAll(slot, from, places));
  }

  /** This state after some moves, if `units` are its own with a few elsewhere. Most new armies are. */
  afterMovesTo(units: unknown): BoardState | null {
    if (!Array.isArray(units) || units.length !== this.setup.units.length) return null;
    const own = this.setup.units.all();
    const places = this.#allPlaces();
    const moves: [unit: number, x: number, y: number][] = [];
    for (const [index, unit] of own.entries()) {
      const given: unknown = units[index];
      if (!unit || !isSameUnit(given, unit)) return null;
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

  withUnits(units: readonly (Unit | null)[]): BoardState {
    const { native } = this.setup.runtime;
    // Before the draft is begun, because making this board again needs the draft too.
    const from = this.inWasm();
    const next = new BoardState(this.#setupWith({ units: UnitList.of(units) }));
    return next.#fill((slot) => withDraft(native, null, { units }, () => native.withUnits(slot, from)));
  }

  withEdges(edges: readonly Edge[]): BoardState {
    const { runtime, ground: old } = this.setup;
    const ground = { ...old, fields: { ...old.fields, edges } };
    const from = this.inWasm();
    const next = this.#changed({ ground, groundTag: runtime.cache.newTag(ground) });
    return next.#fill((slot) => withDraft(runtime.native, null, { edges }, () => runtime.native.withEdges(slot, from)));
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

  #setupWith(change: Partial<Setup>): Setup {
    return { ...this.setup, armyTag: this.setup.runtime.cache.newTag(), ...change };
  }

  /** With the units where they are. It begins a new chain, so that it keeps no old ground alive. */
  #changed(change: Partial<Setup>): BoardState {
    const next = new BoardState(this.#setupWith(change));
    if (this.#hasMoves) next.#places = this.#allPlaces();
    return next;
  }

  #chained(setup: Setup, slot: Slot, outcome: Outcome, unit: number, x: number, y: number): BoardState {
    const next = new BoardState(setup);
    setup.runtime.cache.insert(next, slot, setup, setup.runtime.checked(outcome));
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
    if (withArmy >= 0) {
      this.#fill((slot) => native.placeAll(slot, withArmy, this.#allPlaces()));
      return;
    }
    const onGround = cache.slotOnGround(groundTag);
    const make = (slot: Slot) => {
      if (this.#hasMoves) native.draftPlaces(this.#allPlaces());
      return onGround < 0 ? native.board(slot) : native.withUnits(slot, onGround);
    };
    this.#fill((slot) => withDraft(native, onGround < 0 ? ground : null, { units: units.all() }, () => make(slot)));
    this.#fill((slot) => native.withTimeLimit(slot, slot, timeLimit));
  }

  #allPlaces(): Int32Array {
    const chain: BoardState[] = [];
    let first: BoardState = this;
    for (; first.#before; first = first.#before) if (first.#unit !== noUnit) chain.push(first);
    const places = new Int32Array(2 * this.setup.units.length);
    if (first.#places) places.set(first.#places);
    else {
      first.setup.units.all().forEach((unit, index) => {
        places[2 * index] = unit?.x ?? absent;
        places[2 * index + 1] = unit?.y ?? absent;
      });
    }
    for (const move of chain.reverse()) {
      places[2 * move.#unit] = move.#x;
      places[2 * move.#unit + 1] = move.#y;
    }
    return places;
  }
}
