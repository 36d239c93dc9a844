// The module's side of a player's and a designer's questions. tests/core checks the answers against brute force.
import assert from "node:assert/strict";
import { test } from "node:test";
import { compareRanges } from "tilereach";
import { assertRefused, ground, rowsOf, sceneOf, solver } from "./support.js";

const tableOf = (board, table) => rowsOf(board, (x, y) => table.at(x, y));
const orc = { x: 0, y: 0, mp: 5, team: 1, attack: [1, 1] };

test("a unit shields an ally by standing in the way", () => {
  const board = solver.board(sceneOf(["111111", "##11##"], [{ x: 2, y: 1, mp: 2 }, orc, { x: 5, y: 0, mp: 0 }]));
  assert.deepEqual(tableOf(board, board.exposure(0, { of: 2 })), ["- 0 0 0 - -", "- - 1 1 - -"]);
  assert.deepEqual(board.move(0, 2, 0).attackers(0), [
    {
      unit: 1,
      path: [
        { x: 0, y: 0 },
        { x: 1, y: 0 },
      ],
    },
  ]);
  assertRefused(() => board.exposure(0, { of: 3 }), "scene.unknownUnit");
  assertRefused(() => board.exposure(0, { of: "2" }), "scene.type", "of");
});

test("an attacker that needs another to step aside says so", () => {
  const archer = { x: 3, y: 0, mp: 1, team: 1, attack: [2, 2] };
  const board = solver.board(sceneOf(["11111"], [{ x: 0, y: 0, mp: 0 }, { x: 2, y: 0, mp: 2, team: 1 }, archer]));
  const path = [3, 2].map((x) => ({ x, y: 0 }));
  assert.deepEqual(board.attackers(0), [{ unit: 2, path, afterOthers: true }]);
  assert.deepEqual(board.remove(1).attackers(0), [{ unit: 2, path }]);
  assert.deepEqual([board.threats(0, 0, 0), board.threats(0, 0, 0, { anyOrder: true })], [[], [2]]);
  assert.deepEqual([board.danger(0).at(0, 0), board.danger(0, { anyOrder: true }).at(0, 0)], [0, 1]);
});

test("the front looks past a guard unless units block, and counts all of a large unit's tiles", () => {
  const units = [
    { x: 0, y: 0, mp: 1, size: 2 },
    { x: 5, y: 1, mp: 0, team: 1 },
  ];
  const board = solver.board(sceneOf(["111111", "111111"], units));
  const objectives = [
    { x: 1, y: 1 },
    { x: 5, y: 1 },
  ];
  assert.deepEqual(board.front(objectives).arrivals, [
    [0, null],
    [4, 0],
  ]);
  assert.deepEqual(board.front(objectives, { unitsBlock: true }).arrivals, [
    [0, null],
    [null, 0],
  ]);
  assertRefused(() => board.front([], { unitBlock: true }), "scene.unknownField", "options.unitBlock");
});

test("the front names the first team on each tile, and each team's turns to an objective", () => {
  const board = solver.board(
    sceneOf(
      ["11111#1"],
      [
        { x: 0, y: 0, mp: 1, team: 7 },
        { x: 4, y: 0, mp: 1, team: -2 },
      ],
    ),
  );
  const { teams, first, turns, arrivals } = board.front([
    { x: 1, y: 0 },
    { x: 6, y: 0 },
  ]);
  assert.deepEqual(
    [teams, tableOf(board, first), tableOf(board, turns)],
    [[-2, 7], ["1 1 2 0 0 - -"], ["0 1 2 1 0 - -"]],
  );
  assert.deepEqual(arrivals, [
    [3, 1],
    [null, null],
  ]);
  assert.deepEqual(tableOf(board, board.unreachable(0)), ["0 0 0 0 0 - 1"]);
  assertRefused(() => board.front([{ x: 9, y: 0 }]), "scene.offMap");
});

test("two ranges are compared tile by tile", () => {
  const board = solver.board(sceneOf(["1111"], [{ x: 1, y: 0, mp: 2 }]));
  const edited = board.with({ tiles: [{ x: 2, y: 0, key: "2" }] });
  assert.deepEqual(compareRanges(board.range(0), edited.range(0)), {
    gained: 0,
    lost: 1,
    changes: [
      { x: 2, y: 0, before: 1, after: 0 },
      { x: 3, y: 0, before: 0, after: null },
    ],
  });
});

test("each long question can be cancelled", () => {
  const board = solver.board(
    sceneOf(ground(300), [
      { x: 9, y: 9, mp: 60 },
      { ...orc, mp: 90 },
    ]),
  );
  const stop = () => false;
  assertRefused(() => board.exposure(0, {}, stop), "cancelled");
  assertRefused(() => board.front([], stop), "cancelled");
  assertRefused(() => board.front([], { unitsBlock: true }, stop), "cancelled");
  assertRefused(() => board.chokePoints(0, stop), "cancelled");
  assertRefused(() => board.unreachable(0, stop), "cancelled");
});
