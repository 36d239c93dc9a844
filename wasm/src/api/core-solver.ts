// From a scene to a board.
import type { Runtime } from "../runtime/runtime.ts";
import { checkScene, checkUnits } from "../schema/checks.ts";
import { isFlatMap, type SceneInput } from "../schema/game-map.ts";
import { isObject } from "../schema/shapes.ts";
import { Board, type RangeClass } from "./board.ts";
import { BoardState } from "./board-state.ts";
import { groundOf } from "./ground.ts";
import type { Range } from "./range.ts";

export class CoreSolver<R extends Range = Range> {
  readonly #runtime: Runtime;
  readonly #Range: RangeClass<R>;

  /** @internal */
  constructor(runtime: Runtime, rangeClass: RangeClass<R>) {
    this.#runtime = runtime;
    this.#Range = rangeClass;
  }

  /** Throws, naming the field, if the scene makes no sense. Later changes to `scene` do not reach the board. */
  board(scene: SceneInput): Board<R> {
    // A game's own save may hold removed units, which a scene does not.
    const checked = checkScene(isObject(scene) ? { ...scene, units: [] } : scene);
    const units = checkUnits(scene.units === undefined ? [] : scene.units);
    const ground = groundOf(this.#runtime.native, checked, isFlatMap(scene.map));
    return new Board(BoardState.of(this.#runtime, ground, units), this.#Range);
  }

  /** The size of the module's memory, which grows as needed and is then reused. */
  get memoryBytes(): number {
    return this.#runtime.memoryBytes;
  }
}
