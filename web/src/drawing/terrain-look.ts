// How a terrain looks: its own colour if it has one, and else what its name or key suggests.
import type { Cost } from "tilereach";
import { kindOf, type NamedTerrain, type TerrainKind } from "../model/terrain/terrain-names.ts";
import { toHex } from "../views/colours.ts";

export interface Look extends NamedTerrain {
  /** As "#rrggbb". */
  colour: string;
  /** With none, the key is drawn. */
  kind: TerrainKind | undefined;
}

export const stockColours: Record<TerrainKind, string> = {
  wall: "#666a73",
  building: "#d8c9a3",
  forest: "#93bf7e",
  mountain: "#c3bc98",
  hills: "#d2c78e",
  swamp: "#9fb595",
  sea: "#5599d8",
  water: "#6db1ea",
  lava: "#e2703a",
  snow: "#eef4f7",
  sand: "#ecdca6",
  bridge: "#b88d5a",
  road: "#ecd9a8",
  grass: "#c0da92",
  floor: "#e2dcc8",
};

function colourByKey(key: string, cost: Cost): string {
  // Plain numbers run from pale to dark with their cost.
  if (cost === Number(key)) return `hsl(36 38% ${Math.max(82 - 13 * Math.log2(1 + cost), 34)}%)`;
  const hash = [...key].reduce((sum, character) => (sum * 31 + (character.codePointAt(0) ?? 0)) % 99_991, 0);
  return `hsl(${Math.round(hash * 137.5) % 360} 36% ${66 + (hash % 3) * 6}%)`;
}

export function lookOf(terrain: NamedTerrain): Look {
  const kind = kindOf(terrain);
  const colour =
    toHex(terrain.color) ?? (kind ? stockColours[kind] : (toHex(colourByKey(terrain.key, terrain.cost)) as string));
  return { ...terrain, kind, colour };
}

const knownLooks = new WeakMap<readonly NamedTerrain[], readonly Look[]>();

/** The same list gives the same array. */
export function looksOf(terrains: readonly NamedTerrain[]): readonly Look[] {
  const looks = knownLooks.get(terrains) ?? terrains.map(lookOf);
  knownLooks.set(terrains, looks);
  return looks;
}

/** Where nothing is drawn on a tile, its colour has to stand for the trees and rocks as well. */
export function farColour({ kind, colour }: Look): string {
  if (kind === undefined || colour !== stockColours[kind]) return colour;
  return kind === "forest" ? "#649c66" : kind === "mountain" ? "#a09a8c" : colour;
}
