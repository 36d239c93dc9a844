// Where a Tiled map's tiles lie: in its own pixels, and on our grid.
import * as v from "valibot";
import type { GridKind, Tile } from "../../schema/scene.ts";
import type { Matrix } from "../art.ts";
import { fileError } from "../errors.ts";
import { hexGrid, unstaggered } from "../stack.ts";

export const geometryFields = {
  orientation: v.string(),
  staggeraxis: v.optional(v.picklist(["x", "y"]), "y"),
  staggerindex: v.optional(v.picklist(["odd", "even"]), "odd"),
  tilewidth: v.optional(v.number(), 0),
  tileheight: v.optional(v.number(), 0),
  hexsidelength: v.optional(v.number(), 0),
};
type Layout = v.InferOutput<v.ObjectSchema<typeof geometryFields, undefined>>;

export interface Geometry {
  /** Of a tile, in pixels. */
  width: number;
  height: number;
  /** From the pixels that are drawn to our tiles. */
  scale: Matrix;
  /** A tile's centre and the tile at a point, in the pixels that objects are placed by. */
  centreOf(tile: Tile): Tile;
  tileAt(point: Tile): Tile;
  /** A layer's offset, which is in the pixels that are drawn, in those that objects are placed by. If they differ. */
  fromScreen?(offset: Tile): Tile;
  /** Our tile for one of Tiled's, if they differ. */
  toGrid?(x: number, y: number): Tile;
  gridFrom(origin: Tile): GridKind;
}

const hexPitch = Math.sqrt(3) / 2;

/** Hexes or diamonds, with every other row or column offset. */
function staggeredGeometry(
  { orientation, staggeraxis: axis, staggerindex, hexsidelength }: Layout,
  width: number,
  height: number,
): Geometry {
  const isHex = orientation === "hexagonal";
  const side = isHex ? hexsidelength : 0;
  // Tiled counts in whole pixels.
  const pitchOver = (length: number, flat: number) => Math.max(Math.floor((length - flat) / 2) + flat, 0.5);
  const pitch =
    axis === "y"
      ? { x: 2 * pitchOver(width, 0), y: pitchOver(height, side) }
      : { x: pitchOver(width, side), y: 2 * pitchOver(height, 0) };
  const shift = (line: number) => ((line & 1) === Number(staggerindex === "odd") ? 0.5 : 0);
  const centreOf = ({ x, y }: Tile) => ({
    x: (x + (axis === "y" ? shift(y) : 0)) * pitch.x + width / 2,
    y: (y + (axis === "x" ? shift(x) : 0)) * pitch.y + height / 2,
  });
  const hexScale: Matrix = [(axis === "x" ? hexPitch : 1) / pitch.x, 0, 0, (axis === "y" ? hexPitch : 1) / pitch.y];
  const scale: Matrix = isHex ? hexScale : [1 / width, 1 / width, -1 / height, 1 / height];
  const distance = (tile: Tile, point: Tile) => {
    const [x, y] = [centreOf(tile).x - point.x, centreOf(tile).y - point.y];
    return Math.hypot(scale[0] * x + scale[2] * y, scale[1] * x + scale[3] * y);
  };
  return {
    width,
    height,
    scale,
    centreOf,
    tileAt(point) {
      const [x, y] = [Math.floor(point.x / pitch.x), Math.floor(point.y / pitch.y)];
      const near = [0, -1, 1].flatMap((dy) => [0, -1, 1].map((dx) => ({ x: x + dx, y: y + dy })));
      return near.reduce((a, b) => (distance(b, point) < distance(a, point) ? b : a));
    },
    toGrid: isHex
      ? undefined
      : (x, y) => (axis === "y" ? unstaggered(x + shift(y), y / 2) : unstaggered(x / 2, y + shift(x))),
    gridFrom: (origin) => (isHex ? hexGrid(axis, staggerindex === "odd", origin) : "square"),
  };
}

export function geometryOf(layout: Layout): Geometry {
  const { orientation } = layout;
  const [width, height] = [Math.max(layout.tilewidth, 1), Math.max(layout.tileheight, 1)];
  if (orientation === "hexagonal" || orientation === "staggered") return staggeredGeometry(layout, width, height);
  // Isometric and oblique maps are square grids drawn askew.
  if (!["orthogonal", "isometric", "oblique"].includes(orientation))
    throw fileError("file.layout", { layout: orientation });
  const isIsometric = orientation === "isometric";
  // An isometric map's objects are placed along its axes, in tile heights.
  const across = isIsometric ? height : width;
  return {
    width,
    height,
    scale: isIsometric ? [1 / width, -1 / width, 1 / height, 1 / height] : [1 / width, 0, 0, 1 / height],
    centreOf: ({ x, y }) => ({ x: (x + 0.5) * across, y: (y + 0.5) * height }),
    tileAt: ({ x, y }) => ({ x: Math.floor(x / across), y: Math.floor(y / height) }),
    fromScreen: isIsometric ? ({ x, y }) => ({ x: y + (x * height) / width, y: y - (x * height) / width }) : undefined,
    gridFrom: () => "square",
  };
}
