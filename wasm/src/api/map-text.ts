// Map text into wasm, and the scene that it stands for out again.

import { pastLimit, wrongType } from "../runtime/errors.ts";
import { type FullNative, type NativeMap, unwrap } from "../runtime/native-types.ts";
import type { Notice } from "../runtime/notices.ts";
import { absent, fromHundredths } from "../runtime/numbers.ts";
import { checkReading, numberMeanings, type Reading, zeroMeanings } from "../schema/reading.ts";
import { gridKinds, limits, type Row, rowMaker, type Scene, type Unit } from "../schema/scene.ts";
import type { Board } from "./board.ts";

/** One of the maps that a text holds. */
export interface MapInText {
  /** That of its variable, field or caption, with a number if several share it. Empty for a lone map with none. */
  name: string;
  width: number;
  height: number;
  /** Where it begins, from 1. */
  line: number;
}

export interface ParsedMap {
  /** Every terrain has an entry, with a name if the text gives one, and there is at least one unit. */
  scene: Scene;
  /** One for each guess. */
  notices: Notice[];
  /** What was chosen. `zero` is undefined if the map has no 0, and `numbers` if it has no number.
   * `swapPlaces` and `countFrom` are given if the text lists places. */
  reading: Reading;
  /** Whether the units come from markers or lists in the text. */
  marked: boolean;
  /** Every map in the text, in its order. If there are several, `reading.map` says which this is. */
  maps: MapInText[];
}

function utf8(text: string): Uint8Array {
  if (typeof text !== "string") throw wrongType("text", "text");
  const bytes = text.length > limits.bytes ? null : new TextEncoder().encode(text);
  if (!bytes || bytes.length > limits.bytes) throw Object.assign(pastLimit("limit.size"), { line: 1, column: 1 });
  // Under jsdom the encoder's array is of another realm, which Embind refuses.
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

const choice = (options: readonly string[], chosen: string | undefined) => (chosen ? options.indexOf(chosen) : absent);

function nativeReading(reading: Reading): object {
  const {
    zero,
    numbers,
    map = absent,
    width = absent,
    swapPlaces = absent,
    countFrom = absent,
    ...switches
  } = checkReading(reading);
  return {
    ...switches,
    zero: choice(zeroMeanings, zero),
    numbers: choice(numberMeanings, numbers),
    map,
    width,
    swapPlaces: Number(swapPlaces),
    countFrom,
  };
}

const unitOf = ({ at, mp, team, name, className, min, max }: NativeMap["units"][number]): Unit => ({
  ...at,
  mp: mp / 100,
  ...(team !== 0 && { team }),
  ...(name && { name }),
  ...(className && { class: className }),
  ...(max > 0 && { attack: [min, max] as const }),
});

const classOf = ({ name, costs }: NativeMap["classes"][number]) =>
  [name, { costs: Object.fromEntries(costs.map(({ key, cost }) => [key, fromHundredths(cost)])) }] as const;

function sceneOf({ grid, width, tiles, terrain, units, classes, teams, diagonalCost }: NativeMap): Scene {
  const keys = terrain.map(({ key }) => key);
  const makeRow = rowMaker(keys);
  const map: Row[] = [];
  for (let first = 0; first < tiles.length; first += width) {
    const row = new Array<string>(width);
    for (let x = 0; x < width; x++) row[x] = keys[tiles[first + x] as number] as string;
    map.push(makeRow(row));
  }
  return {
    version: 1,
    grid: gridKinds[grid],
    map,
    terrain: Object.fromEntries(
      terrain.map(({ key, cost, name }) => [key, { cost: fromHundredths(cost), ...(name && { name }) }]),
    ),
    units: units.map(unitOf),
    ...(classes.length > 0 && { classes: Object.fromEntries(classes.map(classOf)) }),
    ...(teams.length > 0 && { teams: Object.fromEntries(teams.map(({ team, side }) => [team, { side }])) }),
    ...(diagonalCost !== 100 && { rules: { diagonalCost: diagonalCost / 100 } }),
  };
}

export function parseMap(native: FullNative, text: string, reading: Reading): ParsedMap {
  const parsed = unwrap(native.parseMap(utf8(text), nativeReading(reading)));
  const { swap = false, title = true, markers = true } = reading;
  const [zero, numbers] = [zeroMeanings[parsed.zero], numberMeanings[parsed.numbers]];
  const map = parsed.maps.length > 1 || reading.map !== undefined ? { map: parsed.map } : {};
  const places = parsed.countFrom !== absent && { swapPlaces: parsed.swapPlaces === 1, countFrom: parsed.countFrom };
  return {
    scene: sceneOf(parsed),
    notices: parsed.notices,
    reading: { ...reading, zero, numbers, swap, title, markers, ...map, ...places },
    marked: parsed.marked,
    maps: parsed.maps,
  };
}

/** `board` is that of a scene with these units. */
export function rewriteMap(
  native: FullNative,
  text: string,
  board: Board,
  units: readonly Unit[],
  reading: Reading,
): string | null {
  const { width, height } = board;
  const tiles = new Uint16Array(width * height);
  for (let y = 0; y < height; y++) tiles.set(board.terrainRow(y), y * width);
  const keys = board.terrains().map(({ key }) => key);
  const army = units.map(({ mp = 0, team = 0, ...unit }) => ({ ...unit, mp: Math.round(mp * 100), team }));
  return native.rewriteMap(utf8(text), { width, height, tiles, keys, units: army }, nativeReading(reading));
}
