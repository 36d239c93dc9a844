// What every importer takes and gives.
import { limits, pastLimit, rowMaker, type Scene, type Terrain } from "tilereach";
import * as v from "valibot";
import { Refusal } from "../refusal.ts";
import { solver } from "../solver.ts";
import type { Choice, Message } from "../state/messages.ts";
import { words } from "../wording/index.ts";

/** A file's name, and its content as JSON. XML has been put into the shape of Tiled's JSON. */
export interface Document {
  name: string;
  json: Record<string, unknown>;
}

/** The user's answers to an importer's choices, by the choice's name. */
export type Picks = Readonly<Record<string, string>>;

export interface Imported {
  scene: Scene;
  notices: Message[];
  choices: (Omit<Choice, "choose"> & { name: string })[];
}

export interface Importer {
  /** Whether the document is a map of this format, and not a file that only goes with one. */
  opens(document: Document): boolean;
  /** `others` are all the documents that were opened together. `onProgress` lets the page draw. */
  read(
    main: Document,
    others: readonly Document[],
    picks: Picks,
    onProgress: (share: number) => Promise<void>,
  ): Promise<Imported>;
}

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Names the field that is not as the format has it. */
export function shaped<Output>(schema: v.GenericSchema<unknown, Output>, { name, json }: Document): Output {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  throw new Refusal("file.field", `${name}: ${v.getDotPath(result.issues[0])}`);
}

export const baseName = (path: string): string => path.replace(/^.*[/\\]/, "");

export function checkSize(width: number, height: number): void {
  if (width > limits.side || height > limits.side) throw pastLimit("limit.side");
  if (width < 1 || height < 1) throw new Refusal("file.noTiles");
}

export const emptyTile = (meaning: string): [string, Terrain] => [
  "0",
  { name: "Empty", cost: meaning === "wall" ? null : 1 },
];

/** Whether tile 0, which is no tile, is floor or wall. */
export function emptyTileChoice(value: string): Imported["choices"][number] {
  const options = (["floor", "wall"] as const).map((meaning) => ({
    value: meaning,
    label: () => words().importing[meaning],
  }));
  return { name: "empty", label: () => words().importing.empty, options, value };
}

/** A scene with one unit in its middle. `terrainOf` is asked once for each id, and may give ids one key. */
export function sceneOfIds(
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
  return { ...scene, units: [{ ...solver.centralTile(scene), mp: 9 }] };
}
