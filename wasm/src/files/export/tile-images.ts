// Draws the tilesets' images: a patch of colour for each terrain, and a number for each height.
import type { Terrain } from "../../schema/scene.ts";
import { type Pixel, pngOf } from "./png.ts";

/** In Tiled's words. */
export interface TileShape {
  orientation: string;
  staggeraxis: "x" | "y";
  tilewidth: number;
  tileheight: number;
  hexsidelength: number;
}

/** Gives a pixel of one tile. */
type Painter = (x: number, y: number) => Pixel | undefined;

/** How many pixels inside the tile's outline a pixel is. Below 0 it is outside. */
function depthIn({ orientation, staggeraxis, tilewidth, tileheight, hexsidelength }: TileShape, x: number, y: number) {
  const fromSides = [Math.min(x + 0.5, tilewidth - x - 0.5), Math.min(y + 0.5, tileheight - y - 0.5)];
  if (orientation !== "hexagonal") return Math.min(...fromSides);
  const [fromFlat = 0, fromPoint = 0] = staggeraxis === "y" ? fromSides : fromSides.reverse();
  const [short, long] = [Math.min(tilewidth, tileheight), Math.max(tilewidth, tileheight)];
  return Math.min(fromFlat, fromPoint - ((long - hexsidelength) / 2) * (1 - fromFlat / (short / 2)));
}

/** Dearer ground is darker and browner. `rank` counts the terrains of that cost before it, and turns the hue. */
function stockColour({ cost }: Terrain, rank: number): Pixel {
  if (cost === null) return [102 + ((rank * 12) % 36), 106, 115];
  const light = Math.max(225 - 38 * Math.log2(1 + cost), 80);
  return [0, 1, 2].map(
    (third) => light + 28 * Math.cos(1.6 - 0.4 * Math.log2(cost) + 2.4 * rank - (third * 2 * Math.PI) / 3),
  );
}

export function patch(shape: TileShape, terrain: Terrain, rank: number, colour = terrain.color): Painter {
  const [, digits] = /^#((?:[\da-f]{3}){1,2})$/i.exec(colour ?? "") ?? [];
  const pairs = digits?.length === 3 ? [...digits].map((digit) => digit + digit) : digits?.match(/../g);
  const channels = pairs?.map((pair) => Number.parseInt(pair, 16)) ?? stockColour(terrain, rank);
  const [fill, rim] = [1, 0.88].map((share) => [...channels.map((channel) => Math.min(channel * share, 255)), 255]);
  return (x, y) => {
    const depth = depthIn(shape, x, y);
    return depth < 0 ? undefined : depth < 1 ? rim : fill;
  };
}

const characters = "0123456789-.";
/** Five rows of three pixels, an octal digit for each row. */
const glyphs = "75557 26227 71747 71717 55711 74717 74757 71111 75757 75717 00700 00002".split(" ");
const [ink, paper] = [
  [30, 30, 30, 255],
  [255, 255, 255, 170],
];

export function label({ tilewidth, tileheight }: TileShape, number: number): Painter {
  const text = String(number);
  const scale = text.length > 3 ? 1 : 2;
  const across = 4 * text.length - 1;
  return (x, y) => {
    const column = Math.floor((x - tilewidth / 2) / scale + across / 2);
    const row = Math.floor((y - tileheight / 2) / scale + 2.5);
    if (column < -1 || column > across || row < -1 || row > 5) return undefined;
    const bits = Number(glyphs[characters.indexOf(text[column >> 2] ?? " ")]?.[row] ?? 0);
    return bits & (4 >> (column & 3)) ? ink : paper;
  };
}

export function sheetOf({ tilewidth, tileheight }: TileShape, tiles: readonly Painter[]) {
  // The sheet has no spare places, which Tiled would offer as tiles, unless one row would be too long.
  const columns = Math.min(tiles.length, 64);
  const rows = Math.ceil(tiles.length / columns);
  const [width, height] = [columns * tilewidth, rows * tileheight];
  const bytes = pngOf(width, height, (x, y) =>
    tiles[Math.floor(y / tileheight) * columns + Math.floor(x / tilewidth)]?.(x % tilewidth, y % tileheight),
  );
  return { columns, tilecount: columns * rows, width, height, bytes };
}
