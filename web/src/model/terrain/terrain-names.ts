// What terrains are called, and what kind of ground a name stands for.
import type { Board, Cost, Scene, Terrain } from "tilereach";
import { own } from "../support/records.ts";

/** A terrain as the page lists it. */
export interface NamedTerrain {
  key: string;
  cost: Cost;
  name: string | undefined;
  /** As the scene has it, which need not be a colour at all. */
  color: string | undefined;
}

const classicNames = new Map([
  ["1", "Grass"],
  ["2", "Forest"],
  ["3", "Mountain"],
  ["9", "River"],
]);

/** The name that a terrain with none of its own goes by. */
export function stockName(key: string, cost: Cost): string | undefined {
  if (cost === null) return "Wall";
  if (cost === Number(key)) return classicNames.get(key);
  return cost === 1 && [".", "0", " "].includes(key) ? "Floor" : undefined;
}

/** What a key that has no entry costs. */
export const impliedCost = (key: string): Cost => (key === "." ? 1 : Number(key) > 0 ? Number(key) : null);

/** Whether an entry is just the default for its key. */
export function isStock(key: string, entry: Terrain | undefined): boolean {
  if (!entry) return true;
  const { cost, name, ...rest } = entry;
  const isImplied = cost === null ? key === "#" : cost === impliedCost(key);
  return (
    isImplied && (!name || name === stockName(key, cost)) && Object.values(rest).every((value) => value === undefined)
  );
}

export const named = (key: string, { cost, name, color }: Terrain): NamedTerrain => ({
  key,
  cost,
  name: name || stockName(key, cost),
  color,
});

/** In the order of `board.terrains()`. */
export const namedTerrains = (scene: Scene, board: Board): NamedTerrain[] =>
  board.terrains().map(({ key, cost }) => named(key, { ...own(scene.terrain, key), cost }));

/** The first that matches counts. */
const wordsOfKinds = {
  wall: /wall|solid|block|[墙牆壁🧱⬛█]/iu,
  bridge: /bridge|[桥橋]/iu,
  forest: /forest|wood|tree|jungle|foliage|[林森树樹🌲🌳]/iu,
  lava: /lava|magma|熔|溶岩|岩[浆漿]/iu,
  mountain: /mountain|peak|rock|cliff|^\^$|[山岩⛰🏔]/iu,
  hills: /hill|[丘坡]/iu,
  swamp: /swamp|marsh|bog|mud|[沼泥]/iu,
  sea: /\bsea\b|ocean|deep.?water|^deeps?$|海/iu,
  water: /river|water|lake|shallow|ford|^~$|[河水湖川🌊]/iu,
  snow: /snow|\bice\b|frozen|glacier|tundra|[雪冰氷]/iu,
  sand: /sand|desert|beach|difficult|rubble|[沙漠]/iu,
  road: /road|path|street|[路道]/iu,
  building: /village|town|city|house|castle|\bfort(ress)?\b|\bkeep\b|\bhq\b|[村镇鎮城堡砦屋]/iu,
  grass: /grass|plain|field|ground|meadow|[草原🌿🟩]/iu,
  floor: /floor|empty|space|\bair\b|\bnone\b|[地空床⬜]/iu,
};

export type TerrainKind = keyof typeof wordsOfKinds;

const kindIn = (text: string) =>
  (Object.keys(wordsOfKinds) as TerrainKind[]).find((kind) => wordsOfKinds[kind].test(text));

/** By its name, else by its key. A wall that was opened is drawn as floor, and a floor that was barred as wall. */
export function kindOf({ key, cost, name = "" }: NamedTerrain): TerrainKind | undefined {
  const kind = kindIn(name) ?? kindIn(key);
  if (cost === null) return kind === undefined || kind === "floor" ? "wall" : kind;
  return cost === 1 && (kind === "wall" || (!kind && key === "#")) ? "floor" : kind;
}

/** How many tiles each terrain has, by its key. */
export function tileCounts(board: Board): Map<string, number> {
  const terrains = board.terrains();
  const counts = new Uint32Array(terrains.length);
  for (let y = 0; y < board.height; y++) {
    for (const terrain of board.terrainRow(y)) counts[terrain] = (counts[terrain] as number) + 1;
  }
  return new Map(terrains.map(({ key }, index) => [key, counts[index] as number]));
}
