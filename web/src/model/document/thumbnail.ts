// A map's small picture, as data that can be saved with it.
import type { Scene } from "tilereach";
import { type Size, sizeOf } from "../geometry/tiles.ts";
import { own } from "../support/records.ts";
import { impliedCost, type NamedTerrain, named } from "../terrain/terrain-names.ts";

export interface Thumbnail {
  /** Indices into `terrains`. */
  rows: number[][];
  terrains: NamedTerrain[];
}

const mostPixelsASide = 40;

/** The columns and rows that the picture shows. Even steps could fall on nothing but a maze's posts. */
export function sampledLines({ width, height }: Size): { columns: number[]; rows: number[] } {
  const step = Math.max(1, width / mostPixelsASide, height / mostPixelsASide);
  const samples = (length: number) =>
    Array.from({ length: Math.ceil(length / step) }, (_, at) =>
      Math.min(Math.floor((at + ((at * Math.SQRT2) % 1)) * step), length - 1),
    );
  return { columns: samples(width), rows: samples(height) };
}

export function thumbnailOf(scene: Scene): Thumbnail {
  const sampled = sampledLines(sizeOf(scene));
  const indices = new Map<string, number>();
  const rows = sampled.rows.map((y) => {
    const keys = [...(scene.map[y] ?? "")];
    return sampled.columns.map((x) => {
      const key = keys[x] as string;
      if (!indices.has(key)) indices.set(key, indices.size);
      return indices.get(key) as number;
    });
  });
  const terrains = [...indices.keys()].map((key) => named(key, own(scene.terrain, key) ?? { cost: impliedCost(key) }));
  return { rows, terrains };
}
