import type { Unit } from "tilereach";
import { own } from "../../model/support/records.ts";
import { withUnitClass } from "../../model/units/class-edits.ts";
import { teamOf } from "../../model/units/teams.ts";
import { withClass, withNewUnit } from "../../model/units/unit-edits.ts";
import { UserError, words } from "../../wording/index.ts";
import type { Store } from "../document/store.ts";
import type { CameraControl } from "../geometry/camera.ts";
import type { ToolState } from "../tools/tool-state.ts";

const enemyDistance = 4;

/** A command that cannot be done throws, and changes nothing. */
export function createUnitCommands(store: Store, camera: CameraControl, tools: ToolState) {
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
    const ownTeam = teamOf(units[0]);
    const enemyTeam = [model, ...units].map(teamOf).find((team) => team !== ownTeam) ?? (ownTeam === 0 ? 1 : 0);
    const team = side === "ally" ? ownTeam : enemyTeam;
    const beside = [model, ...units].find((unit) => teamOf(unit) === team) ?? {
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
    if (!next) throw new UserError(() => words().units.noRoom);
    commit(side === "ally" ? { ...next, view: { ...view, unit: units.length } } : next);
    camera.reveal(next.units[units.length] as Unit);
  }

  /** Adds a class, and gives it to the selected unit. */
  function addClass(): void {
    let number = 1;
    while (own(scene.value.classes, words().classes.numbered(number))) number++;
    const name = words().classes.numbered(number);
    commit(withUnitClass(withClass(scene.value, name, {}), store.selected.value ?? 0, name));
  }

  return { selectUnit, addUnit, addClass };
}
