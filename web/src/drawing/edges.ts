// Edges: walls, doors and rivers along the lines between tiles, roads across them, and passages between any two.
import type { Edge, EdgeKind, Tile } from "tilereach";
import { between, distance, type Point } from "../model/geometry/geometry.ts";
import { own } from "../model/support/records.ts";
import { faded, fromHex, shaded } from "../views/colours.ts";
import type { Ground } from "../views/picture-types.ts";
import { crossingsInView } from "./crossings.ts";
import { type EdgeStyle, edgeColour, edgeStyle, passageColour } from "./edge-look.ts";
import { addLine, addTriangle, circle, type Frame } from "./frame.ts";
import { addRoad, strokeRoads } from "./roads.ts";

/** From afar, more edges than this in view would take too long, and could not be told apart. */
const mostEdgesDrawn = 6000;
const mostPassagesLinked = 40;

interface Group {
  style: EdgeStyle;
  colour: string;
  edges: Edge[];
}

/** The edges in view, grouped by kind. Passages between distant tiles get groups of their own. */
function groupsOf(frame: Frame, ground: Ground): Group[] {
  const { edges = [], edgeKinds, grid } = ground;
  const shown = edges.filter(({ from, to }) => frame.shows(from) || frame.shows(to));
  if (shown.length > mostEdgesDrawn && frame.isFar) return [];
  const longestStep = grid === "square8" ? 1.5 : 1.1;
  const groups = new Map<string, Group>();
  for (const edge of [...shown, ...crossingsInView(frame, ground, shown)]) {
    const isFar = distance(frame.centre(edge.from), frame.centre(edge.to)) > longestStep * frame.scale;
    const id = `${isFar} ${edge.kind}`;
    if (!groups.has(id)) {
      const kind: EdgeKind = own(edgeKinds, edge.kind) ?? {};
      const look = isFar
        ? { style: "passage" as const, colour: passageColour(kind) }
        : { style: edgeStyle(edge.kind, kind), colour: edgeColour(edge.kind, kind) };
      groups.set(id, { ...look, edges: [] });
    }
    groups.get(id)?.edges.push(edge);
  }
  return [...groups.values()];
}

/** The side that an edge lies along. Between diagonal neighbours it is a short bar through their corner. */
function sideOf(frame: Frame, { from, to }: Edge): [Point, Point] {
  const [a, b] = [frame.centre(from), frame.centre(to)];
  const middle = between(a, b, 0.5);
  const [dx, dy] = [(b.y - a.y) * 0.18, (a.x - b.x) * 0.18];
  return (
    frame.sideBetween(from, to) ?? [
      { x: middle.x - dx, y: middle.y - dy },
      { x: middle.x + dx, y: middle.y + dy },
    ]
  );
}

/** A triangle on `base` that points at `toward`. */
const addPointer = (path: Path2D, base: Point, toward: Point, size: number) =>
  addTriangle(path, base, between(base, toward, size / distance(base, toward)));

/** Triangles on a one-way edge point the easy way: against a barrier's direction, and with a road's. */
function drawTeeth(frame: Frame, { style, colour, edges }: Group): void {
  const teeth = new Path2D();
  for (const edge of edges.filter(({ oneWay }) => oneWay)) {
    const [from, to] = [frame.centre(edge.from), frame.centre(edge.to)];
    if (style === "road") {
      addPointer(teeth, between(from, to, 0.44), to, frame.scale * 0.14);
      continue;
    }
    // A shore can run the whole length of a map.
    const [shares, size] = style === "shore" ? [[0.5], 0.13] : [[0.22, 0.5, 0.78], 0.19];
    for (const share of shares) {
      const base = between(...sideOf(frame, edge), share);
      addPointer(teeth, base, { x: base.x + from.x - to.x, y: base.y + from.y - to.y }, frame.scale * size);
    }
  }
  frame.fill(teeth, style === "road" ? shaded(fromHex(colour), -0.55) : colour);
}

function drawRoad(frame: Frame, { colour, edges }: Group): void {
  const links = new Map<number, { tile: Tile; toward: Point[] }>();
  function link(tile: Tile, other: Tile): void {
    const id = tile.y * frame.map.width + tile.x;
    if (!links.has(id)) links.set(id, { tile, toward: [] });
    links.get(id)?.toward.push(frame.centre(other));
  }
  for (const { from, to } of edges) {
    link(from, to);
    link(to, from);
  }
  const path = new Path2D();
  for (const { tile, toward } of links.values()) addRoad(path, frame.centre(tile), toward);
  strokeRoads(frame, new Map([[colour, path]]), 0.22);
}

function drawAlong(frame: Frame, { style, colour, edges }: Group): void {
  const sides = (share = 0, some = edges) =>
    some.reduce((path, edge) => {
      const [a, b] = sideOf(frame, edge);
      return addLine(path, [between(a, b, share), between(b, a, share)]);
    }, new Path2D());
  const width = (share: number) => Math.max(frame.zoom * share, 1.25);
  const tone = (share: number) => shaded(fromHex(colour), share);
  if (frame.isFar) {
    frame.stroke(sides(), colour, width(0.16), [], "butt");
  } else if (style === "river") {
    frame.strokeEdged(sides(), colour, width(0.17), "#cfe8f5", width(0.03));
  } else if (style === "shore") {
    frame.strokeEdged(sides(0.25), colour, width(0.06), "#e4f2fa", width(0.02) / 2);
  } else if (style === "door") {
    frame.stroke(sides(), tone(-0.6), width(0.1));
    frame.stroke(sides(0.16), tone(-0.45), width(0.24), [], "butt");
    frame.stroke(sides(0.2), tone(0.25), width(0.16), [], "butt");
  } else if (style === "fence") {
    frame.stroke(sides(), colour, width(0.045));
    frame.stroke(sides(), colour, width(0.12), [0, frame.zoom / (frame.geometry.isSquare ? 3 : 3.47)]);
  } else {
    const isThin = ({ oneWay }: Edge) => style === "ledge" || oneWay;
    frame.stroke(sides(0, edges.filter(isThin)), colour, width(0.07));
    const thick = edges.filter((edge) => !isThin(edge));
    frame.stroke(sides(0, thick), colour, width(0.14));
  }
}

/** A ring at each end, and an arc between them. */
function drawPassages(frame: Frame, { colour, edges }: Group): void {
  const [rings, arcs, heads] = [new Path2D(), new Path2D(), new Path2D()];
  const radius = Math.max(frame.scale * 0.36, 3 * frame.pixel);
  for (const { from, to, oneWay } of edges) {
    const [a, b] = [frame.centre(from), frame.centre(to)];
    for (const end of [a, b]) rings.addPath(circle(end, radius));
    if (edges.length > mostPassagesLinked || distance(a, b) < 2 * radius) continue;
    const middle = between(a, b, 0.5);
    const bend = { x: middle.x + (b.y - a.y) * 0.15, y: middle.y - (b.x - a.x) * 0.15 };
    const [start, end] = [a, b].map((point) => between(point, bend, radius / distance(point, bend))) as [Point, Point];
    arcs.moveTo(start.x, start.y);
    arcs.quadraticCurveTo(bend.x, bend.y, end.x, end.y);
    const size = frame.scale * 0.24;
    if (oneWay) addPointer(heads, between(b, bend, (radius + size) / distance(b, bend)), b, size);
  }
  const width = frame.sized(0.06, 1.5, 4);
  frame.strokeEdged(arcs, colour, width * 0.7, "rgb(255 255 255 / 0.5)", 1, [width * 2, width * 2.5]);
  frame.fill(rings, faded(shaded(fromHex(colour), 0.7), 0.75));
  frame.strokeEdged(rings, colour, width, "rgb(255 255 255 / 0.8)", 1);
  frame.fill(heads, colour);
}

/** From the bottom up, so that a road bridges a river and a wall closes a road. */
const order: EdgeStyle[] = ["river", "shore", "road", "ledge", "fence", "wall", "door", "passage"];

function drawGroups(frame: Frame, groups: readonly Group[]): void {
  for (const group of groups.toSorted((a, b) => order.indexOf(a.style) - order.indexOf(b.style))) {
    if (group.style === "passage") drawPassages(frame, group);
    else if (group.style === "road") drawRoad(frame, group);
    else drawAlong(frame, group);
    if (group.style !== "passage" && !frame.isFar) drawTeeth(frame, group);
  }
}

export const drawEdges = (frame: Frame, ground: Ground): void => drawGroups(frame, groupsOf(frame, ground));

/** The range's line often runs where a wall or a river does, so these are drawn over it once more. */
export function drawBarriers(frame: Frame, ground: Ground): void {
  const isBarrier = ({ style }: Group) => ["wall", "door", "ledge", "fence"].includes(style);
  if (!frame.isFar) drawGroups(frame, groupsOf(frame, ground).filter(isBarrier));
}
