// Solves the other ranges that a table may have been made for: from another start, or with other MP.
import { type Board, limits, type Range, type Tile, TileReachError } from "tilereach";
import { isInside, sameTile, tilesRound } from "../../geometry/tiles.ts";
import { inHundredths } from "../../support/typed-numbers.ts";
import type { Decoding, Trial } from "./differences.ts";
import { cellOn, tileOf } from "./layouts.ts";
import { topValues } from "./starts.ts";
import { isYes } from "./styles.ts";

/** A drag asks again at each step, so only so many tiles are solved for one comparison. */
const mostTilesSolved = 300_000;
/** What a search costs before its first tile, in tiles. */
const tilesToBegin = 30;
/** A window is looked for this far from the unit. */
const farthest = 64;

export class OtherRanges {
  readonly #board: Board;
  readonly #own: Range;
  readonly #solved = new Map<string, Range | undefined>();
  #tilesLeft: number;

  constructor(board: Board, own: Range) {
    this.#board = board;
    this.#own = own;
    // However large the range, a few more like it can be tried.
    this.#tilesLeft = mostTilesSolved + 4 * own.count;
  }

  /** The unit's own range, and those for each start and MP that the table's numbers suggest. */
  trialsOf(decoding: Decoding): Trial[] {
    const { layout, starts } = decoding;
    const { start } = this.#own;
    const others = layout.by === "tiles" ? starts.map((cell) => tileOf(layout, cell)) : [];
    const trials = [start, ...others.filter((tile) => !sameTile(tile, start))].flatMap((tile) =>
      this.#from(decoding, tile),
    );
    return [{ decoding, range: this.#own }, ...trials.filter(({ range }) => range !== this.#own)];
  }

  /** Tries a table that shows part of the map round each other tile, the nearest first. */
  *elsewhere(decodings: readonly Decoding[]): Generator<Trial> {
    const { start } = this.#own;
    for (const tile of decodings.length > 0 ? tilesRound(start, farthest) : []) {
      if (this.#tilesLeft <= 0) return;
      if (sameTile(tile, start) || !isInside(this.#board, tile)) continue;
      for (const { layout, ...rest } of decodings) {
        const shift = { x: layout.shift.x + tile.x - start.x, y: layout.shift.y + tile.y - start.y };
        yield* this.#from({ ...rest, layout: { ...layout, shift } }, tile);
      }
    }
  }

  /** The ranges from `start` with the unit's MP, and with each MP that the table suggests. */
  #from(decoding: Decoding, start: Tile): Trial[] {
    const cell = cellOn(decoding.layout, start);
    if (!cell || !decoding.starts.includes(cell)) return [];
    const ranges = [undefined, ...this.#mpShown(decoding, start, cell.value)].map((mp) => this.#solve(start, mp));
    return ranges.flatMap((range, at) =>
      range && ranges.findIndex((other) => other?.mp === range.mp) === at ? { decoding, range } : [],
    );
  }

  #mpShown({ layout, style }: Decoding, start: Tile, onStart: number | null): number[] {
    const { table } = layout;
    if (style === "spent") return topValues(table);
    const tilesOf = (cells: readonly Tile[]) => cells.map((cell) => tileOf(layout, cell));
    if (style === "reach") {
      // Going through the cells takes time too.
      this.#tilesLeft -= table.cells.length;
      if (this.#tilesLeft <= 0) return [];
      return this.#mpToReach(start, tilesOf(table.cells.filter((cell) => table.isBare || isYes(cell))));
    }
    if (onStart !== null) return [onStart];
    // A letter hides the start's value, so it is worked out from the best tile's.
    return topValues(table).flatMap((top) => {
      const best = table.cells.find(({ value }) => value === top) as Tile;
      return this.#mpToReach(start, tilesOf([best])).map((cost) => top + cost);
    });
  }

  /** The least MP that reach all of the tiles, if any do. */
  #mpToReach(start: Tile, tiles: readonly Tile[]): number[] {
    const className = this.#board.unit(this.#unitOn(start))?.class;
    if (tiles.some((tile) => !sameTile(tile, start) && this.#board.cost(tile.x, tile.y, className) === null)) return [];
    for (let mp = this.#own.mp || 1; ; mp *= 2) {
      const range = this.#solve(start, mp);
      if (!range) return [];
      const spare = tiles.reduce((least, { x, y }) => Math.min(least, range.remaining(x, y) ?? -1), mp);
      if (spare >= 0) return [mp - spare];
    }
  }

  /** A table that starts on another unit is that unit's. */
  #unitOn({ x, y }: Tile): number {
    return this.#board.unitAt(x, y) ?? this.#own.unit;
  }

  #solve(start: Tile, wanted: number | undefined): Range | undefined {
    const mp = wanted === undefined ? undefined : inHundredths(wanted);
    if (sameTile(start, this.#own.start) && (mp === undefined || mp === this.#own.mp)) return this.#own;
    const name = `${start.x},${start.y},${mp}`;
    if (this.#solved.has(name)) return this.#solved.get(name);
    if (this.#tilesLeft <= 0 || (mp ?? 0) > limits.mp || !isInside(this.#board, start)) return undefined;
    let range: Range | undefined;
    try {
      range = this.#board.range(this.#unitOn(start), { ...start, mp });
    } catch (error) {
      // A large unit may have no room there.
      if (!(error instanceof TileReachError)) throw error;
    }
    this.#tilesLeft -= tilesToBegin + (range?.count ?? 0);
    this.#solved.set(name, range);
    return range;
  }
}
