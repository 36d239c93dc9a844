// The package's functions, and their answers to bad input.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, ground, sceneOf, solver } from "./support.js";

const pair = [
  { x: 0, y: 0, mp: 3 },
  { x: 3, y: 0, mp: 3, team: 1 },
];

test("reading off the map gives null", () => {
  const board = solver.board(sceneOf(ground(2)));
  const range = board.range(0);
  for (const [x, y] of [
    [-1, 0],
    [0, 2],
    [2, 0],
    [0.5, 0],
    [Number.NaN, 0],
    [2 ** 32, 0],
  ]) {
    const readings = [
      board.cost(x, y),
      board.key(x, y),
      board.unitAt(x, y),
      range.remaining(x, y),
      range.pathTo(x, y),
      board.turns(0).at(x, y),
      board.route(0, x, y),
    ];
    assert.deepEqual(readings, new Array(7).fill(null));
    assert.equal(range.canStop(x, y), false);
  }
});

test("a what-if may give any of x, y and mp, and mp replaces mpLeft", () => {
  const board = solver.board(sceneOf(ground(4, 2), [{ ...pair[0], mpLeft: 1 }, pair[1]]));
  assert.equal(board.range(0).table(), "1 0 - -\n0 - - -");
  assert.equal(board.range(0, { y: 1 }).table(), "0 - - -\n1 0 - -");
  assert.equal(board.range(0, { x: 2, mp: 2 }).table(), "0 1 2 -\n- 0 1 0");
  assertRefused(() => board.range(0, { x: 3 }), "scene.sharedTile");
  assertRefused(() => board.range(0, { x: 4 }), "scene.offMap");
  assertRefused(() => board.range(0, { x: 0.5 }), "scene.type", "whatIf.x");
  assertRefused(() => board.range(0, { mp: Number.NaN }), "scene.type", "whatIf.mp");
  assertRefused(() => board.range(0, { mp: 0.001 }), "scene.decimals");
  assertRefused(() => board.range(0, { mp: -1 }), "scene.range");
  assertRefused(() => board.range(2), "scene.unknownUnit");
});

test("boards and ranges are values", () => {
  const scene = sceneOf([["1", "1", "1", "1"]], structuredClone(pair));
  const board = solver.board(scene);
  const range = board.range(0);
  scene.map[0][1] = "9";
  scene.units[0].mp = 0;
  const changed = board.with({ units: [pair[0]], tiles: [{ x: 1, y: 0, key: "0.5" }] });
  board.dispose();
  assert.equal(changed.range(0).table(), "  3 2.5 1.5 0.5");
  assert.equal(
    board
      .with({ units: [pair[1]] })
      .range(0)
      .table(),
    "0 1 2 3",
  );
  assert.equal(range.table(), "3 2 1 -");
  assert.equal(range.pathTo(2, 0).length, 3);
  assertRefused(() => board.with({ tiles: [{ x: 4, y: 0, key: "1" }] }), "scene.offMap");
  assertRefused(() => board.with({ tiles: [{ x: 0, y: 0, key: "?" }] }), "scene.unknownTerrain");
});

test("a path's first illegal step is named", () => {
  const board = solver.board(sceneOf(["1191", "1#11"], pair));
  const illegal = (...tiles) =>
    board.walk(
      0,
      tiles.map(([x, y]) => ({ x, y })),
    ).illegal;
  assert.deepEqual(illegal([1, 0]), { index: 0, reason: "notAtStart" });
  assert.deepEqual(illegal([0, 0], [2, 0]), { index: 1, reason: "notAdjacent" });
  assert.deepEqual(illegal([0, 0], [0, 1], [1, 1]), { index: 2, reason: "impassable" });
  assert.deepEqual(illegal([0, 0], [1, 0], [2, 0]), { index: 2, reason: "shortOfMp" });
});

test("a scene that makes no sense is refused by its field, and the module goes on", () => {
  const unit = (change) => sceneOf(["11"], [{ x: 0, y: 0, mp: 1, ...change }]);
  const having = (rest) => sceneOf(["11"], undefined, rest);
  const refusals = [
    [null, "scene.type", "scene"],
    [{ version: 1 }, "scene.missingField", "map"],
    [having({ version: 2 }), "scene.newer", "2"],
    [having({ grid: "hex" }), "scene.type", "grid"],
    [having({ constructor: 1 }), "scene.unknownField", "constructor"],
    [having({ rules: { zone: "stop" } }), "scene.unknownField", "rules.zone"],
    [having({ rules: { diagonalCost: 2.01 } }), "scene.range", "rules.diagonalCost"],
    [having({ terrain: { 1: { cost: 1.005 } } }), "scene.decimals", "terrain.1.cost"],
    [sceneOf([]), "scene.empty"],
    [sceneOf(["11", "1"]), "scene.ragged", "map[1]"],
    [sceneOf(["1?"]), "scene.unknownTerrain", "map[0][1]"],
    [sceneOf([["1", 1]]), "scene.type", "map[0][1]"],
    [sceneOf(["11"], [pair[0], pair[0]]), "scene.sharedTile", "units[1]"],
    [unit({ x: 2 ** 32 }), "scene.offMap", "units[0]"],
    [unit({ class: "toString" }), "scene.unknownClass", "units[0].class"],
    [unit({ attack: [2, 1] }), "scene.range", "units[0].attack"],
    [unit({ mp: "1" }), "scene.type", "units[0].mp"],
  ];
  for (const [scene, code, field] of refusals) assertRefused(() => solver.board(scene), code, field);
  assert.equal(solver.board({ ...unit(), version: undefined }).range(0).count, 2);
});

test("a mistyped option is refused by its name", () => {
  assertRefused(() => solver.parseMap("01", { zro: "wall" }), "scene.unknownField", "zro");
  assertRefused(() => solver.parseMap("01", null), "scene.type");
  assertRefused(() => solver.board(sceneOf(["1"])).with({ rules: {} }), "scene.unknownField", "rules");
});

test("columns are counted in code points", () => {
  assert.throws(() => solver.parseMap("🌲,草,山\n🌲,,山"), { code: "text.emptyCell", line: 2, column: 3 });
});

test("keys such as __proto__ are ordinary", () => {
  const json = `{"version": 1, "map": [["1", "__proto__", "constructor"]],
    "terrain": {"__proto__": {"cost": 2}, "constructor": {"cost": 3}},
    "classes": {"__proto__": {"costs": {"__proto__": 1}}}, "units": [{"x": 0, "y": 0, "mp": 4, "class": "__proto__"}]}`;
  const board = solver.board(JSON.parse(json));
  assert.deepEqual([board.cost(1, 0), board.range(0).table()], [2, "4 3 0"]);
});

test("long work reports progress, and can be cancelled or thrown out of", () => {
  const board = solver.board(sceneOf(ground(300), [{ x: 0, y: 0, mp: 9 }]));
  const shares = [];
  assert.equal(board.mobility(0, (share) => shares.push(share)).at(150, 150), 181);
  assert.ok(shares.length > 1 && shares.every((share, index) => share > (shares[index - 1] ?? 0) && share <= 1));
  assertRefused(() => board.mobility(0, () => false), "cancelled");
  assert.throws(() => board.mobility(0, () => assert.fail("mine")), /mine/);
  assert.equal(board.mobility(0, () => board.dispose()).at(150, 150), 181);
});

test("a pause in the progress callback is not taken for slow work", () => {
  const board = solver.board(sceneOf(ground(300), [{ x: 0, y: 0, mp: 30 }]));
  let calls = 0;
  const mobility = board.mobility(0, () => {
    if (calls++ === 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2500);
  });
  assert.ok(calls > 20, `${calls} calls`);
  assert.equal(mobility.at(150, 150), 2 * 30 * 31 + 1);
});
