// The module's entry: text to scene, scene to board, and back to text.
import { Board } from "./board.ts";
import type { Engine } from "./engine.ts";
import { type Notice, pastLimit, wrongType } from "./errors.ts";
import { groundOf, withDraft } from "./ground.ts";
import { type Native, type NativeMap, unwrap } from "./native-types.ts";
import { absent, fromHundredths } from "./numbers.ts";
import { numberMeanings, type Reading, zeroMeanings } from "./reading.ts";
import { gridKinds, limits, type Row, rowMaker, type Scene, type Tile } from "./scene.ts";
import { checkReading, checkScene } from "./schema.ts";

export interface ParsedMap {
  /** Every terrain has an entry, and there is at least one unit. */
  scene: Scene;
  /** One for each guess. */
  notices: Notice[];
  /** What was chosen. `zero` is undefined if the map has no 0, and `numbers` if it has no number. */
  reading: Reading;
  /** Whether the units come from markers in the text. */
  marked: boolean;
}

function utf8(text: string): Uint8Array {
  if (typeof text !== "string") throw wrongType("text", "text");
  const bytes = text.length > limits.bytes ? null : new TextEncoder().encode(text);
  if (!bytes || bytes.length > limits.bytes) throw Object.assign(pastLimit("limit.size"), { line: 1, column: 1 });
  return bytes;
}

const choice = (options: readonly string[], chosen: string | undefined) => (chosen ? options.indexOf(chosen) : absent);

function sceneOf({ grid, width, tiles, terrain, units, diagonalCost }: NativeMap): Scene {
  const keys = terrain.map(({ key }) => key);
  const makeRow = rowMaker(keys);
  const map: Row[] = [];
  for (let first = 0; first < tiles.length; first += width) {
    const row = new Array<string>(width);
    for (let x = 0; x < width; x++) row[x] = keys[tiles[first + x] as number] as string;
    map.push(makeRow(row));
  }
  return {
    version: 1,
    grid: gridKinds[grid],
    map,
    terrain: Object.fromEntries(terrain.map(({ key, cost }) => [key, { cost: fromHundredths(cost) }])),
    units: units.map(({ at, mp }) => ({ ...at, mp: mp / 100 })),
    ...(diagonalCost !== 100 && { rules: { diagonalCost: diagonalCost / 100 } }),
  };
}

export class Solver {
  readonly #engine: Engine;

  /** @internal */
  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Reads a map in any form that docs/formats.md lists. Errors have a line and a column. */
  parseMap(text: string, reading: Reading = {}): ParsedMap {
    const { swap = false, title = true, markers = true } = checkReading(reading);
    const zero = choice(zeroMeanings, reading.zero);
    const numbers = choice(numberMeanings, reading.numbers);
    const parsed = unwrap(this.#engine.native.parseMap(utf8(text), zero, numbers, swap, title, markers));
    return {
      scene: sceneOf(parsed),
      notices: parsed.notices,
      reading: { zero: zeroMeanings[parsed.zero], numbers: numberMeanings[parsed.numbers], swap, title, markers },
      marked: parsed.marked,
    };
  }

  /** Splits a table of any such form into its cells, row by row. Numbers come out in plain decimal form. */
  parseCells(text: string): { width: number; cells: string[] } {
    const { width, lines } = unwrap(this.#engine.native.parseCells(utf8(text)));
    return { width, cells: lines.split("\n") };
  }

  /** Throws, naming the field, if the scene makes no sense. Later changes to `scene` do not reach the board. */
  board(scene: Scene): Board {
    const checked = checkScene(scene);
    return new Board(this.#engine, groundOf(this.#engine.native, checked), checked.units);
  }

  /** Text that `parseMap` reads back to the same terrain keys. A unit is marked only where that loses nothing. */
  writeMap(scene: Scene): string {
    return this.#withValid(scene, (native) => native.writeMap());
  }

  /** The passable tile nearest the centre, the first in reading order on a tie. */
  centralTile(scene: Scene): Tile {
    return this.#withValid(scene, (native) => native.centralTile());
  }

  /** The size of the module's memory, which grows as needed and is then reused. */
  get memoryBytes(): number {
    return this.#engine.native.HEAPU8.length;
  }

  #withValid<Result>(scene: Scene, use: (native: Native) => Result): Result {
    const checked = checkScene(scene);
    const { native } = this.#engine;
    return withDraft(native, groundOf(native, checked), checked.units, () => {
      native.deleteBoard(unwrap(native.board()));
      return use(native);
    });
  }
}
