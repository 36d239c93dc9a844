// Units: a figure on a token, whose shape and colour are its team's.
import { between, distance, type Point } from "../model/geometry/geometry.ts";
import { boxBetween, boxRound, tileId } from "../model/geometry/tiles.ts";
import { coveredTiles } from "../model/units/footprint.ts";
import { css, faded, shaded } from "../views/colours.ts";
import { inks } from "../views/palette.ts";
import type { Piece, Ring } from "../views/picture-types.ts";
import { contourOf } from "./contour.ts";
import { figureArt } from "./figure-art.ts";
import { addLine, type Frame, imageCache } from "./frame.ts";
import { badgeHeight, drawPill, drawText } from "./labels.ts";

/** By team: how many corners, the first one's offset from the top, and a scale to match the circle's size. */
const teamShapes = [undefined, [4, 0.5, 1.32], [4, 0, 1.34], [6, 0.5, 1.12], [5, 0, 1.16], [5, 0.5, 1.16]] as const;
/** In CSS pixels. A smaller token has no room for a figure. */
const smallestFigureRadius = 6.5;

/** As an SVG path. */
export function teamShape(team: number, { x, y }: Point, radius: number): string {
  const shape = teamShapes[((team % 6) + 6) % 6];
  if (!shape)
    return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
  const [count, turn, swell] = shape;
  const corners = Array.from({ length: count }, (_, corner) => {
    const angle = ((corner + turn) / count) * 2 * Math.PI;
    return { x: x + Math.sin(angle) * radius * swell, y: y - Math.cos(angle) * radius * swell };
  });
  const written = (point: Point) => `${point.x.toFixed(2)} ${point.y.toFixed(2)}`;
  const curves = corners.map((corner, index) => {
    const toward = (other: number) => written(between(corner, corners.at(other % count) as Point, 0.24));
    return `${toward(index - 1)}Q${written(corner)} ${toward(index + 1)}`;
  });
  return `M${curves.join("L")}Z`;
}

export function drawRing(frame: Frame, ring: Ring, team: number, centre: Point, radius: number): void {
  const gap = Math.min(radius * 0.24, 4.5 * frame.pixel);
  const width = Math.max(Math.min(radius / frame.pixel / 6, 3.5), 1.75);
  const halo = new Path2D(teamShape(team, centre, radius + gap));
  if (ring === "selected") frame.strokeEdged(halo, inks.reach, width, "rgb(92 70 8 / 0.9)", 0.9);
  else if (ring === "threat") frame.strokeEdged(halo, inks.threat, width, "#fff", 1, [width * 0.5, width * 1.9]);
  else if (ring === "chosen") frame.strokeEdged(halo, inks.neutral, width * 0.7, "#fff", 1);
  else if (ring === "helped") {
    frame.strokeEdged(halo, inks.gain, width, "#fff", 1.25);
    const corner = { x: centre.x - radius * 0.85, y: centre.y - radius * 0.85 };
    drawPill(frame, "+", corner, Math.min(badgeHeight(frame), radius * 1.5), inks.gain);
  } else {
    // A gunsight's four corners.
    const corners = new Path2D();
    const [far, near] = [radius + gap * 1.3, radius * 0.5];
    for (const dx of [1, -1]) {
      for (const dy of [1, -1]) {
        const at = (across: number, down: number) => ({ x: centre.x + dx * across, y: centre.y + dy * down });
        addLine(corners, [at(near, far), at(far, far), at(far, near)]);
      }
    }
    frame.strokeEdged(corners, inks.attack, width * 1.15, "#fff", 1.25);
  }
}

/** The tiles under a large unit. */
function drawFootprint(frame: Frame, { tile, size, colours: { ink } }: Piece): void {
  const tiles = coveredTiles(frame.geometry, { ...tile, size });
  const box = tiles.map((one) => boxBetween(one, one)).reduce((all, one) => boxRound(all, one));
  const ids = new Set(tiles.map(tileId));
  const covers = (x: number, y: number) => ids.has(tileId({ x, y }));
  const shape = contourOf(frame, box, covers, { rounding: 0.3, inset: frame.scale * 0.07 });
  frame.fill(shape, faded(shaded(ink, 0.6), 0.6));
  frame.strokeEdged(shape, ink, 1.5, "#fff", 1);
}

const figurePaths = new Map<string, Path2D>();

function drawEmblem(frame: Frame, { figure, label, colours }: Piece, centre: Point, radius: number): void {
  if (!figure) {
    drawText(frame, label, centre, radius * 1.05, radius * 1.5, css(colours.figure));
    return;
  }
  const shape = figurePaths.get(figure) ?? new Path2D(figureArt[figure]);
  figurePaths.set(figure, shape);
  const side = radius * 1.36;
  frame.context.setTransform(side / 24, 0, 0, side / 24, centre.x - side / 2, centre.y - side / 2);
  frame.fill(shape, colours.figure);
  // These two are all thin lines.
  if (figure === "spear" || figure === "bow") frame.stroke(shape, colours.figure, 0.8 / frame.pixel);
  frame.context.resetTransform();
}

const dotImage = imageCache(200);

/** A token too small for a figure is copied from a cache, since a large map may show thousands. */
function drawDot({ context, pixel }: Frame, { team, colours }: Piece, { x, y }: Point, radius: number): void {
  const key = `${team % 6} ${colours.fill} ${radius} ${pixel}`;
  const half = Math.ceil(radius * 1.4 + pixel);
  const image = dotImage(key, 2 * half, 2 * half, (dot) => {
    Object.assign(dot, { fillStyle: css(colours.fill), strokeStyle: css(colours.figure), lineWidth: pixel });
    const shape = new Path2D(teamShape(team, { x: half, y: half }, radius));
    dot.fill(shape);
    dot.stroke(shape);
  });
  context.drawImage(image, Math.round(x - half), Math.round(y - half));
}

export interface Token {
  centre: Point;
  radius: number;
}

/** Where on the canvas a unit is drawn whose own tile's centre is `at`. */
export function tokenAt(frame: Frame, at: Point, size: number, isLifted = false): Token {
  const { isSquare } = frame.geometry;
  const shift = isSquare ? (size - 1) / 2 : 0;
  const span = isSquare ? size : 1 + (size - 1) * 1.2;
  const radius = Math.max(frame.scale * span * (isLifted ? 0.44 : 0.39), 3.5 * frame.pixel);
  return { centre: frame.place({ x: at.x + shift, y: at.y + shift }), radius };
}

/** Where they stand, though one may be on its way there. */
export const tokensOf = (frame: Frame, pieces: readonly Piece[]): Token[] =>
  pieces.map(({ tile, size }) => tokenAt(frame, frame.geometry.centre(tile.x, tile.y), size));

export function drawPiece(frame: Frame, piece: Piece): void {
  const { at, tile, team, colours, size, figure, label, ring, isLifted, isFaded, danger } = piece;
  const { context, pixel, geometry } = frame;
  const { centre, radius: plainRadius } = tokenAt(frame, at, size, isLifted);
  const radius = Math.max(plainRadius, ring ? 7 * pixel : 0);
  const margin = radius * 2;
  const { width, height } = context.canvas;
  if (centre.x < -margin || centre.y < -margin || centre.x > width + margin || centre.y > height + margin) return;
  if (size > 1 && !frame.isFar && (isLifted || distance(at, geometry.centre(tile.x, tile.y)) === 0))
    drawFootprint(frame, piece);

  // A unit with a ring is never that small.
  if (radius < smallestFigureRadius * pixel) {
    drawDot(frame, piece, centre, radius);
    return;
  }
  const shape = new Path2D(teamShape(team, centre, radius));
  const below = { x: centre.x, y: centre.y + radius * (isLifted ? 0.34 : 0.13) };
  context.globalAlpha = isFaded ? 0.55 : 1;
  frame.fill(new Path2D(teamShape(team, below, radius * 1.07)), "rgb(20 25 15 / 0.3)");
  frame.fill(shape, colours.fill);
  frame.stroke(shape, colours.figure, Math.max(Math.min(radius / pixel / 9, 3), 1));
  drawEmblem(frame, piece, centre, radius);
  context.globalAlpha = 1;
  if (ring) drawRing(frame, ring, team, centre, radius);
  const corner = (down: number) => ({ x: centre.x + radius * 0.85, y: centre.y + radius * 0.85 * down });
  if (figure && label) drawPill(frame, label, corner(1), badgeHeight(frame) * 0.9, colours.ink);
  if (danger) drawPill(frame, String(danger), corner(-1), badgeHeight(frame), inks.threat);
}
