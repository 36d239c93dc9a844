// What the picture holds: figures, the numbers on a path, walks, and ranges that a worker solves.
import assert from "node:assert/strict";
import { test } from "node:test";
import { kindOf } from "../../web/src/model/terrain/terrain-names.ts";
import { emblemsOf } from "../../web/src/model/units/figures.ts";
import { randomMix } from "../bench/maps.js";
import { Clock, idle } from "./host.js";
import { field, visit } from "./user.js";

const emblems = (...units) => emblemsOf(units, (name) => name).map(({ figure, label }) => `${figure ?? ""}:${label}`);
const ofClasses = (...names) => emblems(...names.map((name) => ({ class: name })));

test("no two classes of an army look the same", () => {
  assert.deepEqual(ofClasses("Foot", "Flier", "骑兵"), ["walker:", "wings:", "horse:"]);
  assert.deepEqual(ofClasses("Light tank", "Heavy tank"), ["tank:L", "tank:H"]);
  assert.deepEqual(ofClasses("Class 1", "Class 2", "Zed"), [":C1", ":C2", ":Z"]);
  assert.deepEqual(emblems({}, { attack: [2, 2] }, { name: "Ana" }, { name: "Orc" }), ["pawn:", "bow:", ":An", "axe:"]);
});

test("a terrain is drawn by the words of its name", () => {
  const kinds = { "Deep water": "sea", "Deep cursed ground": "grass", Air: "floor", Stairs: undefined, 木桥: "bridge" };
  for (const [name, kind] of Object.entries(kinds)) assert.equal(kindOf({ key: "k", cost: 1, name }), kind, name);
});

test("the numbers on a steered path are the MP left along it, not the range's", async () => {
  const user = await visit(field(3, { x: 0, y: 0, mp: 5 }));
  user.startPlay();
  user.hold([0, 0], [0, 1], [1, 1], [1, 0]);
  assert.deepEqual(user.picture.value.foreground.arrows.at(-1).labels, [null, 4, 3, 2]);
});

test("a unit that is moved by taps walks round a wall", async () => {
  const clock = Object.assign(new Clock(), { animates: () => true });
  const user = await visit({ map: ["1#1", "111"], units: [{ x: 0, y: 0, mp: 4 }] }, { clock });
  user.click([0, 0], [2, 0]);
  const places = [];
  for (let frame = 0; frame < 60; frame++) {
    places.push(user.picture.value.foreground.selected.at);
    clock.pass(16);
  }
  assert.deepEqual(
    [places[0], places.at(-1)],
    [
      { x: 0.5, y: 0.5 },
      { x: 2.5, y: 0.5 },
    ],
  );
  assert.ok(places.some(({ x, y }) => x > 1 && x < 2 && y === 1.5));
});

test("a large range comes from a worker, tile for tile, and the last one stays on show meanwhile", async () => {
  const units = [
    { x: 100, y: 100, mp: 400.5 },
    { x: 100, y: 101, mp: 1 },
  ];
  const user = await visit({ ...randomMix(210), units });
  const { answers } = user;
  await idle();
  assert.equal(answers.range.value, null);
  const [first, right] = [answers.reach.value, user.store.board.value.range(0)];
  const tilesOf = (range) =>
    Array.from({ length: 212 * 212 }, (_, index) => {
      const [x, y] = [(index % 212) - 1, Math.floor(index / 212) - 1];
      return `${range.remaining(x, y)} ${range.canStop(x, y)}`;
    }).join();
  assert.equal(tilesOf(first), tilesOf(right));
  assert.equal(first.count, right.count);

  const far = right.tiles().at(-1);
  user.hover([far.x, far.y]);
  await idle();
  assert.deepEqual(answers.path.value, right.pathTo(far.x, far.y));

  user.setUnit({ mp: 150 });
  assert.equal(answers.reach.value, first);
  assert.equal(user.view.isReady.value, false);
  await idle();
  assert.equal(answers.reach.value.mp, 150);
  user.setUnit({ mp: 3 });
  assert.equal(answers.range.value.mp, 3);
});
