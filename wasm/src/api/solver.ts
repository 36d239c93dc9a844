// The full module's solver, which also reads and writes map text.
import { type Fallible, type FullNative, unwrap } from "../runtime/native-types.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { checkScene } from "../schema/checks.ts";
import type { SceneInput } from "../schema/game-map.ts";
import type { Reading } from "../schema/reading.ts";
import type { Scene, Tile } from "../schema/scene.ts";
import { CoreSolver } from "./core-solver.ts";
import { groundOf, withDraft } from "./ground.ts";
import { TracingRange } from "./lessons.ts";
import { type ParsedMap, parseMap, rewriteMap } from "./map-text.ts";

export class Solver extends CoreSolver<TracingRange> {
  readonly #native: FullNative;

  /** @internal */
  constructor(runtime: Runtime<FullNative>) {
    super(runtime, TracingRange);
    this.#native = runtime.native;
  }

  /** Reads a map in any form that docs/map-text.md lists. Errors have a line and a column. */
  parseMap(text: string, reading: Reading = {}): ParsedMap {
    return parseMap(this.#native, text, reading);
  }

  /** Text that `parseMap` reads back to the same terrain keys. A unit is marked only where that loses nothing. */
  writeMap(scene: SceneInput): string {
    return this.#askOf(scene, (native) => native.writeMap());
  }

  /** The same, and it reads back to the same costs too. Lines of costs come first if the rows alone would not. */
  writeMapWithCosts(scene: SceneInput): string {
    return this.#askOf(scene, (native) => native.writeMapWithCosts());
  }

  /** `text` with only the cells, markers and places changed in which `scene` differs from it; `null` if it cannot say that. */
  rewriteMap(text: string, scene: Scene, reading: Reading = {}): string | null {
    const board = this.board(scene);
    const written = rewriteMap(this.#native, text, board, scene.units ?? [], reading);
    board.dispose();
    return written;
  }

  /** The passable tile nearest the centre, the first in reading order on a tie. */
  centralTile(scene: SceneInput): Tile {
    return this.#askOf(scene, (native) => native.centralTile());
  }

  #askOf<Answer>(scene: SceneInput, ask: (native: FullNative) => Fallible<Answer>): Answer {
    const checked = checkScene(scene);
    const native = this.#native;
    return unwrap(withDraft(native, groundOf(native, checked), { units: checked.units }, () => ask(native)));
  }
}
