// The whole map as a PNG, with its title over it, and the plan's steps and the legend under it.
import { areaOf } from "../model/geometry/geometry.ts";
import { tileText } from "../model/geometry/tiles.ts";
import type { NamedTerrain } from "../model/terrain/terrain-names.ts";
import type { CaptionLine, Picture } from "../views/picture-types.ts";
import { listBlock, margin, paper, textBlock, textStyles } from "./caption.ts";
import { drawChip } from "./chip.ts";
import { Frame, newContext, sans } from "./frame.ts";
import { drawPicture } from "./layers.ts";
import { placeNotes } from "./notes.ts";
import { stepNumbers } from "./plan.ts";
import { drawSwatch } from "./scenery.ts";
import { looksOf } from "./terrain-look.ts";

/** Phones refuse larger canvases. */
const mostPixelsASide = 3600;
const mostTerrainsListed = 60;
/** A picture is drawn once, so it can show more tiles in detail than the page. */
const unhurried = { mostShapes: 70_000, mostPoints: mostPixelsASide ** 2 / 3 };
const entry = { width: 320, height: 34, swatch: 26 };

function drawnMap(picture: Picture): Frame {
  const { geometry, board } = picture.ground;
  const area = areaOf(geometry, board);
  const zoom = Math.min(64, mostPixelsASide / Math.max(area.width, area.height));
  const context = newContext(Math.ceil(area.width * zoom) + 12, Math.ceil(area.height * zoom) + 12);
  const camera = { x: area.width / 2, y: area.height / 2, zoom };
  // A pointer or a cursor means nothing in a picture.
  const marks = picture.foreground.marks.filter(({ style }) => style !== "pointed" && style !== "cursor");
  const frame = new Frame(context, geometry, board, camera, 1, unhurried);
  drawPicture(frame, { ...picture, foreground: { ...picture.foreground, marks } });
  return frame;
}

/** A picture has no status line, so the notes that its bubbles cut short are written out. */
const cutNotes = (frame: Frame, { foreground }: Picture): CaptionLine[] =>
  placeNotes(frame, foreground, stepNumbers(frame, foreground))
    .filter(({ isWhole }) => !isWhole)
    .map(({ note }) => ({ text: tileText(note), note: note.text }));

interface Words {
  title: string | undefined;
  steps: readonly CaptionLine[];
  /** A terrain's line in the legend. */
  terrainLine(terrain: NamedTerrain): string;
}

export function pictureAsPng(picture: Picture, { title = "", steps, terrainLine }: Words): Promise<Blob> {
  const frame = drawnMap(picture);
  const map = frame.context.canvas;
  const room = Math.max(map.width, entry.width);
  const heading = textBlock(frame.context, title, textStyles.title, room - 6, 8);
  const list = listBlock(frame.context, [...steps, ...cutNotes(frame, picture)], room);
  const mapTop = margin + heading.height;
  const listTop = mapTop + map.height + margin / 2;
  const legendTop = listTop + list.height + (list.height > 0 ? margin : margin / 2);
  const looks = looksOf(picture.ground.terrains).slice(0, mostTerrainsListed);
  const legend = picture.view?.highlights.legend ?? [];
  const columns = Math.max(Math.floor(map.width / entry.width), 1);
  const rows = Math.ceil((legend.length + looks.length) / columns);
  const context = newContext(room + 2 * margin, legendTop + rows * entry.height + margin);
  context.fillStyle = paper;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  heading.draw(context, { x: margin + 6, y: margin - 2 });
  context.drawImage(map, margin, mapTop);
  list.draw(context, { x: margin, y: listTop });
  const write = (text: string, x: number, y: number, align: CanvasTextAlign, mostWidth: number) => {
    Object.assign(context, { fillStyle: "#1d2417", font: `15px ${sans}`, textAlign: align, textBaseline: "middle" });
    context.fillText(text, x, y + entry.swatch / 2, mostWidth);
  };
  for (const [index, item] of [...legend, ...looks].entries()) {
    const x = margin + (index % columns) * entry.width;
    const y = legendTop + Math.floor(index / columns) * entry.height;
    if ("chipText" in item) {
      const chip = newContext(entry.swatch, entry.swatch);
      drawChip(chip, item, 1);
      context.drawImage(chip.canvas, x, y);
      write(item.chipText, x + entry.swatch / 2, y, "center", entry.swatch);
    } else {
      drawSwatch(context, item, x, y, entry.swatch);
    }
    const text = "chipText" in item ? item.text : terrainLine(item);
    write(text, x + entry.swatch + 8, y, "left", entry.width - entry.swatch - 16);
  }
  return new Promise((resolve, reject) =>
    context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("PNG")))),
  );
}
