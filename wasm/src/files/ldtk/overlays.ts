// The layers of an LDtk level that add walls or heights to the one that is its map.
import type { Scene } from "../../schema/scene.ts";
import type { Chooser } from "../choices.ts";
import { chooseHeights, heightOf } from "../pricing.ts";
import { isWallLayer } from "../vocabulary.ts";
import { countsOf, type WallLayers } from "../wall-layers.ts";
import type { Layer } from "./project.ts";

/** Each takes a pass over the map, however few tiles it has. The rest are left out. */
const mostOverlays = 16;

/** A value for each cell of `grid`: an IntGrid value, or a number for a tile. `undefined` if the layer does not fit. */
function valuesOn(grid: Layer, layer: Layer): number[] | undefined {
  const sizeOf = (one: Layer) => [one.__gridSize, one.__cWid, one.__cHei].join();
  if (sizeOf(layer) !== sizeOf(grid)) return undefined;
  const own = layer.__type === "IntGrid" ? layer.intGridCsv : [];
  const values = new Array<number>(grid.intGridCsv.length).fill(0);
  const put = (x: number, y: number, value: number) => {
    const column = Math.round((x + layer.__pxTotalOffsetX - grid.__pxTotalOffsetX) / grid.__gridSize);
    const row = Math.round((y + layer.__pxTotalOffsetY - grid.__pxTotalOffsetY) / grid.__gridSize);
    if (column >= 0 && row >= 0 && column < grid.__cWid && row < grid.__cHei)
      values[row * grid.__cWid + column] = value;
  };
  for (const [at, value] of own.entries())
    if (value)
      put((at % grid.__cWid) * grid.__gridSize, Math.floor(at / grid.__cWid) * grid.__gridSize, Number(value) || 0);
  for (const { px, src } of layer.gridTiles) put(px[0], px[1], 1 + src[0] + src[1] * 2 ** 16);
  return values.some(Boolean) ? values : undefined;
}

/** For each layer that is named for walls, whether it blocks each cell of `grid`. */
export function wallsOver(
  grid: Layer,
  layers: readonly Layer[],
  wallLayers: WallLayers,
  nameOf: (layer: Layer, value: number) => string | undefined,
): Map<Layer, boolean[]> {
  const walls = new Map<Layer, boolean[]>();
  for (const layer of layers.filter((one) => one !== grid && isWallLayer(one.__identifier)).slice(0, mostOverlays)) {
    const values = valuesOn(grid, layer);
    if (!values) continue;
    const roleOf = wallLayers.rolesOn(layer.__identifier, countsOf(values), values.length, (value) =>
      nameOf(layer, value),
    );
    walls.set(
      layer,
      values.map((value) => value !== 0 && roleOf(value) === "wall"),
    );
  }
  return walls;
}

/** The values of an IntGrid layer that is named for heights. */
export function heightsOver(
  grid: Layer,
  layers: readonly Layer[],
  chooser: Chooser,
): { layer: Layer; heights: Scene["heights"] } | undefined {
  const others = layers.filter((one) => one !== grid && one.intGridCsv.some(Boolean));
  const name = chooseHeights(
    chooser,
    others.map(({ __identifier }) => __identifier),
    [grid.__identifier],
  );
  const layer = others.find(({ __identifier }) => __identifier === name);
  const values = layer && valuesOn(grid, layer)?.map(heightOf);
  const rowOf = (_: unknown, y: number) => values?.slice(y * grid.__cWid, (y + 1) * grid.__cWid) ?? [];
  return layer && values && { layer, heights: Array.from({ length: grid.__cHei }, rowOf) };
}
