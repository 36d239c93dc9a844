// Classes, sides and fog, and the calls that play a whole battle.
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScene, limits } from "tilereach";
import { assertRefused, ground, sceneOf, solver } from "./support.js";

const row = (...xs) => xs.map((x) => ({ x, y: 0 }));
const classes = { gun: { mp: 3, attack: [2, 3], indirect: true, vision: 2, climb: 1 }, bare: {} };
const boardOf = (units, rest = {}) => solver.board(sceneOf(["11111111"], units, { classes, ...rest }));

test("unit gives the class's traits, and units gives each one's own fields", () => {
  const own = { x: 0, y: 0, class: "gun", vision: null, mp: 4, id: "ash" };
  const board = boardOf([own]);
  assert.deepEqual(board.units(), [own]);
  assert.deepEqual(board.unit(0), {
    x: 0,
    y: 0,
    class: "gun",
    mp: 4,
    id: "ash",
    attack: [2, 3],
    indirect: true,
    climb: 1,
  });
  board.unit(0).attack[0] = 0;
  assert.deepEqual(board.unit(0).attack, [2, 3]);
  const updated = board.update(0, { mp: undefined, vision: undefined, attack: null, x: 2 });
  assert.deepEqual(updated.units(), [{ x: 2, y: 0, class: "gun", id: "ash", attack: null }]);
  assert.deepEqual([updated.range(0).table(), updated.visible(0).values.join("")], ["1 2 3 2 1 0 - -", "11111000"]);
});

test("a recruit takes the next index, and a saved army keeps every index", () => {
  const first = boardOf([
    { x: 0, y: 0, mp: 1, id: "a" },
    { x: 1, y: 0, mp: 1, id: "b" },
  ]);
  const board = first.remove(0).add({ x: 0, y: 0, class: "gun", team: 1, id: "a" });
  assert.deepEqual(
    [board.unitWithId("a"), board.unitWithId("c"), board.unitsOf(0), board.unitsOf(1)],
    [2, null, [1], [2]],
  );
  const saved = JSON.parse(JSON.stringify(board.units()));
  for (const again of [first.with({ units: saved }), boardOf(saved)]) {
    assert.deepEqual(again.units(), board.units());
    assertRefused(() => again.range(0), "scene.unknownUnit");
  }
});

test("artillery that has travelled hits nothing until its new turn, and is still a danger", () => {
  const before = boardOf([
    { x: 0, y: 0, class: "gun" },
    { x: 3, y: 0, mp: 1, team: 1 },
  ]);
  assert.deepEqual(before.travel(0, row(0)).board.range(0).targets(), [1]);
  const { board, path, illegal } = before.travel(0, row(0, 1));
  assert.deepEqual(
    [path, illegal, board.units()[0]],
    [row(0, 1), null, { x: 1, y: 0, class: "gun", mpLeft: 2, moved: true }],
  );
  assert.deepEqual([board.range(0).targets(), board.threats(1, 3, 0), board.attackers(1).length], [[], [0], 1]);
  assert.deepEqual([board.newTurn(1).range(0).targets(), board.newTurn(0).range(0).targets()], [[], [1]]);
  assert.deepEqual(board.newTurn(0).units()[0], { x: 1, y: 0, class: "gun" });
});

test("a path into a hidden enemy is an ambush, and one that is only too long is not", () => {
  const board = boardOf([
    { x: 0, y: 0, mp: 5, vision: 1 },
    { x: 2, y: 0, mp: 1, vision: 0 },
    { x: 3, y: 0, mp: 1, team: 1 },
  ]);
  const planned = board.seenBy(0).range(0).pathTo(5, 0);
  const ambush = board.travel(0, planned);
  assert.deepEqual(
    [ambush.path, ambush.illegal, ambush.board.unit(0).mpLeft],
    [row(0, 1), { index: 3, reason: "blocked" }, 0],
  );
  const tired = board.remove(2).update(0, { mp: 2 }).travel(0, planned);
  assert.deepEqual([tired.path, tired.illegal.reason, tired.board.unit(0).mpLeft], [row(0, 1), "shortOfMp", 1]);
});

test("a door opens with a new list of edges, and crossings follow changed tiles", () => {
  const edgeKinds = { door: { cost: null }, shore: { stops: true } };
  const crossings = [{ kind: "shore", from: ["1"], to: ["2"] }];
  const open = boardOf([{ x: 0, y: 0, mp: 4 }], { edgeKinds, crossings });
  const shut = open.with({ edges: [{ kind: "door", from: { x: 1, y: 0 }, to: { x: 2, y: 0 } }] });
  const flooded = shut.with({ edges: [], tiles: [{ x: 1, y: 0, key: 2 }] });
  assert.deepEqual(
    [open, shut, flooded].map((board) => board.range(0).count),
    [5, 2, 2],
  );
  assert.equal(flooded.range(0).remaining(1, 0), 0);
});

test("a what-if takes any trait, a reached tile or a unit", () => {
  const board = boardOf([
    { x: 0, y: 0, mp: 1, id: "a" },
    { x: 3, y: 0, class: "gun", team: 1, mpLeft: 1, id: "b" },
  ]);
  assert.deepEqual(board.range(0, { attack: [2, 2] }).targets(), [1]);
  assert.deepEqual(board.range(1, { attack: null }).targets(), []);
  assert.equal(board.range(0, { passEnemies: true, mp: 9, mpLeft: 4 }).table(), "4 3 2 1 0 - - -");
  assert.equal(board.range(1, { mp: 2, size: 1 }).mp, 2);
  assert.deepEqual(board.range(0, board.range(0).tiles()[1]).start, { x: 1, y: 0 });
  assert.equal(board.range(1, board.unit(1)).table(), board.range(1).table());
  assert.equal(board.range(0, { ...board.unit(1), x: 1 }).table(), "0 1 0 - - - - -");
});

test("forEachStep gives the tile before each in its path, whatever the callback asks", () => {
  const terrain = { t: { cost: 1, harm: 1 } };
  const board = solver.board(sceneOf(["1t11", "1121", "t111"], [{ x: 0, y: 0, mp: 5 }], { terrain }));
  const range = board.range(0);
  let visits = 0;
  range.forEachStep((x, y, remaining, fromX, fromY) => {
    board.range(0, { mp: 1 }).forEachStep(() => {});
    const path = range.pathTo(x, y);
    assert.deepEqual([remaining, { x: fromX, y: fromY }], [range.remaining(x, y), path.at(-2) ?? path[0]]);
    visits++;
  });
  assert.equal(visits, range.count);
});

test("a number within a billionth of a hundredth is that hundredth", () => {
  const board = solver.board({
    map: [[0.1 + 0.2, 0.1 + 0.2]],
    heights: [[0, 0.1 + 0.2]],
    units: [{ x: 0, y: 0, mp: 0.1 * 6 }],
  });
  assert.deepEqual(
    [board.unit(0).mp, board.range(0).table(), board.range(0, { mp: 1 - 0.7 }).count],
    [0.6, "0.6 0.3", 2],
  );
  assert.equal(board.range(0, { mp: 0.3 - 0.1 - 0.2 }).mp, 0);
  assertRefused(() => board.range(0, { mp: 0.300001 }), "scene.decimals", "whatIf.mp");
});

test("bad values in a scene are refused, naming the field", () => {
  const unit = { x: 0, y: 0, mp: 1 };
  const crossing = { kind: "shore", from: ["1"], to: ["2"] };
  const edgeKinds = { shore: {} };
  const many = (count, item) => new Array(count).fill(item);
  for (const [change, code, field] of [
    [{ units: [{ x: 0, y: 0 }] }, "scene.missingField", "units[0].mp"],
    [{ units: [{ x: 0, y: 0, class: "bare" }] }, "scene.missingField", "units[0].mp"],
    [{ units: [{ x: 0, y: 0, class: "toString" }] }, "scene.unknownClass", "units[0].class"],
    [
      {
        units: [
          { ...unit, id: "a" },
          { ...unit, x: 1, id: "a" },
        ],
      },
      "scene.sharedId",
      "units[1].id",
    ],
    [{ units: [{ ...unit, id: 1 }] }, "scene.type", "units[0].id"],
    [{ units: [{ ...unit, attack: many(limits.weapons + 1, [1, 1]) }] }, "scene.type", "units[0].attack"],
    [{ units: [{ ...unit, attack: [] }] }, "scene.type", "units[0].attack"],
    [
      {
        units: [
          {
            ...unit,
            attack: [
              [1, 1],
              [3, 2],
            ],
          },
        ],
      },
      "scene.range",
      "units[0].attack[1][1]",
    ],
    [{ units: [{ ...unit, attack: [[1, 1], 2] }] }, "scene.type", "units[0].attack[1]"],
    [{ units: [{ ...unit, vision: 2 ** 31 - 1 }] }, "scene.range", "units[0].vision"],
    [{ units: [{ ...unit, size: null }] }, "scene.type", "units[0].size"],
    [{ classes: { a: { size: 9 } } }, "scene.range", "classes.a.size"],
    [{ classes: { a: { size: 2 } }, units: [{ ...unit, class: "a" }] }, "scene.offMap", "units[0]"],
    [{ classes: { a: { terrain: { 1: { harm: -1 } } } } }, "scene.range", "classes.a.terrain.1.harm"],
    [{ classes: { a: { terrain: { 1: { cost: 2 } } } } }, "scene.unknownField", "classes.a.terrain.1.cost"],
    [{ classes: { a: { terrain: { forest: {} } } } }, "scene.unknownTerrain", "classes.a.terrain"],
    [{ terrain: { 1: { cost: 1, harm: 0.5 } } }, "scene.type", "terrain.1.harm"],
    [{ teams: { red: {} } }, "scene.type", "teams.red"],
    [{ teams: { 1: { side: "0" } } }, "scene.type", "teams.1.side"],
    [{ teams: { ...many(limits.teams + 1, {}) } }, "limit.teams", "256"],
    [{ crossings: [crossing] }, "scene.unknownEdgeKind", "crossings[0].kind"],
    [{ edgeKinds, crossings: [{ ...crossing, to: ["sea"] }] }, "scene.unknownTerrain", "crossings[0].to"],
    [{ edgeKinds, crossings: [{ ...crossing, to: many(limits.terrains + 1, "1") }] }, "scene.type", "crossings[0].to"],
    [{ edgeKinds, crossings: many(limits.crossings + 1, crossing) }, "limit.crossings", "64"],
  ]) {
    assertRefused(() => boardOf([unit], change), code, field);
  }
  assertRefused(() => checkScene(sceneOf(["1"], [{ x: 0, y: 0 }])), "scene.missingField", "units[0].mp");
});

test("an unknown option or an argument of the wrong type is refused, and changes nothing", () => {
  const board = boardOf([
    { x: 0, y: 0, mp: 2, id: "a" },
    { x: 5, y: 0, mp: 2 },
  ]);
  const range = board.range(0);
  for (const [call, code, field] of [
    [() => board.range(0, { MP: 3 }), "scene.unknownField", "whatIf.MP"],
    [() => board.range(0, 3), "scene.type", "whatIf"],
    [() => board.range(0, { mpLeft: -1 }), "scene.range", "whatIf.mpLeft"],
    [() => board.range(0, { size: 9 }), "scene.range", "whatIf.size"],
    [() => board.range(0, { x: 5, zoc: false }), "scene.sharedTile", "whatIf"],
    [() => board.range(2, { zoc: false }), "scene.unknownUnit", "2"],
    [() => range.targets({ ally: true }), "scene.unknownField", "options.ally"],
    [() => range.targets({ here: 1 }), "scene.type", "options.here"],
    [() => range.targets(true), "scene.type", "options"],
    [() => board.exposure(0, { off: 1 }), "scene.unknownField", "options.off"],
    [() => board.with({ edge: [] }), "scene.unknownField", "change.edge"],
    [
      () => board.with({ edges: [{ kind: "door", from: range.start, to: { x: 1, y: 0 } }] }),
      "scene.unknownEdgeKind",
      "edges[0]",
    ],
    [() => range.remaining("1", 0), "scene.type", "x"],
    [() => range.pathTo({ x: 1, y: 0 }), "scene.type", "x"],
    [() => range.safestPathTo(1), "scene.type", "y"],
    [() => board.key("1", 0), "scene.type", "x"],
    [() => board.sight(0).at(0, null), "scene.type", "y"],
    [() => board.unit("a"), "scene.type", "index"],
    [() => board.unitWithId(0), "scene.type", "id"],
    [() => range.forEach(), "scene.type", "visit"],
    [() => range.forEachStep(null), "scene.type", "visit"],
    [() => board.visible(0, {}), "scene.type", "onProgress"],
    [() => board.seenBy("0"), "scene.type", "team"],
    [() => board.newTurn(), "scene.type", "team"],
    [() => board.travel(0, null), "scene.type", "path"],
    [() => board.travel(7, []), "scene.unknownUnit", "7"],
    [() => board.update(0, null), "scene.type", "fields"],
    [() => board.update(0, { hp: 3 }), "scene.unknownField", "units[0].hp"],
    [() => board.update(0, { mp: undefined }), "scene.missingField", "units[0].mp"],
    [() => board.update(1, { id: "a" }), "scene.sharedId", "units[1].id"],
    [() => board.remove(1).update(1, {}), "scene.unknownUnit", "1"],
    [() => board.add({ x: 5, y: 0, mp: 1 }), "scene.sharedTile", "units[2]"],
    [() => board.add(null), "scene.type", "units[2]"],
  ]) {
    assertRefused(call, code, field);
  }
  assert.equal(board.range(0).table(), "2 1 0 - - - - -");
  const army = Array.from({ length: limits.units }, (_, at) => ({ x: at % 50, y: Math.floor(at / 50), mp: 1 }));
  assertRefused(() => solver.board(sceneOf(ground(50), army)).add({ x: 49, y: 49, mp: 1 }), "limit.units");
});

test("every board of a long battle answers as a new one with its units, also once it has been made again", () => {
  let seed = 1;
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const rest = { grid: "square8", rules: { secondDiagonal: 1, zoc: "stop" }, classes, teams: { 2: { side: 0 } } };
  const recruit = () => ({ x: below(16), y: below(16), class: "gun", team: below(3) });
  const boards = [solver.board(sceneOf(ground(16), [recruit()], rest))];
  const answers = (board) => {
    const alive = [0, 1, 2].flatMap((team) => board.unitsOf(team).slice(-2));
    return [board.units(), alive.map((unit) => [board.range(unit).table(), board.range(unit).targets()])];
  };
  const expected = [answers(boards[0])];
  while (boards.length < 600) {
    const board = boards.at(below(8) === 0 ? -1 - below(Math.min(boards.length, 4)) : -1);
    const [unit, fresh, roll] = [below(board.units().length), recruit(), below(40)];
    if (roll < 12 ? board.unitAt(fresh.x, fresh.y) !== null : !board.unit(unit)) continue;
    const travelled = () => {
      const tiles = board.range(unit).tiles();
      const { x, y } = tiles[below(tiles.length)];
      return board.travel(unit, board.range(unit).pathTo(x, y)).board;
    };
    const next =
      roll < 10
        ? board.add(fresh)
        : roll < 12
          ? board.newTurn(fresh.team)
          : roll < 13
            ? board.remove(unit)
            : roll < 14
              ? board.seenBy(fresh.team)
              : roll < 15
                ? board.with({ edges: [] })
                : roll < 22
                  ? board.update(unit, { team: fresh.team, mp: [undefined, 5][below(2)] })
                  : travelled();
    boards.push(next);
    expected.push(answers(solver.board(sceneOf(ground(16), next.units(), rest))));
    assert.deepEqual(answers(next), expected.at(-1));
  }
  assert.ok(boards.at(-1).units().length > 70);
  for (const board of boards) board.dispose();
  for (const [index, board] of [...boards.entries()].reverse()) assert.deepEqual(answers(board), expected[index]);
});
