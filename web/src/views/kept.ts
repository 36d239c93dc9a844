// In every view: the ranges of other units that are kept on show.
import { computed } from "@preact/signals-core";
import type { Box } from "tilereach";
import type { Session } from "../session/index.ts";
import type { Job } from "../session/support/jobs/job.ts";
import { unitLabel, words } from "../wording/index.ts";
import { faded } from "./colours.ts";
import { teamInk } from "./palette.ts";
import type { Area, LegendEntry } from "./picture-types.ts";

const mostNamed = 4;

interface KeptRange {
  unit: number;
  team: number;
  bounds: Box;
  /** For each tile of `bounds`, row by row. */
  isInReach: Uint8Array;
}

export const keptJob: Job<number[], KeptRange[]> = {
  name: "kept",
  run: (board, units) =>
    units.map((unit) => {
      const range = board.range(unit);
      const { bounds } = range;
      const isInReach = new Uint8Array(bounds.width * bounds.height);
      range.forEach((x, y) => {
        isInReach[(y - bounds.y) * bounds.width + x - bounds.x] = 1;
      });
      return { unit, team: board.unit(unit)?.team ?? 0, bounds, isInReach };
    }),
};

const paintOf = (team: number) => ({ colour: faded(teamInk(team), 0.14), outline: teamInk(team), isDashed: true });

export function followKept({ store, answerTo }: Session) {
  const answer = answerTo(() => {
    const { units, view } = store.scene.value;
    const others = [...new Set(view?.kept)].filter((index) => units[index] && index !== store.selected.value);
    return others.length > 0 ? { job: keptJob, question: others } : null;
  });
  const ranges = computed(() => answer.value.value ?? answer.value.outdated ?? []);

  const areas = computed(() =>
    ranges.value.map(
      ({ team, bounds, isInReach }): Area => ({
        ...paintOf(team),
        bounds,
        has: (x, y) =>
          x >= bounds.x && x < bounds.x + bounds.width && isInReach[(y - bounds.y) * bounds.width + x - bounds.x] === 1,
      }),
    ),
  );

  /** One for each team. */
  function legend(): LegendEntry[] {
    return [...new Set(ranges.value.map(({ team }) => team))].map((team) => {
      const own = ranges.value.filter((range) => range.team === team);
      const names = own.slice(0, mostNamed).map(({ unit }) => unitLabel(store.scene.value.units[unit], unit));
      return { ...paintOf(team), mark: "", text: words().armies.keptRanges(own.length, names) };
    });
  }

  return { areas, legend, isKept: (index: number): boolean => ranges.value.some(({ unit }) => unit === index) };
}
