// Small levels of each kind, in code and from editors, open whole.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cases } from "../data/index.js";
import { rowsOf } from "../wasm/support.js";
import { open, solver } from "./support.js";

for (const { name, text, files, classCosts = {}, traits = [], notice, ...wanted } of cases("levels", "more-levels")) {
  test(name, async () => {
    const { scene, notices } = await open(files ?? { level: text });
    const board = solver.board(scene);
    const costsOf = (className) => rowsOf(board, (x, y) => board.cost(x, y, className));
    const teams = scene.units.map(({ team = 0 }) => team);
    const read = {
      costs: costsOf(),
      grid: scene.grid,
      heights: rowsOf(board, (x, y) => scene.heights?.[y][x]),
      units: scene.units.map(({ x, y }) => [x, y]),
      sides: teams.map((team) => [...new Set(teams)].indexOf(team)),
    };
    for (const [part, value] of Object.entries(wanted)) assert.deepEqual(read[part], value, part);
    const classNamed = (lower) => Object.keys(scene.classes).find((one) => one.toLowerCase() === lower.toLowerCase());
    for (const [className, rows] of Object.entries(classCosts)) assert.deepEqual(costsOf(classNamed(className)), rows);
    for (const [unit, own] of traits.entries())
      assert.partialDeepStrictEqual({ ...scene.units[unit], ...board.unit(unit) }, own);
    if (notice) assert.notEqual(notices.length, 0);
  });
}
