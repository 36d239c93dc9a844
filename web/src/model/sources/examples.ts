// The scenes of the Examples menu. Their names are stock words, which the page shows in its language.
import type { Cost, Scene, Terrain, Unit, UnitClass } from "tilereach";
import { dungeon, empire, fantasy, frontier, hexes, modern, terraces } from "./preset-examples.ts";

function terrain(entries: Record<string, [name: string, cost: Cost]>): Record<string, Terrain> {
  return Object.fromEntries(Object.entries(entries).map(([key, [name, cost]]) => [key, { name, cost }]));
}

/** Units take their class's MP, and attack their neighbours unless told otherwise. */
function army(classes: Record<string, UnitClass>, units: [x: number, y: number, name: string, rest?: Partial<Unit>][]) {
  const made = units.map(
    ([x, y, name, rest]): Unit => ({ x, y, mp: classes[name]?.mp ?? 0, class: name, attack: [1, 1], ...rest }),
  );
  return { classes, units: made };
}

const classicTerrain = terrain({ 1: ["Grass", 1], 2: ["Forest", 2], 3: ["Mountain", 3], 9: ["River", 9] });
const classicClasses: Record<string, UnitClass> = {
  Soldier: { mp: 9, costs: {} },
  Knight: { mp: 12, costs: { 2: 4, 3: 8, 9: 12 } },
  Navy: { mp: 9, costs: { 9: 1 } },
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
  const units: Unit[] = [{ x: 15, y: 15, mp: 9, class: "Soldier", attack: [1, 1] }];
  return {
    version: 1,
    map: [...grass(9), ...middle, ...grass(10)],
    terrain: classicTerrain,
    classes: classicClasses,
    units,
  };
}

export function blankMap(width = 20, height = 15): Scene {
  const units = [{ x: width >> 1, y: height >> 1, mp: 5 }];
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
  ...army(classicClasses, [
    [8, 8, "Navy"],
    [6, 7, "Soldier"],
    [7, 2, "Knight"],
  ]),
});

export const examples = {
  classic: classicExample,
  river,
  fantasy,
  modern,
  hexes,
  empire,
  frontier,
  dungeon,
  terraces,
  blank: blankMap,
};

export type ExampleName = keyof typeof examples;
