// In every view: the veil over the tiles that the side in fog does not see.
import { computed } from "@preact/signals-core";
import { Table, type Tile } from "tilereach";
import { isOnSideOf } from "../model/units/fog.ts";
import type { Session } from "../session/index.ts";
import type { Job } from "../session/support/jobs/job.ts";
import { sideName, words } from "../wording/index.ts";
import { rgba } from "./colours.ts";
import type { Area, LegendEntry, ViewLayer } from "./picture-types.ts";

const paint = { colour: rgba(40, 46, 84, 0.46) };

export const veilOver = (visible: Table): Area => ({ ...paint, has: (x, y) => visible.at(x, y) === 0 });

/** The layer of a map that shows no view. */
export const onlyVeil = (veil: Area | undefined): ViewLayer | null =>
  veil
    ? {
        highlights: { labelAt: () => null, reach: "none", legend: [] },
        reach: { has: () => false },
        veil,
        isCovered: () => false,
      }
    : null;

interface Visible extends Pick<Table, "width" | "values"> {
  isAllSeen: boolean;
}

export const veilJob: Job<number, Visible> = {
  name: "veil",
  isWorthFinishing: true,
  run(board, team, onProgress) {
    const { width, values } = board.visible(team, onProgress);
    return { width, values, isAllSeen: !values.includes(0) };
  },
};

export function followVeil({ store, answerTo }: Session) {
  const { fogTeam, shown: scene } = store;
  const answer = answerTo(() => (fogTeam.value === undefined ? null : { job: veilJob, question: fogTeam.value }));
  const found = computed(() => {
    const latest = answer.value.value ?? answer.value.outdated;
    const { width, height } = store.board.value;
    return latest?.width === width && latest.values.length === width * height ? latest : undefined;
  });
  const table = computed(() => found.value && new Table(found.value.width, found.value.values));
  const side = computed(() => (fogTeam.value === undefined ? undefined : sideName(fogTeam.value, scene.value)));

  const area = computed((): Area | undefined => {
    const visible = table.value;
    return visible && !found.value?.isAllSeen ? veilOver(visible) : undefined;
  });

  const legend = (): LegendEntry[] =>
    area.value && side.value ? [{ ...paint, chipText: "", text: words().fog.unseenBy(side.value) }] : [];

  /** Why nothing is veiled, if nothing is. */
  const whyClear = computed(() => {
    const team = fogTeam.value;
    if (team === undefined || !side.value || !found.value?.isAllSeen) return undefined;
    const seesAnyDistance = store.units.value.some(
      (unit) => unit.vision === undefined && isOnSideOf(team, unit, scene.value),
    );
    return seesAnyDistance ? words().fog.noLimit(side.value) : words().fog.seesAll(side.value);
  });

  return {
    answer,
    area,
    legend,
    whyClear,
    /** The name of the side whose view is on show. */
    side,
    covers: ({ x, y }: Tile): boolean => table.value?.at(x, y) === 0,
  };
}
