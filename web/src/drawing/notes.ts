// Notes on tiles, as bubbles that keep clear of the units and of one another.
import type { Box, Note } from "tilereach";
import { areaOf, between, distance, type Point } from "../model/geometry/geometry.ts";
import { grown } from "../model/geometry/tiles.ts";
import type { Foreground, TileMarks } from "../views/picture-types.ts";
import { addLine, circle, type Frame, sans } from "./frame.ts";
import { tokensOf } from "./pieces.ts";
import { discRadius, type StepNumber } from "./plan.ts";
import { type Wrapped, wrapped } from "./wrap.ts";

const colours = { paper: "#fff9d9", line: "#6b5410", text: "#2a2410", dot: "#ffd83a" };
/** By the least zoom, in CSS pixels. With tiles smaller still, a note is a dot. */
const styles = [
  { zoom: 52, font: 15, width: 190, lines: 4 },
  { zoom: 32, font: 13, width: 150, lines: 3 },
  { zoom: 18, font: 11, width: 104, lines: 2 },
  { zoom: 9, font: 10, width: 70, lines: 1 },
];
/** More would hide the map, and take too long to place in every frame. */
const mostBubbles = 40;
const lineHeight = 1.3;
const padding = { x: 0.6, y: 0.4 };
/** The best first: above and to the right. */
const directions = [1, -1, 0, 3, -3, 4, 2, -2].map((eighth) => ({
  x: Math.sin((eighth * Math.PI) / 4),
  y: -Math.cos((eighth * Math.PI) / 4),
}));
/** From the tile's middle, in tiles. */
const gaps = [0.85, 1.5, 2.2, 3];
/** What it costs to cover a tile's worth of each, and to stand a tile further off. No bubble may cover another. */
const costs = { bubble: 60, unit: 30, outside: 20, number: 12, arrow: 8, gap: 1.2 };

interface Obstacle extends Box {
  cost: number;
}

/** With no `box` it is only a dot. */
export interface Bubble extends Wrapped {
  note: Note;
  box?: Box;
}

const styleOf = (frame: Frame) => styles.find(({ zoom }) => frame.zoom >= zoom);

function shared(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  return Math.max(width, 0) * Math.max(Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y), 0);
}

/** Measuring is slow, and the notes are drawn in every frame. */
const knownTexts = new WeakMap<Note, Wrapped & { size: number; width: number }>();

function measured({ context }: Frame, note: Note, size: number, room: number, mostLines: number) {
  const known = knownTexts.get(note);
  if (known?.size === size) return known;
  context.font = `${size}px ${sans}`;
  const widthOf = (text: string) => context.measureText(text).width;
  const text = wrapped(note.text, widthOf, room, mostLines);
  const found = { ...text, size, width: Math.max(...text.lines.map(widthOf), 0) };
  knownTexts.set(note, found);
  return found;
}

function obstaclesOf(frame: Frame, { pieces, steps, notes }: Foreground, numbers: readonly StepNumber[]): Obstacle[] {
  const round = (point: Point, radius: number, cost: number) => ({
    ...grown({ ...point, width: 0, height: 0 }, radius),
    cost,
  });
  const trodden = steps.flatMap(({ tiles, isFaded }) => (isFaded ? [] : tiles.filter((tile) => frame.shows(tile))));
  return [
    ...tokensOf(frame, pieces).map(({ centre, radius }) => round(centre, radius * 1.2, costs.unit)),
    ...numbers.map(({ at }) => round(at, discRadius(frame), costs.number)),
    ...notes.map((note) => round(frame.centre(note), frame.scale / 2, costs.number)),
    ...trodden.map((tile) => round(frame.centre(tile), frame.scale * 0.4, costs.arrow)),
  ];
}

/** The part of the map that is on the canvas. Round the map are the page's controls. */
function roomOf(frame: Frame): Box {
  const area = areaOf(frame.geometry, frame.map);
  const { width, height } = frame.context.canvas;
  const [x, y] = [Math.max(frame.origin.x, 0), Math.max(frame.origin.y, 0)];
  const end = frame.place({ x: area.width, y: area.height });
  return { x, y, width: Math.min(end.x, width) - x, height: Math.min(end.y, height) - y };
}

/** The point of a box that is nearest to another. */
const nearestIn = (box: Box, { x, y }: Point): Point => ({
  x: Math.max(box.x, Math.min(x, box.x + box.width)),
  y: Math.max(box.y, Math.min(y, box.y + box.height)),
});

function bestBox(frame: Frame, from: Point, width: number, height: number, all: readonly Obstacle[]): Box | undefined {
  const [room, { canvas }] = [roomOf(frame), frame.context];
  const tile = frame.sized(1, 16, 60) * frame.pixel;
  const within = grown({ ...from, width: 0, height: 0 }, width + height + 3 * tile + frame.scale);
  const obstacles = all.filter((obstacle) => shared(obstacle, within) > 0);
  const held = (place: number, length: number, most: number) =>
    Math.round(Math.max(Math.min(place, most - length - 2), 2));
  let best: { box?: Box; cost: number } = { cost: Number.POSITIVE_INFINITY };
  for (const gap of gaps.map((share) => frame.scale / 2 + (share - 0.5) * tile)) {
    const leastCost = (gap / tile) * costs.gap;
    for (const { x, y } of directions) {
      if (best.cost <= leastCost) return best.box;
      const left = held(from.x + x * gap + ((x - 1) * width) / 2, width, canvas.width);
      const top = held(from.y + y * gap + ((Math.round(y) - 1) * height) / 2, height, canvas.height);
      const box = { x: left, y: top, width, height };
      if (obstacles.some((one) => one.cost === costs.bubble && shared(one, box) > 0)) continue;
      // The line to the tile should not cross a unit either.
      const line = grown({ ...between(from, nearestIn(box, from), 0.65), width: 0, height: 0 }, tile * 0.15);
      const covered = obstacles.reduce((sum, one) => sum + one.cost * (shared(one, box) + shared(one, line)), 0);
      const outside = costs.outside * (width * height - shared(box, room));
      const cost = (covered + outside) / tile ** 2 + leastCost;
      if (cost < best.cost) best = { box, cost };
    }
  }
  return best.box;
}

/** A note for which there is no room beside the earlier ones is a dot. */
export function placeNotes(frame: Frame, foreground: Foreground, numbers: readonly StepNumber[]): Bubble[] {
  const style = styleOf(frame);
  const { width, height } = frame.context.canvas;
  const notes = foreground.notes.filter((note) => {
    const centre = frame.centre(note);
    return distance(centre, nearestIn({ x: 0, y: 0, width, height }, centre)) < frame.scale / 2;
  });
  const obstacles = style && notes.length > 0 ? obstaclesOf(frame, foreground, numbers) : [];
  return notes.map((note, index) => {
    const dot = { note, lines: [], isWhole: false };
    if (!style || index >= mostBubbles) return dot;
    const size = style.font * frame.pixel;
    const { lines, isWhole, width } = measured(frame, note, size, style.width * frame.pixel, style.lines);
    const [wide, high] = [width + 2 * padding.x * size, (lines.length * lineHeight + 2 * padding.y) * size];
    const box = bestBox(frame, frame.centre(note), Math.ceil(wide), Math.ceil(high), obstacles);
    if (!box || lines.length === 0) return dot;
    obstacles.push({ ...grown(box, 3 * frame.pixel), cost: costs.bubble });
    return { note, lines, isWhole, box };
  });
}

/** A bubble lets the tile under the pointer or the cursor show through. */
export function drawNotes(frame: Frame, bubbles: readonly Bubble[], marks: readonly TileMarks[]): void {
  const pointed = marks.flatMap(({ style, tiles }) => (style === "pointed" || style === "cursor" ? tiles : []));
  const { context, pixel, scale } = frame;
  const size = (styleOf(frame)?.font ?? 0) * pixel;
  for (const { note, box } of bubbles) {
    const centre = frame.centre(note);
    const end = box ? nearestIn(grown(box, -size / 2), centre) : { x: centre.x + scale, y: centre.y - scale };
    // Off the middle, which is for a unit or a number.
    const foot = between(centre, end, Math.min((scale * 0.36) / distance(centre, end), 1) || 0);
    if (box) frame.strokeEdged(addLine(new Path2D(), [foot, end]), colours.line, 1.5, "rgb(255 255 255 / 0.6)", 0.75);
    const dot = circle(foot, frame.sized(0.075, 3, 4.5) * pixel);
    frame.fill(dot, colours.dot);
    frame.stroke(dot, colours.line, 1.5);
  }
  for (const { box, lines } of bubbles) {
    if (!box) continue;
    const covers = (point: Point) => distance(point, nearestIn(box, point)) < scale * 0.3;
    context.globalAlpha = pointed.some((tile) => covers(frame.centre(tile))) ? 0.25 : 1;
    const [shape, shadow] = [new Path2D(), new Path2D()];
    shape.roundRect(box.x, box.y, box.width, box.height, size * 0.55);
    shadow.roundRect(box.x, box.y + 2 * pixel, box.width, box.height, size * 0.55);
    frame.fill(shadow, "rgb(20 25 15 / 0.25)");
    frame.fill(shape, colours.paper);
    frame.stroke(shape, "rgb(107 84 16 / 0.5)", 1);
    Object.assign(context, {
      font: `${size}px ${sans}`,
      fillStyle: colours.text,
      textAlign: "left",
      textBaseline: "middle",
    });
    for (const [index, line] of lines.entries())
      context.fillText(line, box.x + padding.x * size, box.y + (padding.y + (index + 0.54) * lineHeight) * size);
  }
  context.globalAlpha = 1;
}
