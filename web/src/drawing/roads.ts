// Roads that run on from tile to tile, and the bridges that carry them over water.
import type { Tile } from "tilereach";
import { between, type Point } from "../model/geometry/geometry.ts";
import { isInside } from "../model/geometry/tiles.ts";
import { fromHex, shaded } from "../views/colours.ts";
import { addLine, type Frame, pathIn } from "./frame.ts";
import { type Look, stockColours } from "./terrain-look.ts";

/** The look of a tile. Off the map it is that of the nearest tile. */
export type LookAt = (x: number, y: number) => Look;

export const isWater = ({ kind }: Look): boolean => kind === "water" || kind === "sea";
export const isWay = ({ kind }: Look): boolean => kind === "road" || kind === "bridge";

/** A road with water on two opposite sides is a bridge too. */
export function isBridge(frame: Frame, lookAt: LookAt, x: number, y: number): boolean {
  const { kind } = lookAt(x, y);
  if (kind !== "road") return kind === "bridge";
  const isWet = frame.neighbours(x, y).map((tile) => isWater(lookAt(tile.x, tile.y)));
  return isWet.some((wet, side) => wet && isWet[side + isWet.length / 2]);
}

/** The tiles that a road leads on to. It goes across a corner only where no road goes round that corner. */
function linksOf(frame: Frame, lookAt: LookAt, x: number, y: number): Tile[] {
  const isRoad = (tile: Tile) => isInside(frame.map, tile) && isWay(lookAt(tile.x, tile.y));
  const around = frame.neighbours(x, y);
  const links = around.filter(isRoad);
  for (const [side, one] of frame.geometry.isSquare ? around.entries() : []) {
    const other = around[(side + 1) % 4] as Tile;
    const diagonal = { x: one.x + other.x - x, y: one.y + other.y - y };
    if (isRoad(diagonal) && !isRoad(one) && !isRoad(other)) links.push(diagonal);
  }
  const wayOut = links.length === 1 && around.find((tile) => !isInside(frame.map, tile));
  return wayOut ? [...links, wayOut] : links;
}

/** Adds the part of a road that lies on one tile: a bend between two ends, or else spokes from the centre. */
export function addRoad(path: Path2D, centre: Point, toward: readonly Point[]): void {
  const ends = toward.map((other) => between(centre, other, 0.5));
  const [from, to] = ends;
  if (from && to && ends.length === 2) {
    path.moveTo(from.x, from.y);
    path.quadraticCurveTo(centre.x, centre.y, to.x, to.y);
  } else {
    for (const end of from ? ends : [{ x: centre.x + 0.1, y: centre.y }]) addLine(path, [centre, end]);
  }
}

export function strokeRoads(frame: Frame, roads: ReadonlyMap<string, Path2D>, share: number): void {
  const width = frame.zoom * share;
  for (const [colour, path] of roads)
    frame.stroke(path, shaded(fromHex(colour), -0.3), width + frame.sized(0.05, 1, 3));
  for (const [colour, path] of roads) frame.stroke(path, colour, width);
}

function drawBridge(frame: Frame, lookAt: LookAt, x: number, y: number): void {
  const around = frame.neighbours(x, y);
  const footing = around.map((tile) => {
    const look = lookAt(tile.x, tile.y);
    return look.kind === "road" ? 3 : isWater(look) ? 0 : look.kind === "bridge" ? 1.5 : 2;
  });
  const half = around.length / 2;
  const scores = footing.slice(0, half).map((score, side) => score + (footing[side + half] as number));
  const side = scores.indexOf(Math.max(...scores));
  const centre = frame.centre({ x, y });
  const ends = [side, side + half].map((one) => between(centre, frame.centre(around[one] as Tile), 0.51));
  const deck = addLine(new Path2D(), ends);
  const look = lookAt(x, y);
  const wood = fromHex(look.kind === "bridge" ? look.colour : stockColours.bridge);
  const { zoom } = frame;
  frame.stroke(deck, shaded(wood, -0.35), zoom * 0.62, [], "butt");
  frame.stroke(deck, wood, zoom * 0.5, [], "butt");
  if (zoom >= 16) frame.stroke(deck, shaded(wood, -0.16), zoom * 0.5, [zoom * 0.025, zoom * 0.145], "butt");
}

export function drawRoads(frame: Frame, lookAt: LookAt): void {
  const roads = new Map<string, Path2D>();
  const squares = new Map<string, Path2D>();
  const bridges: Tile[] = [];
  const isRoad = ({ x, y }: Tile) => lookAt(x, y).kind === "road";
  frame.forTiles((x, y) => {
    const look = lookAt(x, y);
    if (!isWay(look)) return;
    if (isBridge(frame, lookAt, x, y)) {
      bridges.push({ x, y });
      return;
    }
    const centre = frame.centre({ x, y });
    const toward = linksOf(frame, lookAt, x, y).map((tile) => frame.centre(tile));
    addRoad(pathIn(roads, look.colour), centre, toward);
    // Where roads lie all round a corner they make one paved place, and not a ring.
    const around = frame.neighbours(x, y);
    for (const [side, one] of around.entries()) {
      const other = around[(side + 1) % around.length] as Tile;
      const far = frame.geometry.isSquare ? [{ x: one.x + other.x - x, y: one.y + other.y - y }] : [];
      const ring = [one, ...far, other];
      if (ring.every((tile) => isInside(frame.map, tile) && isRoad(tile)))
        addLine(pathIn(squares, look.colour), [centre, ...ring.map((tile) => frame.centre(tile))]);
    }
  });
  strokeRoads(frame, roads, 0.32);
  for (const [colour, path] of squares) frame.fill(path, colour);
  for (const { x, y } of bridges) drawBridge(frame, lookAt, x, y);
}
