// In every view: the ranges of other units that are kept on show.
import { computed } from "@preact/signals-core";
import { teamOf } from "../model/units/teams.ts";
import type { Session } from "../session/index.ts";
import type { Job } from "../session/support/jobs/job.ts";
import { type PostedReach, postedReach, reachOf } from "../session/units/large-range.ts";
import { unitLabel, words } from "../wording/index.ts";
import { faded } from "./colours.ts";
import { teamInk } from "./palette.ts";
import type { Area, LegendEntry } from "./picture-types.ts";

const mostNamed = 4;

export const keptJob: Job<number[], PostedReach[]> = {
  name: "kept",
  run: (board, units) => units.map((unit) => postedReach(board, unit)),
};

export function followKept({ store, answerTo }: Session) {
  function paintOf(team: number) {
    const ink = teamInk(team, { teams: store.teams.value });
    return { colour: faded(ink, 0.14), outline: ink, isDashed: true };
  }
  const answer = answerTo(() => {
    const { view } = store.shown.value;
    const others = [...new Set(view?.kept)].filter((index) => store.isKnown(index) && index !== store.selected.value);
    return others.length > 0 ? { job: keptJob, question: others } : null;
  });
  const ranges = computed(() =>
    (answer.value.value ?? answer.value.outdated ?? [])
      .filter(({ unit }) => store.isKnown(unit))
      .map((posted) => ({
        ...reachOf(posted),
        team: teamOf(store.shown.peek().units[posted.unit]),
      })),
  );
  const areas = computed(() =>
    ranges.value.map(
      ({ team, bounds, remaining }): Area => ({ ...paintOf(team), bounds, has: (x, y) => remaining(x, y) !== null }),
    ),
  );

  /** One for each team. */
  function legend(): LegendEntry[] {
    return [...new Set(ranges.value.map(({ team }) => team))].map((team) => {
      const own = ranges.value.filter((range) => range.team === team);
      const names = own.slice(0, mostNamed).map(({ unit }) => unitLabel(store.shown.value.units[unit], unit));
      return { ...paintOf(team), chipText: "", text: words().armies.keptRanges(own.length, names) };
    });
  }

  return { areas, legend, isKept: (index: number): boolean => ranges.value.some(({ unit }) => unit === index) };
}
