// Turns the pointer's track into steps between tiles.
import type { Edge, Scene, Tile } from "tilereach";
import { between, distance, type Geometry, geometryOf, type Point } from "../geometry/geometry.ts";
import { sameTile } from "../geometry/tiles.ts";
import { isNeighbour, joins, neighboursOf, type Step, touches } from "../terrain/edges.ts";

/** A stroke grows only if it gets this share of a step nearer the pointer, so that a shaky drag draws straight. */
const leastGain = 0.3;
const eraserReach = 0.35;
const hair = 0.01;

/** A piece of a stroke: the step that it stands for, and the point where it ends. */
interface Segment extends Step {
  end: Point;
}

export interface Stroke {
  start: Point;
  segments: readonly Segment[];
  segmentsFrom(point: Point): Segment[];
}

const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
const centreOf = (geometry: Geometry, { x, y }: Tile) => geometry.centre(x, y);
const cornersOf = (geometry: Geometry, tile: Tile) =>
  geometry.corners.map((corner) => plus(centreOf(geometry, tile), corner));
const nearest = <Item>(items: readonly Item[], away: (item: Item) => number) =>
  items.reduce((a, b) => (away(b) < away(a) ? b : a));

/** The line nearest a point, as the step out of the tile that the point is in. */
export function sideNear(geometry: Geometry, point: Point): Step {
  const from = geometry.tileAt(point);
  const neighbours = geometry.sides(from.x, from.y).map((side) => plus(from, side));
  return { from, to: nearest(neighbours, (tile) => distance(centreOf(geometry, tile), point)) };
}

/** A stroke along the sides of tiles. Every step crosses it from the same side, so one-way edges all face one way. */
export function strokeAlong(geometry: Geometry, point: Point): Stroke {
  function segmentsFrom(corner: Point): Segment[] {
    return geometry.corners.flatMap((offset) => {
      const from = geometry.tileAt({ x: corner.x - offset.x / 2, y: corner.y - offset.y / 2 });
      const corners = cornersOf(geometry, from);
      const index = corners.findIndex((one) => distance(one, corner) < hair);
      const side = geometry.sides(from.x, from.y)[index];
      return side ? [{ from, to: plus(from, side), end: corners[(index + 1) % corners.length] as Point }] : [];
    });
  }
  return {
    start: nearest(cornersOf(geometry, geometry.tileAt(point)), (corner) => distance(corner, point)),
    segments: [],
    segmentsFrom,
  };
}

/** A stroke from the middle of one tile to that of the next. */
export function strokeAcross(grid: Scene["grid"], point: Point): Stroke {
  const geometry = geometryOf(grid);
  function segmentsFrom(centre: Point): Segment[] {
    const from = geometry.tileAt(centre);
    return neighboursOf(grid, from).map((to) => ({ from, to, end: centreOf(geometry, to) }));
  }
  return { start: centreOf(geometry, geometry.tileAt(point)), segments: [], segmentsFrom };
}

/** Follows the pointer, and cuts back where it is retraced. */
export function strokeTo(stroke: Stroke, point: Point): Stroke {
  const segments = [...stroke.segments];
  for (;;) {
    const tip = segments.at(-1)?.end ?? stroke.start;
    const next = nearest(stroke.segmentsFrom(tip), ({ end }) => distance(end, point));
    if (distance(tip, point) - distance(next.end, point) < leastGain * distance(tip, next.end)) break;
    const last = segments.at(-1);
    if (last && joins(last, next)) segments.pop();
    else segments.push(next);
  }
  return { ...stroke, segments };
}

/** Whether an eraser that moves from one point to another rubs an edge out. */
export function eraserBetween(grid: Scene["grid"], start: Point, end: Point): (edge: Edge) => boolean {
  const geometry = geometryOf(grid);
  const count = Math.ceil(distance(start, end) / (eraserReach / 2)) + 1;
  const points = Array.from({ length: count + 1 }, (_, index) => between(start, end, index / count));
  const isNear = (target: Point) => points.some((point) => distance(point, target) < eraserReach);
  const tiles = points
    .map((point) => geometry.tileAt(point))
    .filter((tile, index, all) => !sameTile(tile, all[index - 1]));
  return (edge) => {
    if (!tiles.some((tile) => touches(edge, tile))) return false;
    const [from, to] = [centreOf(geometry, edge.from), centreOf(geometry, edge.to)];
    return isNeighbour(grid, edge) ? isNear(between(from, to, 0.5)) : isNear(from) || isNear(to);
  };
}
