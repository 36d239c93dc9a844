// The parts of the canvas that no control covers. Lengths are in CSS pixels.
import type { Box } from "tilereach";

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** What is left of a room above, below, and on each side of a cover. */
function around(room: Box, cover: Box): Box[] {
  if (!overlap(room, cover)) return [room];
  const [right, bottom] = [cover.x + cover.width, cover.y + cover.height];
  return [
    { ...room, height: cover.y - room.y },
    { ...room, y: bottom, height: room.y + room.height - bottom },
    { ...room, width: cover.x - room.x },
    { ...room, x: right, width: room.x + room.width - right },
  ].filter(({ width, height }) => width > 0 && height > 0);
}

/** The largest free boxes, which may overlap each other. If nothing is free, the whole has to do. */
export function roomsIn(whole: Box, covers: readonly Box[]): Box[] {
  const rooms = covers.reduce((left, cover) => left.flatMap((room) => around(room, cover)), [whole]);
  return rooms.length > 0 ? rooms : [whole];
}

/** The shortest move that takes a box into a room. Where the box is too large, it is centred. */
export function shiftInto(room: Box, box: Box): { x: number; y: number } {
  const along = (least: number, slack: number) =>
    slack < 0 ? least + slack / 2 : Math.max(least, Math.min(0, least + slack));
  return { x: along(room.x - box.x, room.width - box.width), y: along(room.y - box.y, room.height - box.height) };
}
