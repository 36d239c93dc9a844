// The words round a saved picture: its title, and numbered steps with their notes.
import type { Point } from "../model/geometry/geometry.ts";
import { css } from "../views/colours.ts";
import type { CaptionLine } from "../views/picture-types.ts";
import { sans } from "./frame.ts";
import { wrapped } from "./wrap.ts";

export const paper = "#fbfaf6";
export const margin = 16;

export const textStyles = {
  title: { font: `700 22px ${sans}`, fillStyle: "#1d2417", height: 30 },
  heading: { font: `700 15px ${sans}`, fillStyle: "#565d50", height: 26 },
  step: { font: `16px ${sans}`, fillStyle: "#1d2417", height: 26 },
  note: { font: `15px ${sans}`, fillStyle: "#474e41", height: 21 },
};
type TextStyle = (typeof textStyles)["title"];

/** Something that has been measured, and can be drawn on any canvas from its top left corner. */
export interface Block {
  height: number;
  draw(context: CanvasRenderingContext2D, at: Point): void;
}

/** `ruler` is any context, to measure with. */
export function textBlock(
  ruler: CanvasRenderingContext2D,
  text: string,
  style: TextStyle,
  room: number,
  mostLines = 1,
): Block {
  const { font, fillStyle, height } = style;
  ruler.font = font;
  const { lines } = wrapped(text, (part) => ruler.measureText(part).width, room, mostLines);
  return {
    height: lines.length * height,
    draw(context, { x, y }) {
      Object.assign(context, { font, fillStyle, textAlign: "left", textBaseline: "middle" });
      for (const [index, line] of lines.entries()) context.fillText(line, x, y + (index + 0.5) * height);
    },
  };
}

const numberRadius = 11;
const indent = 2 * numberRadius + 9;

function drawNumber(
  context: CanvasRenderingContext2D,
  { text, colour }: NonNullable<CaptionLine["number"]>,
  at: Point,
) {
  const [x, y] = [at.x + numberRadius, at.y + textStyles.step.height / 2 - 1];
  context.fillStyle = css(colour);
  context.beginPath();
  context.arc(x, y, numberRadius, 0, 2 * Math.PI);
  context.fill();
  const font = `700 ${text.length > 2 ? 10 : 13}px ${sans}`;
  Object.assign(context, { font, fillStyle: "#fff", textAlign: "center", textBaseline: "middle" });
  context.fillText(text, x, y + 1, 2 * numberRadius - 3);
}

export function lineBlock(
  ruler: CanvasRenderingContext2D,
  line: CaptionLine,
  room: number,
  mostNoteLines: number,
): Block {
  const { number, text, note = "", isHeading } = line;
  const left = number ? indent : 0;
  const first = textBlock(ruler, text, isHeading ? textStyles.heading : textStyles.step, room - left, 2);
  const rest = textBlock(ruler, note, textStyles.note, room - left, mostNoteLines);
  return {
    height: first.height + rest.height + 4,
    draw(context, { x, y }) {
      if (number) drawNumber(context, number, { x, y });
      first.draw(context, { x: x + left, y });
      rest.draw(context, { x: x + left, y: y + first.height });
    },
  };
}

const leastColumnWidth = 420;
/** The lines of notes that one column may have in all, so that the picture stays of a size that a phone can make. */
const mostLinesInColumn = 120;

/** The lines in as many columns as fit, of about equal height. */
export function listBlock(ruler: CanvasRenderingContext2D, lines: readonly CaptionLine[], room: number): Block {
  const columns = Math.max(Math.floor(room / leastColumnWidth), 1);
  const width = (room + margin) / columns;
  const noted = lines.filter(({ note }) => note).length;
  const mostNoteLines = Math.max(Math.floor((mostLinesInColumn * columns) / noted), 1);
  const blocks = lines.map((line) => lineBlock(ruler, line, width - margin, mostNoteLines));
  const even = blocks.reduce((sum, { height }) => sum + height, 0) / columns;
  let [column, top] = [0, 0];
  const placed = blocks.map((block, index) => {
    // A heading stays with its first step.
    const needed = lines[index]?.isHeading ? block.height + (blocks[index + 1]?.height ?? 0) : block.height / 2;
    const mayBreak = top > 0 && column < columns - 1 && !lines[index - 1]?.isHeading;
    if (mayBreak && top + needed > even) [column, top] = [column + 1, 0];
    top += block.height;
    return { block, x: column * width, y: top - block.height };
  });
  return {
    height: Math.max(...placed.map(({ block, y }) => y + block.height), 0),
    draw(context, at) {
      for (const { block, x, y } of placed) block.draw(context, { x: at.x + x, y: at.y + y });
    },
  };
}
