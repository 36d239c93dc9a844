// One wasm instance. All that lives in its memory is a cache, which the wrapper can make again.
import { TileReachError } from "./errors.ts";
import { Levels } from "./levels.ts";
import { type Native, type NativeBoard, unwrap } from "./native-types.ts";
import type { Tile } from "./scene.ts";

/** A map in wasm, which lasts as long as any board on it. */
export interface SharedMap {
  readonly bytes: number;
  boards: number;
}

/** A board's copy in wasm. */
export interface Residence {
  board: NativeBoard | null;
  readonly bytes: number;
  readonly map: SharedMap;
}

/** Past this the oldest copies go, so that a loop which never yields cannot exhaust the memory. */
const mostResidentBytes = 24 * 2 ** 20;
/** But this many stay however large they are, so that a few large boards do not drive each other out. */
const fewestResidents = 3;

/** How many boards that came by moves live in wasm. The same as in move_bindings.cpp. */
export const slots = 1024;

export class Engine {
  readonly native: Native;
  /** Counts solves. A range that holds the current number is the one in wasm. */
  solves = 0;
  /** Counts listings of a range's tiles, likewise. */
  listings = 0;
  /** Counts the boards put in a slot. One whose number is within `slots` of this is still there. */
  tickets = slots;
  /** Counts the times that the memory has run out. */
  restarts = 0;

  /** The MP that each level of the latest listing stands for. With a `null` in it, no number is made anew when read. */
  readonly mpByLevel: (number | null)[] = [null];

  readonly #module: Native;
  #lastRange: Levels | undefined;
  #words: Int32Array = new Int32Array();

  readonly #residents = new Set<Residence>();
  readonly #dropped = new FinalizationRegistry<Residence>((residence) => this.release(residence));
  #residentBytes = 0;
  #ticketsWhenEmptied = slots;

  readonly #freshMemory: Uint8Array;
  readonly #freshStack: number;

  constructor(module: Native) {
    this.#module = module;
    // A copy, because Emscripten's module object is slow to look things up in.
    this.native = Object.fromEntries(Object.entries(module)) as Native;
    this.#freshStack = module.stackSave();
    this.#freshMemory = module.HEAPU8.slice(0, module.heapEnd());
    module.onOutOfMemory = () => this.giveUp();
  }

  get memoryBytes(): number {
    return this.#module.HEAPU8.length;
  }

  /** Reads straight from wasm, so it changes with each solve. */
  get lastRange(): Levels {
    if (!this.#lastRange || this.#lastRange.isDetached)
      this.#lastRange = new Levels(this.#module.HEAPU8.buffer, this.native.headerAddress());
    return this.#lastRange;
  }

  /** All of wasm's memory. It becomes empty when the memory grows. */
  get words(): Int32Array {
    if (this.#words.length === 0) this.#words = new Int32Array(this.#module.HEAPU8.buffer);
    return this.#words;
  }

  /** Makes this the one range in wasm. What is `absent` is the unit's own. */
  solve(board: NativeBoard, unit: number, x: number, y: number, mp: number): void {
    this.solves++;
    if (!this.native.solve(board, unit, x, y, mp)) this.checked(0);
  }

  /** Fills `mpByLevel` by the highest level, the scale and the rest, which are in `words` from `at` on. */
  priceLevels(at: number): void {
    const { words } = this;
    for (let level = 1; level <= (words[at] as number); level++) {
      this.mpByLevel[level] = ((level - 1) * (words[at + 1] as number) + (words[at + 2] as number)) / 100;
    }
  }

  /** Throws wasm's last failure if `address` is 0, which stands for one. */
  checked(address: number): number {
    return address || unwrap<never>(this.native.lastFailure());
  }

  /** Reads a `NumberList`. */
  numbersAt(address: number): number[] {
    const at = this.checked(address) >> 2;
    const { words } = this;
    const numbers: number[] = [];
    for (let index = 1; index <= (words[at] as number); index++) numbers.push(words[at + index] as number);
    return numbers;
  }

  /** Reads a `NumberList` of x and y, after `skipped` other numbers. */
  tilesAt(address: number, skipped = 0): Tile[] {
    const at = this.checked(address) >> 2;
    const { words } = this;
    const tiles: Tile[] = [];
    for (let index = at + 1 + skipped, last = at + (words[at] as number); index < last; index += 2) {
      tiles.push({ x: words[index] as number, y: words[index + 1] as number });
    }
    return tiles;
  }

  /** Keeps `board` until `owner` is collected, or it is released, or room is needed. */
  house(owner: object, board: NativeBoard, bytes: number, map: SharedMap): Residence {
    this.#residentBytes += bytes + (map.boards++ === 0 ? map.bytes : 0);
    for (const oldest of this.#residentBytes > mostResidentBytes ? this.#residents : []) {
      if (this.#residentBytes <= mostResidentBytes || this.#residents.size < fewestResidents) break;
      this.release(oldest);
    }
    const residence = { board, bytes, map };
    this.#residents.add(residence);
    this.#dropped.register(owner, residence, residence);
    return residence;
  }

  /** Makes a board that others are made from the last to go. */
  renew(residence: Residence): void {
    if (this.#residents.delete(residence)) this.#residents.add(residence);
  }

  release(residence: Residence): void {
    const { board } = residence;
    if (!board) return;
    this.#forget(residence);
    this.native.deleteBoard(board);
    // The boards in the slots may hold on to its map and its army.
    if (this.tickets === this.#ticketsWhenEmptied) return;
    this.native.emptySlots();
    this.#voidTickets();
  }

  /** Starts again with an empty memory. The error flies through the calls into wasm that are under way. */
  giveUp(): never {
    for (const residence of this.#residents) this.#forget(residence);
    this.#voidTickets();
    this.solves++;
    this.listings++;
    this.restarts++;
    this.#module.HEAPU8.set(this.#freshMemory);
    this.#module.stackRestore(this.#freshStack);
    const message = "There is not enough memory for this. Use a smaller map or fewer MP.";
    throw new TileReachError({ code: "limit.memory", params: {}, message });
  }

  #forget(residence: Residence): void {
    this.#residents.delete(residence);
    this.#dropped.unregister(residence);
    this.#residentBytes -= residence.bytes + (--residence.map.boards === 0 ? residence.map.bytes : 0);
    residence.board = null;
  }

  #voidTickets(): void {
    this.tickets += slots;
    this.#ticketsWhenEmptied = this.tickets;
  }
}
