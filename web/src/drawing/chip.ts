// A legend's sample of a mark, drawn by the code that draws it on the map.
import { geometryOf } from "../model/geometry/geometry.ts";
import { teamInk } from "../views/palette.ts";
import type { LegendEntry } from "../views/picture-types.ts";
import { fillShape, outlineShape } from "./areas.ts";
import { Frame } from "./frame.ts";
import { drawHarmSign } from "./harm.ts";
import { drawRing, teamShape } from "./pieces.ts";
import { stockColours } from "./terrain-look.ts";

/** Fills the canvas, which has `pixel` device pixels to a CSS pixel. The entry's `chipText` is left to the caller. */
export function drawChip(context: CanvasRenderingContext2D, entry: LegendEntry, pixel: number): void {
  const { width, height } = context.canvas;
  const frame = new Frame(context, geometryOf(), { width: 1, height: 1 }, { x: 0, y: 0, zoom: 26 }, pixel);
  const middle = { x: width / 2, y: height / 2 };

  context.clearRect(0, 0, width, height);
  if (entry.icon === "harm") {
    drawHarmSign(frame, middle, height * 0.85);
  } else if (entry.icon) {
    const team = entry.icon === "target" ? 1 : 0;
    frame.fill(new Path2D(teamShape(team, middle, height * 0.24)), teamInk(team, {}));
    drawRing(frame, entry.icon, team, middle, height * (entry.icon === "target" ? 0.3 : 0.27));
  } else {
    const tile = new Path2D();
    tile.roundRect(2 * pixel, 2 * pixel, width - 4 * pixel, height - 4 * pixel, 4 * pixel);
    frame.fill(tile, stockColours.grass);
    fillShape(frame, tile, entry);
    outlineShape(frame, tile, entry);
  }
}
