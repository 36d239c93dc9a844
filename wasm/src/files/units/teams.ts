// Decides, for every importer, which team each unit is in.
import { limits } from "../../runtime/limits.ts";
import type { Scene } from "../../schema/scene.ts";
import { type Chooser, codedOption, namedOptions } from "../choices.ts";
import { wordsOf } from "../vocabulary.ts";
import { classWords, type Entity, enemyWords, heroWords, holdersOf, monsterWords, teamProperty } from "./entities.ts";

/** A team's number, or its name if it has no number. */
type Team = number | string;

const [heroes, enemies] = [0, 1];
const colours = /\b(red|blue|green|yellow|purple|orange|black|white)\d*\b/;
const numberedTeam = /\b(?:team|side|faction|army) ?(\d{1,3})\b/;
const numberedPlayer = /\b(?:player ?|p)(\d{1,3})\b/;

/** The side that some words name. With `playersAreTeams`, "Player 2" is team 2 and not the second hero. */
function sideIn(name: string, playersAreTeams: boolean): Team | undefined {
  const words = wordsOf(name);
  const number = numberedTeam.exec(words) ?? (playersAreTeams ? numberedPlayer.exec(words) : null);
  if (number) return Number(number[1]);
  const [isEnemy, isHero] = [enemyWords.test(words), heroWords.test(words)];
  if (isEnemy !== isHero) return isEnemy ? enemies : heroes;
  if (isEnemy) return undefined;
  if (monsterWords.test(words)) return enemies;
  return /\bteam ([a-z])\b/.exec(words)?.[1]?.toUpperCase() ?? colours.exec(words)?.[1];
}

/** Only the plainest words stand for a side, since "Allies" and "Player", or "Orcs" and "Bandits", may be two teams. */
function teamCalled(name: string): Team {
  if (/^-?\d{1,8}$/.test(name)) return Number(name);
  const words = wordsOf(name).trim();
  const number = numberedTeam.exec(words) ?? numberedPlayer.exec(words);
  if (number) return Number(number[1]);
  return /^(players?|hero|heroes)$/.test(words) ? heroes : /^(enemy|enemies)$/.test(words) ? enemies : name;
}

/** The first of the names that tells. */
const sideAmong = (names: readonly string[], playersAreTeams: boolean) =>
  names.map((name) => sideIn(name, playersAreTeams)).find((side) => side !== undefined);

/** Each unit's side, by its layer or else by its names. */
function sidesOf(units: readonly Entity[]): (Team | undefined)[] {
  const numbers = units.flatMap(({ names }) => numberedPlayer.exec(wordsOf(names.join(" ")))?.[1] ?? []);
  // A player has an army, and a hero stands alone.
  const playersAreTeams = new Set(numbers).size > 1 && new Set(numbers).size < numbers.length;
  return units.map((unit) => {
    const { names } = unit;
    const tag = names.find((name) => /^\d{1,3}$/.test(name));
    const sides = [sideAmong(holdersOf(unit), true), sideAmong(names, playersAreTeams)];
    return sides[0] ?? (tag === undefined ? sides[1] : Number(tag));
  });
}

/** Editors omit a default value, so a unit without the property joins those named like it, or else is apart. */
function filledIn(given: readonly (string | undefined)[], sides: readonly (Team | undefined)[]): Team[] {
  const teams = given.map((name) => (name === undefined ? undefined : teamCalled(name)));
  const taken = new Set(teams);
  const bySide = new Map<Team | undefined, Team>();
  for (const [index, team] of teams.entries())
    if (team !== undefined) bySide.set(sideIn(given[index] ?? "", true) ?? sides[index], team);
  bySide.delete(undefined);
  return teams.map((team, index) => {
    const side = sides[index] ?? heroes;
    const other = taken.has(side) ? "" : side;
    return team ?? bySide.get(sides[index]) ?? other;
  });
}

/** A property comes first, then words that name a side, then a layer for each team, and last a monster's name. */
function likelyTeams(units: readonly Entity[]): Team[] {
  const [given, sides] = [units.map(teamProperty), sidesOf(units)];
  if (given.some((team) => team !== undefined)) return filledIn(given, sides);
  const words = units.map(({ names }) => wordsOf(names.join(" ")));
  const isTold = (unit: Entity, index: number) =>
    sideAmong(holdersOf(unit), true) !== undefined ||
    (sides[index] !== undefined && !monsterWords.test(words[index] ?? ""));
  if (new Set(units.map(({ layer }) => layer)).size > 1 && !units.some(isTold)) return units.map(({ layer }) => layer);
  const named = new Set(sides);
  return words.map((own, index) => {
    const isFriend = /\bnpc/.test(own) || (named.has(enemies) && classWords.test(own));
    return sides[index] ?? (named.has(heroes) && !isFriend ? enemies : heroes);
  });
}

function teamsBy(source: string, units: readonly Entity[]): Team[] {
  if (source === "likely") return likelyTeams(units);
  return units.map((unit) => {
    if (source === "one") return heroes;
    if (source === "byLayer") return teamCalled(unit.layer);
    if (source === "byName") {
      const name = unit.names.find(Boolean) ?? "";
      return sideIn(name, true) ?? name.replace(/[\s_-]?\d{1,8}$/, "");
    }
    const value =
      source === "byProperty" ? teamProperty(unit) : unit.properties.find(({ name }) => `=${name}` === source)?.value;
    return teamCalled(String(value ?? ""));
  });
}

/** Each unit's team. The options come from `all` the entities, so that a choice of units leaves this one standing. */
export function chooseTeams(
  chooser: Chooser,
  units: readonly Entity[],
  all: readonly Entity[],
): { numbers: number[]; entries: Scene["teams"] } {
  const namesIn = (some: readonly Entity[]) => [
    ...new Set(some.flatMap(({ properties }) => properties.map(({ name }) => name))),
  ];
  const sources = (["likely", "byProperty", "byLayer", "byName", "one"] as const).map(codedOption);
  const options = [...sources, ...namedOptions(namesIn(units))];
  const teams = teamsBy(chooser.choose("teams", options, "likely", { resting: namedOptions(namesIn(all)) }), units);

  const keyOf = (team: Team) => (typeof team === "number" ? team : team.toLowerCase());
  const numbers = new Map<Team, number>(teams.flatMap((team) => (typeof team === "number" ? [[team, team]] : [])));
  const entries: [number, { name: string }][] = [];
  let free = 0;
  for (const team of teams) {
    if (numbers.has(keyOf(team))) continue;
    while (numbers.has(free)) free++;
    if (team !== "") entries.push([free, { name: String(team) }]);
    numbers.set(keyOf(team), free++);
  }
  return {
    numbers: teams.map((team) => numbers.get(keyOf(team)) as number),
    entries: entries.length > 0 ? Object.fromEntries(entries.slice(0, limits.teams)) : undefined,
  };
}
