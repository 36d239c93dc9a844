// The map as one side sees it: nothing on the page may depend on a hidden unit.
import assert from "node:assert/strict";
import { test } from "node:test";
import { viewNames } from "tilereach/internal";
import { idle } from "./host.js";
import { field, visit } from "./user.js";

const scout = (x, y, rest) => ({ x, y, mp: 4, attack: [1, 1], vision: 2, name: "Scout", ...rest });
const orc = (x, y, rest) => ({ x, y, mp: 3, attack: [1, 1], vision: 1, team: 1, name: "Orc", ...rest });
const lane = (units, view) => ({ map: ["1".repeat(10)], units, view: { fog: 0, ...view } });
const drawn = (user) => user.picture.value.foreground.pieces.map(({ tile }) => tile.x);
const veilOf = (user) =>
  [...user.scene.map[0]].map((_, x) => (user.picture.value.view.veil?.has(x, 0) ? "#" : ".")).join("");

/** All that the page says and draws, with the pointer on each of these tiles. */
async function everythingShown(user, tiles) {
  const shown = [];
  for (const tile of tiles) {
    user.hover(tile);
    for (let round = 0; round < 3; round++) await idle();
    const { pieces, arrows, badges } = user.picture.value.foreground;
    shown.push([user.status, user.legend, user.view.summary.value, pieces, arrows, badges]);
  }
  assert.deepEqual([user.view.answer.value.progress, user.view.answer.value.error], [undefined, undefined]);
  return [shown, user.view.tableAs("csv"), user.table];
}

// The larger map is answered by workers.
for (const [side, unit] of [
  [7, 0],
  [7, 2],
  [70, 0],
]) {
  for (const show of viewNames) {
    test(`on a map of ${side}, ${show} of unit ${unit} in fog is the same with hidden enemies and without them`, async () => {
      const known = [scout(1, 1), scout(0, 0, { team: 2, vision: 1 }), orc(1, 3)];
      const sceneWith = (units) => ({
        ...field(side),
        units,
        teams: { 2: { side: 0 } },
        rules: { zoc: "stop" },
        objectives: [{ x: 6, y: 6 }],
        view: { fog: 0, unit, show, kept: [2, 3] },
      });
      const tiles = [3, 4, 5].map((x) => [x, 1]).concat([[1, 3]]);
      const withHidden = await visit(sceneWith([...known, orc(4, 1), orc(5, 5, { team: 3 })]));
      const without = await visit(sceneWith(known));
      assert.deepEqual(await everythingShown(withHidden, tiles), await everythingShown(without, tiles));
    });
  }
}

test("the veil follows a dragged unit, and an enemy shows once it is seen", async () => {
  const user = await visit(lane([scout(0, 0), orc(6, 0)]));
  assert.deepEqual([veilOf(user), drawn(user)], ["...#######", [0]]);
  assert.match(user.legend, /not seen by Team 0/);
  const drag = user.hold([0, 0], [4, 0]);
  assert.deepEqual([veilOf(user), drawn(user)], ["##.....###", [4, 6]]);
  drag.cancel();
  assert.deepEqual(drawn(user), [0]);
  user.fogCommands.turn(false);
  assert.deepEqual([veilOf(user), drawn(user)], ["..........", [0, 6]]);
});

test("Danger counts the known enemies, and says so", async () => {
  const user = await visit({
    ...lane([scout(0, 0), orc(4, 0)], { show: "danger" }),
    teams: { 0: { name: "Blue" } },
  });
  assert.equal(user.view.tableAs("csv").trim(), "0,0,0,0,0,0,0,0,0,0");
  assert.deepEqual(user.view.summary.value, ["Counts only the enemies known to Blue."]);
  user.hover([2, 0]);
  assert.match(user.status, /safe from known enemies/);
  user.fogCommands.turn(false);
  assert.match(user.status, /threatened by Orc/);
  assert.deepEqual(user.view.summary.value, []);
});

test("a hidden unit cannot be picked, removed or selected, even by a link", async () => {
  const user = await visit(lane([orc(6, 0), scout(0, 0), scout(1, 0)], { unit: 0 }));
  assert.equal(user.store.selected.value, 1);
  user.click([6, 0]);
  assert.deepEqual([user.store.selected.value, user.scene.view.target], [1, { x: 6, y: 0 }]);
  assert.equal(user.input.dragFrom({ x: 6.5, y: 0.5 }), null);
  user.keys("n", "n");
  assert.equal(user.store.selected.value, 1);
  user.keys("N", ...new Array(5).fill("ArrowRight"), "Delete");
  assert.deepEqual([user.store.selected.value, user.scene.units.length], [2, 3]);
  user.drag([1, 0], [5, 0]);
  assert.deepEqual([user.store.selected.value, drawn(user)], [2, [6, 0, 5]]);
});

test("the other side's view selects one of its own, and Undo leaves the fog as it is", async () => {
  const user = await visit(lane([scout(0, 0), orc(6, 0)]));
  user.drag([0, 0], [1, 0]);
  user.store.changeView({ fog: 1 });
  assert.deepEqual([veilOf(user), drawn(user), user.store.selected.value], ["#####...##", [6], 1]);
  user.store.undo();
  assert.deepEqual([user.scene.units[0].x, drawn(user), user.toast], [0, [6], ""]);
  assert.deepEqual(drawn(await user.reload()), [6]);
});

test("an enemy that is dragged into the fog stays in hand, and vanishes when it is let go", async () => {
  const user = await visit(lane([scout(0, 0), orc(2, 0)]));
  const drag = user.hold([2, 0], [7, 0]);
  assert.deepEqual([drawn(user), user.answers.reach.value.start], [[0, 7], { x: 7, y: 0 }]);
  drag.end();
  assert.deepEqual([drawn(user), user.store.selected.value, user.scene.units[1].x], [[0], 0, 7]);
  assert.match(user.toast, /now hidden in the fog/);
  user.press("Turn fog off");
  assert.deepEqual(drawn(user), [0, 7]);
});

test("an added enemy that lands in the fog is said to be there", async () => {
  const user = await visit(lane([scout(0, 0, { vision: 1 })]));
  user.unitCommands.addUnit("enemy");
  assert.deepEqual([user.scene.units.length, drawn(user)], [2, [0]]);
  assert.match(user.toast, /now hidden in the fog/);
});

test("a unit is not put on a hidden enemy, which is not named", async () => {
  const user = await visit(lane([scout(0, 0), orc(6, 0)]));
  const drag = user.hold([0, 0], [6, 0]);
  assert.doesNotMatch(user.status, /occupied|Orc/);
  drag.end();
  assert.deepEqual([user.scene.units[0].x, user.toast], [0, "An enemy is in the way."]);
  user.click([0, 0], [6, 0]);
  assert.deepEqual([user.scene.units[0].x, user.alert], [0, "An enemy is in the way."]);
});

test("in Play a path may lead through a hidden enemy, and ends before it with no MP", async () => {
  const user = await visit(lane([scout(0, 0, { vision: 1 }), orc(3, 0)]));
  user.startPlay();
  user.drag([0, 0], [4, 0]);
  assert.partialDeepStrictEqual(user.standing[0], { x: 2, mpLeft: 0 });
  assert.deepEqual(drawn(user), [2, 3]);
});

test("in Play a hidden enemy moves without being shown", async () => {
  const user = await visit(lane([scout(0, 0, { vision: 1 }), orc(9, 0, { vision: 9 })]));
  user.host.clock.animates = () => true;
  user.startPlay();
  user.plan.endTurn();
  user.plan.moveNext();
  assert.deepEqual([user.standing[1].x, drawn(user), user.walker.walking.value], [6, [0], null]);
  assert.equal(user.toast, "");
});

test("hiding terrain is seen only from beside it, and the page says why nothing is veiled", async () => {
  const user = await visit({ ...lane([scout(0, 0, { vision: undefined }), orc(3, 0)]), map: ["1212111111"] });
  assert.match(user.view.veil.whyClear.value, /Team 0 can see any distance/);
  user.setTerrain("2", { hides: true });
  assert.deepEqual([veilOf(user), drawn(user), user.view.veil.whyClear.value], ["...#......", [0], undefined]);
});

test("a side that has no unit has no fog", async () => {
  const user = await visit(lane([scout(0, 0)], { fog: 5 }));
  assert.deepEqual([user.store.fogTeam.value, drawn(user)], [undefined, [0]]);
});
