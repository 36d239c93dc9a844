// Tiles and rectangles of them.
import type { Box, Scene, Tile } from "tilereach";

export interface Size {
  width: number;
  height: number;
}

export const sameTile = (a: Tile | null | undefined, b: Tile | null | undefined): boolean =>
  a?.x === b?.x && a?.y === b?.y;

/** With rows for columns. */
export const swapped = ({ x, y }: Tile): Tile => ({ x: y, y: x });
export const swappedSize = ({ width, height }: Size): Size => ({ width: height, height: width });

/** For sets and maps of tiles. */
export const tileId = ({ x, y }: Tile): string => `${x},${y}`;

export const sizeOf = ({ map }: Pick<Scene, "map">): Size => ({
  width: [...(map[0] ?? "")].length,
  height: map.length,
});

export const sameSize = (a: Scene, b: Scene): boolean =>
  a.map.length === b.map.length && sizeOf(a).width === sizeOf(b).width;

/** A row may be a string in one and a list in the other. */
export const sameTiles = (a: Scene, b: Scene): boolean =>
  sameSize(a, b) &&
  a.map.every((row, y) => row === b.map[y] || [...row].join("\n") === [...(b.map[y] ?? "")].join("\n"));

/** The box round the cells that differ: all of `after` if its size does. */
export function changedBox(before: Scene, after: Scene): Box | undefined {
  if (!sameSize(before, after)) return { x: 0, y: 0, ...sizeOf(after) };
  let box: Box | undefined;
  for (const [y, row] of after.map.entries()) {
    if (row === before.map[y]) continue;
    const [old, keys] = [[...(before.map[y] ?? "")], [...row]];
    const differs = (key: string, x: number) => key !== old[x];
    const x = keys.findIndex(differs);
    if (x >= 0) box = boxRound(boxBetween({ x, y }, { x: keys.findLastIndex(differs), y }), box);
  }
  return box;
}

/** Whether two maps have the same cells in a box. */
export function sameTilesIn({ x, y, width, height }: Box, a: Scene, b: Scene): boolean {
  const part = (scene: Scene): Scene => ({
    ...scene,
    map: scene.map.slice(y, y + height).map((row) => [...row].slice(x, x + width)),
  });
  return sameTiles(part(a), part(b));
}

export const keyAt = ({ map }: Scene, { x, y }: Tile): string | undefined => [...(map[y] ?? "")][x];

export const isInside = ({ width, height }: Size, { x, y }: Tile): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

/** The tile itself, or the nearest one on the map. */
export const onMap = ({ width, height }: Size, { x, y }: Tile): Tile => ({
  x: Math.max(0, Math.min(x, width - 1)),
  y: Math.max(0, Math.min(y, height - 1)),
});

export function boxBetween(a: Tile, b: Tile): Box {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

export const boxRound = (a: Box, b: Box = a): Box =>
  boxBetween(
    { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) },
    { x: Math.max(a.x + a.width, b.x + b.width) - 1, y: Math.max(a.y + a.height, b.y + b.height) - 1 },
  );

export const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** The square rings round a tile, from the tile itself outward. They may leave the map. */
export function* tilesRound(centre: Tile, farthest: number): Generator<Tile> {
  for (let ring = 0; ring <= farthest; ring++) {
    for (let y = -ring; y <= ring; y++) {
      for (let x = -ring; x <= ring; x += Math.abs(y) === ring ? 1 : 2 * ring)
        yield { x: centre.x + x, y: centre.y + y };
    }
  }
}

/** As the page writes a tile. */
export const tileText = ({ x, y }: Tile): string => `(${x}, ${y})`;
