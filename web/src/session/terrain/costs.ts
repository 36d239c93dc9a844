// What can be done to terrains and their costs, beyond typing in one cell.

import type { Cost, Scene, Solver } from "tilereach";
import { namedByPlan, withReferencesFollowed } from "../../model/document/references.ts";
import { isWholeMap } from "../../model/sources/insertion.ts";
import { own } from "../../model/support/records.ts";
import {
  type CostCellId,
  cellsIn,
  costsAsSheet,
  fitsTable,
  isCostSheet,
  withCostsPasted,
} from "../../model/terrain/cost-table.ts";
import { gameOf, stepIn } from "../../model/terrain/game-points.ts";
import {
  freeKey,
  withCostAlone,
  withoutTerrain,
  withPointsScaled,
  withTerrain,
} from "../../model/terrain/terrain-edits.ts";
import { regionOfKey, withTiles } from "../../model/tools/painting.ts";
import { sentences, words } from "../../wording/index.ts";
import type { Store } from "../document/store.ts";
import { terrainTool } from "../tools/painting.ts";
import type { ToolState } from "../tools/tool-state.ts";

const mostNamed = 5;
const longestSheet = 20_000;

/** A command that cannot be done throws, and changes nothing. */
export function createCosts(solver: Solver, store: Store, tools: ToolState) {
  const { scene, board, commit, listedTerrains } = store;

  /** The cost for a wall that is opened: what it cost before, else its key if keys are costs on this map, else a step. */
  function passableCost(key: string): number {
    const { settings, text } = store.document.value;
    const numbered = store.terrains.value.filter(
      (terrain) => terrain.cost !== null && Number.isFinite(Number(terrain.key)),
    );
    const keysAreCosts =
      text?.found.reading.numbers !== "ids" && numbered.every((terrain) => terrain.cost === Number(terrain.key));
    const isCost = keysAreCosts && Number(key) > 0 && Number(key) < 100;
    return own(settings.passableCosts, key) ?? (isCost ? Number(key) : stepIn(gameOf(scene.value)));
  }

  const costIf = (isImpassable: boolean, key: string): Cost => (isImpassable ? null : passableCost(key));

  function setImpassable(key: string, isImpassable: boolean): void {
    commit(withTerrain(scene.value, [key], { cost: costIf(isImpassable, key) }));
  }

  /** Corrects a guess by turning a terrain from wall to floor, or back. */
  function toggleWall(key: string): void {
    commit(withCostAlone(scene.value, key, costIf(store.terrainsByKey.value.get(key)?.cost !== null, key)));
  }

  /** Adds a terrain, and takes its brush in hand. */
  function addTerrain(): void {
    // A step that paints a terrain which was removed must not come to paint this one.
    const key = freeKey(new Set([...store.terrainsByKey.value.keys(), ...namedByPlan(scene.value).keys]));
    commit(withTerrain(scene.value, [key], { cost: stepIn(gameOf(scene.value)) }));
    tools.take(terrainTool({ store, tools }, key));
  }

  /** The terrain's tiles, if it has any, become `replacement`, and so do those that the plan paints. */
  function removeTerrain(key: string, replacement = key): void {
    const level = store.isPlaying.value ? store.replay.value.level.board : board.value;
    const repainted = replacement === key ? scene.value : withTiles(scene.value, regionOfKey(level, key), replacement);
    const keyNow = (one: string) => (one === key ? replacement : one);
    const next = withReferencesFollowed(scene.value, withoutTerrain(repainted, key), { keyNow });
    const lost = (repainted.crossings?.length ?? 0) - (next.crossings?.length ?? 0);
    commit(next);
    if (lost > 0) store.announceStep(() => words().crossings.lost(lost));
  }

  /** Multiplies every cost and MP by `parts`, and then makes the edit that needed it. */
  function countInParts(parts: number, edit: (scene: Scene) => Scene): void {
    commit(edit(withPointsScaled(scene.value, store.terrains.value, parts)));
    store.announceStep(() => words().entry.counted(parts));
  }

  const firstCell = (): CostCellId => ({ key: store.terrainOrder.value[0] ?? "", column: null });

  /** Whether what is pasted into a cell is a map, and no block of costs. */
  const isMap = (text: string, from = firstCell()): boolean =>
    (text.length > longestSheet || !fitsTable(scene.value, listedTerrains.value, text, from)) &&
    isWholeMap(solver, text);

  function paste(text: string, from = firstCell()): void {
    const before = store.document.value;
    const pasted = withCostsPasted(scene.value, listedTerrains.value, cellsIn(text), from);
    const { count, unknown, outside } = pasted;
    commit(pasted.scene);
    const hasChanged = store.document.value.settings !== before.settings;
    const said = () =>
      sentences(
        words().costs.pasted(count),
        unknown.length > 0 && words().costs.unknownRows(unknown.length, unknown.slice(0, mostNamed)),
        outside > 0 && words().costs.outside(outside),
      );
    store.announceStep(said, hasChanged ? undefined : null);
  }

  return {
    setImpassable,
    toggleWall,
    addTerrain,
    removeTerrain,
    countInParts,
    paste,
    isMap,
    isSheet: (text: string) => text.length <= longestSheet && isCostSheet(cellsIn(text), listedTerrains.value),
    asSheet: () => costsAsSheet(scene.value, listedTerrains.value),
  };
}
