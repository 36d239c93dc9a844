// The parts of the canvas that no control covers. Lengths are in CSS pixels.
import type { Box } from "tilereach";

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** What is left of a free box above, below, and on each side of a control. */
function around(free: Box, control: Box): Box[] {
  if (!overlap(free, control)) return [free];
  const [right, bottom] = [control.x + control.width, control.y + control.height];
  return [
    { ...free, height: control.y - free.y },
    { ...free, y: bottom, height: free.y + free.height - bottom },
    { ...free, width: control.x - free.x },
    { ...free, x: right, width: free.x + free.width - right },
  ].filter(({ width, height }) => width > 0 && height > 0);
}

/** The largest boxes that no control covers. They may overlap. If there is none, the result is the whole box. */
export function freeBoxesIn(whole: Box, controls: readonly Box[]): Box[] {
  const boxes = controls.reduce((left, control) => left.flatMap((free) => around(free, control)), [whole]);
  return boxes.length > 0 ? boxes : [whole];
}

/** The shortest move that takes a box into a free box. Along a side where it is too large, it is centred. */
export function shiftInto(free: Box, box: Box): { x: number; y: number } {
  const along = (least: number, slack: number) =>
    slack < 0 ? least + slack / 2 : Math.max(least, Math.min(0, least + slack));
  return { x: along(free.x - box.x, free.width - box.width), y: along(free.y - box.y, free.height - box.height) };
}
