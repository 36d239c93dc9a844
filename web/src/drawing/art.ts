// A level's own pictures, drawn as its editor draws them.
import { stampLength } from "tilereach/files";
import type { ShownArt } from "../views/art.ts";
import type { Ground } from "../views/picture-types.ts";
import type { Frame } from "./frame.ts";

/** More than this in view take too long for a frame, and the plain look serves. */
const mostStampsInView = 30_000;

/** Draws a sprite on the unit square round the origin. Returns whether its image was there. */
function drawSprite(
  context: CanvasRenderingContext2D,
  { sprites, bitmaps }: ShownArt,
  index: number | undefined,
): boolean {
  const sprite = sprites[index ?? -1];
  const bitmap = sprite && bitmaps[sprite.image];
  if (!bitmap) return false;
  const [width, height] = [sprite.width || bitmap.width, sprite.height || bitmap.height];
  // Pixel art stays crisp when it is enlarged. Smoothing would also bleed in the sheet's next tile.
  context.imageSmoothingEnabled = sprite.width === 0;
  context.drawImage(bitmap, sprite.x, sprite.y, width, height, -0.5, -0.5, 1, 1);
  return true;
}

/** Draws a terrain's picture over a square canvas, if it has one. */
export function drawTilePicture(context: CanvasRenderingContext2D, art: ShownArt, key: string): void {
  const { width } = context.canvas;
  context.save();
  context.setTransform(width, 0, 0, width, width / 2, width / 2);
  drawSprite(context, art, Object.hasOwn(art.pictures, key) ? art.pictures[key] : undefined);
  context.restore();
}

/** A tile that the user has painted keeps its plain look. */
function clipToUnpainted(frame: Frame, art: ShownArt, map: Ground["map"]): void {
  const { context, visible } = frame;
  const unpainted = new Path2D();
  unpainted.rect(0, 0, context.canvas.width, context.canvas.height);
  for (let y = visible.y; y < visible.y + visible.height; y++) {
    if (map[y] === art.map[y]) continue;
    const [now, before] = [[...(map[y] ?? "")], [...(art.map[y] ?? "")]];
    for (let x = visible.x; x < visible.x + visible.width; x++)
      if (now[x] !== before[x]) frame.addTile(unpainted, x, y);
  }
  context.clip(unpainted, "evenodd");
}

/** It goes over the plain look, which shows wherever there is no picture. */
export function drawArt(frame: Frame, art: ShownArt, map: Ground["map"]): void {
  const { context, scale } = frame;
  const inView: [sprite: number, opacity: number, transform: DOMMatrix2DInit][] = [];
  for (let at = 0; at < art.stamps.length; at += stampLength) {
    const number = (nth: number) => art.stamps[at + nth] as number;
    const centre = frame.centre({ x: number(1), y: number(2) });
    const [a, b, c, d] = [number(4) * scale, number(5) * scale, number(6) * scale, number(7) * scale];
    const [e, f] = [centre.x + number(8) * scale, centre.y + number(9) * scale];
    const [reachX, reachY] = [(Math.abs(a) + Math.abs(c)) / 2, (Math.abs(b) + Math.abs(d)) / 2];
    if (e + reachX < 0 || f + reachY < 0 || e - reachX > context.canvas.width || f - reachY > context.canvas.height)
      continue;
    if (inView.length === mostStampsInView) return;
    // An upright picture's sides fall on whole pixels, so that no seam shows between two.
    const [left, right, top, bottom] = [e - reachX, e + reachX, f - reachY, f + reachY].map((side) =>
      Math.round(side + 1e-3),
    ) as [number, number, number, number];
    const [wide, high] = [(right - left) / (2 * reachX), (bottom - top) / (2 * reachY)];
    const snapped = {
      a: a * wide,
      b: b * high,
      c: c * wide,
      d: d * high,
      e: (left + right) / 2,
      f: (top + bottom) / 2,
    };
    inView.push([number(0), number(3), snapped]);
  }
  context.save();
  if (map !== art.map) clipToUnpainted(frame, art, map);
  for (const [sprite, opacity, transform] of inView) {
    context.globalAlpha = opacity;
    context.setTransform(transform);
    drawSprite(context, art, sprite);
  }
  context.restore();
}
