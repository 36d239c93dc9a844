// Changes to the ground as a whole: its kinds of edge, its heights, its grid and its size.

import { batch } from "@preact/signals-core";
import type { Scene, Solver } from "tilereach";
import { placesLost } from "../../model/document/merge-settings.ts";
import { cropping, resized, unitsMoved, withGrid } from "../../model/geometry/reshape.ts";
import type { Size } from "../../model/geometry/tiles.ts";
import { withScene } from "../../model/sources/text-source.ts";
import { own } from "../../model/support/records.ts";
import { withNewCrossing } from "../../model/terrain/crossings.ts";
import { stockEdgeKinds, usualWay, withEdgeKind, withoutEdgeKind } from "../../model/terrain/edges.ts";
import { gameOf, scaledEdge, stepIn } from "../../model/terrain/game-points.ts";
import { withFlatHeights } from "../../model/terrain/heights.ts";
import { freeKey, withTerrain } from "../../model/terrain/terrain-edits.ts";
import { tileCounts } from "../../model/terrain/terrain-names.ts";
import { withRoomFor } from "../../model/units/footprint.ts";
import { fullUnits } from "../../model/units/traits.ts";
import { edgeKindLabel, type Text, words } from "../../wording/index.ts";
import { lossesText } from "../document/losses.ts";
import type { Store } from "../document/store.ts";
import type { CameraControl } from "../geometry/camera.ts";
import { edgeTool } from "../tools/drawing-edges.ts";
import { heightTool } from "../tools/painting.ts";
import type { ToolState } from "../tools/tool-state.ts";

/** A command that cannot be done throws, and changes nothing. */
export function createGroundCommands(solver: Solver, store: Store, camera: CameraControl, tools: ToolState) {
  const { scene, board, commit } = store;

  /** Adds a kind of edge and takes it in hand. If the scene has that kind already, the new one gets a number. */
  function addEdgeKind(stock: keyof typeof stockEdgeKinds): void {
    let key: string = stock;
    for (let number = 2; own(scene.value.edgeKinds, key); number++) key = `${stock} ${number}`;
    const { name, ...effect } = stockEdgeKinds[stock];
    const label = key === stock ? name : edgeKindLabel(stock, { name }) + key.slice(stock.length);
    commit(withEdgeKind(scene.value, key, { name: label, ...scaledEdge(effect, stepIn(gameOf(scene.value))) }));
    tools.take(edgeTool({ store, tools }, key, usualWay({ edgeKinds: stockEdgeKinds }, stock)));
  }

  /** Returns its index. */
  function addCrossing(): number {
    if (tools.isDrawing.value) tools.take(null);
    commit(withNewCrossing(scene.value, store.listedTerrains.value));
    return (scene.value.crossings?.length ?? 0) - 1;
  }

  function removeEdgeKind(key: string): void {
    const kind = own(scene.value.edgeKinds, key) ?? {};
    const countIn = (list: readonly { kind: string }[] = []) => list.filter((one) => one.kind === key).length;
    const [edges, crossings] = [countIn(scene.value.edges), countIn(scene.value.crossings)];
    commit(withoutEdgeKind(scene.value, key));
    if (edges + crossings > 0)
      store.announceStep(() => words().edges.removed(edgeKindLabel(key, kind), edges, crossings));
  }

  function pickHeights(): void {
    commit(withFlatHeights(scene.value));
    tools.take(heightTool({ store, tools }, 1));
  }

  function removeHeights(): void {
    commit({ ...scene.value, heights: undefined });
    store.announceStep(() => words().heights.removed);
  }

  /** On another grid a large unit may have no room, and some edges go. Returns the message about those edges. */
  function commitOnGrid(next: Scene): Text | null {
    const before = scene.value;
    for (const [index, { size = 1 }] of fullUnits(next).entries()) if (size > 1) withRoomFor(next, index);
    commit(next);
    return lossesText(placesLost(before, next));
  }

  function setGrid(grid: Scene["grid"]): void {
    const lost = commitOnGrid(withGrid(scene.value, grid));
    if (lost) store.announceStep(lost);
  }

  /** The commonest terrain that can be walked on, or a new one if the map is all walls. */
  function withGround() {
    const counts = tileCounts(board.value);
    const [commonest] = store.terrains.value
      .filter(({ cost }) => cost !== null)
      .sort((a, b) => (counts.get(b.key) ?? 0) - (counts.get(a.key) ?? 0));
    if (commonest) return { key: commonest.key, scene: scene.value };
    const key = freeKey(store.terrainsByKey.value);
    return { key, scene: withTerrain(scene.value, [key], { cost: 1 }) };
  }

  function resize(size: Size): void {
    if (size.width === board.value.width && size.height === board.value.height) return;
    const ground = withGround();
    const next = resized(ground.scene, size, ground.key);
    const { document, losses } = withScene(solver, store.document.value, next);
    const places = unitsMoved(scene.value, cropping(size));
    const units = scene.value.units.flatMap((unit, index) => (places[index] ? [] : [{ unit, index }]));
    batch(() => {
      store.apply({ document, losses: { ...losses, ...placesLost(scene.value, next), units } });
      camera.frameMap();
    });
  }

  return { resize, addEdgeKind, addCrossing, removeEdgeKind, pickHeights, removeHeights, setGrid, commitOnGrid };
}
