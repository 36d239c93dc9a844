// Where one unit can go this turn, by which path, and why not elsewhere.
import type { Engine } from "./engine.ts";
import { wrongType } from "./errors.ts";
import { Levels } from "./levels.ts";
import { type Native, type NativeBoard, obstacles } from "./native-types.ts";
import { coordinate, fromHundredths, toHundredths } from "./numbers.ts";
import type { Tile } from "./scene.ts";

/** Why a unit cannot stop on a tile. docs/rules.md gives the order in which they are tried. */
export interface Reason {
  reason: "offMap" | "impassable" | "occupied" | "shortOfMp" | "zone" | "blocked" | "cutOff";
  /** The least MP that would bring the tile into reach, if any would. */
  mpNeeded: number | null;
}

const outcomes = ["recorded", "notBetter", "refused"] as const;

/** One look that a classic method takes at a tile. The first puts the unit's MP on its own tile. */
export interface Visit {
  from: Tile;
  to: Tile;
  outcome: (typeof outcomes)[number];
  /** The MP on offer; 0 if the step was refused. */
  offer: number;
  /** The round, or the depth of the scan. */
  stage: number;
}

export interface Trace {
  visits: Visit[];
  /** False if it was cut at 100,000 visits. */
  complete: boolean;
}

/** A value: it stays right whatever is asked later. */
export class Range extends Levels {
  /** The unit's index. */
  readonly unit: number;
  readonly #engine: Engine;
  readonly #board: () => NativeBoard;
  #solve: number;

  /** @internal */
  constructor(engine: Engine, board: () => NativeBoard, unit: number) {
    super(engine);
    this.unit = unit;
    this.#engine = engine;
    this.#board = board;
    this.#solve = ++engine.solves;
  }

  /** Whether the tile is in reach and no other unit stands on it. */
  canStop(x: number, y: number): boolean {
    return this.remaining(x, y) !== null && this.#engine.native.isFreeFor(this.#board(), this.unit, x, y);
  }

  /** A legal path of least cost from the start to the tile, both included; `null` out of reach. */
  pathTo(x: number, y: number): Tile[] | null {
    return this.remaining(x, y) === null ? null : this.#inWasm().pathTo(x, y);
  }

  /** Aligned numbers with "-" out of reach; or, `classic`, 0 out of reach and no spaces if all are one digit. */
  table(style: "aligned" | "classic" = "aligned"): string {
    if (style !== "aligned" && style !== "classic") throw wrongType("style", "aligned | classic");
    return this.#inWasm().table(style === "classic");
  }

  /** `null` if the unit can stop there. It may search the whole map. */
  whyNot(x: number, y: number): Reason | null {
    const { obstacle, mpNeeded } = this.#inWasm().whyNot(coordinate(x), coordinate(y));
    const reason = obstacles[obstacle] as Reason["reason"] | null;
    return reason && { reason, mpNeeded: fromHundredths(mpNeeded) };
  }

  /** How a classic method would fill this table. */
  trace(method: "rounds" | "scan"): Trace {
    if (method !== "rounds" && method !== "scan") throw wrongType("method", "rounds | scan");
    const { numbers, complete } = this.#inWasm().trace(method === "scan");
    const visits = Array.from({ length: numbers.length / 7 }, (_, index): Visit => {
      const field = (offset: number) => numbers[7 * index + offset] as number;
      const outcome = outcomes[field(4)] as Visit["outcome"];
      return {
        from: { x: field(0), y: field(1) },
        to: { x: field(2), y: field(3) },
        outcome,
        offer: field(5) / 100,
        stage: field(6),
      };
    });
    return { visits, complete };
  }

  /** The classic walk back to the highest neighbour, start first. Some rules make it illegal or too dear. */
  highestNeighbourPath(x: number, y: number): Tile[] | null {
    return this.remaining(x, y) === null ? null : this.#inWasm().highestNeighbourPath(x, y);
  }

  /** The wrong table of a solver that pays for the tile it leaves. */
  payingForTileLeft(): Levels {
    this.#inWasm().solvePayingForTileLeft();
    this.#engine.solves++;
    return new Levels(this.#engine);
  }

  #inWasm(): Native {
    const engine = this.#engine;
    if (this.#solve !== engine.solves) {
      engine.native.solve(this.#board(), this.unit, this.start.x, this.start.y, toHundredths(this.mp));
      this.#solve = ++engine.solves;
    }
    return engine.native;
  }
}
