// Entries in fields, and the table of costs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { costFrom } from "../../web/src/model/support/typed-numbers.ts";
import { withTerrain } from "../../web/src/model/terrain/terrain-edits.ts";
import { visit } from "./user.js";

test("a refused entry leaves nothing behind, not even a step", async () => {
  const user = await visit();
  const { scene } = user;
  for (const text of ["1/3", "-2", "0.125", "0", "10000", "1,000", "2x", "1/0"]) {
    assert.ok(user.enterCost("2", text), text);
    assert.deepEqual([user.scene, user.store.canUndo.value], [scene, false], text);
  }
});

test("an entry is one step, and a refused one leaves redo as it was", async () => {
  const user = await visit();
  user.enterCost("2", "12.5");
  user.store.undo();
  user.enterCost("2", "1/3");
  assert.equal(user.store.canUndo.value, false);
  user.store.redo();
  assert.equal(user.prices[2], 12.5);
});

test("a cost is read as people type it", () => {
  const costs = {
    "1/2": 0.5,
    "3 / 4": 0.75,
    "1 1/2": 1.5,
    "1½": 1.5,
    "２，５": 2.5,
    "1.500": 1.5,
    ".5": 0.5,
    "–": null,
    "-1": null,
  };
  for (const [text, cost] of Object.entries(costs)) assert.equal(costFrom(text), cost, text);
});

test("a third is refused with its remedy, after which 1 MP buys three steps", async () => {
  const user = await visit({
    map: ["1rrrrr"],
    terrain: { r: { cost: 1 } },
    classes: { a: { mp: 1, costs: { 1: 2 } } },
    units: [{ x: 0, y: 0, mp: 1 }],
  });
  const { message, parts, whole } = user.enterCost("r", "1/3");
  assert.match(message, /Count in thirds/);
  assert.equal(user.enterCost("r", "0.125").parts, 8);
  user.costs.countInParts(parts, (scene) => withTerrain(scene, ["r"], { cost: whole }));
  assert.equal(user.table, "3 2 1 0 - -");
  assert.deepEqual([user.prices[1], user.scene.classes.a], [3, { mp: 3, costs: { 1: 6 } }]);
});

test("on the example's roads a move is three steps", async () => {
  const user = await visit();
  user.example("empire");
  assert.equal(user.scene.classes.Warriors.mp / user.scene.edgeKinds.road.cost, 3);
  assert.equal(user.prices["."], user.scene.classes.Warriors.mp);
});

test("a terrain that is barred and opened again has its cost back, also after a reload", async () => {
  const user = await visit();
  user.example("fantasy");
  user.costs.setImpassable("f", true);
  user.costs.toggleWall("m");
  const again = await user.reload();
  again.costs.toggleWall("f");
  again.costs.setImpassable("m", false);
  assert.partialDeepStrictEqual(again.prices, { f: 2, m: 4 });
});

test("a wall among tile ids becomes floor of cost 1, not of its id", async () => {
  const user = await visit();
  await user.paste("5,5,5,5,5\n5,0,0,0,5\n5,0,0,0,5\n5,5,5,5,5");
  assert.deepEqual([user.prices[5], user.store.counts.value.get("5")], [null, 14]);
  user.costs.toggleWall("5");
  assert.equal(user.prices[5], 1);
});

test("the table's rows stay in their order through edits", async () => {
  const user = await visit();
  await user.paste("b239");
  assert.deepEqual(user.store.terrainOrder.value, ["1", "2", "3", "9"]);
  user.enterCost("2", "50");
  user.costs.addTerrain();
  assert.deepEqual(user.store.terrainOrder.value, ["1", "2", "3", "9", "a"]);
});

test("a terrain in use is removed by replacing it", async () => {
  const user = await visit();
  await user.paste("b,9,2\n9,1,9");
  user.costs.removeTerrain("9", "2");
  assert.deepEqual([user.boxText, user.prices], ["b,2,2\n2,1,2", { 1: 1, 2: 2 }]);
});

const priced = {
  map: ["pfw"],
  terrain: { p: { name: "Plain", cost: 1 }, f: { name: "Forest", cost: 2 }, w: { name: "=Water", cost: null } },
  classes: { Horse: { costs: { f: 3 } }, "Sea\tdog": { costs: { w: 1 } } },
  units: [{ x: 0, y: 0, mp: 3 }],
};
const sheet = 'Terrain\tBase\tHorse\t"Sea\tdog"\nPlain\t1\t1\t1\nForest\t2\t3\t2\n\'=Water\t–\t–\t1\n';

test("the table copies to a spreadsheet with no formula in it, and pastes back the same", async () => {
  const user = await visit(priced);
  assert.equal(user.costs.asSheet(), sheet);
  user.costs.paste(sheet.replaceAll("\n", "\r\n"));
  assert.deepEqual(user.scene, { version: 1, ...priced });
  assert.equal(user.store.canUndo.value, false);
});

const pastes = {
  "numbers, from the cell in focus": ["4\t5\r\n6\t-\r\n", { key: "p", column: null }],
  "headings in another order and case": ["\thorse\tCost\nforest\t-\t6\nPlain\t5\t4\n"],
  "a row for each class": ["Class\tPlain\tForest\nBase\t4\t6\nHorse\t5\tx"],
  "names beside the numbers": ["Plain\t4\t5\nf\t6\t–"],
  CSV: ["Terrain,Base,Horse\nPlain,4,5\nForest,6,-"],
  Markdown: ["| Terrain | Base | Horse |\n| --- | --: | --: |\n| Plain | 4 | 5 |\n| Forest | 6 | - |"],
};
for (const [name, [text, from]] of Object.entries(pastes)) {
  test(`costs are pasted as ${name}`, async () => {
    const user = await visit(priced);
    user.costs.paste(text, from);
    assert.deepEqual(
      [user.prices, user.scene.classes.Horse.costs],
      [
        { p: 4, f: 6, w: null },
        { p: 5, f: null },
      ],
    );
    assert.equal(user.toast, "Pasted 4 costs.");
  });
}

test("costs under the terrains' names are told from a map", async () => {
  const { costs } = await visit(priced);
  assert.ok([sheet, pastes["a row for each class"][0], pastes.CSV[0]].every(costs.isSheet));
  assert.ok(!["Plain\tForest\nForest\tPlain", "p,1,1\nf,1,2", "1\t2\n3\t4"].some(costs.isSheet));
});

test("a paste adds classes, names the rows that it cannot place, and is refused whole for one bad cell", async () => {
  const user = await visit(priced);
  user.costs.paste("Terrain\tElf\nForest\t1,5\nLava\t9");
  assert.deepEqual(user.scene.classes.Elf, { costs: { f: 1.5 } });
  assert.match(user.toast, /No terrain here is called Lava/);
  const { scene } = user;
  assert.throws(() => user.costs.paste("7\n0"), /“0” for Forest, Base/);
  assert.deepEqual(user.scene, scene);
});
