// A plan's animation as a GIF: the title, the map, and under it the turn, the step and its note.
import { areaOf } from "../model/geometry/geometry.ts";
import type { Film, Ground, Shot, ViewLayer } from "../views/picture-types.ts";
import { lineBlock, margin, paper, textBlock, textStyles } from "./caption.ts";
import { Frame, newContext } from "./frame.ts";
import { createGifWriter } from "./gif-writer.ts";
import { drawForeground, drawGround, drawView } from "./layers.ts";

/** In pixels. The map is drawn no larger than `mostSide`, margins and all. */
const size = { mostSide: 800, leastWidth: 480, mostZoom: 56 };
const budget = { mostShapes: 10_000, mostPoints: size.mostSide ** 2 };
const mostNoteLines = 12;
const barHeight = 4;

const pixelsOf = (context: CanvasRenderingContext2D) =>
  new Uint32Array(context.getImageData(0, 0, context.canvas.width, context.canvas.height).data.buffer);

/** Returns the function that draws a shot's map. It keeps the layers that the last shot had too. */
function mapPainter({ box }: Film, { geometry, board }: Ground) {
  const area = areaOf(geometry, box);
  const fitting = Math.min((size.mostSide - 2 * margin) / Math.max(area.width, area.height), size.mostZoom);
  // Tiles of whole pixels repeat exactly, which makes the file smaller.
  const zoom = fitting > 8 ? Math.floor(fitting) : fitting;
  const camera = { x: area.x + area.width / 2, y: area.y + area.height / 2, zoom };
  const [width, height] = [Math.ceil(area.width * zoom), Math.ceil(area.height * zoom)];
  const layer = () => new Frame(newContext(width, height, true), geometry, board, camera, 1, budget);
  const [lower, upper, top] = [layer(), layer(), layer()];
  let last: { ground: Ground; view: ViewLayer | null } | undefined;

  function begin({ context }: Frame, under?: Frame): void {
    context.clearRect(0, 0, width, height);
    if (under) context.drawImage(under.context.canvas, 0, 0);
  }

  function paint({ picture: { ground, view, foreground } }: Shot): HTMLCanvasElement {
    const isSameGround = last?.ground.map === ground.map && last.ground.edges === ground.edges;
    if (!isSameGround) {
      begin(lower);
      drawGround(lower, ground);
    }
    if (!isSameGround || last?.view !== view) {
      begin(upper, lower);
      drawView(upper, view, ground);
    }
    last = { ground, view };
    begin(top, upper);
    drawForeground(top, foreground, view);
    return top.context.canvas;
  }

  return { width, height, paint };
}

/** Returns the function that gives a shot's pixels. The caption has room for the longest note. */
function framePainter(film: Film) {
  const map = mapPainter(film, (film.shotsOf(0)[0] as Shot).picture.ground);
  const width = Math.max(map.width + 2 * margin, size.leastWidth);
  const [ruler, room] = [newContext(1, 1), width - 2 * margin];
  const title = textBlock(ruler, film.title ?? "", textStyles.title, room, 2);
  const mapTop = title.height + (title.height > 0 ? margin + 4 : margin);
  const barTop = mapTop + map.height + 8;
  const lineTop = barTop + barHeight + 4 + textStyles.heading.height;
  const tallest = Math.max(...film.lines.map((line) => lineBlock(ruler, line, room, mostNoteLines).height));
  const height = lineTop + tallest + margin / 2;
  const context = newContext(width, height, true);

  function fill(fillStyle: string, ...box: [number, number, number, number]): void {
    context.fillStyle = fillStyle;
    context.fillRect(...box);
  }

  function paint(shot: Shot): Uint32Array {
    fill(paper, 0, 0, width, height);
    title.draw(context, { x: margin, y: margin - 4 });
    context.drawImage(map.paint(shot), (width - map.width) >> 1, mapTop);
    fill("#dedccf", margin, barTop, room, barHeight);
    fill(textStyles.heading.fillStyle, margin, barTop, Math.round(room * shot.share), barHeight);
    textBlock(ruler, shot.heading, textStyles.heading, room).draw(context, { x: margin, y: barTop + barHeight + 4 });
    lineBlock(ruler, shot.line, room, mostNoteLines).draw(context, { x: margin, y: lineTop });
    return pixelsOf(context);
  }

  return { width, height, paint };
}

/** `breathe` is awaited after each frame, with the share that is done. It may throw to break off. */
export async function filmAsGif(film: Film, breathe: (share: number) => unknown): Promise<Uint8Array<ArrayBuffer>> {
  const { width, height, paint } = framePainter(film);
  const sample: number[] = [];
  let last: Uint32Array | undefined;
  for (const count of film.samples) {
    const pixels = paint(film.shotsOf(count).at(-1) as Shot);
    for (let at = 0; at < pixels.length; at += 3) if (pixels[at] !== last?.[at]) sample.push(pixels[at] as number);
    last = pixels;
    await breathe(0);
  }
  const writer = createGifWriter(width, height, Uint32Array.from(sample));
  for (let count = 0; count <= film.lines.length; count++) {
    for (const shot of film.shotsOf(count)) {
      writer.add(paint(shot), shot.milliseconds);
      await breathe(shot.share);
    }
  }
  return writer.finish();
}
