// A remaining-MP table, in the form that `Levels` in core describes: a header of numbers, and a level for each
// tile. A level of 0 is out of reach, and any other stands for the MP left.
import { coordinate } from "./numbers.ts";

/** In the order of `Header` in bindings/range.cpp. */
const at = {
  count: 0,
  x: 1,
  y: 2,
  width: 3,
  height: 4,
  stride: 5,
  scale: 6,
  rest: 7,
  inBytes: 8,
  address: 9,
  startX: 10,
  startY: 11,
  mp: 12,
  end: 13,
} as const;

export class RangeTable {
  readonly #header: Int32Array;
  readonly #bytes: Uint8Array;
  readonly #words: Int32Array;

  /** `memory` is wasm's own, or that of a copy. */
  constructor(memory: ArrayBufferLike, headerAddress: number) {
    this.#header = new Int32Array(memory, headerAddress, at.end);
    this.#bytes = new Uint8Array(memory);
    this.#words = new Int32Array(memory);
  }

  /** Wasm's memory has grown, which empties every view of it. */
  get isDetached(): boolean {
    return this.#header.length === 0;
  }

  /** Tiles with a remaining value, the start and allies' tiles among them. */
  get count(): number {
    return this.#read(at.count);
  }

  /** Holds every tile in reach. It may be larger than they need. */
  get bounds(): { x: number; y: number; width: number; height: number } {
    return { x: this.#read(at.x), y: this.#read(at.y), width: this.#read(at.width), height: this.#read(at.height) };
  }

  /** The start, and the MP in hundredths. */
  get query(): { x: number; y: number; mp: number } {
    return { x: this.#read(at.startX), y: this.#read(at.startY), mp: this.#read(at.mp) };
  }

  /** Which solver found it. The answer is the same either way. */
  get solver(): "vector" | "queue" {
    return this.#read(at.inBytes) ? "vector" : "queue";
  }

  /** MP left on arrival, which may be 0; `null` out of reach or off the map. */
  remaining(x: number, y: number): number | null {
    const column = coordinate(x, "x") - this.#read(at.x);
    const row = coordinate(y, "y") - this.#read(at.y);
    if (column < 0 || row < 0) return null;
    if (column >= this.#read(at.width) || row >= this.#read(at.height)) return null;
    const address = this.#read(at.address);
    const index = row * this.#read(at.stride) + column;
    const level = (
      this.#read(at.inBytes) ? this.#bytes[address + index] : this.#words[(address >> 2) + index]
    ) as number;
    return level > 0 ? ((level - 1) * this.#read(at.scale) + this.#read(at.rest)) / 100 : null;
  }

  /** The same table in memory of its own. */
  copy(): RangeTable {
    const { width, height } = this.bounds;
    const levelBytes = this.#read(at.inBytes) ? 1 : 4;
    const [first, rowBytes] = [4 * at.end, width * levelBytes];
    const copy = new RangeTable(new ArrayBuffer((first + height * rowBytes + 3) & ~3), 0);
    copy.#header.set(this.#header);
    copy.#header[at.address] = first;
    copy.#header[at.stride] = width;
    for (let row = 0; row < height; row++) {
      const from = this.#read(at.address) + row * this.#read(at.stride) * levelBytes;
      copy.#bytes.set(this.#bytes.subarray(from, from + rowBytes), first + row * rowBytes);
    }
    return copy;
  }

  #read(field: number): number {
    return this.#header[field] as number;
  }
}
