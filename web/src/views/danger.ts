// Danger: how many enemies can hit each tile. Where the unit can stop, that is once it stands there.
import { geometryOf } from "../model/geometry/geometry.ts";
import { coveredTiles } from "../model/units/footprint.ts";
import { areEnemies } from "../model/units/teams.ts";
import { words } from "../wording/index.ts";
import { paints, threatAreas } from "./palette.ts";
import { tableJob, type View } from "./view.ts";

const job = tableJob("danger", (board, unit: number, onProgress) => {
  // On any other tile the unit no longer blocks from this one.
  const left = board.remove(unit);
  const table = left.danger(board.unit(unit)?.team ?? 0, { anyOrder: true }, (share) => onProgress(share / 2));
  const { values } = board.exposure(unit, {}, (share) => onProgress(0.5 + share / 2));
  for (let index = 0; index < values.length; index++)
    if ((values[index] as number) >= 0) table.values[index] = values[index] as number;
  return table;
});

function threatText(isAny: boolean, isInFog: boolean): string {
  const { enemies, noEnemies } = isInFog ? words().fog : words().legend;
  return isAny ? enemies : noEnemies;
}

export const danger: View = {
  job,
  highlights: ({ table, range, most, fogSide, isOutdated }) => ({
    areas: threatAreas((x, y) => table.at(x, y)),
    labelAt: (x, y) => table.at(x, y) || (range.canStop(x, y) && !isOutdated ? "✓" : null),
    legend: [
      { ...paints.threat, chipText: "2", text: threatText(most > 0, fogSide !== undefined) },
      { ...paints.reach, chipText: "✓", text: fogSide === undefined ? words().legend.safe : words().fog.safeLegend },
    ],
  }),
  summary: ({ fogSide }) => (fogSide === undefined ? [] : [words().fog.countsKnown(fogSide)]),
  pieceStyle(other, index, { scene, unit, range, table }) {
    if (areEnemies(other, unit, scene)) return {};
    // The selected unit's count is for all its tiles already.
    const tiles = index === range.unit ? [other] : coveredTiles(geometryOf(scene.grid), other);
    return { danger: Math.max(...tiles.map(({ x, y }) => table.at(x, y) ?? 0)) };
  },
};
