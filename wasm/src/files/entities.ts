// Turns the objects and entities in an editor's level into units, where they look like units.
import { pastLimit } from "../runtime/errors.ts";
import { limits } from "../runtime/limits.ts";
import type { Box, Scene, Tile, Unit } from "../schema/scene.ts";
import { type FileNotice, notice } from "./notices.ts";
import { defaultMp } from "./tile-ids.ts";
import { isNamed, type Property, wordsOf } from "./vocabulary.ts";

/** Something that an editor placed on a map. */
export interface Entity {
  /** Its name, class and tags, the most specific first. */
  names: readonly string[];
  layer: string;
  properties: readonly Property[];
}

const enemyWords =
  /\b(enemy|enemies|foes?|monsters?|mobs?|boss|bosses|hostiles?|bandits?|goblins?|orcs?|skeletons?|slimes?)\d*\b|[敌敵]|怪物/;
const unitWords =
  /\b(units?|players?|hero|heroes|ally|allies|npcs?|actors?|characters?|spawns?|spawnpoints?|soldiers?|troops?|knights?|archers?|mages?|warriors?|infantry|cavalry)\d*\b|[单單]位|玩家|角色|英雄/;
const itemWords =
  /\b(items?|chests?|doors?|coins?|loot|pickups?|triggers?|zones?|areas?|paths?|camera|exit|goal|objectives?)\b/;
const moveNames = /^(max)?(move|moves|mov|movement)(points?|range|mp)?$|^移[动動]力?$/;
const teamNames = /^(team|faction|side|owner|player|army)(id|index)?$|^([阵陣][营營]|[队隊]伍)$/;

const valueNamed = ({ properties }: Entity, pattern: RegExp) =>
  properties.find(({ name, value }) => isNamed(pattern, name) && value !== "" && value !== null)?.value;

/** "mp" is tried last, because it often means magic points. */
const mpOf = (entity: Entity) => Number(valueNamed(entity, moveNames) ?? valueNamed(entity, /^(max)?mp$/));

export function isUnit(entity: Entity): boolean {
  const own = wordsOf(entity.names.join(" "));
  if (itemWords.test(own)) return false;
  const all = `${own} ${wordsOf(entity.layer)}`;
  return (
    unitWords.test(all) || enemyWords.test(all) || (mpOf(entity) >= 0 && valueNamed(entity, teamNames) !== undefined)
  );
}

/** The team's number, or its name if it has no number. */
function teamOf(entity: Entity): number | string {
  const given = String(valueNamed(entity, teamNames) ?? entity.names.find((name) => /^\d+$/.test(name)) ?? "");
  if (/^-?\d{1,8}$/.test(given)) return Number(given);
  const words = wordsOf(given || `${entity.names.join(" ")} ${entity.layer}`);
  if (!given) return Number(/\b(?:player|team|side) ?(\d{1,3})\b/.exec(words)?.[1] ?? enemyWords.test(words));
  return /^(player|ally|allies|friendly|hero)$/.test(words) ? 0 : enemyWords.test(words) ? 1 : words;
}

/** Replaces the scene's units, if any entity is on the map. `box` is the map in the entities' coordinates. */
export function withUnits(
  scene: Scene,
  box: Box,
  entities: readonly (Entity & Tile)[],
): { scene: Scene; notices: FileNotice[] } {
  const teams = entities.map(teamOf);
  const numbers = new Map<number | string, number>(
    teams.flatMap((team) => (typeof team === "number" ? [[team, team]] : [])),
  );
  const taken = new Set(numbers.values());
  let free = 0;
  const units = new Map<string, Unit>();
  for (const [index, entity] of entities.entries()) {
    const [x, y, team] = [entity.x - box.x, entity.y - box.y, teams[index] ?? 0];
    if (!(x >= 0 && y >= 0 && x < box.width && y < box.height) || units.has(`${x},${y}`)) continue;
    while (taken.has(free)) free++;
    if (!numbers.has(team)) numbers.set(team, free++);
    const mp = mpOf(entity) >= 0 ? Math.min(Math.round(mpOf(entity) * 100) / 100, limits.mp) : defaultMp;
    units.set(`${x},${y}`, { x, y, mp, name: entity.names.find(Boolean), team: numbers.get(team) });
    if (units.size > limits.units) throw pastLimit("limit.units");
  }
  const dropped = entities.length - units.size;
  return {
    scene: units.size > 0 ? { ...scene, units: [...units.values()] } : scene,
    notices: dropped > 0 ? [notice("file.unitsLeftOut", { count: dropped })] : [],
  };
}
