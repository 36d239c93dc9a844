// The line round a set of tiles, with rounded corners.
import type { Box, Tile } from "tilereach";
import { between, distance, type Point } from "../model/geometry/geometry.ts";
import type { Frame } from "./frame.ts";

interface Shaping {
  /** How far from a corner its curve begins, in tiles. */
  rounding: number;
  /** How far inside the tiles the line runs, in device pixels. */
  inset?: number;
  /** Whether squares that touch at a corner flow into each other. */
  joinsCorners?: boolean;
}

/** One tile's side on the line. */
interface Stretch {
  start: Point;
  /** Of length 1. */
  inward: Point;
}

function addLoop(path: Path2D, loop: readonly Stretch[], reach: number, inset: number): void {
  const corners = loop.flatMap(({ start, inward }, index) => {
    const before = (loop.at(index - 1) as Stretch).inward;
    const cosine = before.x * inward.x + before.y * inward.y;
    if (cosine > 0.99) return [];
    const by = inset / (1 + cosine);
    return { x: start.x + (before.x + inward.x) * by, y: start.y + (before.y + inward.y) * by };
  });
  const toward = (corner: Point, other: Point) =>
    between(corner, other, Math.min(reach / distance(corner, other), 0.5));
  let first: Point | undefined;
  for (const [index, corner] of corners.entries()) {
    const from = toward(corner, corners.at(index - 1) as Point);
    const to = toward(corner, corners[(index + 1) % corners.length] as Point);
    path[first ? "lineTo" : "moveTo"](from.x, from.y);
    if (reach > 0) path.quadraticCurveTo(corner.x, corner.y, to.x, to.y);
    first ??= from;
  }
  // Not closePath, which takes time with the size of the whole path in some browsers.
  if (first) path.lineTo(first.x, first.y);
}

/** Of the tiles in `box` for which `has` holds. Holes run the other way round, so the path can be filled. */
export function contourOf(
  frame: Frame,
  box: Box,
  has: (x: number, y: number) => boolean,
  { rounding, inset = 0, joinsCorners }: Shaping,
): Path2D {
  const { geometry } = frame;
  const sides = geometry.corners.length;
  const width = box.width + 2;
  const indexOf = (x: number, y: number) => (y - box.y + 1) * width + x - box.x + 1;
  const isInside = new Uint8Array(width * (box.height + 2));
  /** For each tile, a bit for each side that is on the path already. */
  const traced = new Uint8Array(isInside.length);
  const tiles: Tile[] = [];
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      if (!has(x, y)) continue;
      isInside[indexOf(x, y)] = 1;
      tiles.push({ x, y });
    }
  }
  const across = ({ x, y }: Tile, side: number): Tile => {
    const step = geometry.sides(x, y)[side % sides] as Tile;
    return { x: x + step.x, y: y + step.y };
  };
  const holds = ({ x, y }: Tile) => isInside[indexOf(x, y)] === 1;
  const inwards = geometry.corners.map((corner, side) => {
    const middle = between(corner, geometry.corners[(side + 1) % sides] as Point, 0.5);
    return { x: -2 * middle.x, y: -2 * middle.y };
  });

  /** The next side of the outline, found by turning about the corner at which this side ends. */
  function sideAfter(tile: Tile, side: number): [Tile, number] {
    if (joinsCorners && geometry.isSquare) {
      const diagonal = across(across(tile, side), side + 1);
      if (holds(diagonal)) return [diagonal, (side + 3) % 4];
    }
    let [here, next] = [tile, (side + 1) % sides];
    while (holds(across(here, next))) [here, next] = [across(here, next), (next + sides / 2 + 1) % sides];
    return [here, next];
  }

  const path = new Path2D();
  const isTraced = ({ x, y }: Tile, side: number) => ((traced[indexOf(x, y)] as number) >> side) & 1;
  for (const tile of tiles) {
    for (let first = 0; first < sides; first++) {
      if (isTraced(tile, first) || holds(across(tile, first))) continue;
      const loop: Stretch[] = [];
      for (let [here, side] = [tile, first]; !isTraced(here, side); [here, side] = sideAfter(here, side)) {
        const index = indexOf(here.x, here.y);
        traced[index] = (traced[index] as number) | (1 << side);
        loop.push({ start: frame.corner(here.x, here.y, side), inward: inwards[side] as Point });
      }
      addLoop(path, loop, rounding * frame.scale, inset);
    }
  }
  return path;
}
