// In every view: which enemies could attack the unit on the tile in focus, and by which paths.
import { computed } from "@preact/signals-core";
import type { Attacker, Board, Tile } from "tilereach";
import { areEnemies, guardedAlly } from "../model/units/teams.ts";
import type { Session } from "../session/index.ts";
import type { Job } from "../session/support/jobs/job.ts";
import { unitLabel, words } from "../wording/index.ts";
import type { Arrow } from "./picture-types.ts";

const mostUnitsAtOnce = 100;
const mostNamed = 4;
const mostPaths = 30;

interface Question {
  unit: number;
  tile: Tile;
  /** The unit whose attackers are wanted, once `unit` stands on the tile. `null` if it cannot stop there. */
  of: number | null;
}

/** For a tile that the unit cannot move to now. These have no paths, and an enemy that stands there is not among them. */
function threatsOnceLeft(board: Board, unit: number, { x, y }: Tile): Attacker[] {
  const [left, team] = [board.remove(unit), board.unit(unit)?.team ?? 0];
  const atOnce = left.threats(team, x, y);
  const enemies = left.threats(team, x, y, { anyOrder: true }).filter((enemy) => enemy !== board.unitAt(x, y));
  return enemies.map((enemy) => ({ unit: enemy, path: [], ...(!atOnce.includes(enemy) && { afterOthers: true }) }));
}

export const threatsJob: Job<Question, { of: number | null; attackers: Attacker[] }> = {
  name: "threats",
  run: (board, { unit, tile, of }) => ({
    of,
    attackers: of === null ? threatsOnceLeft(board, unit, tile) : board.move(unit, tile.x, tile.y).attackers(of),
  }),
  isSlowOn: ({ units }) => units.length > mostUnitsAtOnce,
};

export function followThreats({ store, tools, answers, answerTo }: Session) {
  const hasArmedEnemy = computed(() =>
    store.units.value.some(
      (other, index) =>
        other.attack && areEnemies(other, store.selectedUnit.value, store.shown.value) && store.isKnown(index),
    ),
  );
  const answer = answerTo(() => {
    const range = answers.reach.value;
    const tile = tools.steered.value?.at(-1) ?? (tools.isBusy.value ? null : answers.place.value);
    const shown = store.shownView.value;
    if (!range || !tile || store.learnMode.value) return null;
    const { unit } = range;
    if (!range.canStop(tile.x, tile.y))
      return shown === "danger" ? { job: threatsJob, question: { unit, tile, of: null } } : null;
    const isWanted = ["range", "attack", "shield"].includes(shown) && hasArmedEnemy.value;
    if (shown !== "danger" && !isWanted) return null;
    const ally = shown === "shield" ? guardedAlly(store.shown.value, unit, store.isKnown) : null;
    return { job: threatsJob, question: { unit, tile, of: ally ?? unit } };
  });
  const attackers = computed(() => answer.value.value?.attackers);
  const nameOf = (index: number) => unitLabel(store.shown.value.units[index], index);

  function safety(): string | undefined {
    const of = answer.value.value?.of ?? null;
    const tile = tools.focus.value;
    if (of !== null && of !== store.selected.value)
      return (store.fog.value ? words().fog : words().armies).allySafe(nameOf(of));
    // Out of reach only the one tile was asked about, which says nothing for a large unit, or where an enemy stands.
    const standing = tile && store.board.value.unitAt(tile.x, tile.y);
    const isEnemy = areEnemies(store.units.value[standing ?? -1], store.selectedUnit.value, store.shown.value);
    if (of === null && (isEnemy || (store.selectedUnit.value?.size ?? 1) > 1)) return undefined;
    return store.fog.value ? words().fog.safe : words().status.safe;
  }

  /** "Safe", or in the Danger view the attackers' names. */
  function fact(): string | undefined {
    if (!attackers.value) return undefined;
    if (attackers.value.length === 0) return safety();
    const names = attackers.value
      .slice(0, mostNamed)
      .map(({ unit, afterOthers }) => (afterOthers ? words().armies.afterOthers(nameOf(unit)) : nameOf(unit)));
    return store.shownView.value === "danger" ? words().status.threatened(attackers.value.length, names) : undefined;
  }

  function warning(): string | undefined {
    const { of = null, attackers: found = [] } = answer.value.value ?? {};
    if (of === null || found.length === 0) return undefined;
    const say = words().armies;
    const attack =
      of === store.selected.value ? say.canAttackYou(found.length) : say.canAttackAlly(found.length, nameOf(of));
    const waiting = found.filter(({ afterOthers }) => afterOthers).length;
    return waiting > 0 ? attack + say.someAfterOthers(waiting, found.length) : attack;
  }

  const arrows = () =>
    (attackers.value ?? [])
      .slice(0, mostPaths)
      .flatMap(({ path }): Arrow[] => (path.length > 1 ? [{ path, style: "threat" }] : []));

  return {
    fact,
    warning,
    arrows,
    threatens: (index: number): boolean => attackers.value?.some(({ unit }) => unit === index) ?? false,
  };
}
