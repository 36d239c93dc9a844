// The layers of the map, in the order in which they are drawn.
import { css, faded, type Rgba, rgba } from "../views/colours.ts";
import { teamInk } from "../views/palette.ts";
import type { Foreground, Ground, Paint, Picture, ViewLayer } from "../views/picture-types.ts";
import { drawAreas, drawBorder, FarPaint, outlineShape, shapeOf } from "./areas.ts";
import { drawArrow } from "./arrows.ts";
import { drawArt } from "./art.ts";
import { contourOf } from "./contour.ts";
import { drawBarriers, drawEdges } from "./edges.ts";
import type { Frame } from "./frame.ts";
import { drawHarm } from "./harm.ts";
import { drawLabel, showsLabels } from "./labels.ts";
import { drawBadge, drawBox, drawMarks, drawSide } from "./marks.ts";
import { drawNotes, placeNotes } from "./notes.ts";
import { drawPiece } from "./pieces.ts";
import { drawStepBadges, drawSteps, stepNumbers } from "./plan.ts";
import { drawRelief } from "./relief.ts";
import { drawTerrain } from "./terrain-layer.ts";

const shade = rgba(24, 38, 48, 0.15);

/** Clears what was drawn past the map's edge, and rounds its corners. */
function trimToMap(frame: Frame): void {
  const map = contourOf(frame, frame.visible, () => true, { rounding: 0.16 });
  frame.fillOutside(map, "#000", "destination-out");
}

/** The terrain, and what lies on it and between its tiles. It expects a clear canvas. */
export function drawGround(frame: Frame, ground: Ground): void {
  drawTerrain(frame, ground);
  if (ground.art) drawArt(frame, ground.art, ground.map);
  if (ground.heights) drawRelief(frame, ground.heights);
  if (!frame.isFar) trimToMap(frame);
  drawEdges(frame, ground);
}

/** A plain tint of yellow would turn water grey. This one leaves every terrain its hue. */
function lightInside(frame: Frame, shape: Path2D, { colour = 0 }: Paint): void {
  frame.context.globalCompositeOperation = "overlay";
  frame.fill(shape, faded(colour, 0.17));
  frame.context.globalCompositeOperation = "source-over";
  frame.fill(shape, faded(colour, 0.1));
}

function drawTints(frame: Frame, colourAt: (x: number, y: number) => Rgba): void {
  frame.context.globalCompositeOperation = "source-atop";
  frame.fillTiles(colourAt);
  frame.context.globalCompositeOperation = "source-over";
}

/** It expects the ground on the same canvas. */
export function drawView(frame: Frame, view: ViewLayer | null, ground: Ground): void {
  if (!view) return;
  const { highlights, reach, veil, isHarmful, isCovered } = view;
  const { colourAt, areas = [], border, reach: style = "glow" } = highlights;
  const shape = style === "none" ? undefined : shapeOf(frame, reach);
  const isReachFar = style !== "none" && !shape;
  if (shape && style === "glow") {
    // The canvas round the map stays clear.
    frame.fillOutside(shape, css(shade), "source-atop");
    lightInside(frame, shape, reach);
  }
  if (veil) drawAreas(frame, [veil]);
  const layers = areas.length + (border ? 2 : 0) + Number(isReachFar) + (colourAt ? 1 : 0);
  const far = frame.isFar && (colourAt || border || isReachFar) ? new FarPaint(frame, layers, colourAt) : undefined;
  if (isReachFar) far?.addArea(style === "glow" ? reach : { ...reach, colour: 0 }, style === "glow" ? shade : 0);
  if (colourAt && !far) drawTints(frame, colourAt);
  if (border) far?.addBorder(border);
  drawAreas(frame, areas, far);
  if (border && !far) drawBorder(frame, border);
  if (shape) outlineShape(frame, shape, reach);
  drawBarriers(frame, ground);
  if (isHarmful) drawHarm(frame, isHarmful);
  if (showsLabels(frame)) {
    frame.forTiles((x, y) => {
      const label = highlights.labelAt(x, y);
      if (label !== null && !isCovered(x, y))
        drawLabel(frame, label, frame.centre({ x, y }), highlights.labelColourAt?.(x, y));
    });
  }
}

export function drawForeground(frame: Frame, foreground: Foreground, view: ViewLayer | null): void {
  const { areas, side, marks, box, arrows, pieces, selected, badges, steps } = foreground;
  const numbers = stepNumbers(frame, foreground);
  drawAreas(frame, areas);
  drawSteps(frame, steps, numbers, view);
  if (side) drawSide(frame, side);
  for (const some of marks) drawMarks(frame, some);
  if (box) drawBox(frame, box);
  const threatsFirst = arrows.toSorted((a, b) => Number(b.style === "threat") - Number(a.style === "threat"));
  for (const arrow of threatsFirst) drawArrow(frame, arrow, selected?.colours.ink ?? teamInk(0, {}), view);
  for (const piece of pieces) if (piece !== selected) drawPiece(frame, piece);
  if (selected) drawPiece(frame, selected);
  for (const badge of [...(view?.highlights.badges ?? []), ...badges]) drawBadge(frame, badge);
  drawStepBadges(frame, numbers);
  drawNotes(frame, placeNotes(frame, foreground, numbers), marks);
}

/** Every layer, on a clear canvas. */
export function drawPicture(frame: Frame, { ground, view, foreground }: Picture): void {
  drawGround(frame, ground);
  drawView(frame, view, ground);
  drawForeground(frame, foreground, view);
}
