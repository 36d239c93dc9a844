// What refers to a unit, a class, a terrain or a tile follows it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { castOf } from "../../web/src/model/plan/cast.ts";
import { withSteps, withTileNote } from "../../web/src/model/plan/plan-edits.ts";
import * as classEdits from "../../web/src/model/units/class-edits.ts";
import { withRoomFor } from "../../web/src/model/units/footprint.ts";
import { freeTeam } from "../../web/src/model/units/team-edits.ts";
import { allTeams, ownTeam } from "../../web/src/model/units/teams.ts";
import { withoutUnit, withTurnSoFar, withUnit, withUnitId } from "../../web/src/model/units/unit-edits.ts";
import { intGrid, layer, ldtk, level, tag, tileset, tmx } from "../files/map-files.js";
import { plain, visit } from "./user.js";

const tiles = (...all) => all.map(([x, y]) => ({ x, y }));
const move = (unit, ...path) => ({ do: "move", unit, path: tiles(...path) });
const addSteps = (user, ...steps) => user.change((scene) => withSteps(scene, steps));
const actors = (user) => user.scene.plan.flatMap((step) => (step.do === "arrive" ? [] : (step.unit ?? [])));
const faults = (user) => user.store.replay.value.steps.map(({ fault }) => fault?.() ?? "");
const gone = "the level no longer has this unit";

const battle = (view) => ({
  map: ["111111", "111111", "111111"],
  classes: { Foot: { mp: 3, costs: {} }, Horse: { mp: 5, attack: [1, 1], costs: {} } },
  units: [
    { x: 0, y: 0, class: "Foot", name: "Ann" },
    { x: 0, y: 1, class: "Foot", name: "Bo" },
    { x: 5, y: 2, class: "Foot", name: "Cy" },
  ],
  plan: [
    move(1, [0, 1], [1, 1]),
    move(2, [5, 2], [4, 2]),
    { do: "arrive", tag: "new", unit: { x: 0, y: 1, class: "Horse" } },
    move("new", [0, 1], [0, 2]),
  ],
  view,
});

test("steps, kept ranges and the guarded ally follow units that are removed and added", async () => {
  const user = await visit(battle({ kept: [2, 3], ally: 2 }));
  user.unitCommands.removeUnit(0);
  assert.deepEqual([actors(user), user.scene.view.kept, user.scene.view.ally], [[0, 1, "new"], [1, 2], 1]);
  user.unitCommands.addUnit("enemy");
  assert.deepEqual(
    [actors(user), user.scene.view.kept],
    [
      [0, 1, "new"],
      [1, 3],
    ],
  );
  user.unitCommands.removeUnit(1);
  assert.deepEqual([actors(user), user.scene.view.kept, user.scene.view.ally], [[0, "Cy", "new"], [2], undefined]);
  assert.equal(faults(user)[1], gone);
  for (let count = 0; count < 3; count++) user.store.undo();
  assert.deepEqual([user.scene.plan, user.scene.view.kept.sort(), user.scene.view.ally], [battle().plan, [2, 3], 2]);
});

test("two units of one name that go get a text each, and neither is an arrival's tag", async () => {
  const scene = battle();
  const user = await visit({ ...scene, units: scene.units.map((unit) => ({ ...unit, name: "new" })) });
  user.groundCommands.resize({ width: 5, height: 1 });
  assert.deepEqual(actors(user), ["new (2)", "new (3)", "new"]);
  assert.deepEqual(faults(user).slice(0, 3), [gone, gone, "(0, 1) is off the map"]);
});

test("an arrival follows its class through a new name, a removal, new points and another game", async () => {
  const user = await visit(battle({ step: 4 }));
  const arrival = () => user.scene.plan[2].unit;
  user.change((scene) => classEdits.withClassRenamed(scene, "Horse", "Rider"));
  assert.deepEqual([arrival().class, faults(user)], ["Rider", ["", "", "", ""]]);
  user.unitCommands.removeClass("Rider");
  assert.deepEqual(arrival(), { x: 0, y: 1, mp: 5, attack: [1, 1] });
  user.costs.countInParts(3, (scene) => scene);
  assert.equal(arrival().mp, 15);

  const other = await visit(battle({ step: 4 }));
  assert.ok(other.gameCosts.classesFor("tabletop").has("Horse"));
  other.gameCosts.use("tabletop", new Map([["1", "."]]), new Map([["Foot", undefined]]));
  const { classes, plan } = other.scene;
  assert.deepEqual([classes.Foot.mp, Object.hasOwn(classes, "Horse")], [15, false]);
  assert.ok(Object.hasOwn(classes, plan[2].unit.class));
  assert.deepEqual(faults(other), ["", "", "", ""]);
});

test("an arrival is edited like any unit, and needs no room among the deployment", async () => {
  const user = await visit(battle({ step: 4, unit: 3 }));
  const { units } = user.scene;
  const arrival = () => plain(castOf(user.store.scene.value)[3]);
  user.change((scene) => withRoomFor(classEdits.withUnitTrait(scene, 3, "size", 2), 3));
  user.change((scene) => classEdits.withTraitsGivenToClass(scene, 3));
  assert.deepEqual([arrival().size, user.scene.classes.Horse.size], [undefined, 2]);
  user.change((scene) => classEdits.withClassTrait(scene, "Horse", "size", 3));
  assert.deepEqual(arrival(), { x: 0, y: 0, class: "Horse" });
  user.change((scene) => classEdits.withUnitTrait(scene, 3, "mp", 7));
  user.change((scene) => classEdits.withTraitShared(scene, "Horse", "mp"));
  assert.equal(arrival().mp, undefined);
  user.change((scene) => classEdits.withUnitClass(classEdits.withClassLike(scene, 3, "Giant"), 3, "Foot"));
  assert.deepEqual([user.scene.classes.Giant.size, arrival().class], [3, "Foot"]);
  user.change((scene) => withTurnSoFar(withUnitId(withUnit(scene, 3, { team: 1 }), 3, "a"), 3, { mpLeft: 1 }));
  assert.throws(() => withUnitId(user.scene, 0, "a"), /Foot 4/);
  assert.deepEqual([allTeams(user.scene), freeTeam(user.scene), ownTeam(user.scene)], [[0, 1], 2, 0]);
  user.unitCommands.refill();
  assert.deepEqual([arrival(), user.scene.units], [{ x: 0, y: 0, class: "Foot", team: 1, id: "a" }, units]);
  user.change((scene) => withoutUnit(scene, 3));
  assert.deepEqual([faults(user), user.scene.units], [["", "", gone], units]);
});

test("a unit whose marker is deleted leaves its steps, and takes them up when it is typed again", async () => {
  const user = await visit();
  await user.paste("b111\n1211\n11b1");
  addSteps(user, move(0, [0, 0], [1, 0]), move(1, [2, 2], [3, 2]));
  user.edit((text) => text.replace("b", "1"));
  assert.deepEqual(
    [actors(user), faults(user)],
    [
      ["Unit 1", 0],
      [gone, ""],
    ],
  );
  const later = await user.reload();
  later.edit((text) => text.replace("1", "b"));
  assert.deepEqual(
    [actors(later), faults(later)],
    [
      [1, 0],
      ["", ""],
    ],
  );
  later.store.undo();
  assert.deepEqual(actors(later), ["Unit 1", 0]);
});

test("a waiting unit follows its class's new name, and does not take another's steps", async () => {
  const user = await visit();
  await user.paste("b111\n1211\n11b1");
  user.change((scene) => classEdits.withUnitClass(classEdits.withClassLike(scene, 0, "Elf"), 1, "Elf"));
  addSteps(user, move(0, [0, 0], [1, 0]));
  user.edit((text) => text.replace("b", "1"));
  user.change((scene) => classEdits.withClassRenamed(scene, "Elf", "Orc"));
  user.plan.clear();
  addSteps(user, { do: "arrive", tag: "Elf 1", unit: { x: 3, y: 0, mp: 1 } }, { do: "defeat", unit: "Elf 1" });
  user.edit((text) => text.replace("1", "b"));
  assert.deepEqual([user.scene.units[1].class, actors(user)], ["Orc", ["Elf 1"]]);
});

const withHeroes = (...heroes) =>
  tmx(
    {},
    layer("a", [1, 1, 1, 1, 1, 2]),
    tag("objectgroup", { name: "units" }, ...heroes.map(([name, x]) => tag("object", { name, x: 16 * x + 8, y: 8 }))),
  );

for (const isEdited of [false, true]) {
  test(`steps stay with their units in a file that loses, reorders and regains them (edited: ${isEdited})`, async () => {
    const user = await visit();
    const names = () => actors(user).map((unit) => user.scene.units[unit]?.name ?? `no ${unit}`);
    await user.open({ "a.tmx": withHeroes(["Ann", 0], ["Bo", 1], ["Cy", 2]) });
    if (isEdited) user.setUnit({ mp: 2 });
    addSteps(user, move(0, [0, 0], [0, 1]), move(1, [1, 0], [1, 1]));
    await user.open({ "a.tmx": withHeroes(["Cy", 2], ["Bo", 1]) });
    assert.deepEqual(
      [names(), faults(user)],
      [
        ["no Ann", "Bo"],
        [gone, ""],
      ],
    );
    assert.match(user.toast, /Ann/);
    await user.open({ "a.tmx": withHeroes(["Bo", 1], ["Ann", 0], ["Cy", 2]) });
    assert.deepEqual(
      [names(), faults(user)],
      [
        ["Ann", "Bo"],
        ["", ""],
      ],
    );
  });
}

test("paths, paint, doors, arrivals and notes move with rows and columns, and with a swap", async () => {
  const user = await visit();
  await user.paste("1234\n2b11\n3111");
  const planAt = (place) => [
    { do: "move", unit: 0, path: [place(1, 1), place(2, 1)] },
    { do: "paint", key: "4", tiles: [place(3, 2)] },
    { do: "door", from: place(1, 1), to: place(1, 2), kind: "open" },
    { do: "arrive", tag: "new", unit: { ...place(2, 2), mp: 1 } },
  ];
  const check = (place) =>
    assert.deepEqual([user.scene.plan, user.scene.notes], [planAt(place), [{ ...place(3, 2), text: "Here" }]]);
  addSteps(user, ...planAt((x, y) => ({ x, y })));
  user.change((scene) => withTileNote(scene, { x: 3, y: 2 }, "Here"));
  user.edit((text) => `4444\n${text}`);
  check((x, y) => ({ x, y: y + 1 }));
  user.edit((text) => text.replace(/^/gm, "9"));
  check((x, y) => ({ x: x + 1, y: y + 1 }));
  user.guesses.isShown.value = true;
  user.guesses.messages.value.find(({ action }) => /swap/i.test(action?.label())).action.run();
  check((x, y) => ({ x: y + 1, y: x + 1 }));
  assert.deepEqual(faults(user), ["", "", "there is no such door", ""]);
});

test("a step on a row that is cut out is skipped until the row is back, and a lost note is named", async () => {
  const user = await visit();
  await user.paste("b11\n222\n333");
  addSteps(user, move(0, [0, 0], [0, 1]));
  user.change((scene) => withTileNote(scene, { x: 1, y: 1 }, "Wood"));
  user.edit((text) => text.replace("222\n", ""));
  assert.match(faults(user)[0], /off the map/);
  assert.deepEqual([user.scene.notes, user.toast], [[], "1 note went with its tile."]);
  user.edit((text) => text.replace("333", "222\n333"));
  assert.deepEqual([user.scene.plan, faults(user)], [[move(0, [0, 0], [0, 1])], [""]]);
});

test("a terrain and a class that only the plan uses outlast a new text", async () => {
  const user = await visit();
  await user.paste("b..f\n....\n....");
  addSteps(user, { do: "paint", key: "f", tiles: tiles([1, 1]) });
  user.edit((text) => text.replace("f", "."));
  await user.fill("b...\n....\n...#");
  assert.deepEqual([user.scene.map[2], faults(user)], ["...#", [""]]);

  user.example("classic");
  addSteps(user, { do: "arrive", tag: "new", unit: { x: 0, y: 0, class: "Navy" } });
  await user.fill(user.boxText.replace("2", "3"));
  assert.deepEqual([user.scene.plan[0].unit.class, faults(user)], ["Navy", [""]]);
});

test("a paint step and a comparison follow a terrain to its new key, or to the one that replaces it", async () => {
  const user = await visit();
  const land = (firstgid) => tileset({ firstgid, name: "land" }, { 0: { cost: 1 }, 1: { cost: 2 }, 2: { cost: 3 } });
  const file = (first, ids) => ({
    "a.tmx": tmx(
      {},
      land(first),
      layer(
        "a",
        ids.map((id) => id + first),
      ),
    ),
  });
  const paintedCost = () => user.prices[user.scene.plan[0].key];
  await user.open(file(1, [0, 0, 0, 0, 1, 2]));
  addSteps(user, { do: "paint", key: user.scene.map[1][1], tiles: tiles([0, 0]) });
  user.compare.toggle();
  await user.open(file(2, [0, 0, 0, 0, 1, 2]));
  user.compare.goBack();
  assert.match(user.toast, /^No cost/);
  assert.deepEqual([paintedCost(), user.view.summary.value], [2, ["Since before: no difference."]]);
  await user.open(file(3, [0, 0, 0, 0, 0, 2]));
  assert.deepEqual([paintedCost(), faults(user)], [2, [""]]);
  user.costs.removeTerrain(user.scene.plan[0].key, user.scene.map[1][2]);
  assert.deepEqual([paintedCost(), faults(user)], [3, [""]]);
});

test("Keep my costs and units leaves the plan and the notes with their own map", async () => {
  const user = await visit({ ...battle(), notes: [{ x: 0, y: 0, text: "Mine" }] });
  user.setUnit({ mp: 4 });
  await user.paste("..#.\n#...\n.#.#\n....");
  await user.press("Keep my costs and units");
  assert.deepEqual([user.scene.units[0].mp, user.scene.plan, user.scene.notes], [4, undefined, undefined]);

  const [ann, bo] = battle().units;
  await user.follow({ ...battle(), units: [bo, ann], plan: [move(0, [0, 1], [0, 2])] });
  await user.press("Keep my costs and units");
  assert.deepEqual([user.scene.units[0].mp, actors(user), faults(user)], [4, [1], [""]]);
});

const levels = [level("Cave", [intGrid("Top", 3, [0, 0, 2, 0, 0, 0])]), level("Hall", [intGrid("Top", 3, [0, 0, 1])])];
const projects = {
  text: (user) => user.paste('const Cave = [\n "b12",\n "111",\n "121"];\nconst Hall = [\n "31b",\n "313"];'),
  project: (user) => user.open({ "a.ldtk": ldtk({ levels }) }),
};

for (const [name, open] of Object.entries(projects)) {
  test(`each level of a ${name} has its own plan and notes`, async () => {
    let user = await visit();
    await open(user);
    await user.choose("Level", "Cave");
    const [{ x, y }] = user.scene.units;
    addSteps(user, move(0, [x, y], [x + 1, y]), { do: "paint", key: "2", tiles: tiles([0, 1]) });
    user.change((scene) => withTileNote(scene, { x: 0, y: 0 }, "Cave"));
    const { plan, notes } = user.scene;
    await user.choose("Level", "Hall");
    assert.deepEqual([user.scene.plan, user.scene.notes], [undefined, undefined]);
    assert.match(user.toast, /stay with the level that you left/);
    addSteps(user, { do: "endTurn" });
    user = await user.reload();
    await user.choose("Level", "Cave");
    assert.deepEqual([user.scene.plan, user.scene.notes, faults(user)], [plan, notes, ["", ""]]);
    await user.choose("Level", "Hall");
    assert.deepEqual(user.scene.plan, [{ do: "endTurn" }]);
  });
}
