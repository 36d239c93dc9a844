// Draws the terrain. Up close its tiles join into shores, woods and roads; from afar they are pixels.
import type { Box } from "tilereach";
import { grown } from "../model/geometry/tiles.ts";
import type { TerrainKind } from "../model/terrain/terrain-names.ts";
import { fromHex, shaded } from "../views/colours.ts";
import type { Ground } from "../views/picture-types.ts";
import { contourOf } from "./contour.ts";
import { addLine, type Frame } from "./frame.ts";
import { Raster } from "./raster.ts";
import { drawRoads, isBridge, isWater, isWay, type LookAt } from "./roads.ts";
import { spriteOf } from "./scenery.ts";
import { farColour, type Look, looksOf, stockColours } from "./terrain-look.ts";

const smallestSceneryZoom = 10;
const smallestGridZoom = 13;
/** With more terrains than this in view, the rest keep their corners. */
const mostPatches = 24;
/** The kinds that lie on the open ground as rounded patches, from the bottom up. */
const patchKinds: (TerrainKind | undefined)[] = [
  "snow",
  "sand",
  "swamp",
  "hills",
  "forest",
  "mountain",
  "building",
  "lava",
];

const isOpen = ({ kind }: Look) => kind === undefined || kind === "grass" || kind === "floor";

/** Caches each row's terrain indices for a set of looks. `of` is the map's row that they were read from. */
const knownRows = new WeakMap<readonly Look[], { of: unknown; terrains: Uint16Array }[]>();

function rowReader({ board, map }: Ground, looks: readonly Look[]): (y: number) => Uint16Array {
  const rows = knownRows.get(looks) ?? [];
  knownRows.set(looks, rows);
  return (y) => {
    if (rows[y]?.of !== map[y]) rows[y] = { of: map[y], terrains: board.terrainRow(y) };
    return rows[y]?.terrains as Uint16Array;
  };
}

function drawFromAfar(frame: Frame, ground: Ground, looks: readonly Look[]): void {
  const colours = Uint32Array.from(looks, (look) => fromHex(farColour(look)));
  const rowAt = rowReader(ground, looks);
  let [lastY, row] = [0, rowAt(0)];
  // Tiles of several pixels need a finer lattice to come out even, and are quick to sample.
  const raster = new Raster(frame, frame.budget.mostPoints * (frame.zoom >= 3 ? 2 : 1));
  raster.draw(
    raster.sample((x, y) => {
      if (y !== lastY) [lastY, row] = [y, rowAt(y)];
      return colours[row[x] as number] as number;
    }),
  );
}

/** What shows under a road, and at a patch's rounded corners: the open ground beside it, if there is any. */
function groundUnder(frame: Frame, lookAt: LookAt, x: number, y: number, usual: string): string {
  const look = lookAt(x, y);
  if (isOpen(look)) return look.colour;
  const around = frame.neighbours(x, y).map((tile) => lookAt(tile.x, tile.y));
  const isLand = (other: Look) => !isWater(other) && !isWay(other) && other.kind !== "wall";
  return (around.find(isOpen) ?? (isLand(look) ? look : around.find(isLand)))?.colour ?? usual;
}

function drawWaters(frame: Frame, lookAt: LookAt, box: Box, waters: readonly Look[]): void {
  const isWet = (x: number, y: number) => isWater(lookAt(x, y)) || isBridge(frame, lookAt, x, y);
  const shaping = { rounding: 0.42, joinsCorners: true };
  const all = contourOf(frame, box, isWet, shaping);
  const [shallowest, ...others] = waters.toSorted((a, b) => Number(a.kind === "sea") - Number(b.kind === "sea"));
  const colour = shallowest?.colour ?? stockColours.water;
  frame.stroke(all, "#f0e3ae", frame.zoom * 0.22);
  frame.fill(all, colour);
  for (const look of others)
    frame.fill(
      contourOf(frame, box, (x, y) => lookAt(x, y) === look, shaping),
      look.colour,
    );
  frame.stroke(all, "#b7dcf0", frame.zoom * 0.07);
}

function drawWalls(frame: Frame, lookAt: LookAt, box: Box, look: Look): void {
  const { context, scale } = frame;
  const shape = contourOf(frame, box, (x, y) => lookAt(x, y) === look, { rounding: 0.08 });
  context.translate(scale * 0.04, scale * 0.1);
  frame.fill(shape, "rgb(20 20 30 / 0.22)");
  context.resetTransform();
  frame.fill(shape, look.colour);
  frame.stroke(shape, shaded(fromHex(look.colour), -0.35), frame.sized(0.04, 0.75, 2));
}

function drawGrid(frame: Frame): void {
  const lines = new Path2D();
  const { visible, geometry, pixel } = frame;
  if (geometry.isSquare) {
    const nudge = (Math.round(pixel) % 2) / 2;
    const at = (x: number, y: number) => {
      const corner = frame.corner(x, y, 0);
      return { x: corner.x + nudge, y: corner.y + nudge };
    };
    const [right, bottom] = [visible.x + visible.width, visible.y + visible.height];
    for (let x = visible.x + 1; x < right; x++) addLine(lines, [at(x, visible.y), at(x, bottom)]);
    for (let y = visible.y + 1; y < bottom; y++) addLine(lines, [at(visible.x, y), at(right, y)]);
  } else {
    // Half of a tile's sides; its neighbours draw the others.
    frame.forTiles((x, y) => addLine(lines, frame.corners(x, y).slice(0, 4)));
  }
  frame.stroke(lines, `rgb(30 50 20 / ${geometry.isSquare ? 0.1 : 0.15})`, Math.round(pixel) / pixel, [], "butt");
}

function drawScenery(frame: Frame, lookAt: LookAt): void {
  const size = Math.round(frame.scale * (frame.geometry.isSquare ? 1 : 0.84));
  const sprites = new Map<Look, (HTMLCanvasElement | undefined)[]>();
  frame.forTiles((x, y) => {
    const look = lookAt(x, y);
    const choice = (Math.imul(Math.imul(x, 73_856_093) ^ Math.imul(y, 19_349_663), 0x9e3779b1) >>> 12) % 36;
    const known = sprites.get(look) ?? [];
    if (!(choice in known)) known[choice] = spriteOf(look, choice, size);
    sprites.set(look, known);
    const [sprite, centre] = [known[choice], frame.centre({ x, y })];
    if (sprite) frame.context.drawImage(sprite, Math.round(centre.x - size / 2), Math.round(centre.y - size / 2));
  });
}

/** It draws a little past the map's edge, so that shores and woods do not end there. The caller trims that. */
export function drawTerrain(frame: Frame, ground: Ground): void {
  const { board } = ground;
  const looks = looksOf(ground.terrains);
  if (frame.isFar) {
    drawFromAfar(frame, ground, looks);
    return;
  }
  const box = grown(frame.visible, 1);
  const rowAt = rowReader(ground, looks);
  const held = (place: number, length: number) => Math.max(0, Math.min(place, length - 1));
  const rows = Array.from({ length: box.height + 2 }, (_, row) => rowAt(held(box.y - 1 + row, board.height)));
  const lookAt: LookAt = (x, y) => looks[rows[y - box.y + 1]?.[held(x, board.width)] as number] as Look;
  const inView = new Set<Look>();
  frame.forTiles((x, y) => inView.add(lookAt(x, y)));
  const present = looks.filter((look) => inView.has(look));
  const patches = present
    .filter(({ kind }) => patchKinds.includes(kind))
    .sort((a, b) => patchKinds.indexOf(a.kind) - patchKinds.indexOf(b.kind));
  const [waters, walls] = [present.filter(isWater), present.filter(({ kind }) => kind === "wall")];
  if (patches.length + waters.length + walls.length > mostPatches) {
    frame.fillTiles((x, y) => lookAt(x, y).colour);
  } else {
    const usual = looks.find(({ kind }) => kind === "grass" || kind === "floor")?.colour ?? stockColours.grass;
    frame.fillTiles((x, y) => groundUnder(frame, lookAt, x, y, usual));
    for (const look of patches) {
      const shape = contourOf(frame, box, (x, y) => lookAt(x, y) === look, { rounding: 0.36 });
      frame.fill(shape, frame.zoom < smallestSceneryZoom ? farColour(look) : look.colour);
    }
    if (waters.length > 0 || present.some(isWay)) drawWaters(frame, lookAt, box, waters);
    if (present.some(isWay)) drawRoads(frame, lookAt);
    for (const look of walls) drawWalls(frame, lookAt, box, look);
  }
  if (frame.zoom >= smallestGridZoom) drawGrid(frame);
  if (frame.zoom >= smallestSceneryZoom) drawScenery(frame, lookAt);
}
