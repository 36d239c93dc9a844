// The programs by language, and the map that they are written for.
import type { Board, Range, Solver } from "tilereach";
import { csharp } from "./csharp.ts";
import { javascript } from "./javascript.ts";
import type { Problem } from "./program.ts";
import { python } from "./python.ts";

export const writers = { JavaScript: javascript, Python: python, "C#": csharp };

export type ProgramLanguage = keyof typeof writers;

const longestSide = 40;
/** The scan recurses once for each MP, and Python stops at 1,000. */
const mostMp = 200;

/** A search that keeps a tile's first visit gets this one wrong. */
export const sampleProblem: Problem = {
  costs: [
    [1, 1, 1, 1, 1],
    [1, 3, 3, 1, 1],
    [1, 1, 1, 1, 1],
    [1, 1, 2, 1, 1],
  ],
  start: { x: 0, y: 1 },
  mp: 9,
};

/** The open map, if it is small and its range follows from whole tile costs and four neighbours alone. */
export function problemOf(solver: Solver, board: Board, range: Range): Problem | undefined {
  const { start, mp, unit } = range;
  if (Math.max(board.width, board.height) > longestSide || mp > mostMp) return undefined;
  const className = board.unit(unit)?.class;
  const isShut = (x: number, y: number) => board.unitAt(x, y) !== null && range.remaining(x, y) === null;
  const costs = Array.from({ length: board.height }, (_, y) =>
    Array.from({ length: board.width }, (_, x) => (isShut(x, y) ? 0 : (board.cost(x, y, className) ?? 0))),
  );
  if (![mp, ...costs.flat()].every(Number.isInteger)) return undefined;
  const map = costs.map((row) => row.map((cost) => (cost === 0 ? "#" : String(cost))));
  const plain = solver.board({ version: 1, map, units: [{ ...start, mp }] });
  return plain.range(0).table() === range.table() ? { costs, start, mp } : undefined;
}
