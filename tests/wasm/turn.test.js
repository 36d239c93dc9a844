// The calls of a game's turn. The native tests check their answers against the reference solver; these check the wrapper.
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScene, gridKinds, load } from "tilereach";
import { HandWrittenBattle, playBattle } from "../bench/battle.js";
import { battlefield, randomBelow, randomMix } from "../bench/maps.js";
import { assertRefused, ground, rowsOf, sceneOf, solver } from "./support.js";

const duel = sceneOf(
  ["111211", "1#1111"],
  [
    { x: 0, y: 0, mp: 3, attack: [1, 2] },
    { x: 1, y: 0, mp: 1 },
    { x: 4, y: 0, mp: 1, team: 1 },
  ],
);

function visited(range, alsoDo = () => {}) {
  const seen = [];
  range.forEach((x, y, remaining) => {
    seen.push([x, y, remaining]);
    alsoDo(seen.length);
  });
  return seen;
}

test("forEach visits what remaining gives, in reading order, whichever solver found it", () => {
  const below = randomBelow();
  for (const grid of gridKinds) {
    const board = solver.board({ ...randomMix(90), grid, rules: { cutCorners: true } });
    for (const mp of [0, 3.5, 7, 8, 15, 16.25, 40, 63, 300]) {
      const range = board.range(0, { x: below(90), y: below(90), mp });
      const all = Array.from({ length: 90 * 90 }, (_, at) => [at % 90, Math.floor(at / 90)]);
      const expected = all.map(([x, y]) => [x, y, range.remaining(x, y)]).filter(([, , left]) => left !== null);
      assert.deepEqual(visited(range), expected, `${grid}, MP ${mp}`);
    }
  }
});

test("forEach goes on rightly when its callback asks other things, or makes the memory grow", async () => {
  const fresh = await load();
  const board = fresh.board(randomMix(40));
  const range = board.range(0);
  const expected = visited(range);
  const interruptions = [
    () => visited(board.range(0, { x: 20, y: 20 })),
    () => visited(board.range(0, { mp: 4.5 })),
    (count) => board.move(0, count % 40, 9).approach(0, [{ x: 5, y: 5 }]),
    (count) => count === 3 && fresh.board(sceneOf(ground(1500))),
  ];
  for (const interrupt of interruptions) assert.deepEqual(visited(range, interrupt), expected);
});

test("a range gives its tiles, its targets and where to attack from, also after later queries", () => {
  const board = solver.board(duel);
  const range = board.range(0);
  board.range(2);
  assert.deepEqual(range.tiles().slice(0, 2), [
    { x: 0, y: 0, remaining: 3, canStop: true },
    { x: 1, y: 0, remaining: 2, canStop: false },
  ]);
  assert.deepEqual([range.targets(), board.range(1).targets()], [[2], []]);
  assert.deepEqual(range.attackFrom(3, 0), [
    { x: 2, y: 0 },
    { x: 2, y: 1 },
  ]);
  assert.deepEqual(range.attackOn(2), [{ x: 2, y: 0 }]);
  assert.deepEqual([range.attackFrom(-1, 0), range.attackFrom(0.5, 0)], [[], []]);
  assertRefused(() => range.attackOn(3), "scene.unknownUnit");
});

test("distances and approach", () => {
  const board = solver.board({ ...duel, terrain: { 2: { cost: 2.25 } } });
  const distances = board.distances(0, [{ x: 3, y: 0 }]);
  assert.deepEqual(
    rowsOf(board, (x, y) => distances.at(x, y)),
    ["4.25 3.25 2.25 0 - 5.25", "5.25 - 3.25 2.25 3.25 4.25"],
  );
  const path = [0, 1, 2].map((x) => ({ x, y: 0 }));
  assert.deepEqual(board.approach(0, [{ x: 3, y: 0 }]), { path, cost: 4.25, turns: 2, arrives: true });
  assert.deepEqual(board.approach(0, [{ x: 0, y: 0 }]), { path: [path[0]], cost: 0, turns: 0, arrives: true });
  assert.equal(board.approach(0, [{ x: 1, y: 1 }]).arrives, false);
  assert.deepEqual([board.approach(0, []), board.remove(2).approach(0)], [null, null]);
  assertRefused(() => board.approach(0, undefined, { ignoreUnit: true }), "scene.unknownField", "options.ignoreUnit");
  assertRefused(() => board.approach(0, undefined, { ignoreUnits: 1 }), "scene.type", "options.ignoreUnits");
  assertRefused(() => board.approach(0, { ignoreUnits: true }), "scene.type", "goals");
  assertRefused(() => board.approach(0, [{ x: 9, y: 0 }]), "scene.offMap", "goals[0]");
  assertRefused(() => board.distances(0, [{ x: 0 }]), "scene.type", "goals[0].y");
  assertRefused(() => board.distances(0), "scene.type", "goals");
  const dear = solver.board(sceneOf(ground(2048, 200), [{ x: 0, y: 0, mp: 9999 }], { terrain: { 1: { cost: 9999 } } }));
  assert.equal(dear.approach(0, [{ x: 2047, y: 199 }]).cost, 9999 * (2047 + 199));
});

test("move and remove refuse what makes no sense", () => {
  const board = solver.board(duel);
  assertRefused(() => board.move(0, 1, 0), "scene.sharedTile", "units[1]");
  assertRefused(() => board.move(0, 6, 0), "scene.offMap");
  assertRefused(() => board.move(0, 1.5, 0), "scene.type", "x");
  assertRefused(() => board.move(3, 2, 0), "scene.unknownUnit");
  assertRefused(() => board.remove(1).range(1), "scene.unknownUnit");
  assertRefused(() => board.remove(1).remove(1), "scene.unknownUnit");
  assert.deepEqual(board.remove(1).move(0, 1, 0).units(), [{ ...duel.units[0], x: 1 }, null, duel.units[2]]);
  assert.deepEqual([board.unit(3), board.unit(-1), board.unit(0.5)], [null, null, null]);
});

test("new units that differ only in some places give the board that a new scene gives", () => {
  const board = solver.board(duel).remove(1);
  const [first, second, third] = duel.units;
  const armies = [
    duel.units,
    [{ ...first, x: 2 }, second, { ...third, y: 1 }],
    [{ ...first, x: 1 }, { ...second, x: 0 }, third],
    [{ ...first, attack: [1, 1] }, second, third],
    [{ x: 0, y: 0, mp: 3 }, second, third],
    [first, { ...second, team: 1 }, third],
  ];
  const answersOf = (one) => [one.units(), one.range(0).table(), one.range(0).targets()];
  for (const units of armies) {
    const expected = answersOf(solver.board({ ...duel, units }));
    for (const base of [board, solver.board(duel)]) assert.deepEqual(answersOf(base.with({ units })), expected);
  }
  const withFirst = (change) => () => solver.board(duel).with({ units: [{ ...first, ...change }, second, third] });
  assertRefused(withFirst({ x: 1 }), "scene.sharedTile");
  assertRefused(withFirst({ x: 6 }), "scene.offMap");
  assertRefused(withFirst({ x: 0.5 }), "scene.type", "units[0].x");
  assertRefused(withFirst({ speed: undefined }), "scene.unknownField");
});

test("a game's own ids and Infinity paint tiles", () => {
  const map = { width: 4, tiles: Uint8Array.of(0, 0, 0, 0) };
  const board = solver.board({ map, terrain: { 0: { cost: 1 }, 7: { cost: 2 } }, units: [{ x: 0, y: 0, mp: 5 }] });
  const tiles = [7, 0, Infinity].map((key, index) => ({ x: index + 1, y: 0, key }));
  assert.equal(board.with({ tiles }).range(0).table(), "5 3 2 -");
  for (const key of [3, "3", Number.NaN])
    assertRefused(() => board.with({ tiles: [{ x: 0, y: 0, key }] }), "scene.unknownTerrain", "tiles[0].key");
  assert.equal(
    solver
      .board({ map: [[1, 1]] })
      .with({ tiles: [{ x: 0, y: 0, key: 3 }] })
      .cost(0, 0),
    3,
  );
  assert.throws(() => solver.board({ map: map.tiles }), /width, tiles/);
});

test("every board of a long, branching game stays as it was", () => {
  const below = randomBelow();
  const scene = battlefield();
  const versions = [{ board: solver.board(scene), units: scene.units }];
  while (versions.length < 6000) {
    const { board, units } = versions[below(400) === 0 ? below(versions.length) : versions.length - 1];
    const [unit, x, y] = [below(40), below(40), below(30)];
    if (!units[unit] || board.unitAt(x, y) !== null) continue;
    const roll = below(500);
    if (roll === 0) board.dispose();
    if (roll === 1) versions.push({ board: board.remove(unit), units: units.with(unit, null) });
    else if (roll === 2) versions.push({ board: board.with({ tiles: [{ x, y, key: board.key(x, y) }] }), units });
    else versions.push({ board: board.move(unit, x, y), units: units.with(unit, { ...units[unit], x, y }) });
  }
  for (let check = 0; check < 200; check++) {
    const { board, units } = versions[below(versions.length)];
    assert.deepEqual(board.units(), units);
    const afresh = solver.board({ ...scene, units: units.filter(Boolean) });
    assert.equal(board.range(units.findIndex(Boolean)).table(), afresh.range(0).table());
  }
});

test("the benchmark's battle is played move for move as a hand-written search plays it", () => {
  const scene = battlefield();
  const log = playBattle(solver.board(scene), scene.units.length);
  assert.deepEqual(log, new HandWrittenBattle(scene).play());
  assert.ok(log.length < 3 * 400, "nobody died");
});

test("a map may be as a game holds it", () => {
  const terrain = { 0: { cost: 1 }, 1: { cost: 2 }, 3: { cost: Infinity } };
  const ids = [0, 1, 0, 3, 0, 0];
  const rows = [ids.slice(0, 3), ids.slice(3)];
  const scenes = [
    ...[ids, Uint8Array.from(ids), Float32Array.from(ids), ids.map(String), rows].map((tiles) =>
      sceneOf({ width: 3, tiles }, undefined, { terrain }),
    ),
    sceneOf({ width: 3, height: 2, tiles: ids }, undefined, { terrain }),
    sceneOf(rows, undefined, { terrain }),
    sceneOf(
      rows.map((row) => Int16Array.from(row)),
      undefined,
      { terrain },
    ),
    sceneOf([
      [1, 2, 1],
      [Infinity, 1, 1],
    ]),
    sceneOf(["121", "111"].with(1, "w11"), [{ x: 0, y: 0, mp: 3, class: "a" }], {
      terrain: { w: { cost: 1 } },
      classes: { a: { costs: { w: Infinity } } },
    }),
  ];
  for (const scene of scenes) {
    assert.equal(solver.board(scene).range(0).table(), "3 1 0\n- 0 -");
    assert.equal(
      solver
        .board(JSON.parse(JSON.stringify(checkScene(scene))))
        .range(0)
        .table(),
      "3 1 0\n- 0 -",
    );
  }
  const flat = (map) => () => solver.board(sceneOf(map, undefined, { terrain }));
  assertRefused(flat({ width: 3, tiles: [0, 1, 2] }), "scene.unknownTerrain", "map.tiles[2]");
  assertRefused(flat({ width: 4, tiles: ids }), "scene.ragged", "map.tiles");
  assertRefused(flat({ width: 0, tiles: ids }), "scene.type", "map.width");
  assertRefused(flat({ width: 3, height: 3, tiles: ids }), "scene.type", "map.height");
  assertRefused(flat({ width: 3 }), "scene.missingField", "map.tiles");
  assertRefused(flat({ width: 3, tiles: [] }), "scene.empty");
  assertRefused(flat({ width: 1, tiles: new Uint8Array(2049) }), "limit.side");
  assertRefused(flat([[0, Number.NaN]]), "scene.type", "map[0][1]");
  assertRefused(() => solver.board(sceneOf([[1, 0]])), "scene.unknownTerrain", "map[0][1]");
  assertRefused(() => solver.board(sceneOf(["1"], [], { terrain: { 1: { cost: -Infinity } } })), "scene.type");
});

test("a board's time limit can be changed, and the boards made from it keep it", () => {
  const scene = sceneOf(ground(400), [{ x: 0, y: 0, mp: 1e6 }], { rules: { lastStep: "anyLeft" } });
  const hasty = solver.board(scene).with({ timeLimit: 1e-9 });
  hasty.dispose();
  for (const board of [hasty, hasty.move(0, 1, 1), hasty.with({ units: scene.units })]) {
    assertRefused(() => board.range(0), "limit.work");
  }
  assert.equal(hasty.with({ timeLimit: Infinity }).range(0).count, 400 * 400);
  assertRefused(() => hasty.with({ timeLimit: 0 }), "scene.type", "timeLimit");
});
