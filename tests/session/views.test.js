// The views, the status line and the examples.
import assert from "node:assert/strict";
import { test } from "node:test";
import { idle } from "./host.js";
import { field, visit } from "./user.js";

test("a tile out of reach says why, and how many turns away it is", async () => {
  const user = await visit({
    map: ["11111111", "1####1##", "11111#11"],
    units: [
      { x: 0, y: 0, mp: 3 },
      { x: 1, y: 0, mp: 1 },
      { x: 1, y: 2, mp: 1, team: 1 },
    ],
  });
  const reasons = [
    [[1, 0], /occupied/],
    [[1, 1], /impassable to this unit/],
    [[7, 0], /short of MP: needs 7 · 3 turns away/],
    [[3, 2], /blocked by other units/],
    [[7, 2], /cut off/],
  ];
  for (const [tile, reason] of reasons) {
    user.hover(tile);
    assert.match(user.status, reason);
  }
});

test("each view has its legend, its words for a tile, and its table", async () => {
  const user = await visit({
    map: ["1111111"],
    units: [
      { x: 0, y: 0, mp: 2, attack: [1, 1] },
      { x: 5, y: 0, mp: 2, team: 1, attack: [1, 1], name: "Orc" },
    ],
  });
  const views = [
    ["range", /MP left on arrival/, /0 MP left/, "2,1,0,,,,"],
    ["attack", /can be attacked this turn/, /can be attacked/, "1,1,1,1,0,0,0"],
    ["danger", /enemies that can hit it/, /threatened by Orc/, "0,0,1,1,1,1,1"],
    ["turns", /turns to get there/, /2 steps/, "0,1,1,2,2,,"],
    ["mobility", /fewest/, /reaches 5 tiles from here/, "3,4,5,4,3,,1"],
  ];
  user.hover([2, 0]);
  for (const [show, legend, status, table] of views) {
    user.store.changeView({ show });
    assert.match(user.legend, legend);
    assert.match(user.status, status);
    assert.equal(user.view.tableAs("csv").trim(), table);
  }
});

test("on a large map a worker makes the table, and only its own view keeps the last one meanwhile", async () => {
  const user = await visit(field(70, { x: 0, y: 0, mp: 2 }));
  user.store.changeView({ show: "turns" });
  assert.equal(user.view.isReady.value, false);
  await idle();
  assert.match(user.view.tableAs("csv"), /^0,1,1,2,2,3/);
  user.setUnit({ mp: 3 });
  assert.match(user.legend, /turns to get there/);
  await idle();
  assert.match(user.view.tableAs("csv"), /^0,1,1,1,2,2/);
  user.store.changeView({ show: "mobility" });
  assert.match(user.legend, /MP left on arrival/);
});

test("pointing changes the figures alone, and a drag leaves the ground as it is", async () => {
  const user = await visit();
  const { ground, view, foreground } = user.picture.value;
  user.hover([16, 15]);
  assert.equal(user.picture.value.view, view);
  assert.notEqual(user.picture.value.foreground, foreground);
  user.drag([15, 15], [14, 15]);
  assert.notEqual(user.picture.value.view, view);
  assert.equal(user.picture.value.ground, ground);
});

test("every example opens with its own style of rules", async () => {
  const user = await visit();
  const styles = {
    river: { classes: { Navy: { costs: { 9: 1 } } } },
    fantasy: { classes: { Flier: { mp: 7 } }, view: { show: "danger" } },
    modern: { classes: { Recon: { mp: 8 } } },
    hexes: { grid: "hex-odd-q", rules: { zoc: "stop" } },
    empire: { grid: "square8", rules: { zoc: "forbid", lastStep: "anyLeft", cutCorners: true } },
  };
  for (const [name, style] of Object.entries(styles)) {
    user.example(name);
    assert.partialDeepStrictEqual(user.scene, style);
  }
});

test("each of Mobility's bands is in its legend, and none is dotted as Front's ties are", async () => {
  const user = await visit(field(9, { x: 0, y: 0, mp: 2 }, { view: { show: "mobility" } }));
  const { areas, legend } = user.view.highlights.value;
  assert.equal(user.legend, "6 fewest, 9 fewer, 13 most tiles in reach from there");
  const entryAt = (x, y) => legend.findIndex(({ colour }) => colour === areas.find(({ has }) => has(x, y))?.colour);
  assert.deepEqual([entryAt(0, 0), entryAt(4, 0), entryAt(4, 4)], [0, 1, 2]);
  assert.ok(areas.every(({ hatch }) => !hatch));
});
