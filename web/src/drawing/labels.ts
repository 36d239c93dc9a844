// Text on the map: the tiles' numbers, and badges.
import type { Point } from "../model/geometry/geometry.ts";
import { css, type Rgba } from "../views/colours.ts";
import { inks } from "../views/palette.ts";
import type { Label } from "../views/picture-types.ts";
import { addLine, type Frame, imageCache, sans } from "./frame.ts";

const smallestLabelZoom = 15;
const halo = "rgb(255 255 244 / 0.9)";

/** Longer labels are seldom the same twice. */
const longestCached = 3;

export const showsLabels = (frame: Frame): boolean => frame.zoom >= smallestLabelZoom && !frame.isFar;

/** Of a bold digit, as a share of the font's size. */
const digitWidth = 0.66;
/** In CSS pixels. A number that would have to be smaller is left out until the view is closer. */
const smallestFont = 7;

const widthOf = (text: string) => digitWidth * ([...text].length - (text.includes(".") ? 0.5 : 0));

/** `size`, or less, so that the text is about `room` wide at most. The canvas squeezes what is still too wide. */
const fitted = (text: string, size: number, room: number) => Math.min(size, Math.round((room * 1.1) / widthOf(text)));

function setFont(context: CanvasRenderingContext2D, size: number): void {
  Object.assign(context, { font: `700 ${size}px ${sans}`, textAlign: "center", textBaseline: "middle" });
}

/** In white, for a token or a pill. */
export function drawText(
  frame: Frame,
  text: string,
  { x, y }: Point,
  size: number,
  room: number,
  colour = "#fff",
): void {
  const { context } = frame;
  setFont(context, fitted(text, size, room));
  context.fillStyle = colour;
  if (text === "✓") frame.stroke(tick({ x, y }, size), colour, (size * 0.19) / frame.pixel);
  else context.fillText(text, x, y + size * 0.06, room);
}

function tick({ x, y }: Point, size: number): Path2D {
  const corners = [
    { x: x - 0.34 * size, y: y + 0.02 * size },
    { x: x - 0.1 * size, y: y + 0.27 * size },
    { x: x + 0.36 * size, y: y - 0.27 * size },
  ];
  return addLine(new Path2D(), corners);
}

export const labelSize = (frame: Frame): number =>
  Math.round(frame.sized(0.33, Math.min(frame.zoom * 0.6, 12.5), 40) * frame.pixel);

function writeLabel(context: CanvasRenderingContext2D, text: string, at: Point, size: number, colour: Rgba): void {
  const rim = size * 0.22;
  Object.assign(context, {
    lineJoin: "round",
    lineCap: "round",
    lineWidth: rim,
    strokeStyle: halo,
    fillStyle: css(colour),
  });
  if (text === "✓") {
    context.lineWidth = rim + size * 0.19;
    context.stroke(tick(at, size));
    Object.assign(context, { lineWidth: size * 0.19, strokeStyle: css(colour) });
    context.stroke(tick(at, size));
    return;
  }
  const where = [text, at.x, at.y + size * 0.06, text.length === 1 ? 2 * size : size * widthOf(text) * 0.92] as const;
  setFont(context, size);
  context.strokeText(...where);
  context.fillText(...where);
}

const labelImage = imageCache(1200);

export function drawLabel(frame: Frame, label: NonNullable<Label>, centre: Point, colour?: Rgba): void {
  const text = String(label);
  const ink = colour ?? (label === "✓" ? inks.gain : inks.neutral);
  const least = smallestFont * frame.pixel;
  const fitting = fitted(text, labelSize(frame), frame.scale * 0.78);
  if (fitting < least && typeof label === "number") return;
  const size = Math.max(fitting, least);
  if (text.length > longestCached) {
    writeLabel(frame.context, text, centre, size, ink);
    return;
  }
  const middle = { x: Math.ceil(size * (text.length * digitWidth + 0.7) * 0.5), y: Math.ceil(size * 0.7) };
  const draw = (context: CanvasRenderingContext2D) => writeLabel(context, text, middle, size, ink);
  const image = labelImage(`${size} ${ink} ${text}`, 2 * middle.x, 2 * middle.y, draw);
  frame.context.drawImage(image, Math.round(centre.x - middle.x), Math.round(centre.y - middle.y));
}

/** White on a colour, in a pill of `height` device pixels that grows with the text. */
export function drawPill(frame: Frame, text: string, centre: Point, height: number, colour: Rgba): void {
  const width = Math.max(height, (0.36 * [...text].length + 0.42) * height);
  const shape = new Path2D();
  shape.roundRect(centre.x - width / 2, centre.y - height / 2, width, height, height / 2);
  frame.stroke(shape, "#fff", Math.min(height / frame.pixel / 7, 3.5));
  frame.fill(shape, colour);
  drawText(frame, text, centre, Math.min(height * 0.7, labelSize(frame) * 1.05), width * 0.86);
}

export const badgeHeight = (frame: Frame): number => frame.sized(0.36, 13, 22) * frame.pixel;
