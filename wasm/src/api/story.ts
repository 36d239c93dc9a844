// How a classic method fills a range's table, moment by moment.
import type { NativeStory } from "../runtime/native-types.ts";
import type { Tile } from "../schema/scene.ts";

/** In the order of `Method` in core. */
export const methods = ["rounds", "scan", "dijkstra"] as const;

export type Method = (typeof methods)[number];

/** In the order of `Act` in core. The first four are visits. */
const acts = [
  "record",
  "offerNoBetter",
  "findTooDear",
  "findBarred",
  "skipOffMap",
  "skipWayBack",
  "goBack",
  "takeFromQueue",
  "dropFromQueue",
] as const;

export type Act = (typeof acts)[number];

/** One look that a classic method takes at a tile. The first puts the unit's MP on its own tile. */
export interface Visit {
  from: Tile;
  to: Tile;
  outcome: "recorded" | "notBetter" | "refused";
  /** The MP on offer; 0 if the step was refused. */
  offer: number;
  /** The round, the depth of the scan, or how many tiles have left the queue. */
  stage: number;
}

export interface Trace {
  visits: Visit[];
  /** False if it was cut at 100,000 visits. */
  complete: boolean;
}

/** core/include/tilereach/lessons.hpp says what each field holds. */
export interface Moment {
  act: Act;
  from: Tile;
  to: Tile;
  held: number;
  price: number;
  offer: number | null;
  before: number | null;
  stage: number;
}

const fieldCount = 10;
const outcomes: Partial<Record<Act, Visit["outcome"]>> = {
  record: "recorded",
  offerNoBetter: "notBetter",
  findTooDear: "refused",
  findBarred: "refused",
};

/** It makes a moment only when one is asked for, because a drag asks for a new story on every tile. */
export class Story {
  readonly length: number;
  readonly complete: boolean;
  readonly valuesPerTile: number;
  readonly #numbers: Int32Array;

  constructor({ numbers, complete, valuesPerTile }: NativeStory) {
    this.length = numbers.length / fieldCount;
    this.complete = complete;
    this.valuesPerTile = valuesPerTile;
    this.#numbers = numbers;
  }

  actAt(index: number): Act {
    return acts[this.#numbers[fieldCount * index] as number] as Act;
  }

  isVisit(index: number): boolean {
    return this.actAt(index) in outcomes;
  }

  at(index: number): Moment {
    const field = (offset: number) => this.#numbers[fieldCount * index + offset] as number;
    const points = (offset: number) => (field(offset) < 0 ? null : field(offset) / 100);
    return {
      act: this.actAt(index),
      from: { x: field(1), y: field(2) },
      to: { x: field(3), y: field(4) },
      held: field(5) / 100,
      price: field(6) / 100,
      offer: points(7),
      before: points(8),
      stage: field(9),
    };
  }

  trace(): Trace {
    const visits: Visit[] = [];
    for (let index = 0; index < this.length; index++) {
      const { act, from, to, offer, stage } = this.at(index);
      const outcome = outcomes[act];
      if (outcome) visits.push({ from, to, outcome, offer: offer ?? 0, stage });
    }
    return { visits, complete: this.complete };
  }
}
