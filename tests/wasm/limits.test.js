// Each limit, just below and just above. `./run test` caps the time and the JavaScript heap.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertRefused, ground, sceneOf, solver } from "./support.js";

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const records = (count, value) => Object.fromEntries(many(count, (index) => [String(index + 1), value]));
const army = (count, rest) => many(count, (index) => ({ x: index, y: 0, mp: 1, ...rest }));
const inScene = (make) => (size) => solver.board(make(size)).range(0);
const inText = (make) => (size) => solver.board(solver.parseMap(make(size)).scene).range(0);
const withField = (make) => inScene((size) => sceneOf(["1"], undefined, make(size)));

const limits = [
  ["width", 2048, 2049, "limit.side", inScene((side) => sceneOf(ground(side, 1)))],
  ["height", 2048, 2049, "limit.side", inScene((side) => sceneOf(ground(1, side)))],
  ["width of a text", 2048, 2049, "limit.side", inText((side) => ground(side, 2).join("\n"))],
  ["height of a text", 2048, 2049, "limit.side", inText((side) => ground(2, side).join("\n"))],
  [
    "side of an array",
    2048,
    2049,
    "limit.side",
    inText((side) => JSON.stringify(many(side, () => many(2048, () => 1)))),
  ],
  ["bytes of a text", 2 ** 25, 2 ** 25 + 1, "limit.size", inText((size) => "12\n21".padEnd(size, "\n"))],
  ["terrains", 4096, 4097, "limit.terrains", withField((count) => ({ terrain: records(count, { cost: 1 }) }))],
  [
    "terrains of a text",
    4096,
    4097,
    "limit.terrains",
    inText((count) => many(65, (y) => many(64, (x) => Math.min(64 * y + x + 1, count))).join("\n")),
  ],
  ["classes", 256, 257, "limit.classes", withField((count) => ({ classes: records(count, { costs: {} }) }))],
  ["units", 2000, 2001, "limit.units", inScene((count) => sceneOf(ground(2048, 1), army(count)))],
  [
    "units of a text",
    2000,
    2001,
    "limit.units",
    inText((count) => `${"b".repeat(count).padEnd(2048, "2")}\n${"1".repeat(2048)}`),
  ],
  ["highest cost", 9999, 9999.01, "scene.range", withField((cost) => ({ terrain: { 1: { cost } } }))],
  ["lowest cost", 0.01, 0, "scene.range", withField((cost) => ({ terrain: { 1: { cost } } }))],
  ["cost in a text", 9999, 9999.01, "limit.cost", inText((cost) => `1,${cost}\n1,2`)],
  ["MP", 1e7, 1e7 + 0.01, "scene.range", withField((mp) => ({ units: army(1, { mp }) }))],
  ["MP left", 1e7, 1e7 + 0.01, "scene.range", withField((mpLeft) => ({ units: army(1, { mpLeft }) }))],
  ["attack distance", 64, 65, "scene.range", withField((max) => ({ units: army(1, { attack: [1, max] }) }))],
  [
    "nesting",
    64,
    65,
    "limit.nesting",
    inText((depth) => `${"[".repeat(depth - 1)}[1,2],[2,1]${"]".repeat(depth - 1)}`),
  ],
];

for (const [name, most, tooMuch, code, use] of limits) {
  test(name, () => {
    assert.ok(use(most).count > 0);
    assertRefused(() => use(tooMuch), code);
  });
}

test("32 MB of any one thing gives a map or a coded error", () => {
  for (const piece of ["1", "1,", "1\n", "[", "[1],", '"', "/*", "| ", "a b\n", "森", "0.5 "]) {
    const text = piece.repeat(Math.floor(2 ** 25 / Buffer.byteLength(piece)));
    assert.throws(() => solver.parseMap(text), { name: "TileReachError" }, piece);
  }
});

test("the most terrains and classes together", () => {
  const classes = records(256, { costs: records(4096, 2) });
  const board = solver.board(
    sceneOf([["1", "4096"]], army(1, { class: "256", mp: 2 }), { terrain: records(4096, { cost: 1 }), classes }),
  );
  assert.equal(board.range(0).table(), "2 0");
});

test("the most units with the most MP on the largest map finish or are refused", () => {
  const units = army(2000, { mp: 1e7, attack: [1, 64] }).map((unit, index) => ({
    ...unit,
    y: 1000,
    team: Math.sign(index),
  }));
  const board = solver.board(sceneOf(ground(2048), units, { rules: { zoc: "stop" } }));
  const range = board.range(0, { x: 2047, y: 0 });
  assert.equal(range.remaining(0, 2047), 1e7 - 2 * 2047);
  assert.equal(range.pathTo(0, 2047).length, 2 * 2047 + 1);
  assertRefused(() => board.danger(0), "limit.work");
  assertRefused(() => board.mobility(0), "limit.work");
});

after(() => assert.ok(solver.memoryBytes < 512 * 2 ** 20, `${solver.memoryBytes} bytes`));
