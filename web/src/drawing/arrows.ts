// Paths on the map. The tiles' numbers are drawn again over them, so that none is hidden.
import type { Tile } from "tilereach";
import { between, distance, type Point } from "../model/geometry/geometry.ts";
import type { Rgba } from "../views/colours.ts";
import { inks } from "../views/palette.ts";
import type { Arrow, Label, ViewLayer } from "../views/picture-types.ts";
import { addLine, addTriangle, circle, type Frame } from "./frame.ts";
import { drawLabel, drawPill, labelSize, showsLabels } from "./labels.ts";

/** The longest step between neighbours, in tiles. A longer one goes through a passage. */
export const longestStep = 1.5;

function lineAlong(frame: Frame, path: readonly Tile[]): { walked: Path2D; leapt: Path2D } {
  const [walked, leapt] = [new Path2D(), new Path2D()];
  let [last, pen]: (Point | undefined)[] = [];
  for (const [index, tile] of path.entries()) {
    const point = frame.centre(tile);
    if (last && distance(point, last) > longestStep * frame.scale) {
      addLine(leapt, [last, point]);
      pen = undefined;
    }
    last = point;
    // From afar, steps of less than a pixel are passed over.
    if (pen && distance(point, pen) < 1.5 && index < path.length - 1) continue;
    if (frame.shows(tile)) walked[pen ? "lineTo" : "moveTo"](point.x, point.y);
    pen = frame.shows(tile) ? point : undefined;
  }
  return { walked, leapt };
}

function drawHead(frame: Frame, from: Point, tip: Point, length: number, colour: Rgba): void {
  const base = between(tip, from, length / distance(tip, from));
  const head = addTriangle(new Path2D(), base, tip);
  frame.stroke(head, "#fff", 3);
  frame.fill(head, colour);
}

export function labelOf(view: ViewLayer | null, { x, y }: Tile): Label {
  return !view || view.isCovered(x, y) ? null : view.highlights.labelAt(x, y);
}

function drawLabelsAgain(frame: Frame, tiles: readonly Tile[], view: ViewLayer | null): void {
  for (const tile of tiles) {
    const label = frame.shows(tile) ? labelOf(view, tile) : null;
    if (label === null) continue;
    frame.fill(circle(frame.centre(tile), labelSize(frame) * 0.66), "rgb(255 255 244 / 0.92)");
    drawLabel(frame, label, frame.centre(tile), view?.highlights.labelColourAt?.(tile.x, tile.y));
  }
}

export function drawArrow(frame: Frame, arrow: Arrow, colour: Rgba, view: ViewLayer | null): void {
  const { path, stops, labels, style } = arrow;
  const [before, last] = path.slice(-2).map((tile) => frame.centre(tile));
  if (!before || !last) return;
  const { walked, leapt } = lineAlong(frame, path);
  const hasLabels = showsLabels(frame);
  if (style === "threat" || style === "option") {
    walked.addPath(leapt);
    const isThreat = style === "threat";
    const width = isThreat ? frame.sized(0.085, 2, 4.5) : frame.sized(0.05, 1.5, 3);
    const dashes = isThreat ? [width * 0.5, width * 1.9] : [];
    frame.strokeEdged(walked, isThreat ? inks.threat : colour, width, "rgb(255 255 255 / 0.75)", 1, dashes);
    if (hasLabels) drawLabelsAgain(frame, path, view);
    return;
  }

  const width = frame.sized(stops ? 0.09 : 0.14, 2.5, 9);
  const edge = Math.min(width / 3, 2);
  frame.strokeEdged(leapt, colour, width / 2, "#fff", 1, [0, width * 1.5]);
  frame.strokeEdged(walked, colour, width, "#fff", edge, stops && !frame.isFar ? [1.2 * width, 2 * width] : []);
  const bead = Math.max(labelSize(frame) * 1.36, 14 * frame.pixel);
  if (stops) {
    if (hasLabels) drawLabelsAgain(frame, path, view);
    for (const [turn, stop] of stops.entries()) {
      const tile = path[stop] as Tile;
      if (!frame.shows(tile) || !(hasLabels || stop === path.length - 1)) continue;
      // Over a tile that has a number of its own, the turn's stands aside.
      const own = hasLabels ? labelOf(view, tile) : null;
      const aside = own === null || own === turn + 1 ? 0 : 0.34 * frame.scale;
      const { x, y } = frame.centre(tile);
      drawPill(frame, String(turn + 1), { x: x + aside, y: y - aside }, aside ? bead * 0.8 : bead, inks.neutral);
    }
    return;
  }

  let isEndMarked = false;
  for (let index = 0; hasLabels && index < path.length; index++) {
    const tile = path[index] as Tile;
    const label = frame.shows(tile) ? (labels?.[index] ?? labelOf(view, tile)) : null;
    if (label === null) continue;
    isEndMarked = index === path.length - 1;
    drawPill(frame, String(label), frame.centre(tile), isEndMarked ? bead * 1.28 : bead, colour);
  }
  const length = (width * 2.2 + 3) * frame.pixel;
  if (!isEndMarked)
    drawHead(frame, before, between(before, last, 1 + length / 2 / distance(before, last)), length, colour);
}
