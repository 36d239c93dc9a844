// Objects and entities that look like units.
import { pastLimit } from "../runtime/errors.ts";
import { limits } from "../runtime/limits.ts";
import type { Box, Scene, Tile, Unit } from "../schema/scene.ts";
import { isNamed, type Property, wordsOf } from "./meanings.ts";
import { type FileNotice, notice } from "./notices.ts";
import { usualMp } from "./tile-ids.ts";

/** Something that an editor placed on a map. */
export interface Figure {
  /** Its name, class and tags, the most telling first. */
  names: readonly string[];
  layer: string;
  properties: readonly Property[];
}

const enemyWords =
  /\b(enemy|enemies|foes?|monsters?|mobs?|boss|bosses|hostiles?|bandits?|goblins?|orcs?|skeletons?|slimes?)\d*\b|[敌敵]|怪物/;
const unitWords =
  /\b(units?|players?|hero|heroes|ally|allies|npcs?|actors?|characters?|spawns?|spawnpoints?|soldiers?|troops?|knights?|archers?|mages?|warriors?|infantry|cavalry)\d*\b|[单單]位|玩家|角色|英雄/;
const thingWords =
  /\b(items?|chests?|doors?|coins?|loot|pickups?|triggers?|zones?|areas?|paths?|camera|exit|goal|objectives?)\b/;
const moveNames = /^(max)?(move|moves|mov|movement)(points?|range|mp)?$|^移[动動]力?$/;
const teamNames = /^(team|faction|side|owner|player|army)(id|index)?$|^([阵陣][营營]|[队隊]伍)$/;

const valueNamed = ({ properties }: Figure, pattern: RegExp) =>
  properties.find(({ name, value }) => isNamed(pattern, name) && value !== "" && value !== null)?.value;

/** "mp" comes last, since it is as often magic. */
const mpOf = (figure: Figure) => Number(valueNamed(figure, moveNames) ?? valueNamed(figure, /^(max)?mp$/));

export function isUnit(figure: Figure): boolean {
  const own = wordsOf(figure.names.join(" "));
  if (thingWords.test(own)) return false;
  const all = `${own} ${wordsOf(figure.layer)}`;
  return (
    unitWords.test(all) || enemyWords.test(all) || (mpOf(figure) >= 0 && valueNamed(figure, teamNames) !== undefined)
  );
}

/** A number, or the name of a team that has none. */
function teamOf(figure: Figure): number | string {
  const given = String(valueNamed(figure, teamNames) ?? figure.names.find((name) => /^\d+$/.test(name)) ?? "");
  if (/^-?\d{1,8}$/.test(given)) return Number(given);
  const words = wordsOf(given || `${figure.names.join(" ")} ${figure.layer}`);
  if (!given) return Number(/\b(?:player|team|side) ?(\d{1,3})\b/.exec(words)?.[1] ?? enemyWords.test(words));
  return /^(player|ally|allies|friendly|hero)$/.test(words) ? 0 : enemyWords.test(words) ? 1 : words;
}

/** The scene with these as its units, if any is on the map. `box` is the map, in the figures' coordinates. */
export function withFigures(
  scene: Scene,
  box: Box,
  figures: readonly (Figure & Tile)[],
): { scene: Scene; notices: FileNotice[] } {
  const teams = figures.map(teamOf);
  const numbers = new Map<number | string, number>(
    teams.flatMap((team) => (typeof team === "number" ? [[team, team]] : [])),
  );
  const taken = new Set(numbers.values());
  let free = 0;
  const units = new Map<string, Unit>();
  for (const [index, figure] of figures.entries()) {
    const [x, y, team] = [figure.x - box.x, figure.y - box.y, teams[index] ?? 0];
    if (!(x >= 0 && y >= 0 && x < box.width && y < box.height) || units.has(`${x},${y}`)) continue;
    while (taken.has(free)) free++;
    if (!numbers.has(team)) numbers.set(team, free++);
    const mp = mpOf(figure) >= 0 ? Math.min(Math.round(mpOf(figure) * 100) / 100, limits.mp) : usualMp;
    units.set(`${x},${y}`, { x, y, mp, name: figure.names.find(Boolean), team: numbers.get(team) });
    if (units.size > limits.units) throw pastLimit("limit.units");
  }
  const dropped = figures.length - units.size;
  return {
    scene: units.size > 0 ? { ...scene, units: [...units.values()] } : scene,
    notices: dropped > 0 ? [notice("file.unitsLeftOut", { count: dropped })] : [],
  };
}
