// Opening files, and choosing another way to read them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sceneAsTiled } from "tilereach/files";
import { node, rowOf, tileLayer, tileSet, tscn } from "../files/godot-files.js";
import { intGrid, layer, ldtk, level, object, objects, tag, tileset, tmx, tsx } from "../files/map-files.js";
import { solver } from "../wasm/support.js";
import { visit } from "./user.js";

test("LDtk gives names and colours, and a choice of level and layer", async () => {
  const levels = [
    level("Cave", [intGrid("Top", 2, [1, 0, 2, 0]), intGrid("Under", 2, [2, 2, 2, 1])]),
    level("Hall", [intGrid("Top", 3, [0, 0, 1])]),
  ];
  const user = await visit();
  await user.open({ "a.ldtk": ldtk({ worlds: [{ identifier: "World", levels }] }) });
  assert.deepEqual(user.scene.map, ["10", "20"]);
  assert.deepEqual(user.scene.terrain[2], { name: "moss", color: "#33aa55", cost: 1 });
  await user.choose("Layer", "Under");
  assert.deepEqual(user.scene.map, ["22", "21"]);
  await user.choose("Level", "World / Hall");
  assert.deepEqual(user.scene.map, ["001"]);
});

test("an LDtk level in a file of its own is asked for by name, and can follow", async () => {
  const user = await visit();
  const project = ldtk({ levels: [{ ...level("Cave", null), externalRelPath: "a/Cave.ldtkl" }] });
  await user.open({ "a.ldtk": project });
  assert.match(user.alert, /Open a\/Cave.ldtkl too\./);
  await user.open({ "Cave.ldtkl": JSON.stringify(level("Cave", [intGrid("Top", 2, [1, 2])])) });
  assert.equal(user.scene.terrain[1].name, "walls");
});

test("an opening that is overtaken changes nothing", async () => {
  const user = await visit();
  const { promise, resolve } = Promise.withResolvers();
  const slow = user.opener.openFiles([{ name: "slow.txt", type: "", size: 3, arrayBuffer: () => promise }]);
  await user.open({ "quick.txt": "b22" });
  resolve(new TextEncoder().encode("b33").buffer);
  await slow;
  assert.deepEqual(user.scene.map, ["122"]);
  assert.equal(user.alert, "");
});

const ids = [1, 2, 3, 3, 2, 1];

test("a changed file that is opened again keeps the prices, units and MP, and is the same saved work", async () => {
  const user = await visit();
  await user.open({ "a.tmx": tmx({}, tileset({ firstgid: 1 }, { 0: { cost: 1 }, 1: { cost: 2 } }), layer("a", ids)) });
  user.setTerrain("3", { cost: 5, name: "Bog" });
  user.setUnit({ x: 0, y: 1, mp: 4 });
  const later = await user.newTab();
  await later.open({
    "a.tmx": tmx({}, tileset({ firstgid: 1 }, { 0: { cost: 1 }, 1: { cost: 7 } }), layer("a", ids.toSorted())),
  });
  assert.partialDeepStrictEqual(later.scene, {
    map: ["112", "233"],
    terrain: { 2: { cost: 7 }, 3: { cost: 5, name: "Bog" } },
  });
  assert.deepEqual(later.scene.units, [{ x: 0, y: 1, mp: 4, attack: [1, 1] }]);
  assert.equal((await later.saving.list()).length, 1);

  later.press("Start a new map instead");
  assert.equal(later.prices[3], 1);
  const [fresh, old] = await later.saving.list();
  assert.deepEqual([fresh.title, old.title], ["a", "a"]);
  await later.documents.openSaved(old.id);
  assert.deepEqual(later.scene.map, ["123", "321"]);
});

test("a map that is opened again alone keeps its tileset, and a price follows a tile whose id has changed", async () => {
  const user = await visit();
  const land = tag(
    "tileset",
    { tilewidth: 16 },
    tag("tile", { id: 0, type: "grass" }),
    tag("tile", { id: 1, type: "mud" }),
  );
  const map = (firstgid) =>
    tmx(
      {},
      tag("tileset", { firstgid, source: "land.tsx" }),
      layer(
        "a",
        [0, 0, 1, 1, 0, 0].map((id) => id + firstgid),
      ),
    );
  await user.open({ "a.tmx": map(1), "land.tsx": `<?xml version="1.0"?>${land}` });
  user.setTerrain("2", { cost: 6 });
  await user.open({ "a.tmx": map(2) });
  assert.deepEqual(user.scene.terrain, { 2: { name: "grass", cost: 1 }, 3: { name: "mud", cost: 6 } });
});

test("a tileset that follows its map brings its costs, under the user's own and their painting", async () => {
  const user = await visit();
  await user.open({ "a.tmx": tmx({}, tag("tileset", { firstgid: 1, source: "land.tsx" }), layer("a", ids)) });
  user.setTerrain("3", { cost: 8 });
  user.paintWith("3");
  user.click([0, 0]);
  await user.open({ "land.tsx": tsx({ 0: { cost: 1 }, 1: { cost: 2 }, 2: { cost: 3 } }) });
  assert.deepEqual(user.prices, { 1: 1, 2: 2, 3: 8 });
  assert.deepEqual(user.scene.map, ["323", "321"]);
});

test("another level keeps what was set, names what it has no room for, and gives that back", async () => {
  const levels = [level("Cave", [intGrid("Top", 3, [0, 2, 0, 0, 0, 0])]), level("Cell", [intGrid("Top", 2, [0, 1])])];
  const user = await visit();
  await user.open({ "a.ldtk": ldtk({ levels }) });
  user.setTerrain("2", { cost: 3 });
  const units = [
    { x: 0, y: 0, mp: 2 },
    { x: 2, y: 1, mp: 3, name: "Orc" },
  ];
  user.change((scene) => ({ ...scene, units }));
  user.paintWith("2");
  user.click([1, 1]);
  await user.choose("Level", "Cell");
  assert.deepEqual(user.scene.units, units.slice(0, 1));
  assert.match(user.toast, /Left out .*: Orc\. The map as it was is kept/);
  await user.choose("Level", "Cave");
  assert.deepEqual(user.scene.units, units);
  assert.equal(user.prices[2], 3);
});

test("another file is a new map, which can take the costs and units of the last", async () => {
  const user = await visit();
  await user.open({ "a.tmx": tmx({}, layer("a", ids)) });
  user.setTerrain("3", { cost: 5 });
  user.setUnit({ mp: 4 });
  await user.open({ "b.tmx": tmx({}, layer("a", ids.toSorted())) });
  assert.deepEqual([user.prices[3], user.scene.units[0].mp], [1, 9]);
  user.press("Keep my costs and units");
  assert.deepEqual([user.prices[3], user.scene.units[0].mp, user.scene.map[0]], [5, 4, "112"]);
});

test("a Godot scene asks for its bases, and each joins it although it is a map too", async () => {
  const user = await visit();
  await user.open({ "heir.tscn": tscn(node("", "level.tscn")) });
  assert.match(user.alert, /Open level.tscn too\./);
  await user.open({
    "level.tscn": tscn(node("", "Node2D"), node("Map", "map.tscn", { tile_map_data: rowOf(0, 1, 1) })),
  });
  assert.match(user.said, /map\.tscn/);
  const { id } = user.store.document.value;
  await user.open({ "map.tscn": tscn(tileSet(), tileLayer("", rowOf(0))) });
  assert.deepEqual([user.store.document.value.id, user.store.document.value.files.name], [id, "heir.tscn"]);
  assert.deepEqual(
    user.scene.map[0].map((key) => user.prices[key]),
    [1, 3, 3],
  );
});

test("a choice of units or teams holds, and keeps the user's edits and the other choices", async () => {
  const unit = (x, name) => object({ name, x: 16 * x + 8, y: 8 });
  const armies = [objects("Units", unit(0, "Hero"), unit(1, "Enemy")), objects("Props", unit(2, "Statue"))];
  for (const isEdited of [false, true]) {
    const user = await visit();
    await user.open({ "a.tmx": tmx({}, layer("a", ids), layer("Walls", [0, 0, 0, 0, 0, 4]), ...armies) });
    if (isEdited) user.setUnit({ y: 1, mp: 4 });
    const army = () => user.scene.units.map(({ name, y, mp, team }) => `${name} ${y} ${mp} ${team}`);
    const hero = isEdited ? "Hero 1 4 0" : "Hero 0 9 0";
    await user.choose("Layer Walls", "Ignored");
    await user.choose("Teams", "All in one");
    assert.deepEqual(army(), [hero, "Enemy 0 9 0"]);
    await user.choose("Units", "All objects");
    assert.deepEqual(army(), [hero, "Enemy 0 9 0", "Statue 0 9 0"]);
    await user.choose("Units", "None");
    assert.deepEqual(
      user.scene.units.map(({ name }) => name),
      [undefined],
    );
    assert.ok(Object.values(user.prices).every((cost) => cost === 1));
  }
});

test("an exported map with an odd value says so, and its unarmed units stay unarmed", async () => {
  const [map] = sceneAsTiled(solver, { map: ["111"], units: [{ x: 0, y: 0, mp: 3 }] });
  const text = new TextDecoder().decode(map.bytes).replace(/(name="mp"[^>]*value=")3/, "$1many");
  const user = await visit();
  await user.open({ "level.tmx": text });
  assert.equal(user.scene.units[0].attack, undefined);
  assert.match(String(user.said), /defaults are used/);
});
