// What the examples are written with.
import { type PresetName, presets, type Scene, type Terrain, type Unit } from "tilereach";
import { underKeys } from "../terrain/preset-terrain.ts";

export type Pair = [x: number, y: number];
export type Placed = [...Pair, className: string, rest?: Partial<Unit>];

/** It has only the terrains and classes that it uses. `aliases` gives the preset's key for a key that is another. */
export function inStyle(
  preset: PresetName,
  map: string[],
  placed: Placed[],
  aliases: Record<string, string> = {},
): Scene {
  const { grid, rules, terrain: theirs, edgeKinds } = presets[preset].scene;
  const entryFor = (standsFor: string) => ({ ...(theirs[standsFor] as Terrain), standsFor });
  const terrain = Object.fromEntries([...new Set(map.join(""))].map((key) => [key, entryFor(aliases[key] ?? key)]));
  const { classes, crossings } = underKeys(presets[preset], terrain);
  return {
    version: 1,
    preset,
    grid,
    rules,
    map,
    terrain,
    ...(Object.keys(edgeKinds).length > 0 && { edgeKinds }),
    ...(crossings.length > 0 && { crossings }),
    classes: Object.fromEntries(Object.entries(classes).filter(([name]) => placed.some((unit) => unit[2] === name))),
    units: placed.map(([x, y, name, rest]) => ({ x, y, class: name, ...rest })),
  };
}

/** "1,2 3,4" is a line through two points. */
export const through = (points: string): Pair[] =>
  points.split(" ").map((point) => point.split(",").map(Number) as Pair);
