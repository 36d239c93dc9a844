// A remaining-MP table, copied out of wasm in the form that `Levels` in core describes.
import type { Engine } from "./engine.ts";
import type { Box, Tile } from "./scene.ts";

// Small tables share slabs, because making a typed array takes longer than solving one.
const slabSize = 32_768;
const mostWordsInSlab = 1024;
let bytes = new Uint8Array(0);
let words = new Int32Array(0);
let slabUsed = 0;

/** Room in the slab, as an offset in bytes at which words can begin too. */
function takeFromSlab(size: number): number {
  if (slabUsed + size > bytes.length) {
    bytes = new Uint8Array(slabSize);
    words = new Int32Array(bytes.buffer);
    slabUsed = 0;
  }
  const offset = slabUsed;
  slabUsed += (size + 3) & ~3;
  return offset;
}

export class Levels {
  /** Tiles with a remaining value, the start and allies' tiles among them. */
  readonly count: number;
  readonly #x: number;
  readonly #y: number;
  readonly #width: number;
  readonly #height: number;
  readonly #stride: number;
  readonly #scale: number;
  readonly #rest: number;
  readonly #startX: number;
  readonly #startY: number;
  readonly #mp: number;
  readonly #levels: Uint8Array | Int32Array;
  readonly #first: number;

  /** @internal Copies the range that is in wasm now. */
  constructor({ native, header }: Engine) {
    const heap = native.HEAP32;
    this.count = heap[header] as number;
    this.#x = heap[header + 1] as number;
    this.#y = heap[header + 2] as number;
    const width = heap[header + 3] as number;
    const height = heap[header + 4] as number;
    const stride = heap[header + 5] as number;
    this.#scale = heap[header + 6] as number;
    this.#rest = heap[header + 7] as number;
    const address = heap[header + 9] as number;
    this.#startX = heap[header + 10] as number;
    this.#startY = heap[header + 11] as number;
    this.#mp = heap[header + 12] as number;
    this.#width = width;
    this.#height = height;
    if (heap[header + 8]) {
      const size = (height - 1) * stride + width;
      this.#first = takeFromSlab(size);
      this.#levels = bytes;
      this.#stride = stride;
      bytes.set(native.HEAPU8.subarray(address, address + size), this.#first);
    } else if (width * height <= mostWordsInSlab) {
      this.#first = takeFromSlab(4 * width * height) >> 2;
      this.#levels = words;
      this.#stride = width;
      for (let row = 0, to = this.#first, from = address >> 2; row < height; row++, from += stride) {
        for (let column = 0; column < width; column++) words[to++] = heap[from + column] as number;
      }
    } else {
      this.#levels = new Int32Array(width * height);
      this.#first = 0;
      this.#stride = width;
      for (let row = 0, from = address >> 2; row < height; row++, from += stride) {
        this.#levels.set(heap.subarray(from, from + width), row * width);
      }
    }
  }

  /** MP left on arrival, which may be 0; `null` out of reach or off the map. */
  remaining(x: number, y: number): number | null {
    const column = x - this.#x;
    const row = y - this.#y;
    // A fraction, NaN or a negative number is not its own unsigned form.
    if (column >>> 0 !== column || row >>> 0 !== row || column >= this.#width || row >= this.#height) return null;
    const level = this.#levels[this.#first + row * this.#stride + column] as number;
    return level > 0 ? ((level - 1) * this.#scale + this.#rest) / 100 : null;
  }

  /** Holds every tile in reach. It may be larger than they need. */
  get bounds(): Box {
    return { x: this.#x, y: this.#y, width: this.#width, height: this.#height };
  }

  get start(): Tile {
    return { x: this.#startX, y: this.#startY };
  }

  /** The MP that the unit set out with. */
  get mp(): number {
    return this.#mp / 100;
  }

  /** Which solver found it. The answer is the same either way. */
  get solver(): "vector" | "queue" {
    return this.#levels instanceof Uint8Array ? "vector" : "queue";
  }
}
