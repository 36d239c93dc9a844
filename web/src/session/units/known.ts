// What the page may know of the units. In fog that is what one side sees, and else all of them.
import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { MapDocument } from "../../model/document/document.ts";
import type { SceneBoard } from "../../model/document/scene-board.ts";
import { boardInFog, type Fog, fogTeamOf, isOnSideOf } from "../../model/units/fog.ts";
import { teamOf } from "../../model/units/teams.ts";

export function followKnown(current: ReadonlySignal<SceneBoard>, open: ReadonlySignal<MapDocument>) {
  const wholeBoard = computed(() => current.value.board);
  const units = computed(() => current.value.scene.units);
  const wanted = computed(() => {
    const index = current.value.scene.view?.unit ?? 0;
    return units.value[index] ? index : 0;
  });
  const team = computed(() => fogTeamOf(current.value.scene));
  const held = computed(() =>
    units.value[wanted.value] === open.value.scene.units[wanted.value] ? undefined : wanted.value,
  );
  const fog = computed((): Fog | undefined =>
    team.value === undefined ? undefined : { team: team.value, held: held.value },
  );
  const board = computed(() => boardInFog(wholeBoard.value, fog.value));

  function isKnown(index: number): boolean {
    const unit = units.value[index];
    return unit !== undefined && (!fog.value || board.value.unitAt(unit.x, unit.y) === index);
  }

  /** A hidden unit is never selected. One of the side's own takes its place. */
  const selected = computed(() => {
    if (units.value.length === 0) return null;
    if (team.value === undefined || isKnown(wanted.value)) return wanted.value;
    const [own, scene] = [team.value, current.peek().scene];
    const first = units.value.findIndex((unit) => teamOf(unit) === own);
    return first >= 0 ? first : units.value.findIndex((unit) => isOnSideOf(own, unit, scene));
  });

  return {
    /** Every answer is for this board, which lacks the hidden units. */
    board,
    /** With the hidden units too, for placing and moving one. */
    wholeBoard,
    fog,
    fogTeam: team,
    isKnown,
    selected,
  };
}
