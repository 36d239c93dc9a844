// Front: which side reaches each tile first and on which turn, and each side's turns to the objectives.
import type { FrontOptions, Table, Tile } from "tilereach";
import { isInside } from "../model/geometry/tiles.ts";
import { sideName, words } from "../wording/index.ts";
import { faded, type Rgba, shaded } from "./colours.ts";
import { inks, teamInk } from "./palette.ts";
import { type View, type ViewData, viewJob } from "./view.ts";

interface Race {
  teams: number[];
  /** For each tile, the index in `teams` of the first there, or `teams.length` for a tie. */
  first: Table["values"];
  objectives: { tile: Tile; turns: (number | null)[] }[];
}

const mostTeamsListed = 8;

const job = viewJob<FrontOptions, Race>("front", (board, options, onProgress, { scene }) => {
  const tiles = (scene.objectives ?? []).filter((tile) => isInside(board, tile));
  const { teams, turns, first, arrivals } = board.front(tiles, options, onProgress);
  const objectives = tiles.map((tile, index) => ({ tile, turns: arrivals[index] ?? [] }));
  return { table: turns, details: { teams, first: first.values, objectives } };
});

function firstAt({ table, details }: ViewData<Race>, x: number, y: number): number | null {
  return table.at(x, y) === null ? null : (details.first[y * table.width + x] ?? null);
}

/** Where two teams' areas meet, their two outlines draw the front line. */
const paintOf = (ink: Rgba) => ({ colour: faded(shaded(ink, 0.45), 0.5), outline: ink });
const tie = { hatch: faded(inks.neutral, 0.4), pattern: "dots" } as const;

function verdict(teams: readonly string[], turns: readonly (number | null)[]): string {
  const [best, second] = turns
    .flatMap((count, index) => (count === null ? [] : [{ count, team: teams[index] as string }]))
    .sort((a, b) => a.count - b.count);
  const say = words().armies;
  if (!best) return say.nobody;
  if (!second) return teams.length > 1 ? say.alone(best.team) : "";
  return best.count === second.count ? say.even : say.ahead(best.team, second.count - best.count);
}

export const front: View<Race> = {
  job,
  question: ({ store }): FrontOptions => ({ unitsBlock: store.shown.value.view?.unitsBlock }),
  highlights(shown) {
    const { teams } = shown.details;
    const isFirst = (index: number) => (x: number, y: number) => firstAt(shown, x, y) === index;
    const inkOf = (team: number) => teamInk(team, shown.scene);
    const numbers = teams.map((team) => shaded(inkOf(team), -0.2));
    const listed = teams.slice(0, mostTeamsListed);
    const say = words().armies;
    return {
      reach: "none",
      areas: [
        ...listed.map((team, index) => ({ ...paintOf(inkOf(team)), has: isFirst(index) })),
        { ...tie, has: isFirst(teams.length) },
      ],
      labelColourAt: (x, y) => numbers[firstAt(shown, x, y) ?? -1],
      labelAt: (x, y) => shown.table.at(x, y),
      legend: [
        ...listed.map((team) => ({
          ...paintOf(inkOf(team)),
          chipText: "2",
          text: say.teamFirst(sideName(team, shown.scene)),
        })),
        ...(teams.length > 1 ? [{ ...tie, chipText: "2", text: say.tie }] : []),
      ],
    };
  },
  summary({ scene, details: { first, objectives, ...details } }) {
    const teams = details.teams.map((team) => sideName(team, scene));
    const tiles = teams.map(() => 0);
    for (const index of first) if (index >= 0 && index < teams.length) tiles[index] = (tiles[index] as number) + 1;
    const say = words().armies;
    const byTeam = <Value>(values: readonly Value[], word: (team: string, value: Value) => string) =>
      teams.slice(0, mostTeamsListed).map((team, index) => word(team, values[index] as Value));
    return [
      byTeam(tiles, say.firstOn).join(" · "),
      ...objectives.map(({ tile, turns }) =>
        [`⚑ (${tile.x}, ${tile.y})`, ...byTeam(turns, say.arrives), verdict(teams, turns)].filter(Boolean).join(" · "),
      ),
    ];
  },
  factAbout({ x, y }, shown) {
    const index = firstAt(shown, x, y);
    const turn = shown.table.at(x, y);
    if (index === null || turn === null) return undefined;
    const team = shown.details.teams[index];
    return words().armies.firstHere(team === undefined ? team : sideName(team, shown.scene), turn);
  },
  list(shown) {
    const { table, details } = shown;
    const rows: (number | null)[][] = [];
    for (let y = 0; y < table.height; y++) {
      for (let x = 0; x < table.width; x++) {
        const index = firstAt(shown, x, y);
        if (index !== null) rows.push([x, y, details.teams[index] ?? null, table.at(x, y)]);
      }
    }
    return { headings: ["x", "y", "team", "turn"], rows };
  },
};
