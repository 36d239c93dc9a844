// Danger: how many enemies can hit each tile. Where the unit can stop, that is once it stands there.
import { areEnemies } from "../model/units/teams.ts";
import { words } from "../wording/index.ts";
import { paints, threatAreas } from "./palette.ts";
import { tableJob, type View } from "./view.ts";

const job = tableJob("danger", (board, unit: number, onProgress) => {
  const table = board.danger(board.unit(unit)?.team ?? 0, (share) => onProgress(share / 2));
  // On its old tile the unit may block an enemy or hold it in a zone, and once it has moved it no longer does.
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
  highlights: ({ table, range, most, fogSide }) => ({
    areas: threatAreas((x, y) => table.at(x, y)),
    labelAt: (x, y) => table.at(x, y) || (range.canStop(x, y) ? "✓" : null),
    legend: [
      { ...paints.threat, chipText: "2", text: threatText(most > 0, fogSide !== undefined) },
      { ...paints.reach, chipText: "✓", text: fogSide === undefined ? words().legend.safe : words().fog.safeLegend },
    ],
  }),
  summary: ({ fogSide }) => (fogSide === undefined ? [] : [words().fog.countsKnown(fogSide)]),
  pieceStyle: (other, _index, { scene, unit, table }) =>
    areEnemies(other, unit, scene) ? {} : { danger: table.at(other.x, other.y) ?? 0 },
};
