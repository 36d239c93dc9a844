// From an editor's grid of tile ids to a scene.

import type { Solver } from "../api/solver.ts";
import { pastLimit } from "../runtime/errors.ts";
import { limits, rowMaker, type Scene, type Terrain } from "../schema/scene.ts";
import { type Chooser, codedOption } from "./choices.ts";
import { fileError } from "./errors.ts";

export const defaultMp = 9;

export function checkSize(width: number, height: number): void {
  if (width > limits.side || height > limits.side) throw pastLimit("limit.side");
  if (width < 1 || height < 1) throw fileError("file.noTiles", {});
}

/** The terrain of id 0, which is no tile, and may be floor or wall. */
export function chooseEmpty(chooser: Chooser, fallback: "floor" | "wall"): Terrain {
  const meaning = chooser.choose("empty", [codedOption("floor"), codedOption("wall")], fallback);
  return { name: "Empty", cost: meaning === "wall" ? null : 1 };
}

/** A scene with one unit in its middle. `terrainOf` is asked once for each id, and may give ids one key. */
export function sceneOfIds(
  solver: Solver,
  ids: ArrayLike<number>,
  width: number,
  terrainOf: (id: number) => [key: string, terrain: Terrain],
  grid?: Scene["grid"],
): Scene {
  const keyOf = new Map<number, string>();
  const terrain = new Map<string, Terrain>();
  const rows: string[][] = [];
  for (let first = 0; first < ids.length; first += width) {
    const row = new Array<string>(width);
    for (let x = 0; x < width; x++) {
      const id = ids[first + x] as number;
      let key = keyOf.get(id);
      if (key === undefined) {
        const made = terrainOf(id);
        key = made[0];
        keyOf.set(id, key);
        if (terrain.set(...made).size > limits.terrains) throw pastLimit("limit.terrains");
      }
      row[x] = key;
    }
    rows.push(row);
  }
  const scene: Scene = {
    version: 1,
    grid,
    map: rows.map(rowMaker(terrain.keys())),
    terrain: Object.fromEntries(terrain),
    units: [],
  };
  return { ...scene, units: [{ ...solver.centralTile(scene), mp: defaultMp }] };
}
