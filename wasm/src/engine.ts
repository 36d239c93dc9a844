// One wasm instance, and the boards that live in its memory.
import { Levels } from "./levels.ts";
import type { Native, NativeBoard } from "./native-types.ts";

/** A board's copy in wasm. It is only a cache: a board whose copy is gone makes another. */
export interface Residence {
  board: NativeBoard | null;
  bytes: number;
}

/** Past this the oldest copies go, so that a loop which never yields cannot exhaust the memory. */
const mostResidentBytes = 64 * 2 ** 20;

export class Engine {
  readonly native: Native;
  /** Apart, because Emscripten's module object is slow to look things up in. */
  readonly solve: Native["solve"];
  /** Counts solves. A range that holds the current number is the one in wasm. */
  solves = 0;

  #lastRange: Levels | undefined;

  readonly #residents = new Set<Residence>();
  readonly #dropped = new FinalizationRegistry<Residence>((residence) => this.release(residence));
  #residentBytes = 0;

  constructor(native: Native) {
    this.native = native;
    this.solve = native.solve;
  }

  /** Reads straight from wasm, so it changes with each solve. */
  get lastRange(): Levels {
    if (!this.#lastRange || this.#lastRange.isDetached)
      this.#lastRange = new Levels(this.native.HEAPU8.buffer, this.native.headerAddress());
    return this.#lastRange;
  }

  /** Keeps `board` until `owner` is collected, or it is released, or room is needed. */
  house(owner: object, board: NativeBoard, bytes: number): Residence {
    for (const oldest of this.#residents) {
      if (this.#residentBytes + bytes <= mostResidentBytes) break;
      this.release(oldest);
    }
    const residence = { board, bytes };
    this.#residents.add(residence);
    this.#residentBytes += bytes;
    this.#dropped.register(owner, residence, residence);
    return residence;
  }

  release(residence: Residence): void {
    if (!this.#residents.delete(residence)) return;
    this.#dropped.unregister(residence);
    this.#residentBytes -= residence.bytes;
    if (residence.board) this.native.deleteBoard(residence.board);
    residence.board = null;
  }
}
