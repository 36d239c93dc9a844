// Heights: high ground is lighter than low, and a cliff shows where one tile stands above the next.
import { between, type Point } from "../model/geometry/geometry.ts";
import { isInside } from "../model/geometry/tiles.ts";
import { type Rgba, rgba } from "../views/colours.ts";
import type { Ground } from "../views/picture-types.ts";
import { FarPaint } from "./areas.ts";
import { addLine, type Frame, sans } from "./frame.ts";

type Heights = NonNullable<Ground["heights"]>;

const smallestNumberZoom = 30;
/** The lowest and highest ground are taken from a lattice of at most this many tiles a side. */
const mostSampled = 96;
const tints = Array.from({ length: 13 }, (_, tint) =>
  tint < 2 ? rgba(10, 70, 50, (2 - tint) * 0.05) : rgba(255, 236, 200, (tint - 2) * 0.08),
);

function extremesOf(heights: Heights): [lowest: number, highest: number] {
  const step = (length: number) => Math.ceil(length / mostSampled);
  let [lowest, highest] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let y = 0; y < heights.length; y += step(heights.length)) {
    const row = heights[y] ?? "";
    for (let x = 0; x < row.length; x += step(row.length)) {
      lowest = Math.min(lowest, Number(row[x]));
      highest = Math.max(highest, Number(row[x]));
    }
  }
  return [lowest, highest];
}

/** A cliff lies on the lower tile, and is broader the further it falls. Those that face the reader show their rock. */
function drawCliffs(frame: Frame, heightAt: (x: number, y: number) => number, unit: number): void {
  const [faces, shadows, lips] = [new Path2D(), new Path2D(), new Path2D()];
  frame.forTiles((x, y) => {
    for (const [index, other] of frame.neighbours(x, y).entries()) {
      const fall = isInside(frame.map, other) ? heightAt(other.x, other.y) - heightAt(x, y) : 0;
      if (fall <= 0) continue;
      const [centre, above] = [frame.centre({ x, y }), frame.centre(other)];
      const facesReader = above.y < centre.y - 1;
      const depth = Math.min(0.1 + (0.09 * fall) / unit, 0.46) * (facesReader ? 1.35 : 0.75);
      const [a, b] = frame.side(x, y, index);
      const foot = (top: Point) =>
        frame.geometry.isSquare
          ? { x: top.x + ((centre.x - above.x) * depth) / 2, y: top.y + ((centre.y - above.y) * depth) / 2 }
          : between(top, centre, depth);
      addLine(facesReader ? faces : shadows, [a, b, foot(b), foot(a)]);
      addLine(lips, [a, b]);
    }
  });
  frame.fill(shadows, "rgb(45 40 35 / 0.34)");
  frame.fill(faces, "rgb(112 86 60 / 0.85)");
  frame.stroke(lips, "rgb(255 252 235 / 0.7)", frame.sized(0.025, 0.75, 2));
}

export function drawRelief(frame: Frame, heights: Heights): void {
  const heightAt = (x: number, y: number) => Number(heights[y]?.[x] ?? 0);
  const [lowest, highest] = extremesOf(heights);
  const span = Math.max(highest - lowest, 4);
  const tintAt = (x: number, y: number) => {
    const step = Math.round(((heightAt(x, y) - lowest) / span) * (tints.length - 1));
    return tints[Math.max(0, Math.min(step, tints.length - 1))] as Rgba;
  };
  if (frame.isFar) {
    new FarPaint(frame, 1, tintAt).draw();
    return;
  }
  frame.fillTiles(tintAt);
  drawCliffs(frame, heightAt, Math.max(span / 12, 1));
  if (frame.zoom < smallestNumberZoom) return;
  const { context, scale } = frame;
  const font = `${Math.round(frame.sized(0.2, 9, 18) * frame.pixel)}px ${sans}`;
  const { isSquare } = frame.geometry;
  Object.assign(context, {
    font,
    textAlign: isSquare ? "left" : "center",
    textBaseline: "alphabetic",
    fillStyle: "rgb(50 40 25 / 0.8)",
  });
  frame.forTiles((x, y) => {
    if (heightAt(x, y) === 0) return;
    const centre = frame.centre({ x, y });
    const left = centre.x - (isSquare ? 0.41 * scale : 0);
    context.fillText(`▴${heightAt(x, y)}`, left, centre.y + 0.41 * scale, scale * 0.8);
  });
}
