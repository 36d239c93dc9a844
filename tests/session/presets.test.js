// "Use a game's costs".
import assert from "node:assert/strict";
import { test } from "node:test";
import { presets } from "tilereach";
import { examples } from "../../web/src/model/sources/examples.ts";
import { suggestedMatches } from "../../web/src/model/terrain/preset-matches.ts";
import { underKeys } from "../../web/src/model/terrain/preset-terrain.ts";
import { withUnitClass } from "../../web/src/model/units/class-edits.ts";
import { withClass, withClassCost } from "../../web/src/model/units/unit-edits.ts";
import { terrainLabel } from "../../web/src/wording/index.ts";
import { stockNames as simplified } from "../../web/src/wording/zh-hans/stock-names.ts";
import { stockNames as traditional } from "../../web/src/wording/zh-hant/stock-names.ts";
import { visit } from "./user.js";

const games = Object.keys(presets);
const suggested = ({ store }, name) =>
  Object.fromEntries(suggestedMatches(store.scene.value, store.terrains.value, presets[name]));

/** As the form does. An answer of `undefined` is no match. */
function use(user, name, answers = {}, classAnswers = {}) {
  const matches = new Map(Object.entries({ ...suggested(user, name), ...answers }).filter(([, theirs]) => theirs));
  user.host.clock.pass(2000);
  if (user.scene.preset === name) user.gameCosts.rematch(matches);
  else
    user.gameCosts.use(name, matches, new Map([...user.gameCosts.classesFor(name), ...Object.entries(classAnswers)]));
}

async function pasted(text) {
  const user = await visit();
  await user.paste(text);
  return user;
}
const room = () => pasted("######\n#..~~#\n#..~~#\n######");
const ofTerrain = (terrain, rest) => visit({ map: [Object.keys(terrain).join("")], terrain, units: [], ...rest });
const labels = (user) => user.store.listedTerrains.value.map(terrainLabel);
const costsAt = ({ store, scene }, x, y) =>
  Object.keys(scene.classes).map((name) => store.board.value.cost(x, y, name));

test("terrain is matched by name in any language, the rest is as answered, and it is one step", async () => {
  const terrain = {
    a: { cost: 1, name: "Meadow" },
    b: { cost: 1, name: "森林" },
    f: { cost: 7, name: "Lava" },
    q: { cost: 1 },
  };
  const user = await ofTerrain(terrain, {
    classes: { Elf: {} },
    units: [{ x: 0, y: 0, mp: 1, class: "Elf", name: "Ana" }],
  });
  const { scene } = user;
  use(user, "fireEmblem", { q: "m" }, { Elf: "Foot" });
  assert.partialDeepStrictEqual(user.scene, {
    preset: "fireEmblem",
    terrain: {
      b: { cost: 2, name: "森林", standsFor: "f" },
      f: { cost: 7, name: "Lava" },
      q: { cost: 4, name: "Mountain", standsFor: "m" },
      r: { name: "River" },
    },
    classes: { Horse: { mp: 7, costs: { b: 3, q: null } } },
  });
  assert.deepEqual(user.scene.units, [{ x: 0, y: 0, name: "Ana", class: "Foot" }]);
  assert.match(user.toast, /Fire Emblem\. These classes went: Elf\./);
  user.store.undo();
  assert.deepEqual(user.scene, scene);
});

test("in Advance Wars a room's walls are pipes and its sea is sea", async () => {
  const user = await room();
  assert.deepEqual(suggested(user, "advanceWars"), { "#": "#", ".": ".", "~": "~" });
  use(user, "advanceWars");
  assert.deepEqual(costsAt(user, 3, 1), [null, null, null, null, null, 1, 1]);
  assert.deepEqual(labels(user).slice(0, 3), ["Plain", "Sea", "Wall"]);
});

test("a game's own keys stand for its own terrains, and no two rows have one name", async () => {
  for (const name of games) {
    const keys = Object.keys(presets[name].scene.terrain);
    const row = `${keys.join("")}qz`;
    const user = await ofTerrain(Object.fromEntries([...row].map((key) => [key, { cost: key === "#" ? null : 1 }])));
    assert.deepEqual(suggested(user, name), { ...Object.fromEntries(keys.map((key) => [key, key])), q: ".", z: "." });
    use(user, name, { z: keys[1] === "#" ? "." : keys[1] });
    assert.deepEqual([...new Set(labels(user))], labels(user), name);
  }
});

test("impassable ground stays so for every class, from game to game, unless the user opens it", async () => {
  const names = { "#": undefined, f: undefined, o: "Boulder", r: "Rock", t: "Tree", w: "Stone wall", x: "Lava" };
  const terrain = Object.fromEntries(Object.entries(names).map(([key, name]) => [key, { cost: null, name }]));
  for (const first of games) {
    const user = await ofTerrain(terrain);
    for (const name of [first, ...games]) {
      use(user, name);
      for (const x of Object.keys(names).keys())
        assert.deepEqual([...new Set(costsAt(user, x, 0))], [null], `${name} ${x}`);
    }
  }
  const user = await room();
  use(user, "fireEmblem", { "#": "m" });
  assert.partialDeepStrictEqual(user.scene.terrain["#"], { cost: 4, name: "Mountain" });
});

test("a wall that was opened is not shut again", async () => {
  const user = await ofTerrain({ "#": { cost: 1 }, w: { cost: 1, name: "Wall" } });
  assert.deepEqual(suggested(user, "fireEmblem"), { "#": ".", w: "." });
});

const withEdges = {
  map: ["1239q"],
  terrain: { q: { cost: 1.5, name: "Lava", harm: 3 } },
  edgeKinds: { fence: { extra: 1 }, ladder: { cost: 2 } },
  units: [{ x: 0, y: 0, mp: 5, climbCost: 0.5 }],
};

test("what a game does not know is counted in its feet or thirds, and comes back as it was", async () => {
  const user = await visit(withEdges);
  const points = () => {
    const { edgeKinds, units } = user.scene;
    return [user.prices[9], user.prices.q, edgeKinds.fence.extra, edgeKinds.ladder.cost, units[0].climbCost];
  };
  use(user, "tabletop");
  assert.deepEqual([...points(), user.prices[2], user.prices[3]], [45, 7.5, 5, 10, 2.5, 10, 15]);
  assert.deepEqual(labels(user).slice(0, 5), ["Grass", "Lava", "Forest", "Mountain", "River"]);
  use(user, "freeciv");
  assert.deepEqual(points(), [27, 4.5, 3, 6, 1.5]);
  use(user, "finalFantasyTactics");
  assert.deepEqual(points(), [9, 1.5, 1, 2, 0.5]);
  assert.equal(user.scene.terrain.q.harm, 3);
});

test("a cost that is too high in feet becomes the highest that there is", async () => {
  const user = await ofTerrain({ ".": { cost: 1 }, q: { cost: 9999 } });
  use(user, "tabletop");
  assert.equal(user.prices.q, 9999);
});

test("a terrain or an edge that is added later is in feet, and the next map is not", async () => {
  const user = await room();
  use(user, "tabletop");
  user.costs.addTerrain();
  user.groundCommands.addEdgeKind("stairs");
  assert.deepEqual([user.store.listedTerrains.value.at(-1).cost, user.scene.edgeKinds.stairs.cost], [5, 5]);
  await user.paste("1 1 1 2\n1 2 1 1\n1 1 1 1");
  assert.deepEqual([user.prices[1], user.scene.rules.secondDiagonal], [1, 1]);
});

test("going to another game and back leaves nothing of the other behind", async () => {
  for (const first of games) {
    for (const second of games.filter((name) => name !== first)) {
      const user = await pasted("..ff..m\n.fff.mm\n.....##");
      user.setTerrain("f", { cost: 2, name: "Forest" });
      user.setTerrain("m", { cost: 3, name: "Mountain" });
      use(user, "fireEmblem");
      use(user, first);
      const { terrain: _, ...before } = user.scene;
      const names = labels(user).sort();
      use(user, second);
      use(user, first);
      const { terrain: _now, ...after } = user.scene;
      assert.deepEqual([after, labels(user).sort()], [before, names], `${first}, ${second}`);
    }
  }
});

test("a game's crossings and its classes' own effects come under the scene's keys", async () => {
  const user = await ofTerrain(
    { 0: { cost: 1 }, q: { cost: 3, name: "Snow" }, w: { cost: null, name: "海" } },
    { map: ["0qww"], units: [{ x: 0, y: 0, mp: 1 }] },
  );
  use(user, "civilization");
  user.setUnit({ mp: 9 });
  assert.equal(user.table, "9 6 0 -");
  const game = { scene: { classes: { Bat: { costs: {}, terrain: { t: { harm: 1 } } } } } };
  const terrain = { 7: { cost: 1, standsFor: "t" }, t: { cost: 1, standsFor: "." } };
  assert.deepEqual(underKeys(game, terrain).classes.Bat.terrain, { 7: { harm: 1 } });
});

test("ships keep off land that the game does not know", async () => {
  const user = await ofTerrain({ ".": { cost: 1 }, q: { cost: 3, name: "Snow" } });
  use(user, "advanceWars");
  assert.deepEqual(costsAt(user, 1, 0), [3, 3, 3, 3, 3, 3, null]);
});

test("the matches survive a reload, a link and an edit of the text", async () => {
  const user = await room();
  use(user, "advanceWars", { "~": "r" });
  user.edit((text) => text.replace("#..~", "#.~~"));
  const reloaded = await user.reload();
  for (const one of [user, reloaded, await visit(user.scene)]) {
    assert.partialDeepStrictEqual(suggested(one, one.scene.preset), { "#": "#", ".": ".", "~": "r" });
    assert.deepEqual(one.gameCosts.asked.value.map(({ key }) => key).sort(), ["#", ".", "~"]);
  }
});

test("changing one match later changes that terrain alone", async () => {
  const user = await room();
  use(user, "advanceWars");
  user.setTerrain(".", { cost: 3, name: "Lawn" });
  user.setTerrain("~", { harm: 2, color: "#123456" });
  user.setUnit({ class: "Tank", mp: 2 });
  user.change((scene) => withClassCost(withClass(scene, "Tank", { vision: 9 }), "Tank", ".", 4));
  user.change((scene) => withClass(scene, "Panzer", scene.classes.Artillery));
  user.change((scene) => withClass(scene, "Eel", { mp: 4, costs: { "~": 2 } }));
  user.change((scene) => ({ ...scene, grid: "square8", rules: { zoc: "stop" } }));
  const before = user.scene;

  use(user, "advanceWars", { "~": "f" });
  const { terrain, classes, ...rest } = user.scene;
  assert.deepEqual({ ...before, ...rest }, before);
  assert.deepEqual(terrain["."], before.terrain["."]);
  assert.deepEqual(terrain["~"], { cost: 1, name: "Forest", standsFor: "f", hides: true, harm: 2, color: "#123456" });
  assert.partialDeepStrictEqual(classes.Tank, { vision: 9, costs: { ".": 4, "~": 2 } });
  assert.deepEqual(costsAt(user, 3, 1), [1, 1, 2, 3, 2, 1, null, 2, 2]);
  assert.deepEqual(
    labels(user).filter((name) => /Forest|Sea/.test(name)),
    ["Forest", "Sea"],
  );

  use(user, "advanceWars", { "~": undefined });
  assert.deepEqual(user.scene.terrain["~"], { cost: 1, name: "Forest", harm: 2, color: "#123456" });
  user.store.undo();
  user.store.undo();
  assert.deepEqual(user.scene, before);
});

test("a changed match moves the terrain in the game's crossings", async () => {
  const user = await visit({ map: [".q."], terrain: { q: { cost: 1 } }, units: [{ x: 0, y: 0, mp: 1 }] });
  use(user, "civilization");
  assert.equal(user.table, "2 1 0");
  use(user, "civilization", { q: "~" });
  assert.equal(user.table, "2 0 -");
  use(user, "civilization", { q: "." });
  assert.equal(user.table, "2 1 0");
  assert.deepEqual(user.scene.crossings[0].to, ["~"]);
});

test("the units of an old link give up the traits that they held for their classes", async () => {
  const classes = { Artillery: { mp: 5 }, Guns: { mp: 5 }, Squire: { mp: 4 }, Ogre: { mp: 40 }, Archer: { mp: 30 } };
  const units = [
    { class: "Artillery", attack: [2, 3], indirect: true },
    { class: "Guns", attack: [2, 3], indirect: true },
    { class: "Squire", attack: [1, 1], climb: 3, drop: 3, passEnemies: true },
    { class: "Archer", attack: [1, 12] },
    { class: "Ogre", attack: [1, 1], size: 2 },
  ].map((unit, x) => ({ x, y: 0, mp: 5, ...unit }));
  const user = await visit({
    map: ["......", "....qq"],
    terrain: { ".": { cost: 5 }, q: { cost: 15 } },
    classes,
    units,
  });
  use(user, "fireEmblem", {}, { Artillery: "Foot", Guns: "Foot", Squire: "Foot", Ogre: "Foot" });
  assert.deepEqual(
    user.scene.units.map(({ x: _x, y: _y, ...rest }) => rest),
    [
      { class: "Foot" },
      { class: "Foot" },
      { class: "Foot", passEnemies: true },
      { class: "Archer" },
      { class: "Foot" },
    ],
  );
  assert.equal(user.prices.q, 3);
});

test("a unit keeps a trait of its own, and stays small where its class has no room", async () => {
  const units = [
    { x: 0, y: 0, class: "Scout", attack: [1, 3] },
    { x: 1, y: 0, mp: 1, name: "Ogre" },
  ];
  const user = await visit({ map: ["..."], classes: { Scout: { mp: 2, attack: [1, 1] } }, units });
  use(user, "tabletop", {}, { Scout: "Fighter" });
  assert.deepEqual(user.scene.units, [
    { x: 0, y: 0, class: "Fighter", attack: [1, 3] },
    { x: 1, y: 0, class: "Ogre", name: "Ogre", size: 1 },
  ]);
});

test("the user's own classes stay, in the game's points, and move as they did", async () => {
  const classes = {
    Lancer: { mp: 4, attack: [1, 2], vision: 2, costs: { q: 1 }, edges: { fence: { extra: 2 } } },
    Reserve: { mp: 1, costs: {} },
  };
  const user = await visit({
    map: [".q..."],
    terrain: { ".": { cost: 1 }, q: { cost: 3, name: "Snow" } },
    edgeKinds: { fence: { extra: 1 } },
    edges: [{ kind: "fence", from: { x: 1, y: 0 }, to: { x: 2, y: 0 } }],
    classes,
    units: [{ x: 0, y: 0, class: "Lancer", mp: 5 }],
  });
  assert.equal(user.table, "5 4 1 0 -");
  use(user, "tabletop");
  assert.equal(user.table, "25 20  5  0  -");
  assert.doesNotMatch(user.toast, /went/);
  use(user, "fireEmblem");
  assert.deepEqual(user.scene.classes, { ...user.scene.classes, ...classes });
  assert.deepEqual(user.scene.units, [{ x: 0, y: 0, class: "Lancer", mp: 5 }]);
  use(user, "advanceWars", {}, { Lancer: "Tank" });
  assert.deepEqual(user.scene.units, [{ x: 0, y: 0, class: "Tank" }]);
  assert.match(user.toast, /These classes went: Lancer\./);
});

test("any class of one game can be kept in any other, also in place of one with its name", async () => {
  for (const first of games) {
    for (const second of games.filter((name) => name !== first)) {
      const user = await room();
      use(user, first);
      const before = Object.entries(user.scene.classes);
      use(user, second, {}, Object.fromEntries(before.map(([name]) => [name, undefined])));
      assert.equal(user.scene.preset, second);
      for (const [name, { attack, vision }] of before)
        assert.deepEqual([user.scene.classes[name].attack, user.scene.classes[name].vision], [attack, vision]);
    }
  }
});

test("a class that is added from a unit keeps that unit's costs", async () => {
  const user = await visit({
    map: ["1221"],
    classes: { Elf: { mp: 3, costs: { 2: 1 }, terrain: { 1: { harm: 2 } } } },
    units: [{ x: 0, y: 0, class: "Elf" }],
  });
  user.unitCommands.addClass();
  assert.equal(user.table, "3 2 1 0");
  assert.deepEqual(user.scene.classes["Class 1"], user.scene.classes.Elf);
});

test("every preset can be laid over every example", async () => {
  for (const example of Object.keys(examples)) {
    for (const [name, { scene }] of Object.entries(presets)) {
      const user = await visit();
      await user.example(example);
      user.gameCosts.use(name, new Map(Object.entries(suggested(user, name))));
      assert.partialDeepStrictEqual(user.scene, { grid: scene.grid, rules: scene.rules });
      assert.deepEqual(Object.keys(user.scene.classes), Object.keys(scene.classes));
    }
  }
});

test("in a preset's scene a class brings its own attack or size, and takes it away again", async () => {
  const user = await visit();
  const become = (name) => {
    user.change((scene) => withUnitClass(scene, 0, name));
    return user.store.board.value.unit(0);
  };
  use(user, "advanceWars");
  assert.partialDeepStrictEqual(become("Artillery"), { attack: [2, 3], indirect: true, mp: 5 });
  assert.deepEqual(become("Tank"), { x: 15, y: 15, class: "Tank", attack: [1, 1], mp: 6, vision: 3 });
  use(user, "tabletop");
  assert.equal(become("Ogre").size, 2);
});

test("every name in a preset or an example is translated", () => {
  const scenes = [
    ...Object.values(presets).map(({ scene }) => scene),
    ...Object.values(examples).map((make) => make()),
  ];
  const names = scenes.flatMap(({ classes = {}, terrain, edgeKinds, teams }) => [
    ...Object.keys(classes),
    ...[terrain, edgeKinds, teams].flatMap((named = {}) => Object.values(named).map(({ name }) => name)),
  ]);
  assert.deepEqual(
    names.filter((name) => !simplified[name] || !traditional[name]),
    [],
  );
});
