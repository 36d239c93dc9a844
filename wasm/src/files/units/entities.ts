// Decides, for every importer, which of the things that an editor placed on a map are units.
import { type Chooser, codedOption, namedOptions } from "../choices.ts";
import { isNamed, type Property, wordsOf } from "../vocabulary.ts";

/** Something that an editor placed on a map. */
export interface Entity {
  /** Its name, class and tags, the most specific first. */
  names: readonly string[];
  /** Its layer, after the groups or nodes that hold it. */
  layer: string;
  properties: readonly Property[];
  className?: string;
  /** Set if its format says so. Otherwise its names and properties decide. */
  isUnit?: boolean;
}

const anyOf = (words: string, chinese: string) => new RegExp(`\\b(${words.replaceAll(" ", "|")})\\d*\\b|${chinese}`);

export const enemyWords = anyOf("enemy enemies foes? hostiles? opponents? baddies ai cpu evil", "[敌敵]");
export const heroWords = anyOf(
  "players? hero heroes ally allies allied friends? friendly party pcs?",
  "玩家|英雄|[我友]方",
);
export const monsterWords = anyOf(
  "monsters? mobs? boss bosses bandits? brigands? goblins? orcs? skeletons? slimes? zombies? demons? trolls? ogres?",
  "怪物",
);
/** These say that something is a unit, and nothing of its side or class. */
export const plainWords = anyOf(
  "units? npcs? actors? characters? chars? spawns? spawnpoints? troops? pawns? battlers? combatants? creatures? army armies squads? teams?",
  "[单單]位|角色",
);
export const classWords = anyOf(
  "soldiers? knights? archers? mages? warriors? infantry cavalry wizards? clerics? healers? rogues? fighters? lancers? paladins? spearman swordsman",
  "[骑騎步弓]兵|[战戰骑騎]士|法[师師]",
);
const thingWords = anyOf(
  "items? chests? doors? coins? loot pickups? triggers? zones? areas? paths? camera exit goal objectives? buildings? city cities hq factory castle village house cave lair nest flag " +
    "cursor manager controller spawner ui hud gui menu panel bar overlay highlights? selector indicator light",
  "宝箱|寶箱",
);

const moveNames =
  /^(max|base)?(move|moves|mov|movement|moving|walk)(points?|range|mp|distance|dist|radius|steps|tiles|allowance)$|^(max|base)?(move|moves|mov|movement|mobility|steps|srpgmove)$|^移[动動]力?$/;
const teamNames =
  /^(unit)?(team|faction|side|owner|player|army|alliance|allegiance|affiliation|alignment|force|camp)(id|index|name|number|type)?$|^([阵陣][营營]|[队隊]伍)$/;

const isGiven = ({ value }: Property) => value !== "" && value !== null && value !== undefined;

export const valueNamed = ({ properties }: Pick<Entity, "properties">, pattern: RegExp): unknown =>
  properties.find((property) => isNamed(pattern, property.name) && isGiven(property))?.value;

/** "mp" is tried last, because it often means magic points. */
export const mpOf = (entity: Entity): number =>
  Number(valueNamed(entity, moveNames) ?? valueNamed(entity, /^(max)?mp$/));

/** What its properties say of its team. A switch such as `is_enemy` gives "enemy" or "player". */
export function teamProperty(entity: Pick<Entity, "properties">): string | undefined {
  const switches = entity.properties.filter(({ value }) => /^(true|false)$/.test(String(value)));
  const others = entity.properties.filter(({ value }) => !/^(true|false)$/.test(String(value)));
  const named = valueNamed({ properties: others }, teamNames);
  if (named !== undefined) return String(named);
  const isEnemy = valueNamed({ properties: switches }, /^(is)?(enemy|hostile|ai|cpu)(unit|team|controlled)?$/);
  if (isEnemy !== undefined) return String(isEnemy) === "true" ? "enemy" : "player";
  const isHero = valueNamed({ properties: switches }, /^(is)?(player|playable|ally|friendly)(unit|team|controlled)?$/);
  return isHero === undefined ? undefined : String(isHero) === "true" ? "player" : "enemy";
}

/** Its layer and the groups round it, innermost first. An outer "PlayerManager" may hold the whole game, so says nothing. */
export const holdersOf = ({ layer }: Entity): string[] =>
  layer
    .split(" / ")
    .reverse()
    .filter((name, index) => index === 0 || !thingWords.test(wordsOf(name)));

function namesUnits(name: string): boolean {
  const words = wordsOf(name);
  return [plainWords, enemyWords, heroWords, monsterWords, classWords].some((pattern) => pattern.test(words));
}

/** Whether a layer of tiles is named for the units that are painted on it. */
export const isUnitLayer = (name: string): boolean => namesUnits(name) && !thingWords.test(wordsOf(name));

export function looksLikeUnit(entity: Entity): boolean {
  if (entity.isUnit !== undefined) return entity.isUnit;
  const [moves, hasTeam] = [mpOf(entity) >= 0, teamProperty(entity) !== undefined];
  if (moves && hasTeam) return true;
  const own = entity.names.join(" ");
  if (thingWords.test(wordsOf(own))) return false;
  if (namesUnits(own) || holdersOf(entity).some(namesUnits)) return true;
  return (hasTeam || valueNamed(entity, moveNames) !== undefined) && !thingWords.test(wordsOf(entity.layer));
}

/** Those that look like units, unless the user has picked all, one layer's or none. */
export function chooseUnits<One extends Entity>(chooser: Chooser, entities: readonly One[]): One[] {
  if (entities.length === 0) return [];
  const layers = [...new Set(entities.map(({ layer }) => layer))].filter(Boolean);
  const options = [codedOption("likely"), codedOption("all"), ...namedOptions(layers), codedOption("none")];
  const picked = chooser.choose("units", options, "likely");
  if (picked === "likely") return entities.filter(looksLikeUnit);
  return entities.filter(({ layer }) => picked === "all" || picked === `=${layer}`);
}
