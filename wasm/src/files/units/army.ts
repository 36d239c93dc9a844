// Puts the entities that are units into a scene, with their teams, classes and traits.
import { pastLimit } from "../../runtime/errors.ts";
import { limits } from "../../runtime/limits.ts";
import type { Box, Scene, Tile, Traits, Unit, UnitClass } from "../../schema/scene.ts";
import type { Chooser } from "../choices.ts";
import { type FileNotice, notice } from "../notices.ts";
import { defaultMp } from "../tile-ids.ts";
import { wordsOf } from "../vocabulary.ts";
import { classWords, type Entity, enemyWords, heroWords, mpOf, plainWords, valueNamed } from "./entities.ts";
import { chooseTeams } from "./teams.ts";

const leastReach =
  /^(min(imum)?(attack|atk|weapon)?(range|reach)|(attack|atk|weapon)?(range|reach)min|(attack|atk|weapon)minrange)$/;
const mostReach =
  /^((max(imum)?)?(attack|atk|weapon)?(range|reach)(max)?|(attack|atk|weapon)maxrange|射程|攻[击擊][范範][围圍])$/;
const classNames = /^((unit|character)?(class|job)(name)?|unittype|兵[种種]|[职職][业業])$/;

const hundredths = (number: number, most: number) => Math.min(Math.round(number * 100) / 100, most);

/** A reach is a number, or a text such as "2-3". */
function reachOf(entity: Entity): Traits["attack"] {
  const [, from, to] = /^(?:(\d+) ?[-~,] ?)?(\d+)(?:\.0)?$/.exec(String(valueNamed(entity, mostReach))) ?? [];
  const least = Math.round(Number(valueNamed(entity, leastReach) ?? from));
  const most = Math.min(to === undefined ? least : Number(to), limits.attackDistance);
  return most >= 1 ? [Math.min(Math.max(least || 1, 1), most), most] : undefined;
}

function traitsOf(entity: Entity): Traits {
  const [mp, attack] = [mpOf(entity), reachOf(entity)];
  const climb = Number(valueNamed(entity, /^(max)?(climb|jump)(height)?$/));
  return {
    mp: mp >= 0 ? hundredths(mp, limits.mp) : defaultMp,
    ...(attack && { attack }),
    ...(climb >= 0 && { climb: hundredths(climb, limits.height) }),
  };
}

/** A class that has costs is found by any of the unit's names. A word such as "enemy" is no class. */
function classOf(entity: Entity, priced: ReadonlyMap<string, string>): string | undefined {
  const given = String(valueNamed(entity, classNames) ?? entity.className ?? "");
  const names = [String(valueNamed(entity, /^(move|movement)(type|class)$/) ?? ""), given, ...entity.names];
  const words = names.flatMap((name) => [wordsOf(name), ...wordsOf(name).split(/[ \d]+/)]);
  const known = words.map((word) => priced.get(word)).find(Boolean);
  const isPlain = [plainWords, enemyWords, heroWords].some((pattern) => pattern.test(wordsOf(given)));
  return known ?? (/^\p{L}/u.test(given) && (!isPlain || classWords.test(wordsOf(given))) ? given : undefined);
}

/**
 * Replaces the scene's units, if any of `chosen` is on the map. `all` are the entities that they were chosen from, and
 * `box` is the map in their coordinates.
 */
export function withUnits(
  scene: Scene,
  box: Box,
  { chosen, all }: { chosen: readonly (Entity & Tile)[]; all: readonly Entity[] },
  chooser: Chooser,
): { scene: Scene; notices: FileNotice[] } {
  const byTile = new Map<string, Entity & Tile>();
  for (const entity of chosen) {
    const [x, y] = [entity.x - box.x, entity.y - box.y];
    if (x >= 0 && y >= 0 && x < box.width && y < box.height && !byTile.has(`${x},${y}`))
      byTile.set(`${x},${y}`, { ...entity, x, y });
    if (byTile.size > limits.units) throw pastLimit("limit.units");
  }
  const dropped = chosen.length - byTile.size;
  const notices: FileNotice[] = dropped > 0 ? [notice("file.unitsLeftOut", { count: dropped })] : [];
  if (byTile.size === 0) return { scene, notices };

  const placed = [...byTile.values()];
  const teams = chooseTeams(chooser, placed, all);
  const classes = new Map<string, UnitClass>(Object.entries(scene.classes ?? {}));
  const priced = new Map([...classes.keys()].map((name) => [wordsOf(name), name]));
  const traits = placed.map(traitsOf);
  // Where some units have a reach, the rest would otherwise be harmless.
  const plain: Traits = traits.some(({ attack }) => attack) ? { attack: [1, 1] } : {};
  const units = placed.map((entity, index): Unit => {
    const { x, y, names } = entity;
    const name = classOf(entity, priced);
    if (name && !classes.has(name) && classes.size < limits.classes) classes.set(name, { costs: {} });
    const own = { name: names.find(Boolean), team: teams.numbers[index] };
    return { x, y, ...plain, ...traits[index], ...own, ...(name && classes.has(name) && { class: name }) };
  });
  return {
    scene: {
      ...scene,
      ...(classes.size > 0 && { classes: Object.fromEntries(classes) }),
      ...(teams.entries && { teams: teams.entries }),
      units,
    },
    notices: [notice("file.units", { count: units.length, teams: new Set(teams.numbers).size }), ...notices],
  };
}
