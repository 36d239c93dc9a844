// The units that the selected one can hit, and for the one in focus, from where and by which path.
import { computed } from "@preact/signals-core";
import { tileId } from "../model/geometry/tiles.ts";
import { areEnemies } from "../model/units/teams.ts";
import type { Session } from "../session/index.ts";
import { words } from "../wording/index.ts";
import { whyNoAttack } from "./attack.ts";
import { faded } from "./colours.ts";
import { inks } from "./palette.ts";
import type { Extras, LegendEntry, Ring } from "./picture-types.ts";

/** Finding the targets of a larger range would make a drag stutter. */
const mostTilesWithTargets = 10_000;

export function followTargets({ store, tools, answers }: Session) {
  const armedRange = computed(() =>
    store.selectedUnit.value?.attack && !store.learnMode.value ? answers.range.value : null,
  );

  const targetsIn = (views: readonly string[], allies: boolean) =>
    computed(() => {
      const range = armedRange.value;
      const isWanted = range && views.includes(store.shownView.value) && range.count <= mostTilesWithTargets;
      return isWanted ? range.targets({ allies }) : [];
    });
  const enemies = targetsIn(["range", "attack", "danger"], false);
  /** Nothing tells a staff from a sword, so Attack shows them for every unit. */
  const allies = targetsIn(["attack"], true);

  const inFocus = computed(() => {
    const tile = tools.isBusy.value ? null : tools.focus.value;
    const index = tile && store.board.value.unitAt(tile.x, tile.y);
    return index !== null && armedRange.value && answers.canAimAt(index) ? index : null;
  });
  const isAlly = computed(
    () => !areEnemies(store.units.value[inFocus.value ?? -1], store.selectedUnit.value, store.shown.value),
  );

  /** Most MP left first. */
  const places = computed(() => (inFocus.value === null ? undefined : armedRange.value?.attackOn(inFocus.value)));
  /** The way to the best of them. */
  const way = computed(() => places.value?.[0] && answers.wayTo(places.value[0]));

  function answer(): string | undefined {
    const unit = store.selectedUnit.value;
    if (!places.value || !unit) return undefined;
    const count = places.value.length;
    const say = words().armies;
    const whyNot = count === 0 ? whyNoAttack(unit, store.shown.value) : undefined;
    return whyNot ?? (isAlly.value ? say.helpFrom(count) : say.hitFrom(count));
  }

  function extras(): Extras {
    const range = armedRange.value;
    if (!way.value || !range) return { areas: [], arrows: [] };
    const ids = new Set(places.value?.map(tileId));
    const ink = isAlly.value ? inks.gain : inks.attack;
    const has = (x: number, y: number) => ids.has(tileId({ x, y }));
    return {
      areas: [{ colour: faded(ink, 0.35), outline: ink, has, bounds: range.bounds }],
      arrows: [{ path: way.value.path, style: "move" }],
    };
  }

  const marked = { target: enemies, helped: allies };
  const rings = Object.keys(marked) as (keyof typeof marked)[];

  return {
    answer,
    way,
    extras,
    ringOf: (index: number): Ring | undefined => rings.find((ring) => marked[ring].value.includes(index)),
    legend: (): LegendEntry[] =>
      rings
        .filter((ring) => marked[ring].value.length > 0)
        .map((ring) => ({ icon: ring, chipText: "", text: words().armies[ring] })),
  };
}
