// Play adds steps to a plan, and leaves the level as it is.
import assert from "node:assert/strict";
import { test } from "node:test";
import { limits } from "tilereach";
import { isHidden, knownFault, seenPart } from "../../web/src/model/plan/in-fog.ts";
import { withStepNote, withTileNote } from "../../web/src/model/plan/plan-edits.ts";
import { withTiles } from "../../web/src/model/tools/painting.ts";
import { withUnit } from "../../web/src/model/units/unit-edits.ts";
import { idle } from "./host.js";
import { field, plain, visit } from "./user.js";

const armed = (x, y, rest) => ({ x, y, mp: 3, attack: [1, 1], ...rest });
const units = [armed(0, 0), armed(0, 2), armed(9, 0, { team: 1 })];
const level = { map: new Array(3).fill("1".repeat(10)), terrain: { 2: { cost: 2 } }, units };
const along = (y, ...columns) => columns.map((x) => ({ x, y }));
const places = (user) => user.standing.map((unit) => unit && `${unit.x},${unit.y}`);
const kinds = (user) => (user.scene.plan ?? []).map((step) => step.do);
const faults = (user) => user.store.replay.value.steps.map(({ fault }) => fault?.());

async function playing(scene = level) {
  const user = await visit(scene);
  user.startPlay();
  return user;
}

/** Blue moves both units, Red moves, and Blue's first moves on. */
async function planned() {
  const user = await playing();
  user.drag([0, 0], [3, 0]);
  user.drag([0, 2], [2, 2]);
  user.plan.endTurn();
  user.drag([9, 0], [7, 0]);
  user.plan.endTurn();
  user.drag([3, 0], [5, 0]);
  return user;
}

test("Play touches neither the units nor the user's text, and a reload has both and the step on show", async () => {
  const user = await visit();
  const text = "b....\n.....\n....#";
  await user.paste(text);
  user.unitCommands.addUnit("enemy");
  const [deployment, written] = [user.scene.units, user.boxText];
  user.startPlay();
  user.drag([0, 0], [0, 2]);
  user.keys("Delete");
  user.unitCommands.addUnit("ally");
  user.paintWith("#");
  user.click([2, 1]);
  assert.deepEqual(kinds(user), ["move", "defeat", "arrive", "paint"]);
  assert.deepEqual([user.scene.units, user.boxText, user.store.board.value.key(2, 1)], [deployment, written, "#"]);
  user.playback.goTo(1);
  const again = await user.reload();
  assert.deepEqual([again.scene.units, again.boxText, places(again)[0]], [deployment, written, "0,2"]);
  again.playback.setPlaying(false);
  assert.deepEqual([places(again)[0], kinds(again).length], ["0,0", 4]);
});

test("every answer is for the step on show", async () => {
  const user = await planned();
  const seen = [0, 1, 4, 6].map((step) => {
    user.playback.goTo(step);
    const { round, team } = user.store.position.value;
    return [places(user).join(" "), round, team, user.answers.reach.value.start.x];
  });
  assert.deepEqual(seen, [
    ["0,0 0,2 9,0", 1, 0, 0],
    ["3,0 0,2 9,0", 1, 0, 3],
    ["3,0 2,2 7,0", 1, 1, 3],
    ["5,0 2,2 7,0", 2, 0, 5],
  ]);
});

test("a worker answers for the step on show, where one unit stands on a defeated one's tile", async () => {
  const plan = [
    { do: "defeat", unit: 1 },
    { do: "move", unit: 0, path: along(0, 0, 1) },
    { do: "arrive", tag: "late", unit: armed(5, 0, { team: 1 }) },
  ];
  const scene = field(70, armed(0, 0), { units: [armed(0, 0), armed(1, 0, { team: 1 })], plan });
  const user = await visit({ ...scene, view: { show: "danger", step: 2 } });
  const dangerAt = async (step) => {
    user.playback.goTo(step);
    await idle();
    return user.view.tableAs("csv").slice(0, 7);
  };
  assert.deepEqual([await dangerAt(2), await dangerAt(3)], ["0,0,0,0", "0,1,1,1"]);
});

test("a step that an edit makes illegal is skipped with its reason, and so are those that needed it", async () => {
  const user = await planned();
  user.change((scene) => withTiles(scene, (y) => (y === 0 ? [1] : undefined), "2"));
  assert.deepEqual(faults(user), [
    "1 MP short",
    undefined,
    undefined,
    undefined,
    undefined,
    "the unit is at (0, 0) then",
  ]);
  assert.deepEqual(places(user), ["0,0", "2,2", "7,0"]);
  user.change((scene) => withTiles(scene, (y) => (y === 0 ? [8] : undefined), "#"));
  assert.equal(faults(user)[3], "(8, 0) is impassable to it");
  user.change((scene) => withUnit(scene, 0, { mp: 4 }));
  assert.deepEqual(places(user), ["5,0", "2,2", "9,0"]);
});

test("each kind of step says why it is not legal", async () => {
  const plan = [
    [{ do: "move", unit: 2, path: along(0, 9, 8) }, /it is .*'s turn/],
    [{ do: "move", unit: "Horse 1", path: along(0, 0, 1) }, /no longer has this unit/],
    [{ do: "move", unit: 7, path: [] }, /no longer has this unit/],
    [{ do: "move", unit: 0, path: [] }, /is at \(0, 0\)/],
    [{ do: "move", unit: 0, path: along(0, 0, 2) }, /not next to/],
    [{ do: "move", unit: 0, path: [0, 1, 2].map((y) => ({ x: 0, y })) }, /cannot stop on \(0, 2\)/],
    [{ do: "defeat", unit: "late" }, /not on the map then/],
    [{ do: "arrive", tag: "late", unit: armed(0, 0) }, /\(0, 0\) is taken/],
    [{ do: "arrive", tag: "far", unit: armed(10, 0) }, /off the map/],
    [{ do: "arrive", tag: "odd", unit: { x: 5, y: 1, class: "Elf" } }, /no class Elf/],
    [{ do: "arrive", tag: "idle", unit: { x: 5, y: 1 } }, /mp/],
    [{ do: "paint", key: "2", tiles: along(3, 0) }, /off the map/],
    [{ do: "paint", key: "?", tiles: along(0, 4) }, /\?/],
    [{ do: "door", from: { x: 0, y: 0 }, to: { x: 1, y: 0 }, kind: "open" }, /no such door/],
  ];
  const user = await visit({ ...level, plan: plan.map(([step]) => step), view: { step: 99 } });
  for (const [index, [, reason]] of plan.entries()) assert.match(faults(user)[index], reason);
  assert.deepEqual(user.standing.filter(Boolean), units);
});

test("a move in the middle of a plan takes the place of the unit's next one, with its note", async () => {
  const user = await planned();
  user.change((scene) => withStepNote(scene, 1, "Guards the flank"));
  user.plan.makeAgain(1);
  user.click([1, 2]);
  assert.deepEqual(user.scene.plan[1], { do: "move", unit: 1, path: along(2, 0, 1), note: "Guards the flank" });
  assert.deepEqual([kinds(user).length, user.store.step.value], [6, 2]);
  user.drag([1, 2], [1, 1]);
  assert.deepEqual([kinds(user).length, faults(user).filter(Boolean)], [7, []]);
  user.plan.endTurn();
  assert.deepEqual([kinds(user).length, user.store.step.value], [7, 4]);
});

test("Undo and Redo cover each change to the plan, and show where it was made", async () => {
  const user = await planned();
  const whole = user.scene.plan;
  user.playback.goTo(4);
  user.plan.remove(0);
  assert.deepEqual([user.store.step.value, places(user)], [3, ["0,0", "2,2", "7,0"]]);
  user.plan.clear();
  assert.equal(user.scene.plan, undefined);
  user.store.undo();
  user.store.undo();
  assert.deepEqual([user.scene.plan, user.store.step.value], [whole, 4]);
  user.store.redo();
  assert.deepEqual(user.scene.plan, whole.slice(1));
});

test("looking at an enemy changes nothing, and it cannot move out of turn", async () => {
  const user = await playing();
  user.click([9, 0]);
  assert.deepEqual([user.store.position.value.team, user.store.canUndo.value], [0, false]);
  user.drag([9, 0], [8, 0]);
  assert.deepEqual([kinds(user), places(user)[2]], [[], "9,0"]);
  user.messages.toast.value.action.run();
  user.drag([9, 0], [7, 0]);
  user.drag([7, 0], [5, 0]);
  assert.deepEqual([kinds(user), places(user)[2]], [["endTurn", "move"], "7,0"]);
});

test("an arrival moves like any unit, and stays itself when an earlier one is put in", async () => {
  const user = await playing();
  user.plan.endTurn();
  user.plan.endTurn();
  user.unitCommands.takeStamp();
  user.click([4, 1]);
  user.tools.take(null);
  user.drag([4, 1], [6, 1]);
  user.playback.goTo(0);
  user.unitCommands.takeStamp();
  user.click([2, 2]);
  user.playback.goTo(9);
  assert.deepEqual([places(user).slice(3), faults(user).filter(Boolean)], [["2,2", "6,1"], []]);
  assert.equal(user.store.selected.value, 4);
});

test("a door that is tapped in Play opens by a step", async () => {
  const edges = [{ kind: "shut", from: { x: 0, y: 0 }, to: { x: 1, y: 0 } }];
  const user = await playing({ map: ["111"], edgeKinds: { shut: { cost: null }, open: {} }, edges, units: [units[0]] });
  user.tapAt([1, 0.5]);
  assert.deepEqual([kinds(user), user.scene.edges, user.table], [["door"], edges, "3 2 1"]);
  user.playback.goTo(0);
  assert.equal(user.table, "3 - -");
});

test("a stroke in Play is one step, and drawing edges turns Play off", async () => {
  const user = await playing();
  user.paintWith("2");
  user.drag([2, 1], [4, 1], [2, 1]);
  assert.deepEqual(user.scene.plan, [{ do: "paint", key: "2", tiles: along(1, 2, 3, 4) }]);
  user.groundCommands.addEdgeKind("wall");
  assert.deepEqual([user.store.isPlaying.value, user.store.board.value.key(2, 1)], [false, "1"]);
  user.startPlay();
  assert.deepEqual([user.tool.name, user.store.board.value.key(2, 1)], ["steering", "2"]);
});

test("a run adds its steps as one undo step, and shows them one by one", async () => {
  const user = await playing();
  user.host.clock.animates = () => true;
  user.plan.run();
  assert.deepEqual(kinds(user), ["move", "move", "endTurn", "move", "endTurn", "move"]);
  const shown = [];
  for (; user.playback.isWatching.value; user.host.clock.pass(450)) shown.push(user.store.step.value);
  assert.deepEqual([shown, user.store.step.value], [[1, 2, 3, 4, 5], 6]);
  user.store.undo();
  assert.deepEqual([kinds(user), user.store.canUndo.value], [[], false]);
});

test("watching starts again at the end, and stops at any change", async () => {
  const user = await planned();
  user.playback.watch();
  assert.equal(user.store.step.value, 0);
  user.host.clock.pass(900);
  user.plan.remove(5);
  user.host.clock.pass(9000);
  assert.deepEqual([user.store.step.value, user.playback.isWatching.value], [1, false]);
});

test("the side in fog knows a move only from where the unit comes into sight", async () => {
  const plan = [
    { do: "endTurn" },
    { do: "move", unit: 1, path: along(0, 9, 8, 7, 6) },
    { do: "move", unit: 1, path: along(0, 6, 5, 4, 3, 2) },
  ];
  const army = [armed(0, 0, { vision: 3 }), armed(9, 0, { team: 1, mp: 9 })];
  const user = await visit({ ...level, units: army, plan, view: { fog: 0, step: 2 } });
  const [, unseen, seen] = user.store.replay.value.steps;
  const scene = user.store.scene.value;
  assert.deepEqual([isHidden(unseen, scene), seenPart(unseen, scene), user.store.isKnown(1)], [true, [], false]);
  assert.deepEqual([isHidden(seen, scene), plain(seenPart(seen, scene))], [false, along(0, 3, 2)]);
});

test("in fog a reason never tells where a hidden enemy stands", async () => {
  const plan = [
    { do: "move", unit: 0, path: along(0, 0, 1, 2, 3) },
    { do: "move", unit: 0, path: along(0, 5, 6) },
  ];
  const user = await visit({
    ...level,
    units: [armed(0, 0, { vision: 1 }), armed(2, 0, { team: 1 })],
    plan,
    view: { step: 2 },
  });
  const reasons = () => user.store.replay.value.steps.map((one) => knownFault(one, user.store.scene.value)());
  assert.deepEqual(reasons(), ["(2, 0) is held by another unit", "the unit is at (0, 0) then"]);
  user.fogCommands.turn(true);
  assert.deepEqual(reasons(), ["something in the fog prevents it", "the unit is at (0, 0) then"]);
});

test("a note is written without playing the plan again", async () => {
  const user = await planned();
  const end = user.store.position.value;
  user.change((scene) => withStepNote(scene, 0, "First"));
  assert.equal(user.store.position.value, end);
  assert.equal(user.store.replay.value.steps[0].step.note, "First");
});

test("a full plan refuses another step, and a full map another note, and each says why", async () => {
  const plan = new Array(limits.steps).fill({ do: "endTurn", next: 0 });
  const notes = Array.from({ length: limits.notes }, (_, x) => ({ x, y: 0, text: "here" }));
  const user = await visit({ ...level, plan, notes, view: { step: limits.steps } });
  user.drag([0, 0], [1, 0]);
  assert.deepEqual([user.alert, kinds(user).length], ["A plan can have at most 2000 steps.", limits.steps]);
  assert.throws(() => withTileNote(user.scene, { x: 0, y: 1 }, "more"), /at most 200 notes/);
  assert.equal(withTileNote(user.scene, { x: 0, y: 0 }, " ").notes.length, limits.notes - 1);
});

test("the stamp puts down units of a class and a team, by taps and by keys", async () => {
  const classes = { Foot: { mp: 4, attack: [1, 1] }, Ogre: { mp: 3, size: 2 } };
  const user = await visit({ ...level, classes, units: [{ x: 0, y: 0, class: "Foot", mp: 9, name: "Boss" }] });
  user.unitCommands.takeStamp();
  user.click([2, 0], [3, 0], [3, 0], [4, 0]);
  user.keys(".", "2", "t");
  user.click([9, 2], [3, 0]);
  assert.match(user.alert, /\(4, 0\)/);
  assert.deepEqual(user.scene.units.slice(1), [
    ...[2, 4, 5].map((x) => ({ x, y: 0, class: "Foot", team: 0 })),
    { x: 8, y: 1, class: "Ogre", team: 1 },
  ]);
});
