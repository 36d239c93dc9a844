// How a terrain looks: its own colour if it has one, and else what its name or key suggests.
import type { Board, Cost, Scene } from "tilereach";
import { own } from "../state/records.ts";
import { toHex } from "./colours.ts";
import type { Glyph } from "./glyphs.ts";

export interface Look {
  key: string;
  cost: Cost;
  name: string | undefined;
  colour: string;
  /** With none, the key is drawn. */
  glyph: Glyph | undefined;
}

const kinds: [words: RegExp, glyph: Glyph, colour: string][] = [
  [/wall|solid|block|[墙牆壁🧱⬛█]/iu, "bricks", "#63666d"],
  [/forest|wood|tree|jungle|foliage|[林森树樹🌲🌳]/iu, "trees", "#5e9a5c"],
  [/mountain|peak|rock|cliff|^\^$|[山岩⛰🏔]/iu, "peak", "#a5a199"],
  [/hill|[丘坡]/iu, "hills", "#c2b77c"],
  [/swamp|marsh|bog|mud|[沼泥]/iu, "reeds", "#8aa283"],
  [/\bsea\b|ocean|deep|海/iu, "waves", "#4a86bd"],
  [/river|water|lake|shallow|ford|^~$|[河水湖川🌊]/iu, "waves", "#6aaedc"],
  [/sand|desert|beach|[沙漠]/iu, "dots", "#e6d59c"],
  [/road|bridge|path|[路道桥橋]/iu, "cobbles", "#d9ccb0"],
  [/grass|plain|field|ground|meadow|[草原🌿🟩]/iu, "plain", "#b4d38a"],
  [/floor|empty|[地空⬜]/iu, "plain", "#d9d6c3"],
];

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

function colourByKey(key: string, cost: Cost): string {
  // Plain numbers run from pale to dark with their cost.
  if (cost === Number(key)) return `hsl(36 38% ${Math.max(82 - 13 * Math.log2(1 + cost), 34)}%)`;
  const hash = [...key].reduce((sum, character) => (sum * 31 + (character.codePointAt(0) ?? 0)) % 99_991, 0);
  return `hsl(${Math.round(hash * 137.5) % 360} 36% ${66 + (hash % 3) * 6}%)`;
}

let known: { terrain: Scene["terrain"]; looks: Look[] } | undefined;

/** In the order of `board.terrains()`. It is the same array for as long as the terrains are. */
export function looksOf(scene: Scene, board: Board): Look[] {
  const terrains = board.terrains();
  const isSame =
    known?.looks.length === terrains.length && known.looks.every(({ key }, index) => key === terrains[index]?.key);
  if (known && isSame && known.terrain === scene.terrain) return known.looks;
  const looks = terrains.map(({ key, cost }) => {
    const entry = own(scene.terrain, key);
    const name = entry?.name || stockName(key, cost);
    const kind = kinds.find(([words]) => words.test(name ?? "")) ?? kinds.find(([words]) => words.test(key));
    const [, glyph, colour] = kind ?? (cost === null ? kinds[0] : undefined) ?? [];
    return {
      key,
      cost,
      name,
      glyph,
      colour: toHex(entry?.color) ?? colour ?? (toHex(colourByKey(key, cost)) as string),
    };
  });
  known = { terrain: scene.terrain, looks };
  return looks;
}
