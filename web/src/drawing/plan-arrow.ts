// The arrow of a move in a plan.
import { between, distance, type Point } from "../model/geometry/geometry.ts";
import type { StepMark } from "../views/picture-types.ts";
import { longestStep } from "./arrows.ts";
import { addLine, addTriangle, type Frame } from "./frame.ts";
import { tokenAt } from "./pieces.ts";

/** How far apart two arrows run, in tiles. */
const laneWidth = 0.19;

/** The line moved to its right. */
function shifted(points: readonly Point[], by: number): Point[] {
  const normal = (from?: Point, to?: Point) => {
    const length = from && to ? distance(from, to) : 0;
    return from && to && length > 0 ? { x: (from.y - to.y) / length, y: (to.x - from.x) / length } : undefined;
  };
  return points.map((point, index) => {
    const [before, after] = [normal(points[index - 1], point), normal(point, points[index + 1])];
    const [a, b] = [before ?? after, after ?? before];
    if (!a || !b) return point;
    const reach = by / Math.max(1 + a.x * b.x + a.y * b.y, 0.5);
    return { x: point.x + (a.x + b.x) * reach, y: point.y + (a.y + b.y) * reach };
  });
}

/** The line up to where it last comes within `gap` of its end. Empty if it is never that far. */
function shortened(points: readonly Point[], gap: number): Point[] {
  const end = points.at(-1) as Point;
  const index = points.findLastIndex((point) => distance(point, end) > gap);
  const [far, near] = [points[index], points[index + 1]];
  if (!far || !near) return [];
  const [outer, inner] = [distance(far, end), distance(near, end)];
  return [...points.slice(0, index + 1), between(far, near, (outer - gap) / (outer - inner))];
}

export function drawPlanArrow(frame: Frame, mark: StepMark): void {
  const { tiles, size, colour, lane, isFaded, isSkipped, walked = tiles.length - 1 } = mark;
  const tokens = tiles.map(({ x, y }) => tokenAt(frame, frame.geometry.centre(x, y), size));
  const centres = tokens.map(({ centre }) => centre);
  const whole = shifted(centres, lane * laneWidth * frame.scale);
  const [from, to] = whole.slice(Math.floor(walked));
  if (!from) return;
  const gone = [...whole.slice(0, Math.floor(walked) + 1), between(from, to ?? from, walked % 1)];

  const width = frame.sized(isFaded ? 0.085 : 0.115, 2, 8);
  const headLength = (width * 2 + 2.5) * frame.pixel;
  const toTip = shortened(gone, (tokens[0]?.radius ?? 0) * 1.14);
  const tip = toTip.at(-1);
  if (!tip) return;
  const shaft = shortened(toTip, headLength);
  const behind = shaft.at(-1) ?? (toTip[0] as Point);
  const head = addTriangle(new Path2D(), between(tip, behind, headLength / distance(tip, behind)), tip);

  const [solid, leapt] = [new Path2D(), new Path2D()];
  for (const [index, point] of shaft.entries()) {
    const isLeap =
      index > 0 && distance(centres[index - 1] as Point, centres[index] ?? point) > longestStep * frame.scale;
    if (isLeap) addLine(leapt, [shaft[index - 1] as Point, point]);
    solid[index === 0 || isLeap ? "moveTo" : "lineTo"](point.x, point.y);
  }
  const edge = Math.min(width / 3, 2);
  frame.stroke(head, "#fff", 2 * edge);
  frame.strokeEdged(leapt, colour, width * 0.8, "#fff", 1, [0, width * 2]);
  frame.strokeEdged(solid, colour, width, "#fff", edge, isSkipped ? [width, 2.2 * width] : []);
  frame.fill(head, colour);
}
