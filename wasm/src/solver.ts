// The module's entry: text to scene, scene to board, and back to text.
import { Board } from "./board.ts";
import type { Engine } from "./engine.ts";
import { isFlatMap, type SceneInput } from "./game-map.ts";
import { groundOf, withDraft } from "./ground.ts";
import { type ParsedMap, parseCells, parseMap, rewriteMap } from "./map-text.ts";
import { type Native, unwrap } from "./native-types.ts";
import { Position } from "./position.ts";
import type { Reading } from "./reading.ts";
import type { Scene, Tile } from "./scene.ts";
import { checkScene } from "./schema.ts";
import { Setup } from "./setup.ts";

export class Solver {
  readonly #engine: Engine;

  /** @internal */
  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Reads a map in any form that docs/map-text.md lists. Errors have a line and a column. */
  parseMap(text: string, reading: Reading = {}): ParsedMap {
    return parseMap(this.#engine.native, text, reading);
  }

  /** @deprecated It serves the page's check of a learner's table, which it splits into cells. */
  parseCells(text: string): { width: number; cells: string[] } {
    return parseCells(this.#engine.native, text);
  }

  /** Throws, naming the field, if the scene makes no sense. Later changes to `scene` do not reach the board. */
  board(scene: SceneInput): Board {
    const checked = checkScene(scene);
    const ground = groundOf(this.#engine.native, checked, isFlatMap(scene.map));
    const setup = new Setup(this.#engine, { ground, units: checked.units });
    setup.inWasm();
    return new Board(new Position(setup), true);
  }

  /** Text that `parseMap` reads back to the same terrain keys. A unit is marked only where that loses nothing. */
  writeMap(scene: SceneInput): string {
    return this.#withValid(scene, (native) => native.writeMap());
  }

  /** The same, and it reads back to the same costs too. Lines of costs come first if the rows alone would not. */
  writeMapWithCosts(scene: SceneInput): string {
    return this.#withValid(scene, (native) => native.writeMapWithCosts());
  }

  /** `text` with only the cells and markers changed in which `scene` differs from it; `null` if it cannot say that. */
  rewriteMap(text: string, scene: Scene, reading: Reading = {}): string | null {
    const board = this.board(scene);
    const written = rewriteMap(this.#engine.native, text, board, scene.units ?? [], reading);
    board.dispose();
    return written;
  }

  /** The passable tile nearest the centre, the first in reading order on a tie. */
  centralTile(scene: SceneInput): Tile {
    return this.#withValid(scene, (native) => native.centralTile());
  }

  /** The size of the module's memory, which grows as needed and is then reused. */
  get memoryBytes(): number {
    return this.#engine.memoryBytes;
  }

  #withValid<Result>(scene: SceneInput, use: (native: Native) => Result): Result {
    const checked = checkScene(scene);
    const { native } = this.#engine;
    return withDraft(native, groundOf(native, checked), checked.units, () => {
      native.deleteBoard(unwrap(native.board()));
      return use(native);
    });
  }
}
