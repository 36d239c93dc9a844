// The scenes of the Examples menu. Their names are stock words, which the page shows in its language.

import type { Scene, Unit, UnitClass } from "tilereach";
import { pictures as en } from "../../wording/en/pictures.ts";
import { words } from "../../wording/index.ts";
import { pictures as zhHans } from "../../wording/zh-hans/pictures.ts";
import { pictures as zhHant } from "../../wording/zh-hant/pictures.ts";
import { sceneFingerprint } from "../document/fingerprint.ts";
import { plainAttack } from "../units/traits.ts";
import { bridge } from "./plan-example.ts";
import { ambush, dungeon, empire, fantasy, frontier, hexes, modern, terraces } from "./preset-examples.ts";

const classicTerrain = {
  1: { name: "Grass", cost: 1 },
  2: { name: "Forest", cost: 2 },
  3: { name: "Mountain", cost: 3 },
  9: { name: "River", cost: 9 },
};
const classicClasses: Record<string, UnitClass> = {
  Soldier: { mp: 9, attack: [1, 1], costs: {} },
  Knight: { mp: 12, attack: [1, 1], costs: { 2: 4, 3: 8, 9: 12 } },
  Navy: { mp: 9, attack: [1, 1], costs: { 9: 1 } },
};

export function classicExample(): Scene {
  const grass = (rows: number) => new Array<string>(rows).fill("1".repeat(31));
  const middle = [
    "1111111111111111121111111111111",
    "1111111111111111121111111111111",
    "1111111111112211121111111111111",
    "1111111111122222121111111111111",
    "1111111111122111191112111111111",
    "1111111111112121191112119111111",
    "1111111111111111121112199111111",
    "1111111111131111111112991111111",
    "1111111111111333339999911111111",
    "1111111111111131999991111111111",
    "1111111111111111991111111111111",
    "1111111111111111991111111111111",
  ];
  const units: Unit[] = [{ x: 15, y: 15, class: "Soldier" }];
  return {
    version: 1,
    map: [...grass(9), ...middle, ...grass(10)],
    terrain: classicTerrain,
    classes: classicClasses,
    units,
  };
}

export function blankMap(width = 20, height = 15): Scene {
  const units = [{ x: width >> 1, y: height >> 1, mp: 5, attack: plainAttack }];
  const map = new Array<string>(height).fill("1".repeat(width));
  return { version: 1, map, terrain: { ...classicTerrain, "#": { name: "Wall", cost: null } }, units };
}

const river = (): Scene => ({
  version: 1,
  map: [
    "333221111199911122233",
    "332211111199111112223",
    "322111111999111111222",
    "221111111991111111122",
    "211112211991112211111",
    "111122211111112221111",
    "111112111199111211111",
    "111111111199911111111",
    "111111111119911111331",
    "122111111119991113333",
    "222211111111999111331",
    "122221113111199991111",
    "112211133311119999991",
    "111111333331111199999",
  ],
  terrain: classicTerrain,
  classes: classicClasses,
  units: [
    { x: 8, y: 8, class: "Navy" },
    { x: 6, y: 7, class: "Soldier" },
    { x: 7, y: 2, class: "Knight" },
  ],
});

export const examples = {
  classic: classicExample,
  river,
  fantasy,
  bridge: () => bridge(words()),
  ambush,
  modern,
  hexes,
  empire,
  frontier,
  dungeon,
  terraces,
  blank: blankMap,
};

export type ExampleName = keyof typeof examples;

/** The example that a scene is, whatever its view, and whichever language its notes are in. */
export function exampleOf(scene: Scene): ExampleName | undefined {
  const fingerprint = sceneFingerprint(scene);
  const isIt = (example: Scene) => sceneFingerprint(example) === fingerprint;
  if ([en, zhHans, zhHant].map(bridge).some(isIt)) return "bridge";
  return (Object.keys(examples) as ExampleName[]).find((name) => isIt(examples[name]()));
}
