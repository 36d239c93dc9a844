// Edits to teams and their sides. Each returns a new scene.
import type { Scene, Team } from "tilereach";
import { without } from "../support/records.ts";
import { alliedTeams, allTeams, ownTeam } from "./teams.ts";

export const withTeam = (scene: Scene, team: number, change: Team): Scene => ({
  ...scene,
  teams: { ...scene.teams, [team]: { ...scene.teams?.[team], ...change } },
});

/** The team joins the side of `ally`, or with none stands alone. The other teams stay with one another as they were. */
export function withSide(scene: Scene, team: number, ally: number | undefined): Scene {
  const others = alliedTeams(scene).map((side) => side.filter((one) => one !== team));
  const sides = others.map((side) => (ally !== undefined && side.includes(ally) ? [...side, team] : side));
  let next = scene;
  // A side is numbered after its lowest team, so that no two sides can share a number.
  for (const teams of ally === undefined ? [...sides, [team]] : sides) {
    const lowest = Math.min(...teams);
    for (const one of teams) {
      const side = one === lowest ? undefined : lowest;
      if (side !== next.teams?.[one]?.side) next = withTeam(next, one, { side });
    }
  }
  return next;
}

/** For a team that has no unit. */
export function withoutTeam(scene: Scene, team: number): Scene {
  const teams = without(withSide(scene, team, undefined).teams, String(team));
  return { ...scene, teams: Object.keys(teams).length > 0 ? teams : undefined };
}

/** The lowest number above the user's team that is no team's and no side's. */
export function freeTeam(scene: Scene): number {
  const taken = new Set([...allTeams(scene), ...Object.values(scene.teams ?? {}).map(({ side }) => side)]);
  let team = Math.max(ownTeam(scene) + 1, 0);
  while (taken.has(team)) team++;
  return team;
}

/** The user's team gets an entry when its last unit goes, so that the enemy does not become the user's. */
export const withOwnTeamOf = (before: Scene, after: Scene): Scene =>
  after.units.length === 0 || ownTeam(after) === ownTeam(before) ? after : withTeam(after, ownTeam(before), {});
