// Compare, Back to before and kept ranges, while the level changes and a plan is played.
import assert from "node:assert/strict";
import { test } from "node:test";
import { withSteps, withTileNote } from "../../web/src/model/plan/plan-edits.ts";
import { regionOfTiles, withTiles } from "../../web/src/model/tools/painting.ts";
import { withClassRenamed, withClassTrait } from "../../web/src/model/units/class-edits.ts";
import { visit } from "./user.js";

const same = "Since before: no difference.";
const summary = (user) => user.view.summary.value[0];
const indexOf = (user, name) => user.scene.units.findIndex((unit) => unit.class === name);

async function knightsAndFliers() {
  const user = await visit();
  user.example("fantasy");
  return user;
}

test("with the Horse removed, the Foot is compared with itself", async () => {
  const user = await knightsAndFliers();
  user.compare.toggle();
  user.unitCommands.removeUnit(indexOf(user, "Horse"));
  user.unitCommands.selectUnit(indexOf(user, "Foot"));
  assert.equal(summary(user), same);
  user.store.undo();
  for (const unit of user.scene.units.keys()) {
    user.unitCommands.selectUnit(unit);
    assert.equal(summary(user), same);
  }
});

test("an enemy that is removed or added makes a difference, whatever its index", async () => {
  const units = [
    { x: 2, y: 0, mp: 1, team: 1, name: "Orc" },
    { x: 0, y: 0, mp: 4 },
  ];
  const user = await visit({ map: ["111111"], units });
  user.compare.toggle();
  user.unitCommands.removeUnit(0);
  assert.match(summary(user), /3 tiles gained, 0 lost/);
  user.unitCommands.addUnit("enemy");
  const friend = await visit(undefined, { fragment: (await user.step()).fragment });
  assert.match(summary(friend), /2 tiles gained, 0 lost/);
});

test("a comparison with a class follows its new name, and Undo", async () => {
  const user = await knightsAndFliers();
  user.compare.toggle();
  user.compare.withClass("Flier");
  const beside = summary(user);
  assert.match(beside, /^Beside Flier: \d+ tiles? gained/);
  user.change((scene) => withClassRenamed(scene, "Flier", "Griffin"));
  assert.equal(summary(user), beside.replace("Flier", "Griffin"));
  user.store.undo();
  assert.equal(summary(user), beside);
  user.unitCommands.removeClass("Flier");
  assert.equal(summary(user), same);
  user.store.undo();
  assert.equal(summary(user), beside);
});

test("Back to before takes back costs, rules and classes, says so, and keeps the rest", async () => {
  const user = await knightsAndFliers();
  const start = user.scene;
  user.saving.setTitle("Ford");
  user.change((scene) => withTileNote(withSteps(scene, [{ do: "endTurn" }]), { x: 0, y: 0 }, "Old"));
  user.playback.setPlaying(false);
  user.compare.toggle();
  for (const part of ["plan", "notes", "title", "view"]) assert.equal(user.scene.view.compare.before[part], undefined);
  user.compare.tryCost(".", 2);
  user.change((scene) => withClassTrait(withClassRenamed(scene, "Foot", "Guard"), "Guard", "mp", 1));
  user.change((scene) => ({ ...scene, rules: { zoc: "forbid" }, objectives: [{ x: 1, y: 1 }] }));
  user.change((scene) => withTiles(scene, regionOfTiles([{ x: 0, y: 0 }]), "#"));
  user.unitCommands.removeUnit(0);
  user.unitCommands.addUnit("enemy");
  user.setUnit({ name: "Ann" });
  user.change((scene) => withTileNote(withSteps(scene, [{ do: "defeat", unit: 1 }]), { x: 1, y: 0 }, "New"));
  const edited = user.scene;
  user.compare.goBack();
  assert.match(user.toast, /^Taken back: the changes to costs, rules, classes\. What you painted/);
  const { terrain, rules, classes, ...rest } = user.scene;
  assert.deepEqual(
    [terrain, rules, classes.Guard, classes.Foot],
    [start.terrain, start.rules, start.classes.Foot, undefined],
  );
  assert.deepEqual({ ...edited, ...rest }, edited);
  assert.equal(user.saving.title.value, "Ford");
  user.press("Undo");
  assert.deepEqual(user.scene, edited);
});

test("Back to before takes back a game's costs, and is no step if there is nothing to take back", async () => {
  const user = await visit({ map: ["1211"], units: [{ x: 0, y: 0, mp: 3 }] });
  const { table } = user;
  user.compare.toggle();
  user.compare.goBack();
  assert.match(user.toast, /^No cost, rule, class or trait has changed/);
  assert.equal(user.store.canUndo.value, false);
  user.gameCosts.use("tabletop", new Map([["1", "."]]));
  user.compare.goBack();
  assert.deepEqual([user.table, summary(user), user.scene.units], [table, same, [{ x: 0, y: 0, mp: 3 }]]);
});

test("a kept range stays its unit's through a removal, Undo and Redo", async () => {
  const user = await knightsAndFliers();
  const kept = () => user.scene.view.kept.map((index) => user.scene.units[index].class);
  user.store.changeView({ kept: [indexOf(user, "Pirate")] });
  user.unitCommands.removeUnit(0);
  assert.deepEqual(kept(), ["Pirate"]);
  user.store.undo();
  assert.deepEqual(kept(), ["Pirate"]);
  user.store.changeView({ kept: [indexOf(user, "Flier")] });
  user.store.redo();
  assert.deepEqual(kept(), ["Flier"]);
});

test("a comparison goes on from a map that has got a row, and Undo brings the old one back", async () => {
  const user = await visit();
  await user.paste("b121\n1111");
  user.compare.toggle();
  user.compare.tryCost("2", 3);
  const tried = summary(user);
  user.edit((text) => `3333\n${text}`);
  assert.equal(summary(user), same);
  user.compare.tryCost("2", 4);
  assert.notEqual(summary(user), same);
  user.store.undo();
  user.store.undo();
  assert.equal(summary(user), tried);
});

test("Compare answers for the step on show, with moves, defeats, arrivals and painted tiles", async () => {
  const at = (x) => ({ x, y: 0 });
  const user = await visit({
    map: ["11112111"],
    units: [
      { ...at(0), mp: 6 },
      { ...at(2), mp: 1, team: 1 },
    ],
    plan: [
      { do: "move", unit: 0, path: [at(0), at(1)] },
      { do: "defeat", unit: 1 },
      { do: "paint", key: "2", tiles: [at(3)] },
      { do: "arrive", tag: "new", unit: { ...at(7), mp: 4, team: 1 } },
    ],
  });
  user.compare.toggle();
  for (let step = 0; step <= 4; step++) {
    user.playback.goTo(step);
    assert.equal(summary(user), same);
  }
  user.compare.tryCost("2", 1);
  const rows = () => user.view.tableAs("csv").trim().split("\r\n").slice(1);
  assert.deepEqual(rows(), ["3,0,2,3", "4,0,0,2", "5,0,,1", "6,0,,0"]);
  user.unitCommands.selectUnit(2);
  assert.deepEqual(rows(), ["3,0,,0", "4,0,0,1"]);
  user.playback.goTo(1);
  user.unitCommands.selectUnit(0);
  assert.equal(summary(user), same);
});
