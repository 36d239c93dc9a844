// In every view: the tiles that harm the selected unit.
import { computed } from "@preact/signals-core";
import type { Tile } from "tilereach";
import { harmsTo } from "../model/terrain/effects.ts";
import type { Session } from "../session/index.ts";
import { words } from "../wording/index.ts";
import type { LegendEntry } from "./picture-types.ts";

export function followHarm({ store }: Session) {
  const terrain = computed(() => store.shown.value.terrain);
  const className = computed(() => store.selectedUnit.value?.class);
  const harms = computed(() => harmsTo({ terrain: terrain.value, classes: store.classes.value }, className.value));
  const isOnMap = computed(() => [...harms.value.keys()].some((key) => store.counts.value.get(key)));

  /** `undefined` if no terrain does the unit harm. */
  const isHarmful = computed(() => {
    const byKey = harms.value;
    if (byKey.size === 0) return undefined;
    const board = store.board.value;
    return (x: number, y: number) => byKey.has(board.key(x, y) as string);
  });

  function fact({ x, y }: Tile): string | undefined {
    const key = store.board.value.key(x, y);
    const harm = key === null ? undefined : harms.value.get(key);
    return harm === undefined ? undefined : words().harm.ofTile(harm);
  }

  const legend = (): LegendEntry[] =>
    isOnMap.value ? [{ icon: "harm", chipText: "", text: words().harm.legend }] : [];

  return { isOnMap, isHarmful, fact, legend };
}
