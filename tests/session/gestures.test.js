// Dragging, painting and playing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gridKinds } from "tilereach";
import { field, visit } from "./user.js";

const blank = field(5, { x: 0, y: 4, mp: 3 }, { terrain: { 2: { cost: 2 }, 3: { cost: 3 } } });

for (const grid of gridKinds) {
  test(`a unit is dragged on ${grid}, and the range follows before it is dropped`, async () => {
    const user = await visit(field(9, { x: 0, y: 4, mp: 2 }, { grid }));
    const drag = user.hold([0, 4], [5, 3]);
    assert.equal(user.count, { square: 13, square8: 25 }[grid] ?? 19);
    drag.end();
    assert.deepEqual(user.scene.units, [{ x: 5, y: 3, mp: 2 }]);
  });
}

test("the terrain under a unit is never lost", async () => {
  const user = await visit();
  const { map } = user.scene;
  user.drag([15, 15], [17, 14]);
  user.drag([17, 14], [14, 17]);
  assert.partialDeepStrictEqual(user.scene, { map, units: [{ x: 14, y: 17 }] });
  assert.equal(user.boxText, map.join("\n"));
});

test("rectangles, by a drag or two clicks, and fill", async () => {
  const user = await visit(blank);
  user.paintWith("2", "rectangle");
  user.drag([2, 0], [2, 4]);
  user.click([0, 0], [1, 1]);
  user.paintWith("3", "fill");
  user.click([4, 4]);
  assert.equal(user.boxText, "22233\n22233\n11233\n11233\nb1233");
  assert.equal(user.count, 7);
});

test("a map that shrinks takes the pin and the selection along", async () => {
  const units = [4, 0, 1].map((x) => ({ x, y: 0, mp: 1 }));
  const user = await visit({ ...blank, units, view: { unit: 2, target: { x: 4, y: 4 } } });
  user.groundCommands.resize({ width: 3, height: 3 });
  assert.deepEqual(user.scene.units, units.slice(1));
  assert.deepEqual(user.scene.view, { unit: 1 });
});

async function playing() {
  const user = await visit(field(7, { x: 1, y: 3, mp: 5 }));
  user.startPlay();
  return user;
}

test("the arrow grows, cuts back, and falls back to a cheapest path", async () => {
  const user = await playing();
  const drag = user.hold([1, 3]);
  const costs = ["1,2", "2,2", "2,3", "2,2", "2,1", "3,1", "3,2", "3,3"].map((tile) => {
    drag.moveTo(tile.split(",").map(Number));
    return Number(/costs (\d+) /.exec(user.status)[1]);
  });
  assert.deepEqual(costs, [1, 2, 3, 2, 3, 4, 5, 2]);
});

test("dropping spends the MP of the way that was steered, and the turn's end refills", async () => {
  const user = await playing();
  user.drag([1, 3], [1, 2], [2, 2], [2, 3]);
  assert.deepEqual(user.standing, [{ x: 2, y: 3, mp: 5, mpLeft: 2, moved: true }]);
  assert.equal(user.count, 13);
  user.plan.endTurn();
  assert.deepEqual(user.standing, [{ x: 2, y: 3, mp: 5 }]);
});

test("the keyboard steers too", async () => {
  const user = await playing();
  user.keys("Enter", "ArrowUp", "ArrowRight", "ArrowDown", "Enter");
  assert.deepEqual(user.standing, [{ x: 2, y: 3, mp: 5, mpLeft: 2, moved: true }]);
});

test("a larger map is filled with its commonest ground, whatever is in hand, and a smaller one names who left", async () => {
  const user = await visit({
    map: ["###", "#2#", "#21"],
    units: [0, 2].map((x) => ({ x, y: 2, mp: 1, name: `At ${x}` })),
  });
  user.paintWith("#");
  user.groundCommands.resize({ width: 4, height: 3 });
  assert.deepEqual(user.scene.map, ["###2", "#2#2", "#212"]);
  user.groundCommands.resize({ width: 2, height: 3 });
  assert.match(user.toast, /: At 2\.$/);
  user.press("Undo");
  assert.equal(user.scene.units.length, 2);
});

test("every added enemy is on the other team, and the view stays on the user's side", async () => {
  const user = await visit();
  for (const side of ["enemy", "enemy", "enemy"]) user.unitCommands.addUnit(side);
  assert.equal(user.store.selected.value, 0);
  user.unitCommands.selectUnit(1);
  for (const side of ["enemy", "ally"]) user.unitCommands.addUnit(side);
  assert.deepEqual(
    user.scene.units.map(({ team = 0 }) => team),
    [0, 1, 1, 1, 1, 0],
  );
});

test("adding a unit puts the brush down, so that dragging the unit paints nothing", async () => {
  const user = await visit();
  user.paintWith("2");
  assert.equal(user.tools.taken.value.terrain, "2");
  user.unitCommands.addUnit("enemy");
  assert.equal(user.tools.taken.value, null);
});
