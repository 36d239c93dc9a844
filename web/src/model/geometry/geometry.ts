// Where tiles lie in the picture. Lengths are in tiles: a square's side, or a hex's width across its flats.
import type { Box, GridKind, Tile } from "tilereach";
import { type Size, swapped } from "./tiles.ts";

export interface Point {
  x: number;
  y: number;
}

/** The point in the middle of a canvas, and CSS pixels to a tile. */
export interface Camera extends Point {
  zoom: number;
}

export interface Geometry {
  isSquare: boolean;
  /** From one column to the next, and from one row to the next. */
  pitch: Point;
  /** From a tile's centre, in order round it. */
  corners: readonly Point[];
  centre(x: number, y: number): Point;
  /** On the map or not. */
  tileAt(point: Point): Tile;
  /** Offsets to the tiles across each side. Side i runs from corner i to the next. */
  sides(x: number, y: number): readonly Tile[];
}

const points = (...pairs: [number, number][]) => pairs.map(([x, y]) => ({ x, y }));

const squareSides = points([0, -1], [1, 0], [0, 1], [-1, 0]);
const squares: Geometry = {
  isSquare: true,
  pitch: { x: 1, y: 1 },
  corners: points([-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]),
  centre: (x, y) => ({ x: x + 0.5, y: y + 0.5 }),
  tileAt: ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }),
  sides: () => squareSides,
};

function hexRows(shiftedParity: number): Geometry {
  const radius = 1 / Math.sqrt(3);
  const rowPitch = 1.5 * radius;
  const shift = (y: number) => ((y & 1) === shiftedParity ? 1 : 0);
  const centre = (x: number, y: number) => ({ x: x + 0.5 + shift(y) / 2, y: y * rowPitch + radius });
  const sidesByShift = [0, 1].map((by) => points([by, -1], [1, 0], [by, 1], [by - 1, 1], [-1, 0], [by - 1, -1]));
  return {
    isSquare: false,
    pitch: { x: 1, y: rowPitch },
    corners: points(
      [0, -radius],
      [0.5, -radius / 2],
      [0.5, radius / 2],
      [0, radius],
      [-0.5, radius / 2],
      [-0.5, -radius / 2],
    ),
    centre,
    tileAt(point) {
      const above = Math.floor((point.y - radius) / rowPitch);
      const inRow = (y: number) => ({ x: Math.floor(point.x - shift(y) / 2), y });
      const away = ({ x, y }: Tile) => distance(centre(x, y), point);
      return away(inRow(above)) <= away(inRow(above + 1)) ? inRow(above) : inRow(above + 1);
    },
    sides: (_x, y) => sidesByShift[shift(y)] as Tile[],
  };
}

/** Hexes in columns are hexes in rows, mirrored in the diagonal. */
function hexColumns(shiftedParity: number): Geometry {
  const rows = hexRows(shiftedParity);
  const sidesByParity = [0, 1].map((x) => rows.sides(0, x).map(swapped));
  return {
    isSquare: false,
    pitch: swapped(rows.pitch),
    corners: rows.corners.map(swapped),
    centre: (x, y) => swapped(rows.centre(y, x)),
    tileAt: (point) => swapped(rows.tileAt(swapped(point))),
    sides: (x) => sidesByParity[x & 1] as Tile[],
  };
}

const geometries: Record<GridKind, Geometry> = {
  square: squares,
  square8: squares,
  "hex-odd-r": hexRows(1),
  "hex-even-r": hexRows(0),
  "hex-odd-q": hexColumns(1),
  "hex-even-q": hexColumns(0),
};

export const geometryOf = (grid: GridKind = "square"): Geometry => geometries[grid];
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** The part of the picture that a box of tiles, or a whole map, takes. */
export function areaOf({ pitch }: Geometry, { x = 0, y = 0, width, height }: Size & Partial<Box>): Box {
  const overhang = (own: number, other: number) => (own < 1 ? own / 3 : other < 1 ? 0.5 : 0);
  return {
    x: x * pitch.x,
    y: y * pitch.y,
    width: width * pitch.x + overhang(pitch.x, pitch.y),
    height: height * pitch.y + overhang(pitch.y, pitch.x),
  };
}

/** The tiles from one to another, without the first, each sharing a side with the one before. */
export function lineBetween(geometry: Geometry, from: Tile, to: Tile): Tile[] {
  const start = geometry.centre(from.x, from.y);
  const end = geometry.centre(to.x, to.y);
  const offLine = ({ x, y }: Point) => Math.abs((x - start.x) * (end.y - start.y) - (y - start.y) * (end.x - start.x));
  const line: Tile[] = [];
  for (let here = from; here.x !== to.x || here.y !== to.y; line.push(here)) {
    const { x, y } = here;
    const toGo = distance(geometry.centre(x, y), end);
    const nearer = geometry
      .sides(x, y)
      .map((side) => ({ x: x + side.x, y: y + side.y }))
      .filter((tile) => distance(geometry.centre(tile.x, tile.y), end) < toGo - 1e-9);
    here = nearer.reduce((a, b) => (offLine(geometry.centre(b.x, b.y)) < offLine(geometry.centre(a.x, a.y)) ? b : a));
  }
  return line;
}
