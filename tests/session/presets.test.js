// "Use a game's costs", and the examples of each style.

import assert from "node:assert/strict";
import { test } from "node:test";
import { presets } from "tilereach";
import { examples } from "../../web/src/model/sources/examples.ts";
import { matchedByName, nearestInCost } from "../../web/src/model/terrain/presets.ts";
import { withUnitClass } from "../../web/src/model/units/class-edits.ts";
import { stockNames } from "../../web/src/wording/zh-hans/stock-names.ts";
import { solver } from "./host.js";
import { visit } from "./user.js";

function apply(user, name, answers = {}) {
  const matched = matchedByName(user.store.terrains.value, presets[name]);
  user.groundCommands.applyPreset(name, new Map([...matched, ...Object.entries(answers)]));
}

test("terrain is matched by name in any language, the rest is as answered, and it is one step", async () => {
  const terrain = {
    a: { cost: 1, name: "Meadow" },
    b: { cost: 1, name: "森林" },
    f: { cost: 7, name: "Lava" },
    q: { cost: 1 },
  };
  const user = await visit({
    map: ["abfq"],
    terrain,
    classes: { Elf: {} },
    units: [{ x: 0, y: 0, mp: 1, class: "Elf", name: "Ana" }],
  });
  const { scene } = user;
  apply(user, "fireEmblem", { q: "m" });
  assert.partialDeepStrictEqual(user.scene, {
    terrain: {
      b: { cost: 2, name: "森林" },
      f: { cost: 7, name: "Lava" },
      q: { cost: 4, name: "Mountain" },
      r: { name: "River" },
    },
    classes: { Horse: { mp: 7, costs: { b: 3, q: null } } },
    units: [{ name: "Ana", class: "Foot", mp: 5 }],
  });
  assert.match(user.toast, /Fire Emblem\. These classes went: Elf\./);
  user.store.undo();
  assert.deepEqual(user.scene, scene);
});

test("for a terrain that no name matches, the one that is as dear is suggested", async () => {
  const terrains = (await visit({ map: ["12#"], units: [] })).store.terrains.value;
  assert.deepEqual(
    terrains.map((terrain) => nearestInCost(terrain, terrains, presets.tabletop)),
    [".", "d", undefined],
  );
});

test("every preset can be laid over every example", async () => {
  for (const example of Object.keys(examples)) {
    for (const [name, { scene }] of Object.entries(presets)) {
      const user = await visit(examples[example]());
      apply(user, name);
      assert.partialDeepStrictEqual(user.scene, { grid: scene.grid, rules: scene.rules });
      assert.deepEqual(Object.keys(user.scene.classes), Object.keys(scene.classes));
    }
  }
});

test("in a preset's scene a class brings its own attack or size, and takes it away again", async () => {
  const user = await visit();
  const become = (name) => {
    user.change((scene) => withUnitClass(scene, 0, name));
    return user.scene.units[0];
  };
  apply(user, "advanceWars");
  assert.partialDeepStrictEqual(become("Artillery"), { attack: [2, 3], indirect: true, mp: 5 });
  assert.deepEqual(become("Tank"), { x: 15, y: 15, class: "Tank", attack: [1, 1], mp: 6 });
  apply(user, "tabletop");
  assert.equal(become("Ogre").size, 2);
});

test("every name in a preset is translated", () => {
  const names = Object.values(presets).flatMap(({ scene }) => [
    ...Object.keys(scene.classes),
    ...[...Object.values(scene.terrain), ...Object.values(scene.edgeKinds)].map(({ name }) => name),
  ]);
  assert.deepEqual(
    names.filter((name) => !stockNames[name]),
    [],
  );
});

test("the examples show what is special about their styles", () => {
  const [frontier, dungeon, terraces] = [examples.frontier, examples.dungeon, examples.terraces].map((make) =>
    solver.board(make()),
  );
  assert.equal(frontier.range(0).remaining(10, 4), 1.5);
  const { from, to } = examples.frontier().edges.find((edge) => edge.kind === "river" && edge.to.y === 3);
  const leftAcross = (unit) => frontier.range(unit, { ...from, mp: 2 }).remaining(to.x, to.y);
  assert.deepEqual([leftAcross(0), leftAcross(1)], [0, 1]);
  assert.notEqual(dungeon.turns(2).at(6, 4), null);
  assert.equal(dungeon.turns(2).at(1, 1), null);
  assert.deepEqual([terraces.range(0).remaining(6, 5), terraces.range(1).remaining(7, 4)], [null, 2]);
});
