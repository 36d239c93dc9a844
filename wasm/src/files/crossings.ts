// Which steps between tiles a line crosses, from one tile's centre to the next.
import type { Tile } from "../schema/scene.ts";
import { refusal } from "./errors.ts";

export interface Crossing {
  from: Tile;
  to: Tile;
  /** Where on the line, from 0 to 1. */
  share: number;
}

/** A hair off the middle, so that a wall through a centre leaves the tile wholly on one side, and no room leaks. */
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

  /** The steps of each direction lie along parallel tracks, which the line meets one after another. */
  *of(start: Tile, end: Tile, directions: readonly Tile[]): Generator<Crossing> {
    const [a, b] = [start, end].map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y })) as [Tile, Tile];
    const farthest = this.#width + this.#height;
    for (const step of directions) {
      const [first, last] = [a, b].map(({ x, y }) => y * step.x - x * step.y) as [number, number];
      const lastTrack = Math.min(Math.max(first, last), farthest);
      for (let track = Math.max(Math.ceil(Math.min(first, last)), -farthest); track < lastTrack; track++) {
        if (++this.#work > mostWork) throw refusal("file.walls", {});
        const share = (track - first) / (last - first);
        const along = Math.floor(step.x === 0 ? a.y + share * (b.y - a.y) : a.x + share * (b.x - a.x));
        const from = step.x === 0 ? { x: -track | 0, y: along } : { x: along, y: (track + along * step.y) | 0 };
        const to = { x: from.x + step.x, y: from.y + step.y };
        if (this.#has(from) && this.#has(to)) yield { from, to, share };
      }
    }
  }
}
