// The map's text, and the guesses made in reading it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { withUnitClass } from "../../web/src/model/units/class-edits.ts";
import { classicText } from "../data/index.js";
import { visit } from "./user.js";

test("an edit keeps the names, costs, class and unit that were set", async () => {
  const user = await visit();
  user.setTerrain("2", { name: "Pines", cost: 1.5 });
  user.change((scene) => withUnitClass(scene, 0, "Navy"));
  user.fill(classicText.replace("1", "9").replace("b", "1"));
  const { map, terrain, classes, units } = user.scene;
  assert.equal(map[0][0], "9");
  assert.deepEqual(terrain[2], { name: "Pines", cost: 1.5 });
  assert.deepEqual(classes.Navy.costs, { 9: 1 });
  assert.partialDeepStrictEqual(units, [{ x: 15, y: 15, class: "Navy" }]);
});

test("numbers can be read as tile ids", async () => {
  const user = await visit();
  await user.paste("5 5 7\n7 5 5\n5 5 5");
  assert.equal(user.table, "- 4 -\n2 9 4\n- 4 -");
  user.press("They are tile ids");
  assert.equal(user.table, "7 8 7\n8 9 8\n7 8 7");
});

test("choosing otherwise keeps what was set, and undo takes the guesses with the map", async () => {
  const user = await visit();
  await user.paste("b,2,3\n1,1,1");
  user.setTerrain("2", { cost: 4 });
  user.setUnit({ mp: 5 });
  user.press("Swap rows and columns");
  assert.equal(user.table, "5 4\n1 3\n- 2");
  user.store.undo();
  assert.equal(user.said, "");
});

test("an edit gives notice only of the symbols that it brings", async () => {
  const user = await visit();
  user.example("fantasy");
  const text = user.boxText;
  user.fill(text.replace("m", "s"));
  assert.equal(user.said, "");
  user.fill(text.replace("m", "q"));
  assert.equal(user.said, "These became terrains that cost 1: q");
});

test("another map that is pasted has its own costs", async () => {
  const user = await visit();
  user.setTerrain("2", { cost: 7 });
  await user.paste(Array.from({ length: 31 }, (_, y) => (y % 5 ? "1" : "2").repeat(31)).join("\n"));
  assert.equal(user.scene.terrain[2].cost, 2);
});

const firstColumn = (cell) => (text) => text.replace(/^/gm, cell);

test("a new first column in a map of letters keeps names, costs, MP and who is who", async () => {
  const user = await visit();
  await user.paste("gfm\ngg@\nmfg");
  user.setTerrain("f", { name: "Pines", cost: 3 });
  user.setUnit({ mp: 4 });
  user.edit(firstColumn("g"));
  assert.deepEqual(user.scene.terrain.f, { name: "Pines", cost: 3 });
  assert.deepEqual(user.scene.units, [{ x: 3, y: 1, mp: 4, attack: [1, 1] }]);

  await user.paste("bb1\n111");
  user.setUnit({ name: "First" });
  user.edit(firstColumn("1"));
  assert.deepEqual(user.scene.units, [
    { x: 1, y: 0, mp: 9, attack: [1, 1], name: "First" },
    { x: 2, y: 0, mp: 9, attack: [1, 1] },
  ]);
});

test("a unit whose marker is deleted and typed again is the same unit", async () => {
  const user = await visit();
  await user.paste("b1b\n111");
  user.setUnit({ name: "Ana", mp: 2 });
  user.edit((text) => text.replace("b", "1"));
  assert.match(user.toast, /Ana/);
  user.edit((text) => text.replace("\n1", "\nb"));
  assert.deepEqual(user.scene.units.at(-1), { x: 0, y: 1, mp: 2, attack: [1, 1], name: "Ana" });
});

test("a lone unit that a whole new text would leave in a wall is moved, which is said", async () => {
  const user = await visit();
  await user.paste("...\n...");
  user.drag([user.scene.units[0].x, user.scene.units[0].y], [0, 0]);
  user.fill("#..\n...");
  assert.equal(user.count, 5);
  assert.match(user.toast, /has been moved/);
});

test("a maze that is put over the untouched example has walls, and nothing of the example is priced in it", async () => {
  for (const put of [(user) => user.fill("010\n000"), (user) => [user.fill(""), user.type("010\n000")]]) {
    const user = await (await visit()).reload();
    put(user);
    assert.deepEqual(user.prices, { 0: 1, 1: null });
    assert.equal(user.offer, "");
  }
});

test("changing cells never changes what a terrain means, and changing the legend does", async () => {
  const user = await visit();
  await user.paste("XXXXX\nXoooX\nXoooX\nXXXXX");
  user.edit((text) => text.replace("XXXXX", "ooooo"));
  user.paintWith("o", "rectangle");
  user.drag([0, 0], [4, 2]);
  user.edit((text) => `${text}\n`);
  assert.deepEqual(user.prices, { X: null, o: 1 });

  await user.paste('cost = {"p": 1, "q": 2}\nlevel = [\n  "ppq",\n  "qpp",\n  "ppp",\n]');
  user.edit((text) => text.replace('"q": 2', '"q": 5'));
  assert.deepEqual(user.prices, { p: 1, q: 5 });
});

test("a drag and a stroke change only their cells in the text, and the guesses stay", async () => {
  const user = await visit();
  await user.paste("b, 1, 2\r\n1, 0, 1\r\n");
  const { said } = user;
  user.drag([0, 0], [1, 0]);
  assert.equal(user.boxText, "1, b, 2\n1, 0, 1\n");
  user.drag([1, 0], [2, 0]);
  assert.equal(user.boxText, "1, 1, 2\n1, 0, 1\n");
  user.drag([2, 0], [2, 1]);
  user.paintWith("2");
  user.click([0, 1]);
  assert.equal(user.boxText, "1, 1, 2\n2, 0, b\n");
  assert.equal(user.said, said);
});

test("resizing keeps the form of a text", async () => {
  const user = await visit();
  await user.paste("b, 1, 2\n1, 3, 1\n");
  user.groundCommands.resize({ width: 4, height: 3 });
  assert.equal(user.boxText, "b, 1, 2, 1\n1, 3, 1, 1\n1, 1, 1, 1\n");
  user.groundCommands.resize({ width: 2, height: 2 });
  assert.equal(user.boxText, "b, 1\n1, 3\n");
  assert.equal(user.toast, "");
});

test("a text that cannot hold a change is written anew, which is said and can be undone", async () => {
  const user = await visit();
  const source = 'rows = [\n  "#..",\n  "..#",\n  "...",\n]';
  await user.paste(source);
  user.setTerrain("old road", { cost: 0.5 });
  user.paintWith("old road");
  user.click([0, 0]);
  assert.match(user.toast, /written anew/);
  user.press("Undo");
  assert.equal(user.boxText, source);
  assert.equal(user.toast, "");
});

test("prose is no map: the scene and its text stay", async () => {
  const user = await visit();
  const { scene, boxText } = user;
  for (const prose of ["Hello, could you look at this map for me?", "https://example.test/maps/12"]) {
    await user.paste(prose);
    assert.match(user.alert, /No map was found/);
    assert.deepEqual([user.scene, user.boxText, user.store.canUndo.value], [scene, boxText, false]);
  }
});

test("a pasted map with a mistake is a new map once it is mended", async () => {
  const user = await visit();
  await user.paste("b2\n22");
  user.setTerrain("2", { cost: 7 });
  await user.paste("121\n12\n111");
  assert.match(user.alert, /Line 2/);
  user.edit((text) => text.replace("12\n", "122\n"));
  assert.equal(user.prices[2], 2);
  assert.equal((await user.saving.list()).length, 2);
});

test("undo takes back a mistake in the box before any step", async () => {
  const user = await visit();
  await user.paste("b2\n22");
  user.setTerrain("2", { cost: 7 });
  user.type("1");
  user.store.undo();
  assert.deepEqual([user.boxText, user.alert, user.prices[2]], ["b2\n22", "", 7]);
  user.store.undo();
  assert.equal(user.prices[2], 2);
});

test("source that begins like JSON or XML is read as text", async () => {
  const sources = [
    '{"version": 3, "walls": True, "grid": [[1, 1, 1], [1, 0, 0], [1, 0, 1]]}',
    "<!-- level -->\n<script>\nconst grid = [[1, 1, 1], [1, 0, 0], [1, 0, 1]];\n</script>",
  ];
  for (const source of sources) {
    const user = await visit();
    await user.paste(source);
    assert.deepEqual(user.scene.map, ["111", "100", "101"], source);
  }
});

const twoLevels =
  'const cave = [\n  "#####",\n  "#@.x#",\n  "#####",\n];\nconst hall = [\n  "####",\n  "#x@#",\n  "####",\n];';

test("the other levels are offered by name, and keep what was set", async () => {
  const user = await visit();
  await user.paste(twoLevels);
  assert.equal(user.saving.title.value, "cave");
  user.setTerrain("x", { cost: 4 });
  user.setUnit({ mp: 5 });
  user.choose("Level", "hall");
  assert.equal(user.table, "- - - -\n- 1 5 -\n- - - -");
  user.edit((text) => text.replace("#x@#", "#.@#"));
  assert.equal((await user.reload()).table, "- - - -\n- 4 5 -\n- - - -");
});

test("a guess that was overruled can be guessed again", async () => {
  const user = await visit();
  await user.paste("XXXXX\nXoooX\nXoooX\nXXXXX");
  user.press("Ignore the shape");
  assert.equal(user.prices.X, 1);
  user.press("Guess again");
  assert.equal(user.prices.X, null);
});
