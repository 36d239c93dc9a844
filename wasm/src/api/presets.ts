// The movement of well-known styles of game, ready to spread into a scene. docs/presets.md gives the sources, and
// says what each leaves out.
import type { Cost, Crossing, EdgeKind, GridKind, Rules, Terrain, Traits, Unit, UnitClass } from "../schema/scene.ts";

/** A unit of a class, with the class's traits written out. Add `x`, `y` and `team`. */
export interface UnitTemplate extends Traits, Omit<Unit, keyof Traits | "x" | "y" | "team"> {
  mp: number;
}

export interface Preset {
  /** In English. */
  name: string;
  /** The parts of a scene: `solver.board({ ...preset.scene, map, units })`. */
  scene: {
    grid: GridKind;
    rules: Rules;
    /** By keys of one character, with English names. `.` is open ground, and the costs are the first class's. */
    terrain: Record<string, Terrain>;
    edgeKinds: Record<string, EdgeKind>;
    crossings?: Crossing[];
    classes: Record<string, UnitClass>;
  };
  /** By class. */
  units: Record<string, UnitTemplate>;
}

/** MP, a cost for each terrain with "-" for impassable, and what else is special about the class. */
type ClassRow = [mp: number, costs: string, traits?: Traits, edges?: UnitClass["edges"]];

interface Extras extends Partial<Pick<Preset["scene"], "edgeKinds" | "crossings">> {
  /** How far a class sees, unless its row says. */
  vision?: number;
  /** What some terrains do, by key. */
  effects?: Record<string, Partial<Terrain>>;
}

/** Each of `terrains` is its key and then its name. */
function preset(
  name: string,
  grid: GridKind,
  rules: Rules,
  terrains: string,
  rows: Record<string, ClassRow>,
  { vision, effects, ...rest }: Extras = {},
): Preset {
  const names = terrains.split(",");
  const costsOf = (row: ClassRow | undefined): Cost[] =>
    (row?.[1] ?? "").split(" ").map((cost) => Number(cost) || null);
  const base = costsOf(Object.values(rows)[0]);
  const terrain: Preset["scene"]["terrain"] = {};
  for (const [index, both] of names.entries()) {
    const key = both.charAt(0);
    terrain[key] = { cost: base[index] ?? null, name: both.slice(1), ...effects?.[key] };
  }
  const classes: Preset["scene"]["classes"] = {};
  const units: Preset["units"] = {};
  for (const [className, row] of Object.entries(rows)) {
    const [mp, , special, edges] = row;
    const traits = { mp, attack: [1, 1] as const, ...(vision && { vision }), ...special };
    const own = costsOf(row).flatMap((cost, index) => (cost === base[index] ? [] : [[names[index]?.charAt(0), cost]]));
    classes[className] = { ...traits, costs: Object.fromEntries(own), ...(edges && { edges }) };
    units[className] = { class: className, ...traits };
  }
  return { name, scene: { grid, rules, terrain, edgeKinds: {}, classes, ...rest }, units };
}

const jumping = (height: number) => ({ climb: height, drop: height });

export const presets = {
  fireEmblem: preset(
    "Fire Emblem style",
    "square",
    {},
    ".Plain,fForest,mMountain,rRiver,~Sea,#Wall",
    {
      Foot: [5, "1 2 4 - - -"],
      Armour: [4, "1 2 - - - -"],
      Horse: [7, "1 3 - - - -"],
      Pirate: [5, "1 2 3 2 2 -"],
      Flier: [7, "1 1 1 1 1 -"],
      Archer: [5, "1 2 4 - - -", { attack: [2, 2] }],
      Mage: [5, "1 2 4 - - -", { attack: [1, 2] }],
      // Its attack is the reach of its staff.
      Healer: [5, "1 2 4 - - -"],
      Thief: [6, "1 2 4 5 - -", { vision: 8 }],
    },
    { vision: 3 },
  ),
  advanceWars: preset(
    "Advance Wars style",
    "square",
    {},
    ".Plain,=Road,fForest,mMountain,rRiver,~Sea,sShoal,oReef,cCity,pPort,#Pipe",
    {
      Infantry: [3, "1 1 1 2 2 - 1 - 1 1 -", { vision: 2 }],
      Mech: [2, "1 1 1 1 1 - 1 - 1 1 -", { vision: 2 }],
      Tank: [6, "1 1 2 - - - 1 - 1 1 -"],
      Recon: [8, "2 1 3 - - - 1 - 1 1 -", { vision: 5 }],
      Artillery: [5, "1 1 2 - - - 1 - 1 1 -", { attack: [2, 3], indirect: true, vision: 1 }],
      Copter: [6, "1 1 1 1 1 1 1 1 1 1 -"],
      Ship: [6, "- - - - - 1 - 2 - 1 -"],
    },
    { vision: 3, effects: { f: { hides: true }, o: { hides: true } } },
  ),
  // A unit sees one tile further than it could move. These are its best cases.
  wesnoth: preset(
    "Wesnoth style",
    "hex-odd-q",
    { zoc: "stop" },
    ".Grass,fForest,hHills,mMountain,wShallow water,~Deep water,sSwamp,#Wall",
    {
      Spearman: [5, "1 2 2 3 3 - 3 -", { vision: 6 }],
      Fencer: [6, "1 2 2 3 2 - 2 -", { skirmisher: true }],
      Horseman: [8, "1 3 2 - 4 - 4 -", { vision: 9 }],
      "Elvish Scout": [9, "1 1 2 3 3 - 2 -", { vision: 10 }],
      "Dwarvish Fighter": [4, "1 1 1 1 3 - 3 -", { vision: 5 }],
      "Saurian Skirmisher": [6, "1 2 1 2 3 - 1 -", { skirmisher: true }],
      "Merman Fighter": [6, "2 5 5 - 1 1 1 -"],
      "Gryphon Rider": [8, "1 1 1 1 1 1 1 -", { vision: 9 }],
    },
    { vision: 7 },
  ),
  // Counted in thirds of a move.
  freeciv: preset(
    "Freeciv style",
    "square8",
    { cutCorners: true, zoc: "forbid", lastStep: "anyLeft", attackNeedsMp: true },
    ".Plain,fForest,hHills,mMountain,~Sea",
    {
      Warriors: [3, "3 6 6 9 -"],
      Horsemen: [6, "3 6 6 9 -"],
      Trireme: [9, "- - - - 3", { skirmisher: true, zoc: false }, { road: {} }],
    },
    { vision: 1, edgeKinds: { road: { name: "Road", cost: 1 } } },
  ),
  // Every embarked unit sails two tiles a turn, so the sea costs half of its MP.
  civilization: preset(
    "Civilization V style",
    "hex-odd-r",
    { zoc: "slide", lastStep: "anyLeft", attackNeedsMp: true, heightBlocksSight: true },
    ".Plain,fForest,hHills,mMountain,~Sea",
    {
      Warrior: [2, "1 2 2 - 1"],
      Archer: [2, "1 2 2 - 1", { attack: [1, 2] }],
      Horseman: [4, "1 2 2 - 2"],
      Scout: [2, "1 1 1 - 1", {}, { river: {} }],
    },
    {
      vision: 2,
      effects: { m: { opaque: true } },
      edgeKinds: {
        road: { name: "Road", cost: 0.5 },
        river: { name: "River", stops: true },
        shore: { name: "Shore", stops: true },
      },
      crossings: [
        { kind: "shore", from: [".", "f", "h"], to: ["~"] },
        { kind: "shore", from: ["~"], to: [".", "f", "h"] },
      ],
    },
  ),
  // Counted in feet.
  tabletop: preset(
    "Tabletop, 5-10-5",
    "square8",
    { secondDiagonal: 5 },
    ".Floor,dDifficult ground,#Wall",
    {
      Fighter: [30, "5 10 -"],
      Archer: [30, "5 10 -", { attack: [1, 12] }],
      Ogre: [40, "5 10 -", { size: 2 }],
    },
    {
      effects: { "#": { opaque: true } },
      edgeKinds: { wall: { name: "Wall", cost: null, opaque: true }, door: { name: "Door", opaque: true } },
    },
  ),
  finalFantasyTactics: preset("Final Fantasy Tactics style", "square", {}, ".Ground,#Wall", {
    Squire: [4, "1 -", jumping(3)],
    Knight: [3, "1 -", jumping(3)],
    Thief: [4, "1 -", jumping(4)],
  }),
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof presets;
