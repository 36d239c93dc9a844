// What the page may know of the units. In fog that is what one side sees, and else all of them.
import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { Unit } from "tilereach";
import type { MapDocument } from "../../model/document/document.ts";
import { boardInFog, type Fog, fogTeamOf, isOnSideOf } from "../../model/units/fog.ts";
import { teamOf } from "../../model/units/teams.ts";
import type { Shown } from "../plan/shown.ts";

export function followKnown(current: ReadonlySignal<Shown>, open: ReadonlySignal<MapDocument>) {
  const wholeBoard = computed(() => current.value.board);
  const units = computed(() => current.value.scene.units);
  const wanted = computed(() => {
    const index = current.value.scene.view?.unit ?? 0;
    return units.value[index] ? index : 0;
  });
  const team = computed(() => fogTeamOf(current.value.scene));
  const absent = computed(() => new Set(current.value.absent));
  const held = computed(() => {
    const isPlaying = current.value.scene.view?.step !== undefined;
    return isPlaying || units.value[wanted.value] === open.value.scene.units[wanted.value] ? undefined : wanted.value;
  });
  const fog = computed((): Fog | undefined =>
    team.value === undefined ? undefined : { team: team.value, held: held.value },
  );
  const board = computed(() => boardInFog(wholeBoard.value, fog.value));

  function isKnown(index: number): boolean {
    const unit = units.value[index];
    return (
      unit !== undefined && !absent.value.has(index) && (!fog.value || board.value.unitAt(unit.x, unit.y) === index)
    );
  }

  /** A unit that is hidden or absent is never selected. One of the same team takes its place, or else of that side. */
  const selected = computed(() => {
    if (isKnown(wanted.value)) return wanted.value;
    const [own, scene] = [team.value ?? teamOf(units.value[wanted.value]), current.peek().scene];
    const known = [...units.value.keys()].filter(isKnown);
    const first = (isWanted: (unit: Unit) => boolean) => known.find((index) => isWanted(units.value[index] as Unit));
    return first((unit) => teamOf(unit) === own) ?? first((unit) => isOnSideOf(own, unit, scene)) ?? known[0] ?? null;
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
