// Which map a paste, a file or a link belongs to, when there are several.
import assert from "node:assert/strict";
import { test } from "node:test";
import { withClass, withClassCost } from "../../web/src/model/units/unit-edits.ts";
import { classicText, dataText } from "../data/index.js";
import { intGrid, layer, ldtk, level, tag, tileset, tmx, tsx } from "../files/map-files.js";
import { dice } from "./dice.js";
import { idle, Storage } from "./host.js";
import { field, visit } from "./user.js";

const room = "1111111\n1b22221\n1232221\n1222321\n1111111";

async function withRoom() {
  const user = await visit();
  await user.paste(room);
  user.saving.setTitle("Room");
  user.setTerrain("3", { cost: 7 });
  return user;
}

function maze({ below }, side) {
  const rows = Array.from({ length: side }, () => new Array(side).fill("#"));
  for (let y = 1; y < side - 1; y += 2) {
    for (let x = 1; x < side - 1; x += 2) {
      rows[y][x] = ".";
      if (y > 1 && (x === 1 || below(2))) rows[y - 1][x] = ".";
      else if (x > 1) rows[y][x - 1] = ".";
    }
  }
  return rows.map((row) => row.join("")).join("\n");
}

const scattered = ({ below }, side, odds, isWalled) =>
  Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) =>
      (isWalled && (x % (side - 1)) * (y % (side - 1)) === 0) || below(odds) === 0 ? "#" : ".",
    ).join(""),
  ).join("\n");

const generators = {
  "small mazes": (random) => maze(random, 13),
  mazes: (random) => maze(random, 21),
  "large mazes": (random) => maze(random, 80),
  "open fields": (random) => scattered(random, 16, 20, false),
  "large fields": (random) => scattered(random, 200, 50, false),
  rooms: (random) => scattered(random, 10, 6, true),
};
for (const [name, generate] of Object.entries(generators)) {
  test(`${name} of one size are told apart, and each is known again with a cell changed`, async () => {
    const user = await visit();
    const texts = Array.from({ length: 8 }, (_, seed) => generate(dice(seed)));
    for (const [index, text] of texts.entries()) {
      await user.paste(text);
      user.saving.setTitle(String(index));
    }
    for (const [index, text] of texts.entries()) {
      await user.paste(text.replace(".", "#"));
      assert.equal(user.saving.title.value, String(index));
    }
    assert.equal((await user.titles()).length, 8);
  });
}

test("a map is known with a row or a column more", async () => {
  const user = await withRoom();
  for (const text of [room.replace("\n1232", "\n1222221\n1232"), room.replace(/^(...)(.)/gm, "$1$2$2")]) {
    user.example("river");
    await user.paste(text);
    assert.deepEqual([user.boxText, user.prices[3], await user.titles()], [text, 7, ["Room"]]);
    await user.paste(room);
  }
});

test("a map that may be a saved one is new, and is offered that one's settings", async () => {
  const user = await withRoom();
  user.example("river");
  await user.paste("1111111\n1b23321\n1232221\n1222331\n1111111");
  assert.deepEqual([user.prices[3], user.offer], [3, "This is a new map, but much like “Room”."]);
  await user.press("Keep my costs and units");
  assert.deepEqual([user.prices[3], await user.titles()], [7, ["", "Room"]]);
});

test("the same text again opens its map as it was left", async () => {
  const user = await withRoom();
  user.paintWith("3");
  user.click([2, 1]);
  const left = user.scene;
  await user.paste(classicText);
  await user.paste(room);
  assert.deepEqual([user.scene, (await user.titles()).length], [left, 2]);
});

test("tiles that only the page holds are kept in a copy when a paste undoes them", async () => {
  const user = await withRoom();
  user.paintWith("3");
  user.click([2, 1]);
  const painted = user.boxText;
  await user.paste(painted.replace("1222321", "1222221"));
  assert.deepEqual(await user.titles(), ["Room"]);
  user.click([3, 1]);
  const left = user.scene;
  await user.paste(painted);
  assert.match(user.toast, /kept in a copy/);
  await user.openSaved("Room (earlier)");
  assert.deepEqual(user.scene, left);
});

test("an unlike map in a file of the same name leaves a copy of the first, which its own file finds again", async () => {
  const user = await visit();
  await user.open({ "map.txt": room });
  user.setTerrain("3", { cost: 7 });
  await user.open({ "map.txt": classicText });
  await user.open({ "map.txt": room });
  assert.deepEqual([user.prices[3], await user.titles()], [7, ["map (earlier)", "map"]]);
});

test("a map typed from nothing is a new one, however the box was emptied", async () => {
  for (const empty of [(user) => user.fill(""), (user) => user.type("\b".repeat(room.length))]) {
    const user = await withRoom();
    empty(user);
    user.type("133\n111");
    assert.deepEqual([user.prices[3], user.offer, await user.titles()], [3, "This is a new map.", ["", "Room"]]);
    await user.openSaved("Room");
    assert.deepEqual([user.boxText, user.alert, user.prices[3]], [room, "", 7]);
  }
});

test("a map pasted at the caret is another map, and can be put into the text after all", async () => {
  const user = await withRoom();
  const rows = "2222222\n3333333\n";
  await user.pasteAt(8, rows);
  assert.equal(user.boxText, rows);
  user.press("Put it into the last text instead");
  assert.deepEqual([user.scene.map.length, user.saving.title.value, await user.titles()], [7, "Room", ["Room"]]);
});

test("cells, a row and a legend pasted into the text change it", async () => {
  const user = await withRoom();
  await user.pasteAt(8, "1222221\n");
  await user.pasteAt(0, "// 1 = wall\n// 2 = floor\n");
  assert.deepEqual([user.scene.map.length, user.prices[1], await user.titles()], [6, null, ["Room"]]);
});

test("a pasted map with a mistake is no part of the map before it", async () => {
  const user = await withRoom();
  await user.pasteAt(3, "999\n99\n999");
  assert.equal(user.boxText, "999\n99\n999");
  user.edit((text) => text.replace("\n99\n", "\n919\n"));
  await user.openSaved("Room");
  assert.deepEqual([user.boxText, user.alert], [room, ""]);
});

test("nothing typed is beyond Undo and Redo", async () => {
  const typed = "11111\n1b21\n11331\n22111";
  const user = await visit();
  user.fill("");
  user.type(typed);
  user.store.undo();
  user.store.redo();
  assert.equal(user.boxText, typed);
  user.host.clock.pass(2000);
  user.setTerrain("2", { cost: 2 });
  user.paintWith("2");
  user.click([4, 0]);
  assert.match(user.toast, /text that you were typing/);
  user.store.undo();
  assert.equal(user.boxText, typed);
  assert.match(user.alert, /Line 2/);
});

test("a level in a source is followed by its name", async () => {
  const named = (name, row) => `const ${name} = [\n  "#####",\n  "${row}",\n  "#####",\n];\n`;
  const user = await visit();
  await user.paste(named("cave", "#@..#") + named("hall", "#xx@#"));
  user.choose("Level", "hall");
  user.setTerrain("x", { cost: 4 });
  user.example("river");
  await user.paste(named("yard", "#.@.#") + named("cave", "#@..#") + named("hall", "#xx@#"));
  assert.deepEqual([user.scene.map[1].slice(0, 3), user.prices.x], ["#xx", 4]);
});

test("a link never takes a saved map's place, and its grid and rules stay with it", async () => {
  const user = await withRoom();
  await user.follow({ ...user.scene, grid: "square8", rules: { lastStep: "anyLeft" } });
  user.setUnit({ mp: 2 });
  await user.paste(classicText);
  assert.equal(user.count, 129);
  await user.openSaved("Room");
  assert.deepEqual([user.scene.grid, user.scene.units[0].mp], ["square", 9]);
});

test("a grid that the user chose goes on to their next text", async () => {
  const user = await withRoom();
  user.groundCommands.setGrid("square8");
  await user.paste(classicText);
  assert.equal(user.scene.grid, "square8");
});

test("Back finds a map that storage would not take", async () => {
  const user = await visit();
  user.host.storage.fault = new Error("Full");
  await user.paste(`// The hall\n${room}`);
  user.saving.setTitle("Room");
  const step = await user.step();
  await user.follow(field(3, { x: 1, y: 1, mp: 1 }));
  await user.goTo(step);
  assert.deepEqual([user.boxText, user.saving.title.value], [`// The hall\n${room}`, "Room"]);
});

test("a saved scene opens its own entry, and another of that name does not", async () => {
  const user = await withRoom();
  const saved = JSON.stringify(user.scene);
  await user.open({ "scene.json": JSON.stringify({ version: 1, ...field(3, { x: 1, y: 1, mp: 1 }) }) });
  await user.open({ "scene.json": saved });
  assert.deepEqual(await user.titles(), ["Room", "scene"]);
});

test("the table of costs keeps its order through a reload and another map", async () => {
  const user = await withRoom();
  user.setTerrain("1", { cost: 9 });
  const later = await user.reload();
  assert.deepEqual(later.store.terrainOrder.value, ["1", "2", "3"]);
  later.example("river");
  later.store.undo();
  assert.deepEqual(later.store.terrainOrder.value, ["1", "2", "3"]);
});

const twoSets = (second, ids = [0, 1, 2, 2, 1, 0]) =>
  tmx(
    {},
    tileset({ firstgid: 1, name: "land" }, {}),
    tileset({ firstgid: second, name: "props" }, {}),
    layer("a", [1, ...ids.slice(1).map((id) => id + second)]),
  );
const costsOf = ({ store }, className) =>
  [0, 1, 2, 3, 4, 5].map((at) => store.board.value.cost(at % 3, Math.floor(at / 3), className));

test("prices follow a tileset's own ids, in the same file and into another", async () => {
  const user = await visit();
  await user.open({ "a.tmx": twoSets(5) });
  user.setTerrain("6", { cost: 4 });
  user.change((scene) => withClassCost(withClass(scene, "Elf", {}), "Elf", "7", 8));
  await user.open({ "a.tmx": twoSets(6) });
  assert.deepEqual(costsOf(user, "Elf"), [1, 4, 8, 8, 4, 1]);
  // The priced tiles leave the map, and others take their ids.
  await user.open({ "a.tmx": twoSets(4, [0, 3, 4, 3, 4, 0]) });
  assert.deepEqual(costsOf(user, "Elf"), [1, 1, 1, 1, 1, 1]);
  await user.open({ "a.tmx": twoSets(9) });
  assert.deepEqual(costsOf(user, "Elf"), [1, 4, 8, 8, 4, 1]);
  await user.open({ "b.tmx": twoSets(20, [0, 2, 0, 0, 0, 1]) });
  await user.press("Keep my costs and units");
  assert.deepEqual(costsOf(user, "Elf"), [1, 8, 1, 1, 1, 4]);
});

test("prices follow a Godot tile set when another comes before it", async () => {
  const node = (name, set, x) =>
    `[node name="${name}" type="TileMapLayer" parent="."]\ntile_map_data = PackedByteArray(0, 0, ${x}, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0)\ntile_set = ExtResource("${set}")\n`;
  const scene = (...nodes) =>
    `[gd_scene format=3]\n${["land", "sea"].map((id) => `[ext_resource type="TileSet" path="res://${id}.tres" id="${id}"]`).join("\n")}\n${nodes.join("\n")}`;
  const user = await visit();
  await user.open({ "a.tscn": scene(node("Land", "land", 0), node("Sea", "sea", 1)) });
  user.setTerrain(user.store.board.value.key(1, 0), { cost: 6 });
  await user.open({ "a.tscn": scene(node("Sea", "sea", 1), node("Land", "land", 0)) });
  assert.deepEqual(costsOf(user).slice(0, 2), [1, 6]);
});

test("a picked Tiled layer is followed by its id", async () => {
  const [ground, roofs] = [
    layer("ground", [1, 1, 1, 2, 2, 2], { id: 1 }),
    layer("roofs", [3, 3, 3, 3, 3, 4], { id: 2 }),
  ];
  const user = await visit();
  await user.open({ "a.tmx": tmx({}, ground, roofs) });
  await user.choose("Layer", "ground");
  await user.open({ "a.tmx": tmx({}, roofs, ground.replace("ground", "floor")) });
  assert.deepEqual(user.scene.map, ["111", "222"]);
});

const grid = (name, layerDefUid, values) => ({ ...intGrid(name, 2, values), layerDefUid });

test("prices stay with their LDtk layer, and a level that is gone takes nothing with it", async () => {
  const layers = [grid("Top", 7, [1, 0, 0, 0]), grid("Under", 8, [1, 1, 1, 0])];
  const user = await visit();
  await user.open({ "a.ldtk": ldtk({ levels: [level("Cave", layers)] }) });
  user.setTerrain("1", { cost: 5 });
  await user.choose("Layer", "Under");
  assert.equal(user.prices[1], 1);
  await user.choose("Layer", "Top");
  assert.equal(user.prices[1], 5);
  await user.open({ "a.ldtk": ldtk({ levels: [level("Hall", layers.slice(1))] }) });
  assert.deepEqual([user.offer, await user.titles()], ["This is a new map.", ["a", "a"]]);
});

test("a level's file finds its own project, though another has a level of that name", async () => {
  const user = await visit();
  const levelOf = (project, values) =>
    JSON.stringify({ ...level("Level_0", [intGrid("Top", 2, values)]), iid: project });
  for (const iid of ["a", "b"]) {
    const project = ldtk({ levels: [{ ...level("Level_0", null), iid, externalRelPath: "Level_0.ldtkl" }] });
    await user.open({ [`${iid}.ldtk`]: project, "Level_0.ldtkl": levelOf(iid, iid === "a" ? [0, 2] : [2, 1, 1, 1]) });
  }
  await user.open({ "Level_0.ldtkl": levelOf("a", [2, 2]) });
  assert.deepEqual([user.scene.map, await user.titles()], [["22"], ["a", "b"]]);
});

test("each map of a folder is a map of its own, and is found by its file alone", async () => {
  const map = (ids) => tmx({}, tag("tileset", { firstgid: 1, source: "../land.tsx" }), layer("a", ids));
  const user = await visit();
  await user.open({
    "game/maps/a.tmx": map([1, 1, 1, 1, 2, 2]),
    "game/maps/b.tmx": map([2, 2, 2, 2, 1, 1]),
    "game/land.tsx": tsx({ 0: { cost: 3 }, 1: { cost: 4 } }),
  });
  user.setTerrain("2", { cost: 9 });
  await user.choose("File", "game/maps/b");
  assert.deepEqual(costsOf(user), [4, 4, 4, 4, 3, 3]);
  await user.open({ "a.tmx": map([1, 1, 1, 2, 2, 2]) });
  assert.deepEqual([costsOf(user), (await user.titles()).length], [[3, 3, 3, 9, 9, 9], 2]);
});

test("a tileset finds the saved map that lacks it, and a file finds what another tab has saved", async () => {
  const user = await visit();
  const other = await user.newTab();
  await user.open({
    "a.tmx": tmx({}, tag("tileset", { firstgid: 1, source: "land.tsx" }), layer("a", [1, 1, 1, 1, 1, 1])),
  });
  await idle();
  await other.open({ "land.tsx": tsx({ 0: { cost: 3 } }) });
  assert.deepEqual([other.prices, await other.titles()], [{ 1: 3 }, ["a"]]);
});

test("an autosave of release 1.1 is found by its file and by its cells", async () => {
  const storage = new Storage();
  const withBytes = (_, value) =>
    typeof value?.bytes === "string" ? new Uint8Array(Buffer.from(value.bytes, "base64")) : value;
  storage.entries = new Map(Object.entries(JSON.parse(dataText("v1.1/autosave.json"), withBytes).entries));
  const user = await visit(undefined, { storage });
  const [titles, text] = [await user.titles(), user.boxText];
  await user.openSaved("level");
  const [{ name, bytes }] = user.store.document.value.files.files;
  user.setTerrain("2", { cost: 8 });
  await user.paste(`${text}\n// Unchanged.`);
  await user.open({ [name]: new TextDecoder().decode(bytes).replace("1,2,1", "2,2,1") });
  assert.deepEqual([user.scene.map[0], user.prices[2], (await user.titles()).sort()], ["221", 8, titles.sort()]);
});
