// The trees, peaks and waves that make terrain readable without colour. Each is drawn in a box of 100 by 100.
import type { TerrainKind } from "../model/terrain/terrain-names.ts";
import { css, fromHex, isDark, shaded } from "../views/colours.ts";
import { imageCache, sans } from "./frame.ts";
import { isWay } from "./roads.ts";
import { type Look, stockColours } from "./terrain-look.ts";

/** Its ink is a colour, or a share by which to lighten the terrain's own. With a width it is stroked, else filled. */
type InkedPath = [ink: string | number, outline: string, width?: number];
/** Where the parts stand on a tile, as "x,y" or "x,y,size" for each. */
type Layout = string;

/** Parts stand on the origin. */
const parts = {
  pine: [
    ["rgb(20 50 30 / 0.16)", "M-13 0a15 4.5 0 1 0 30 0a15 4.5 0 1 0-30 0"],
    ["#6b4f35", "M-2-8h4v8h-4z"],
    ["#55966a", "M0-42 10-23H6L15-6h-30l9-17h-4z"],
    ["#3a7552", "M0-42 10-23H6L15-6H0z"],
  ],
  peak: [
    ["#a9a49b", "M-44 0-2-70 44 0z"],
    ["#7f7a75", "M-2-70 44 0H12L3-22l4-14z"],
    ["#ffffff", "M-2-70-16-47l8 3 5-7 7 8 9-4z"],
    ["#dde2e8", "M-2-70 4-43l9-4z"],
  ],
  mound: [
    [-0.12, "M-27 0C-19-33 17-33 27 0z"],
    [-0.24, "M2-24.5C13-23 22-15 27 0H11C12-10 9-19 2-24.5z"],
  ],
  wave: [["rgb(255 255 255 / 0.6)", "M-17 0q8.5 8 17 0q8.5 8 17 0", 3.2]],
  tuft: [[-0.14, "M-5 0-7-6M0 0v-9M5 0l2-6", 2.4]],
  reeds: [
    ["rgb(110 165 190 / 0.75)", "M-19 1a19 6 0 1 0 38 0a19 6 0 1 0-38 0"],
    [-0.42, "M0 0v-22M-6 0l-5-15M6 0l5-16", 2.8],
    ["#6b4f35", "M0-20v-7", 5],
  ],
  dune: [[-0.14, "M-16 0q10-10 20-3t14 0", 3]],
  ember: [["#ffd35c", "M-15 0l8-5 7 5 8-6 7 4", 3.5]],
  drift: [["#bcd2e2", "M0-7V7M-6-3.5 6 3.5M-6 3.5 6-3.5", 2.2]],
  house: [
    ["rgb(40 30 20 / 0.18)", "M-24 0h56l-4 5h-48z"],
    ["#f7f0df", "M-23-28h46V0h-46z"],
    ["#b9603f", "M-30-26-18-50h36l12 24z"],
    ["#6b4f35", "M-5-17H5V0H-5zM-17-20h7v7h-7zM10-20h7v7h-7z"],
  ],
  bricks: [[0.14, "M-50-33H50M-50 0H50M-50 33H50M0-50v17M-25-33V0M25-33V0M0 0v33M-25 33v17M25 33v17", 2.5]],
} satisfies Record<string, InkedPath[]>;

/** Each tile picks one of its kind's layouts, so that a wood does not repeat. The middle is left for the number. */
const scenery: Partial<Record<TerrainKind, [part: keyof typeof parts, layouts: Layout[]]>> = {
  forest: [
    "pine",
    [
      "27,46,0.95 74,43,0.85 23,91,0.85 72,93",
      "24,44,0.85 69,48 30,93 78,89,0.8",
      "30,47 77,48,0.9 22,90,0.8 68,92,0.95",
    ],
  ],
  mountain: ["peak", ["50,86", "68,70,0.62 44,88,0.9", "31,68,0.58 55,88,0.92"]],
  hills: ["mound", ["36,44 63,84", "64,42 37,83"]],
  water: ["wave", ["38,26", "", "62,74", "60,28", "", "36,72"]],
  sea: ["wave", ["34,28 64,72", "60,30", "", "40,70"]],
  grass: ["tuft", ["", "24,82", "", "", "76,30", "", "", "78,84", ""]],
  swamp: ["reeds", ["30,42 68,84", "70,42 32,84"]],
  sand: ["dune", ["32,30 64,78", "64,28 34,76"]],
  lava: ["ember", ["34,28 64,76", "62,30"]],
  snow: ["drift", ["26,28 72,76,0.8", "74,26,0.8", "28,76"]],
  building: ["house", ["50,80,1.15"]],
  wall: ["bricks", ["50,50"]],
};

function drawLayout(context: CanvasRenderingContext2D, look: Look, layout: number, size: number): void {
  const colour = fromHex(look.colour);
  const [part, layouts] = (look.kind && scenery[look.kind]) ?? [];
  context.scale(size / 100, size / 100);
  Object.assign(context, { lineCap: "round", lineJoin: "round" });
  for (const place of layouts?.[layout]?.split(" ") ?? []) {
    const [x = 0, y = 0, share = 1] = place.split(",").map(Number);
    context.save();
    context.transform(share, 0, 0, share, x, y);
    for (const [ink, outline, width] of (part ? parts[part] : []) as InkedPath[]) {
      context.fillStyle = context.strokeStyle = typeof ink === "string" ? ink : css(shaded(colour, ink));
      context.lineWidth = width ?? 1;
      context[width ? "stroke" : "fill"](new Path2D(outline));
    }
    context.restore();
  }
  if (look.kind) return;
  context.fillStyle = isDark(colour) ? "rgb(255 255 255 / 0.7)" : "rgb(0 0 0 / 0.45)";
  context.font = `italic 27px ${sans}`;
  context.fillText(look.key, 9, 91, 80);
}

/** A longer key on every tile would only be clutter. */
const longestKeyDrawn = 3;
const sceneryImage = imageCache(400);

/** What stands on a tile, `size` pixels wide, if anything does. Any whole number picks a layout. */
export function spriteOf(look: Look, choice: number, size: number): HTMLCanvasElement | undefined {
  const layouts = look.kind ? scenery[look.kind]?.[1] : undefined;
  const layout = choice % (layouts?.length ?? 1);
  if (look.kind ? !layouts?.[layout]?.length : [...look.key].length > longestKeyDrawn) return undefined;
  const key = `${size} ${layout} ${look.colour} ${look.kind ?? `=${look.key}`}`;
  return sceneryImage(key, size, size, (context) => drawLayout(context, look, layout, size));
}

/** A tile on its own, as legends show it. */
export function drawSwatch(context: CanvasRenderingContext2D, look: Look, x: number, y: number, size: number): void {
  context.fillStyle = isWay(look) ? stockColours[look.kind === "road" ? "grass" : "water"] : look.colour;
  context.fillRect(x, y, size, size);
  if (isWay(look)) {
    context.fillStyle = css(shaded(fromHex(look.colour), -0.25));
    context.fillRect(x, y + size * 0.24, size, size * 0.52);
    context.fillStyle = look.colour;
    context.fillRect(x, y + size * 0.29, size, size * 0.42);
  }
  const sprite = spriteOf(look, 0, size);
  if (sprite) context.drawImage(sprite, x, y);
}
