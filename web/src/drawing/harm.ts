// The warning sign on a tile that does harm.
import type { Point } from "../model/geometry/geometry.ts";
import { css } from "../views/colours.ts";
import { inks } from "../views/palette.ts";
import { drawAreas } from "./areas.ts";
import { addLine, circle, type Frame, imageCache } from "./frame.ts";

const smallestSignZoom = 10;
const signImage = imageCache(20);

/** An exclamation mark in a triangle, `side` device pixels wide. */
export function drawHarmSign({ context }: Frame, centre: Point, side: number): void {
  const size = Math.round(side);
  const image = signImage(String(size), size, size, (sign) => {
    sign.scale(size / 24, size / 24);
    const triangle = new Path2D("M12 3.5 22 21H2Z");
    Object.assign(sign, { lineJoin: "round", lineCap: "round", lineWidth: 3.5, strokeStyle: "#fff" });
    sign.stroke(triangle);
    Object.assign(sign, { lineWidth: 1, strokeStyle: css(inks.harm), fillStyle: css(inks.harm) });
    sign.fill(triangle);
    sign.stroke(triangle);
    Object.assign(sign, { lineWidth: 2.6, strokeStyle: "#fff", fillStyle: "#fff" });
    sign.stroke(
      addLine(new Path2D(), [
        { x: 12, y: 10 },
        { x: 12, y: 14 },
      ]),
    );
    sign.fill(circle({ x: 12, y: 18 }, 1.5));
  });
  context.drawImage(image, Math.round(centre.x - size / 2), Math.round(centre.y - size / 2));
}

/** The sign stands in a corner, clear of the tile's number. From afar the tiles are dotted instead. */
export function drawHarm(frame: Frame, isHarmful: (x: number, y: number) => boolean): void {
  if (frame.isFar || frame.zoom < smallestSignZoom) {
    drawAreas(frame, [{ hatch: inks.harm, pattern: "dots", has: isHarmful }]);
    return;
  }
  const side = frame.sized(0.36, 9, 30) * frame.pixel;
  const aside = frame.scale * (frame.geometry.isSquare ? 0.47 : 0.41) - side / 2;
  frame.forTiles((x, y) => {
    if (!isHarmful(x, y)) return;
    const centre = frame.centre({ x, y });
    drawHarmSign(frame, { x: centre.x + aside, y: centre.y + aside }, side);
  });
}
