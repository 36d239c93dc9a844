// In every view: the enemies that the unit can hit, and for the one in focus, from where and by which path.
import { computed } from "@preact/signals-core";
import { tileId } from "../model/geometry/tiles.ts";
import { areEnemies } from "../model/units/teams.ts";
import { hasSpentShot } from "../model/units/turns.ts";
import type { Session } from "../session/index.ts";
import { words } from "../wording/index.ts";
import { faded } from "./colours.ts";
import { inks } from "./palette.ts";
import type { Extras } from "./picture-types.ts";

/** Finding the targets of a larger range would make a drag stutter. */
const mostTilesWithTargets = 10_000;
const paint = { colour: faded(inks.attack, 0.35), outline: inks.attack };

export function followTargets({ store, tools, answers }: Session) {
  const armedRange = computed(() => {
    const unit = store.selectedUnit.value;
    return unit?.attack && !hasSpentShot(unit) && !store.learnMode.value ? answers.range.value : null;
  });

  const targets = computed(() => {
    const range = armedRange.value;
    const isAboutAttack = ["range", "attack", "danger"].includes(store.shownView.value);
    return range && isAboutAttack && range.count <= mostTilesWithTargets ? range.targets() : [];
  });

  const enemyInFocus = computed(() => {
    const tile = tools.isBusy.value ? null : tools.focus.value;
    const index = tile && store.board.value.unitAt(tile.x, tile.y);
    return index !== null && areEnemies(store.scene.value.units[index], store.selectedUnit.value, store.scene.value)
      ? index
      : null;
  });

  /** Most MP left first. */
  const places = computed(() =>
    enemyInFocus.value === null ? undefined : armedRange.value?.attackOn(enemyInFocus.value),
  );

  function answer(): string | undefined {
    if (enemyInFocus.value !== null && hasSpentShot(store.selectedUnit.value)) return words().armies.spentShot;
    return places.value && words().armies.hitFrom(places.value.length);
  }

  function extras(): Extras {
    const [best] = places.value ?? [];
    const range = armedRange.value;
    if (!best || !range) return { areas: [], arrows: [] };
    const ids = new Set(places.value?.map(tileId));
    return {
      areas: [{ ...paint, has: (x, y) => ids.has(tileId({ x, y })), bounds: range.bounds }],
      arrows: [{ path: range.pathTo(best.x, best.y) ?? [], style: "move" }],
    };
  }

  return { targets, answer, extras };
}
