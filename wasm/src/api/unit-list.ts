// A board's units, as their own fields.
import type { Unit } from "../schema/scene.ts";

type Chunk = readonly (Unit | null)[];

const chunkSize = 32;

/** Never changed. Lists that came from one another share the chunks in which they do not differ. */
export class UnitList {
  readonly length: number;
  readonly #chunks: readonly Chunk[];

  private constructor(chunks: readonly Chunk[], length: number) {
    this.#chunks = chunks;
    this.length = length;
  }

  static of(units: Chunk): UnitList {
    const chunks: Chunk[] = [];
    for (let first = 0; first < units.length; first += chunkSize) chunks.push(units.slice(first, first + chunkSize));
    return new UnitList(chunks, units.length);
  }

  at(index: number): Unit | null {
    return this.#chunks[Math.floor(index / chunkSize)]?.[index % chunkSize] ?? null;
  }

  all(): Chunk {
    return ([] as Chunk).concat(...this.#chunks);
  }

  /** `index` may be one past the last. */
  with(index: number, unit: Unit): UnitList {
    const chunks = [...this.#chunks];
    const at = Math.floor(index / chunkSize);
    const chunk = [...(chunks[at] ?? [])];
    chunk[index % chunkSize] = unit;
    chunks[at] = chunk;
    return new UnitList(chunks, Math.max(this.length, index + 1));
  }
}
