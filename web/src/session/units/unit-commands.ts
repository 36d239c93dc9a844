import type { Scene, Unit } from "tilereach";
import { castOf } from "../../model/plan/cast.ts";
import { changed, own } from "../../model/support/records.ts";
import { withClassLike, withClassRenamed, withUnitClass } from "../../model/units/class-edits.ts";
import { plainMp, recruitLike, withRecruit } from "../../model/units/recruits.ts";
import { freeTeam, withTeam } from "../../model/units/team-edits.ts";
import { allTeams, areEnemyTeams, ownTeam, teamOf, teamsOf } from "../../model/units/teams.ts";
import { classOf, hasOwn } from "../../model/units/traits.ts";
import { withEachUnit, withoutUnit } from "../../model/units/unit-edits.ts";
import { shownName, UserError, unitLabel, words } from "../../wording/index.ts";
import type { Store } from "../document/store.ts";
import type { CameraControl } from "../geometry/camera.ts";
import type { PlanCommands } from "../plan/plan-commands.ts";
import { stampTool } from "../tools/stamping.ts";
import type { ToolState } from "../tools/tool-state.ts";

const enemyDistance = 4;

/** A command that cannot be done throws, and changes nothing. */
export function createUnitCommands(store: Store, camera: CameraControl, tools: ToolState, plan: PlanCommands) {
  const { scene, wholeBoard, selected, selectedUnit, commit } = store;

  function selectUnit(index: number): void {
    store.changeView({ unit: index });
    if (selectedUnit.value) camera.reveal(selectedUnit.value);
  }

  /** Like the selected unit, and beside its own team. The first of a team stands a little way off. */
  function recruit(from: Scene, team: number, isSelected: boolean): void {
    // The new unit is about to be dragged, which a brush would take for a stroke.
    if (tools.isDrawing.value) tools.take(null);
    const units = store.shown.value.units.filter((_, index) => store.isKnown(index));
    const centre = store.geometry.value.tileAt(camera.position.value);
    const model = store.shown.value.units[selected.value ?? -1] ?? { ...centre, mp: plainMp };
    const away = { x: model.x + (units.length > 0 ? enemyDistance : 0), y: model.y };
    const near = [model, ...units].find((unit) => teamOf(unit) === team) ?? away;
    const unit = recruitLike(from, wholeBoard.value, model, team, near);
    if (!unit) throw new UserError(() => words().units.noRoom);
    const next = withRecruit(from, unit);
    commit(isSelected ? { ...next, view: { ...next.view, unit: castOf(next).indexOf(unit) } } : next);
    camera.reveal(unit);
  }

  /** In Play the unit is defeated by a step, and stays in the level. */
  function removeUnit(index: number): void {
    if (store.isPlaying.value) plan.defeat(index);
    else commit(withoutUnit(scene.value, index));
  }

  /** The stamp begins as the selected unit is. */
  function takeStamp(): void {
    const className = selectedUnit.value ? selectedUnit.value.class : Object.keys(scene.value.classes ?? {})[0];
    tools.take(stampTool({ store, tools }, { className, team: store.team.value }));
  }

  /** Gives every unit of the level its full MP again. */
  function refill(): void {
    const rested = { mpLeft: undefined, moved: undefined, oddDiagonal: undefined };
    commit(withEachUnit(scene.value, (unit) => changed(unit, rested)));
  }

  /** It joins the selected unit's team if that is on the right side. An enemy is not selected, so the view stays. */
  function addUnit(side: "ally" | "enemy"): void {
    const now = scene.value;
    const ours = ownTeam(now);
    const teams = [
      selectedUnit.value ? store.team.value : ours,
      ours,
      ...teamsOf({ units: castOf(now) }),
      ...allTeams(now),
    ];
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
    const unit = castOf(next)[index] as Unit;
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
    const count = castOf(scene.value).filter((unit) => unit.class === name).length;
    commit(withClassRenamed(scene.value, name, undefined));
    store.announceStep(() => words().classes.removed(shownName(name), count));
  }

  return { selectUnit, addUnit, removeUnit, takeStamp, refill, addTeam, setClass, addClass, removeClass };
}
