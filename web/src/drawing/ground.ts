// The ground: the terrain, and what lies on it and between its tiles.
import type { Ground } from "../views/picture-types.ts";
import { drawArt } from "./art.ts";
import { contourOf } from "./contour.ts";
import { drawEdges } from "./edges.ts";
import type { Frame } from "./frame.ts";
import { drawRelief } from "./relief.ts";
import { drawTerrain } from "./terrain-layer.ts";

/** Clears what was drawn past the map's edge, and rounds its corners. */
function trimToMap(frame: Frame): void {
  frame.fillOutside(
    contourOf(frame, frame.visible, () => true, { rounding: 0.16 }),
    "#000",
    "destination-out",
  );
}

/** It expects a clear canvas. */
export function drawGround(frame: Frame, ground: Ground): void {
  drawTerrain(frame, ground);
  if (ground.art) drawArt(frame, ground.art, ground.map);
  if (ground.heights) drawRelief(frame, ground.heights);
  if (!frame.isFar) trimToMap(frame);
  drawEdges(frame, ground);
}
