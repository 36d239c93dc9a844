// Draws a map's small picture, as large as fits.
import type { Thumbnail } from "../model/document/thumbnail.ts";
import { farColour, lookOf } from "./terrain-look.ts";

export function drawThumbnail(context: CanvasRenderingContext2D, { rows, terrains }: Thumbnail): void {
  const { width, height } = context.canvas;
  const columns = rows[0]?.length ?? 1;
  const side = Math.min(width / columns, height / rows.length);
  const left = (x: number) => Math.round((width - columns * side) / 2 + x * side);
  const top = (y: number) => Math.round((height - rows.length * side) / 2 + y * side);
  const colours = terrains.map((terrain) => farColour(lookOf(terrain)));
  context.clearRect(0, 0, width, height);
  for (const [y, row] of rows.entries()) {
    for (const [x, terrain] of row.entries()) {
      context.fillStyle = colours[terrain] as string;
      context.fillRect(left(x), top(y), left(x + 1) - left(x), top(y + 1) - top(y));
    }
  }
}
