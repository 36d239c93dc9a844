// What the enemies could hit on tiles that a unit cannot move to now, where `exposure` has no answer. As there, each
// enemy is asked without those that could step aside. The unit is left out too, since it would have left its tile.
import type { Attacker, Board, Box, FullUnit, OnProgress, Table, Tile, Unit } from "tilereach";
import { grown } from "../geometry/tiles.ts";
import { areEnemies, type Teams, teamOf } from "./teams.ts";

interface Mover {
  index: number;
  /** Rested, and with no zone, which could only hold up another enemy. */
  unit: FullUnit;
}

/** The board with only the other units that stay where they are, and the armed enemies that do not. */
function cleared(board: Board, unit: number, scene: Teams) {
  const own = board.unit(unit) as FullUnit;
  const staying: Unit[] = [];
  const movers: Mover[] = [];
  for (const [index, fields] of board.units().entries()) {
    const other = board.unit(index);
    if (!fields || !other || index === unit) continue;
    const rested = { ...fields, mp: other.mp, size: other.size, mpLeft: undefined, oddDiagonal: undefined };
    if (other.mp === 0 || !areEnemies(other, own, scene)) staying.push(fields);
    else if (other.attack) movers.push({ index, unit: { ...rested, zoc: false } as FullUnit });
  }
  return { team: teamOf(own), still: board.with({ units: staying }), staying, movers };
}

const holds = ({ x, y, width, height }: Box, tile: Tile) =>
  tile.x >= x && tile.y >= y && tile.x < x + width && tile.y < y + height;

/** How many enemies could hit each tile. */
export function dangerOnceLeft(board: Board, unit: number, scene: Teams, onProgress: OnProgress): Table {
  const { team, still, staying, movers } = cleared(board, unit, scene);
  // The solver's time limit holds for one call at a time. This one is refused if the many below would take minutes.
  board.remove(unit).danger(team, (share) => onProgress(share / 3));
  const margin = 2 * Math.max(1, ...movers.map((mover) => mover.unit.size ?? 1));
  // A table is as large as the map, so enemies that are too far apart to be in each other's way share one.
  const groups: { unit: Unit; near: Box }[][] = [];
  for (const [done, mover] of movers.entries()) {
    onProgress((1 + done / movers.length) / 3);
    const near = grown(still.add(mover.unit).range(staying.length).bounds, margin);
    const group = groups.find((others) => !others.some((one) => holds(near, one.unit) || holds(one.near, mover.unit)));
    if (group) group.push({ unit: mover.unit, near });
    else groups.push([{ unit: mover.unit, near }]);
  }
  const table = still.danger(team);
  const ofStaying = table.values.slice();
  for (const [done, group] of groups.entries()) {
    const together = still.with({ units: [...staying, ...group.map((one) => one.unit)] });
    const { values } = together.danger(team, (share) => onProgress((2 + (done + share) / groups.length) / 3));
    for (let at = 0; at < values.length; at++)
      table.values[at] = (table.values[at] as number) + (values[at] as number) - (ofStaying[at] as number);
  }
  return table;
}

/** The enemies that `dangerOnceLeft` counts on a tile, but for one that stands on it. They have no paths. */
export function threatsOnceLeft(board: Board, unit: number, scene: Teams, { x, y }: Tile): Attacker[] {
  const { team, still, staying, movers } = cleared(board, unit, scene);
  const atOnce = board.remove(unit).threats(team, x, y);
  const later = movers.filter(
    (mover) => !atOnce.includes(mover.index) && still.add(mover.unit).threats(team, x, y).includes(staying.length),
  );
  return [
    ...atOnce.map((index): Attacker => ({ unit: index, path: [] })),
    ...later.map(({ index }): Attacker => ({ unit: index, path: [], afterOthers: true })),
  ].filter((attacker) => attacker.unit !== board.unitAt(x, y));
}
