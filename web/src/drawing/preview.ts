// A scene's picture in the gallery of examples.
import { areaOf } from "../model/geometry/geometry.ts";
import type { Picture } from "../views/picture-types.ts";
import { Frame } from "./frame.ts";
import { drawPicture } from "./layers.ts";

/** A wider map is cut to the tiles round its selected unit: close enough to show an army's figures, or one whole range. */
const mostTilesAcross = ({ foreground }: Picture) => (foreground.pieces.length > 1 ? 13 : 28);

/** Fills the canvas, which has `pixel` device pixels to a CSS pixel. */
export function drawPreview(context: CanvasRenderingContext2D, picture: Picture, pixel: number): void {
  const { geometry, board } = picture.ground;
  const area = areaOf(geometry, board);
  const [width, height] = [context.canvas.width / pixel, context.canvas.height / pixel];
  // A hex map's ragged edge stays out of the picture.
  const margin = geometry.isSquare ? 0 : 0.6;
  const zoom = Math.max(
    width / Math.min(area.width - 2 * margin, mostTilesAcross(picture)),
    height / (area.height - 2 * margin),
  );
  const { x = area.width / 2, y = area.height / 2 } = picture.foreground.selected?.at ?? {};
  const held = (place: number, room: number, length: number) =>
    Math.max(room / 2 / zoom + margin, Math.min(place, length - room / 2 / zoom - margin));
  const camera = { x: held(x, width, area.width), y: held(y, height, area.height), zoom };
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  drawPicture(new Frame(context, geometry, board, camera, pixel), picture);
}
