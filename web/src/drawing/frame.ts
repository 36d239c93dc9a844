// A canvas seen through a camera. Everything is drawn in device pixels, so that lines stay sharp.
import type { Box, Tile } from "tilereach";
import type { Camera, Geometry, Point } from "../model/geometry/geometry.ts";
import type { Size } from "../model/geometry/tiles.ts";
import { css, type Rgba } from "../views/colours.ts";

/** A colour, as CSS or as a number. */
type Ink = string | Rgba;

/** How much may be drawn at once. */
interface Budget {
  /** More tiles than this are not drawn as shapes, but as pixels. */
  mostShapes: number;
  /** The most pixels that are sampled for the terrain. Tints and areas get fewer. */
  mostPoints: number;
}

const withinFrame: Budget = { mostShapes: 3300, mostPoints: 400_000 };
/** Tiles of fewer CSS pixels than this are never shapes. */
const smallestShapeZoom = 5;

export const sans = 'system-ui, "Segoe UI", "PingFang SC", "Microsoft YaHei", sans-serif';

export class Frame {
  readonly context: CanvasRenderingContext2D;
  readonly geometry: Geometry;
  /** Device pixels to a tile, and to a CSS pixel. */
  readonly scale: number;
  readonly pixel: number;
  readonly zoom: number;
  /** Whether the tiles are too many or too small to be drawn one by one. */
  readonly isFar: boolean;
  readonly map: Size;
  readonly budget: Budget;
  /** Where the map's top left corner is on the canvas. */
  readonly origin: Point;
  /** The tiles that may show. */
  readonly visible: Box;

  constructor(
    context: CanvasRenderingContext2D,
    geometry: Geometry,
    map: Size,
    camera: Camera,
    pixel: number,
    budget = withinFrame,
  ) {
    const { width, height } = context.canvas;
    this.context = context;
    this.geometry = geometry;
    this.pixel = pixel;
    this.zoom = camera.zoom;
    this.scale = camera.zoom * pixel;
    this.map = map;
    this.budget = budget;
    this.origin = {
      x: Math.round(width / 2 - camera.x * this.scale),
      y: Math.round(height / 2 - camera.y * this.scale),
    };
    const span = (origin: number, pixels: number, pitch: number, tiles: number) => {
      const first = Math.max(Math.floor(-origin / this.scale / pitch) - 1, 0);
      return [
        first,
        Math.max(Math.min(Math.ceil((pixels - origin) / this.scale / pitch) + 1, tiles) - first, 0),
      ] as const;
    };
    const [x, columns] = span(this.origin.x, width, geometry.pitch.x, map.width);
    const [y, rows] = span(this.origin.y, height, geometry.pitch.y, map.height);
    this.visible = { x, y, width: columns, height: rows };
    this.isFar = camera.zoom < smallestShapeZoom || columns * rows > budget.mostShapes;
  }

  place({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.scale, y: this.origin.y + y * this.scale };
  }

  centre({ x, y }: Tile): Point {
    return this.place(this.geometry.centre(x, y));
  }

  shows({ x, y }: Tile): boolean {
    const { visible } = this;
    return x >= visible.x && y >= visible.y && x < visible.x + visible.width && y < visible.y + visible.height;
  }

  /** The part of a box that may show. */
  shownPartOf(box: Box = this.visible): Box {
    const { visible } = this;
    const [x, y] = [Math.max(visible.x, box.x), Math.max(visible.y, box.y)];
    const right = Math.min(visible.x + visible.width, box.x + box.width);
    const bottom = Math.min(visible.y + visible.height, box.y + box.height);
    return { x, y, width: Math.max(right - x, 0), height: Math.max(bottom - y, 0) };
  }

  /** Visits the visible tiles. */
  forTiles(visit: (x: number, y: number) => void): void {
    const box = this.visible;
    for (let y = box.y; y < box.y + box.height; y++) {
      for (let x = box.x; x < box.x + box.width; x++) visit(x, y);
    }
  }

  /** Squares' corners fall on whole pixels, so that no seam shows between two tiles. */
  corner(x: number, y: number, index: number): Point {
    const { geometry, origin, scale } = this;
    const centre = geometry.centre(x, y);
    const corner = geometry.corners[index % geometry.corners.length] as Point;
    const [left, top] = [origin.x + (centre.x + corner.x) * scale, origin.y + (centre.y + corner.y) * scale];
    return geometry.isSquare ? { x: Math.round(left), y: Math.round(top) } : { x: left, y: top };
  }

  corners(x: number, y: number): Point[] {
    return this.geometry.corners.map((_, index) => this.corner(x, y, index));
  }

  /** In the order of the tile's sides. Some may be off the map. */
  neighbours(x: number, y: number): Tile[] {
    return this.geometry.sides(x, y).map((side) => ({ x: x + side.x, y: y + side.y }));
  }

  /** The two ends of one of a tile's sides. */
  side(x: number, y: number, index: number): [Point, Point] {
    return [this.corner(x, y, index), this.corner(x, y, index + 1)];
  }

  /** The same for the side that two tiles share, if they do. */
  sideBetween(from: Tile, to: Tile): [Point, Point] | undefined {
    const index = this.neighbours(from.x, from.y).findIndex(({ x, y }) => x === to.x && y === to.y);
    return index < 0 ? undefined : this.side(from.x, from.y, index);
  }

  addTile(path: Path2D, x: number, y: number): void {
    const corners = this.corners(x, y);
    const [first, , opposite] = corners as [Point, Point, Point];
    if (this.geometry.isSquare) {
      path.rect(first.x, first.y, opposite.x - first.x, opposite.y - first.y);
      return;
    }
    // Not closePath, which takes time with the size of the whole path in some browsers.
    path.moveTo(first.x, first.y);
    for (const corner of corners.reverse()) path.lineTo(corner.x, corner.y);
  }

  /** Fills each tile with its colour; 0 is none. */
  fillTiles(colourAt: (x: number, y: number) => Ink): void {
    const paths = new Map<Ink, Path2D>();
    this.forTiles((x, y) => {
      const colour = colourAt(x, y);
      if (colour !== 0) this.addTile(pathIn(paths, colour), x, y);
    });
    for (const [colour, path] of paths) this.fill(path, colour);
  }

  fill(path: Path2D, style: Ink | CanvasPattern): void {
    this.context.fillStyle = typeof style === "number" ? css(style) : style;
    this.context.fill(path);
  }

  /** Fills all of the canvas but a shape. */
  fillOutside(shape: Path2D, fillStyle: string, operation: GlobalCompositeOperation): void {
    const { context } = this;
    const outside = new Path2D(shape);
    outside.rect(0, 0, context.canvas.width, context.canvas.height);
    Object.assign(context, { globalCompositeOperation: operation, fillStyle });
    context.fill(outside, "evenodd");
    context.globalCompositeOperation = "source-over";
  }

  /** Its width and its dashes are in CSS pixels. */
  stroke(path: Path2D, ink: Ink, width: number, dashes: number[] = [], cap: CanvasLineCap = "round"): void {
    const { context, pixel } = this;
    const strokeStyle = typeof ink === "number" ? css(ink) : ink;
    Object.assign(context, { strokeStyle, lineWidth: width * pixel, lineCap: cap, lineJoin: "round" });
    context.setLineDash(dashes.map((length) => length * pixel));
    context.stroke(path);
    context.setLineDash([]);
  }

  /** A line with an edge of another colour, so that it shows on any terrain. */
  strokeEdged(path: Path2D, ink: Ink, width: number, edge: Ink, edgeWidth = 1.5, dashes?: number[]): void {
    this.stroke(path, edge, width + 2 * edgeWidth, dashes);
    this.stroke(path, ink, width, dashes);
  }

  /** A share of a tile in CSS pixels, held between two bounds. */
  sized(share: number, least: number, most: number): number {
    return Math.max(least, Math.min(this.zoom * share, most));
  }
}

export function addLine(path: Path2D, points: readonly Point[]): Path2D {
  for (const [index, { x, y }] of points.entries()) path[index === 0 ? "moveTo" : "lineTo"](x, y);
  return path;
}

/** The path that gathers the shapes of one colour. */
export function pathIn<Colour>(paths: Map<Colour, Path2D>, colour: Colour): Path2D {
  if (!paths.has(colour)) paths.set(colour, new Path2D());
  return paths.get(colour) as Path2D;
}

export function circle({ x, y }: Point, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function newContext(width: number, height: number, willReadFrequently?: boolean): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently }) as CanvasRenderingContext2D;
}

/** An arrowhead, from the middle of its base to its tip. */
export function addTriangle(path: Path2D, base: Point, tip: Point): Path2D {
  const [dx, dy] = [(tip.x - base.x) * 0.7, (tip.y - base.y) * 0.7];
  return addLine(path, [tip, { x: base.x - dy, y: base.y + dx }, { x: base.x + dy, y: base.y - dx }, tip]);
}

/** Keeps small images by key, since copying one is quicker than drawing it again. It is emptied when full. */
export function imageCache(most: number) {
  const images = new Map<string, HTMLCanvasElement>();
  return (key: string, width: number, height: number, draw: (context: CanvasRenderingContext2D) => void) => {
    if (!images.has(key)) {
      if (images.size >= most) images.clear();
      const context = newContext(width, height);
      draw(context);
      images.set(key, context.canvas);
    }
    return images.get(key) as HTMLCanvasElement;
  };
}
