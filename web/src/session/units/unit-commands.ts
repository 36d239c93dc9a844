// Edits that do more than change the scene: they choose values, move the view or say what was lost.

import { batch } from "@preact/signals-core";
import type { Solver, Unit } from "tilereach";
import { placesLost } from "../../model/document/merge-settings.ts";
import { cropping, resized, unitsMoved } from "../../model/geometry/reshape.ts";
import type { Size } from "../../model/geometry/tiles.ts";
import { withScene } from "../../model/sources/text-source.ts";
import { own } from "../../model/support/records.ts";
import { withUnitClass } from "../../model/terrain/presets.ts";
import { freeKey } from "../../model/terrain/terrain-edits.ts";
import { tileCounts } from "../../model/terrain/terrain-names.ts";
import { withClass, withNewUnit } from "../../model/units/unit-edits.ts";
import { Mistake, words } from "../../wording/index.ts";
import type { Store } from "../document/store.ts";
import type { CameraControl } from "../geometry/camera.ts";
import type { ToolState } from "../tools/tool-state.ts";

const enemyDistance = 4;

/** Each throws, changing nothing, if it cannot be done. */
export function createCommands(solver: Solver, store: Store, camera: CameraControl, tools: ToolState) {
  const { scene, board, selectedUnit, commit } = store;

  function selectUnit(index: number): void {
    store.changeView({ unit: index });
    if (selectedUnit.value) camera.reveal(selectedUnit.value);
  }

  /**
   * Like the selected unit, and near it. The first unit's team is the user's own. An enemy stands a little way off,
   * and is not selected, so that the view stays on the user's side.
   */
  function addUnit(side: "ally" | "enemy"): void {
    // The new unit is about to be dragged, which a brush would take for a stroke.
    if (tools.isDrawing.value) tools.take(null);
    const { units, view } = scene.value;
    const model: Unit = selectedUnit.value ?? { ...store.geometry.value.tileAt(camera.position.value), mp: 5 };
    const ownTeam = units[0]?.team ?? 0;
    const enemyTeam =
      [model, ...units].map(({ team = 0 }) => team).find((team) => team !== ownTeam) ?? (ownTeam === 0 ? 1 : 0);
    const team = side === "ally" ? ownTeam : enemyTeam;
    const beside = [model, ...units].find((unit) => (unit.team ?? 0) === team) ?? {
      x: model.x + enemyDistance,
      y: model.y,
    };
    const next = withNewUnit(scene.value, board.value, {
      x: beside.x,
      y: beside.y,
      mp: model.mp,
      class: model.class,
      team,
      attack: model.attack ?? [1, 1],
    });
    if (!next) throw new Mistake(() => words().units.noRoom);
    commit(side === "ally" ? { ...next, view: { ...view, unit: units.length } } : next);
    camera.reveal(next.units[units.length] as Unit);
  }

  /** The selected unit takes it. */
  function addClass(): void {
    let number = 1;
    while (own(scene.value.classes, words().classes.numbered(number))) number++;
    const name = words().classes.numbered(number);
    commit(withUnitClass(withClass(scene.value, name, {}), store.selected.value ?? 0, name));
  }

  /** The commonest terrain that can be walked on, or a new one if the map is all walls. */
  function withGround() {
    const counts = tileCounts(board.value);
    const [commonest] = store.terrains.value
      .filter(({ cost }) => cost !== null)
      .sort((a, b) => (counts.get(b.key) ?? 0) - (counts.get(a.key) ?? 0));
    if (commonest) return { key: commonest.key, scene: scene.value };
    const key = freeKey(store.terrainsByKey.value);
    return { key, scene: { ...scene.value, terrain: { ...scene.value.terrain, [key]: { cost: 1 } } } };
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

  return { selectUnit, addUnit, addClass, resize };
}
