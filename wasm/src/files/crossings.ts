// Finds the steps, from one tile's centre to the next, that a line such as a wall crosses.
import type { Tile } from "../schema/scene.ts";
import { fileError } from "./errors.ts";

export interface Crossing {
  from: Tile;
  to: Tile;
  /** Where on the line, from 0 to 1. */
  fraction: number;
}

/** Slightly off centre, so that a wall through the exact centre leaves the tile on one side and has no gap. */
const centre = { x: 0.501_31, y: 0.500_73 };
const mostWork = 2 ** 24;

export const straightSteps: readonly Tile[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];
export const diagonalSteps: readonly Tile[] = [
  { x: 1, y: 1 },
  { x: 1, y: -1 },
];

export class Crossings {
  readonly #width: number;
  readonly #height: number;
  #work = 0;

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
  }

  #has({ x, y }: Tile): boolean {
    return x >= 0 && y >= 0 && x < this.#width && y < this.#height;
  }

  /** The steps in one direction form parallel tracks. The line crosses at most one step of each track. */
  *of(start: Tile, end: Tile, directions: readonly Tile[]): Generator<Crossing> {
    const [a, b] = [start, end].map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y })) as [Tile, Tile];
    const farthest = this.#width + this.#height;
    for (const step of directions) {
      const [first, last] = [a, b].map(({ x, y }) => y * step.x - x * step.y) as [number, number];
      const lastTrack = Math.min(Math.max(first, last), farthest);
      for (let track = Math.max(Math.ceil(Math.min(first, last)), -farthest); track < lastTrack; track++) {
        if (++this.#work > mostWork) throw fileError("file.walls", {});
        const fraction = (track - first) / (last - first);
        const along = Math.floor(step.x === 0 ? a.y + fraction * (b.y - a.y) : a.x + fraction * (b.x - a.x));
        const from = step.x === 0 ? { x: -track | 0, y: along } : { x: along, y: (track + along * step.y) | 0 };
        const to = { x: from.x + step.x, y: from.y + step.y };
        if (this.#has(from) && this.#has(to)) yield { from, to, fraction };
      }
    }
  }
}
