import type { Scene, Unit } from "tilereach";
import { own } from "../../model/support/records.ts";
import { withClassLike, withClassRenamed, withUnitClass } from "../../model/units/class-edits.ts";
import { withRecruit } from "../../model/units/recruits.ts";
import { freeTeam, withTeam } from "../../model/units/team-edits.ts";
import { allTeams, areEnemyTeams, ownTeam, teamOf, teamsOf } from "../../model/units/teams.ts";
import { classOf, hasOwn } from "../../model/units/traits.ts";
import { shownName, UserError, unitLabel, words } from "../../wording/index.ts";
import type { Store } from "../document/store.ts";
import type { CameraControl } from "../geometry/camera.ts";
import type { ToolState } from "../tools/tool-state.ts";

const enemyDistance = 4;

/** A command that cannot be done throws, and changes nothing. */
export function createUnitCommands(store: Store, camera: CameraControl, tools: ToolState) {
  const { scene, wholeBoard, selected, selectedUnit, commit } = store;

  function selectUnit(index: number): void {
    store.changeView({ unit: index });
    if (selectedUnit.value) camera.reveal(selectedUnit.value);
  }

  /** Like the selected unit, and beside its own team. The first of a team stands a little way off. */
  function recruit(from: Scene, team: number, isSelected: boolean): void {
    // The new unit is about to be dragged, which a brush would take for a stroke.
    if (tools.isDrawing.value) tools.take(null);
    const { units, view } = from;
    const model = units[selected.value ?? 0] ?? { ...store.geometry.value.tileAt(camera.position.value), mp: 5 };
    const away = { x: model.x + (units.length > 0 ? enemyDistance : 0), y: model.y };
    const near = [model, ...units].find((unit) => teamOf(unit) === team) ?? away;
    const next = withRecruit(from, wholeBoard.value, model, team, near);
    if (!next) throw new UserError(() => words().units.noRoom);
    commit(isSelected ? { ...next, view: { ...view, unit: units.length } } : next);
    camera.reveal(next.units[units.length] as Unit);
  }

  /** It joins the selected unit's team if that is on the right side. An enemy is not selected, so the view stays. */
  function addUnit(side: "ally" | "enemy"): void {
    const now = scene.value;
    const ours = ownTeam(now);
    const teams = [selectedUnit.value ? store.team.value : ours, ours, ...teamsOf(now), ...allTeams(now)];
    const team = teams.find((one) => areEnemyTeams(one, ours, now) === (side === "enemy"));
    recruit(now, team ?? freeTeam(now), side === "ally");
  }

  /** Adds a team on a side of its own, and its first unit. */
  function addTeam(): void {
    const team = freeTeam(scene.value);
    recruit(withTeam(scene.value, team, {}), team, true);
  }

  /** Of the selected unit. */
  function setClass(name: string | undefined): void {
    const index = selected.value ?? 0;
    const next = withUnitClass(scene.value, index, name);
    const unit = next.units[index] as Unit;
    commit(next);
    if (hasOwn(unit, "size", next) && (unit.size ?? 1) < (classOf(unit, next)?.size ?? 1))
      store.announceStep(() => words().classes.keptSize(unitLabel(unit, index)));
  }

  /** Adds a class that is like the selected unit, and gives it to that unit. */
  function addClass(): void {
    let number = 1;
    while (own(scene.value.classes, words().classes.numbered(number))) number++;
    commit(withClassLike(scene.value, selected.value ?? 0, words().classes.numbered(number)));
  }

  function removeClass(name: string): void {
    const count = scene.value.units.filter((unit) => unit.class === name).length;
    commit(withClassRenamed(scene.value, name, undefined));
    store.announceStep(() => words().classes.removed(shownName(name), count));
  }

  return { selectUnit, addUnit, addTeam, setClass, addClass, removeClass };
}
