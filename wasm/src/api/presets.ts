// The movement of well-known styles of game, ready to spread into a scene. docs/presets.md says what each leaves out.
import type { Cost, EdgeKind, GridKind, Rules, Terrain, Unit, UnitClass } from "../schema/scene.ts";

/** What a unit of a class gets. Add `x`, `y` and `team`. */
export type UnitTemplate = Omit<Unit, "x" | "y" | "team">;

export interface Preset {
  /** In English. */
  name: string;
  /** The parts of a scene: `solver.board({ ...preset.scene, map, units })`. */
  scene: {
    grid: GridKind;
    rules: Rules;
    /** By keys of one character, with English names. The costs are the first class's. */
    terrain: Record<string, Terrain>;
    edgeKinds: Record<string, EdgeKind>;
    classes: Record<string, UnitClass>;
  };
  /** By class. */
  units: Record<string, UnitTemplate>;
}

/** MP, a cost for each terrain with "-" for impassable, and more for its units and its class. */
type ClassRow = [mp: number, costs: string, unit?: Partial<UnitTemplate>, edges?: UnitClass["edges"]];

/** Each of `terrains` is its key and then its name. Where some edge blocks sight, `#` does too. */
function preset(
  name: string,
  grid: GridKind,
  rules: Rules,
  terrains: string,
  rows: Record<string, ClassRow>,
  edgeKinds: Record<string, EdgeKind> = {},
): Preset {
  const names = terrains.split(",");
  const costsOf = (row: ClassRow | undefined): Cost[] =>
    (row?.[1] ?? "").split(" ").map((cost) => Number(cost) || null);
  const base = costsOf(Object.values(rows)[0]);
  const hasSight = Object.values(edgeKinds).some(({ opaque }) => opaque);
  const terrain: Preset["scene"]["terrain"] = {};
  for (const [index, both] of names.entries()) {
    const key = both.charAt(0);
    terrain[key] = { cost: base[index] ?? null, name: both.slice(1), ...(hasSight && key === "#" && { opaque: true }) };
  }
  const classes: Preset["scene"]["classes"] = {};
  const units: Preset["units"] = {};
  for (const [className, row] of Object.entries(rows)) {
    const [mp, , unit, edges] = row;
    const own = costsOf(row).flatMap((cost, index) => (cost === base[index] ? [] : [[names[index]?.charAt(0), cost]]));
    classes[className] = { mp, costs: Object.fromEntries(own), ...(edges && { edges }) };
    units[className] = { class: className, mp, attack: [1, 1], ...unit };
  }
  return { name, scene: { grid, rules, terrain, edgeKinds, classes }, units };
}

const jumping = (height: number) => ({ climb: height, drop: height });

export const presets = {
  fireEmblem: preset("Fire Emblem style", "square", {}, ".Plain,fForest,mMountain,rRiver,~Sea,#Wall", {
    Foot: [5, "1 2 4 - - -"],
    Armour: [4, "1 2 - - - -"],
    Horse: [7, "1 3 - - - -"],
    Pirate: [5, "1 2 3 2 2 -"],
    Flier: [7, "1 1 1 1 1 -"],
  }),
  advanceWars: preset(
    "Advance Wars style",
    "square",
    {},
    ".Plain,=Road,fForest,mMountain,rRiver,~Sea,sShoal,oReef,cCity,pPort,#Pipe",
    {
      Infantry: [3, "1 1 1 2 2 - 1 - 1 1 -"],
      Mech: [2, "1 1 1 1 1 - 1 - 1 1 -"],
      Tank: [6, "1 1 2 - - - 1 - 1 1 -"],
      Recon: [8, "2 1 3 - - - 1 - 1 1 -"],
      Artillery: [5, "1 1 2 - - - 1 - 1 1 -", { attack: [2, 3], indirect: true }],
      Copter: [6, "1 1 1 1 1 1 1 1 1 1 -"],
      Ship: [6, "- - - - - 1 - 2 - 1 -"],
    },
  ),
  wesnoth: preset(
    "Wesnoth style",
    "hex-odd-q",
    { zoc: "stop" },
    ".Grass,fForest,hHills,mMountain,wShallow water,~Deep water,sSwamp,#Wall",
    {
      Spearman: [5, "1 2 2 3 3 - 3 -"],
      Fencer: [6, "1 2 2 3 2 - 2 -", { skirmisher: true }],
      Horseman: [8, "1 3 2 - 4 - 4 -"],
      "Elvish Scout": [9, "1 1 2 3 3 - 2 -"],
      "Dwarvish Fighter": [4, "1 1 1 1 3 - 3 -"],
      "Saurian Skirmisher": [6, "1 2 1 2 3 - 1 -", { skirmisher: true }],
      "Merman Fighter": [6, "2 5 5 - 1 1 1 -"],
      "Gryphon Rider": [8, "1 1 1 1 1 1 1 -"],
    },
  ),
  // Counted in thirds of a move.
  freeciv: preset(
    "Freeciv style",
    "square8",
    { cutCorners: true, zoc: "forbid", lastStep: "anyLeft" },
    ".Plain,fForest,hHills,mMountain,~Sea",
    {
      Warriors: [3, "3 6 6 9 -"],
      Horsemen: [6, "3 6 6 9 -"],
      Trireme: [9, "- - - - 3", { skirmisher: true }, { road: {} }],
    },
    { road: { name: "Road", cost: 1 } },
  ),
  civilization: preset(
    "Civilization V style",
    "hex-odd-r",
    { zoc: "slide", lastStep: "anyLeft" },
    ".Plain,fForest,hHills,mMountain,~Sea",
    {
      Warrior: [2, "1 2 2 - -"],
      Archer: [2, "1 2 2 - -", { attack: [1, 2] }],
      Horseman: [4, "1 2 2 - -"],
      Scout: [2, "1 1 1 - -", {}, { river: {} }],
    },
    { road: { name: "Road", cost: 0.5 }, river: { name: "River", stops: true } },
  ),
  // Counted in feet.
  tabletop: preset(
    "Tabletop, 5-10-5",
    "square8",
    { secondDiagonal: 5, passCost: 5 },
    ".Floor,dDifficult ground,#Wall",
    {
      Fighter: [30, "5 10 -"],
      Archer: [30, "5 10 -", { attack: [1, 12] }],
      Ogre: [40, "5 10 -", { size: 2 }],
    },
    { wall: { name: "Wall", cost: null, opaque: true }, door: { name: "Door", extra: 5, opaque: true } },
  ),
  finalFantasyTactics: preset("Final Fantasy Tactics style", "square", {}, ".Ground,#Wall", {
    Squire: [4, "1 -", jumping(3)],
    Knight: [3, "1 -", jumping(3)],
    Thief: [4, "1 -", jumping(4)],
  }),
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof presets;
