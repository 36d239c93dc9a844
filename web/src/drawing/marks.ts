// Marks on single tiles and between them.
import type { Box } from "tilereach";
import { areaOf, type Point } from "../model/geometry/geometry.ts";
import type { Step } from "../model/terrain/edges.ts";
import { inks } from "../views/palette.ts";
import type { Badge, TileMarks } from "../views/picture-types.ts";
import { contourOf } from "./contour.ts";
import { addLine, type Frame } from "./frame.ts";
import { badgeHeight, drawPill } from "./labels.ts";

const mostMarked = 1500;

const styles = {
  pointed: { colour: "#fff", width: 2, edge: "rgb(0 0 0 / 0.3)" },
  pinned: { colour: "#2160c9", width: 2, edge: "#fff" },
  cursor: { colour: "#111", width: 3, edge: "#fff" },
  lesson: { colour: "#007c8c", width: 2.5, edge: "#fff" },
  queued: { colour: "#007c8c", width: 1.5, edge: "rgb(255 255 255 / 0.7)", dashes: [2, 4] },
  wrong: { colour: inks.loss, width: 2.5, edge: "#fff" },
};

/** A flag whose pole stands on `foot`. */
function drawFlag(frame: Frame, { x, y }: Point, height: number): void {
  const at = (across: number, up: number) => ({ x: x + across * height, y: y - up * height });
  const flag = addLine(new Path2D(), [at(0, 0), at(0, 1), at(0.75, 0.76), at(0, 0.5)]);
  frame.stroke(flag, "#fff", 4.5);
  frame.fill(flag, inks.neutral);
  frame.stroke(flag, inks.neutral, 1.75);
}

export function drawMarks(frame: Frame, { style, tiles }: TileMarks): void {
  const shown = tiles.filter((tile) => frame.shows(tile)).slice(0, mostMarked);
  if (style === "objective") {
    const height = frame.sized(0.46, 13, 40) * frame.pixel;
    for (const { x, y } of shown.map((tile) => frame.centre(tile)))
      drawFlag(frame, { x: x - 0.34 * frame.scale, y: y - 0.04 * frame.scale }, height);
    return;
  }
  const { colour, width, edge, ...rest } = styles[style];
  const inset = Math.min(frame.scale * 0.06, 3 * frame.pixel);
  const path = new Path2D();
  for (const tile of shown)
    path.addPath(contourOf(frame, { ...tile, width: 1, height: 1 }, () => true, { rounding: 0.16, inset }));
  frame.strokeEdged(path, colour, width, edge, 1, "dashes" in rest ? rest.dashes : []);
}

export function drawSide(frame: Frame, { from, to }: Step): void {
  const ends = frame.sideBetween(from, to) ?? [];
  frame.strokeEdged(addLine(new Path2D(), ends), inks.neutral, frame.sized(0.1, 2.5, 6), "#fff");
}

export function drawBadge(frame: Frame, { tile, text, colour }: Badge): void {
  if (!frame.shows(tile)) return;
  const { x, y } = frame.centre(tile);
  const aside = frame.scale * 0.34;
  drawPill(frame, text, { x: x + aside, y: y - aside }, badgeHeight(frame), colour);
}

export function drawBox(frame: Frame, box: Box): void {
  const area = areaOf(frame.geometry, box);
  const { x, y } = frame.place(area);
  const path = new Path2D();
  path.rect(x, y, area.width * frame.scale, area.height * frame.scale);
  frame.strokeEdged(path, "#111", 2, "#fff", 1);
}
