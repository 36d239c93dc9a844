// The same cases that the native tests run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cases, classicTable, classicText, sceneCases } from "../data/index.js";
import { rowsOf, solver } from "./support.js";

test("the classic example reaches 129 tiles by the vector solver, and prints the classic table", () => {
  const range = solver.board(solver.parseMap(classicText).scene).range(0);
  assert.deepEqual([range.count, range.solver], [129, "vector"]);
  assert.equal(range.table("classic").split("\n").slice(0, 25).join("\n"), classicTable);
});

test("scenes give their tables, and every path is legal and leaves the table's MP", () => {
  for (const { name, scene, expect } of sceneCases) {
    const board = solver.board(scene);
    for (const { unit, ...tables } of expect) {
      const range = board.range(unit);
      const actual = (what) => {
        if (what === "remaining") return rowsOf(board, (x, y) => range.remaining(x, y));
        if (what === "stop") return rowsOf(board, (x, y) => range.canStop(x, y));
        if (what === "path" || what === "safestPath") {
          const walked = (path) => path && ["mpLeft", "harm"].map((part) => board.walk(unit, path)[part]).join(":");
          return rowsOf(board, (x, y) => walked(range[`${what}To`](x, y)));
        }
        const table = board[what](what === "danger" || what === "visible" ? (scene.units[unit].team ?? 0) : unit);
        return rowsOf(board, (x, y) => table.at(x, y));
      };
      for (const [what, rows] of Object.entries(tables)) assert.deepEqual(actual(what), rows, `${name}: ${what}`);
      const afterWalking = (path) => {
        const walk = path && board.walk(unit, path);
        return walk && !walk.illegal ? walk.mpLeft : null;
      };
      assert.deepEqual(
        rowsOf(board, (x, y) => afterWalking(range.pathTo(x, y))),
        actual("remaining"),
        name,
      );
    }
  }
});

test("a unit that follows approach rests on the right tile after the right number of turns", () => {
  for (const { name, scene, goals, options, ends, turns, arrives } of cases("approach")) {
    let board = solver.board(scene);
    const promised = board.approach(0, goals, options);
    if (arrives !== undefined) assert.deepEqual([promised.arrives, promised.turns], [arrives, turns], name);
    for (let turn = 0; turn <= turns; turn++) {
      const { path } = board.approach(0, goals, options);
      assert.ok(board.walk(0, path).canStop, name);
      assert.equal(path.length > 1, turn < turns, name);
      board = board.move(0, path.at(-1).x, path.at(-1).y);
    }
    const { x, y } = board.unit(0);
    assert.ok(ends.includes(`${x},${y}`), name);
  }
});
