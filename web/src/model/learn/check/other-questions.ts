// The questions that a table may answer instead of the page's: another start, or other MP.
import { type Board, limits, type Range, type Tile, TileReachError } from "tilereach";
import { isInside, sameTile } from "../../geometry/tiles.ts";
import type { Take, Trial } from "./differences.ts";
import { cellOn, tileOf } from "./layouts.ts";
import { topValues } from "./starts.ts";
import { isYes } from "./styles.ts";

/** A drag asks again at each step, so only so many tiles are solved for one comparison. */
const mostTilesSolved = 300_000;
/** What a search costs before its first tile, in tiles. */
const tilesToBegin = 30;
/** A window is looked for this far from the unit. */
const farthest = 64;

const rounded = (points: number) => Math.round(points * 100) / 100;

function* tilesRound(centre: Tile): Generator<Tile> {
  for (let ring = 1; ring <= farthest; ring++) {
    for (let y = -ring; y <= ring; y++) {
      for (let x = -ring; x <= ring; x += Math.abs(y) === ring ? 1 : 2 * ring)
        yield { x: centre.x + x, y: centre.y + y };
    }
  }
}

export class OtherQuestions {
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

  /** The page's own question, and each that the table's own numbers point to where it lies. */
  trialsOf(take: Take): Trial[] {
    const { layout, starts } = take;
    const { start } = this.#own;
    const others = layout.by === "tiles" ? starts.map((cell) => tileOf(layout, cell)) : [];
    const trials = [start, ...others.filter((tile) => !sameTile(tile, start))].flatMap((tile) =>
      this.#from(take, tile),
    );
    return [{ take, range: this.#own }, ...trials.filter(({ range }) => range !== this.#own)];
  }

  /** A window that was laid round the unit, laid round each other tile instead, the nearest first. */
  *elsewhere(takes: readonly Take[]): Generator<Trial> {
    const { start } = this.#own;
    for (const tile of takes.length > 0 ? tilesRound(start) : []) {
      if (this.#tilesLeft <= 0) return;
      if (!isInside(this.#board, tile)) continue;
      for (const { layout, ...rest } of takes) {
        const shift = { x: layout.shift.x + tile.x - start.x, y: layout.shift.y + tile.y - start.y };
        yield* this.#from({ ...rest, layout: { ...layout, shift } }, tile);
      }
    }
  }

  /** With the MP that the unit has, and with those that the table shows. */
  #from(take: Take, start: Tile): Trial[] {
    const cell = cellOn(take.layout, start);
    if (!cell || !take.starts.includes(cell)) return [];
    const ranges = [undefined, ...this.#mpShown(take, start, cell.value)].map((mp) => this.#solve(start, mp));
    return ranges.flatMap((range, at) =>
      range && ranges.findIndex((other) => other?.mp === range.mp) === at ? { take, range } : [],
    );
  }

  #mpShown({ layout, style }: Take, start: Tile, onStart: number | null): number[] {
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
    const mp = wanted === undefined ? undefined : rounded(wanted);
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
