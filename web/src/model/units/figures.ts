// Which figure stands for a unit, going by its class or its name.

import type { FullUnit } from "tilereach";
import { weaponsOf } from "tilereach/internal";

/** The first that matches counts. */
const wordsOfFigures = {
  helicopter: /heli|copter|直升|ヘリ/iu,
  plane: /\b(air)?plane|\bjet|bomber|aircraft|[飞飛戰战轰轟].?[机機]/iu,
  wings: /fl[iy](er|ing)|\bfly|pegas|wyvern|dragon|drake|gr[iy](ff|ph)|bird|\bbat\b|[飞飛龙龍竜鸟鳥]|天[马馬]/iu,
  ship: /ship|navy|boat|naval|cruiser|galley|swim|float|[船舰艦艇]|[海水][军軍]/iu,
  tank: /tank|tread|坦克|[战戰戦][车車]/iu,
  artillery: /artiller|cannon|catapult|ballista|rocket|missile|siege|[炮砲]/iu,
  car: /recon|truck|jeep|\bcar\b|\bapc\b|tire|tyre|wheel|[车車]/iu,
  bow: /arch|bow|sniper|ranger|hunter|[弓弩]/iu,
  horse: /horse|caval|knight|mount(ed)?\b|rider|paladin|[马馬骑騎]/iu,
  shield: /armou?r|general|guard|shield|heavy|[甲盾]|重[装裝]/iu,
  spear: /spear|pike|lanc|halberd|[枪槍矛戟]/iu,
  axe: /axe|pirate|brigand|bandit|barbar|berserk|dwar[fv]|\borc|[斧贼賊]|海[盗盜]/iu,
  healer: /heal|cleric|priest|medic|[牧僧医醫]/iu,
  mage: /mage|wizard|witch|sorcer|sage|shaman|[魔巫]|法[师師]/iu,
  scout: /scout|explor|斥候|[侦偵]察/iu,
  dagger: /skirm|thief|rogue|assassin|ninja|刺客|散兵|[游遊][击擊]|[盗盜忍]/iu,
  crown: /king\b|queen|lord|leader|prince|boss|[王帅帥]/iu,
  skull: /skelet|undead|zombie|ghost|lich|[骷尸屍鬼]/iu,
  beast: /wolf|beast|bear|monster|ogre|troll|giant|[狼兽獸熊怪]/iu,
  worker: /worker|settler|engineer|builder|工|[开開]拓/iu,
  sword: /sword|fencer|soldier|fighter|warrior|merc|hero|squire|[剑劍剣士]/iu,
  walker: /foot|infantry|marine|walk|[步歩兵]/iu,
};

type Named = keyof typeof wordsOfFigures;
export type Figure = Named | "pawn";

export const figureNamed = (name: string): Figure | undefined =>
  (Object.keys(wordsOfFigures) as Named[]).find((figure) => wordsOfFigures[figure].test(name));

/** One or two characters that tell a name from the others. */
function shortName(name: string, others: readonly string[]): string {
  const [first = "", ...rest] = [...name.trim()];
  const rivals = others.filter((other) => other !== name && other.startsWith(first)).map((other) => [...other]);
  if (rivals.length === 0) return first;
  return first + (rest.find((letter, at) => letter.trim() && rivals.every((rival) => rival[at + 1] !== letter)) ?? "");
}

export interface Emblem {
  figure: Figure | undefined;
  label: string;
}

/**
 * Gives each unit of an army its figure. A class that no figure fits gets letters, and so does one whose figure is
 * another's too. `shown` gives a name in the reader's language.
 */
export function emblemsOf(units: readonly FullUnit[], shown: (name: string) => string): Emblem[] {
  const kindOf = (unit: FullUnit) => unit.class ?? unit.name ?? "";
  const figures = new Map([...new Set(units.map(kindOf))].map((kind) => [kind, figureNamed(kind)]));
  const classes = [...new Set(units.flatMap((unit) => unit.class ?? []))];
  const labels = new Map(
    classes.map((name) => {
      const alike = classes.filter((other) => figures.get(other) === figures.get(name));
      return [name, figures.get(name) && alike.length === 1 ? "" : shortName(shown(name), alike.map(shown))];
    }),
  );
  return units.map((unit) => {
    const figure = figures.get(kindOf(unit));
    if (unit.class !== undefined) return { figure, label: labels.get(unit.class) ?? "" };
    const shoots = weaponsOf(unit.attack).some(([, most]) => most > 1);
    if (figure || !unit.name) return { figure: figure ?? (shoots ? "bow" : "pawn"), label: "" };
    return { figure, label: [...unit.name].slice(0, 2).join("") };
  });
}
