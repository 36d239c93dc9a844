// Harmful tiles, the safest path, and what a healer or a unit of several weapons reaches.
import assert from "node:assert/strict";
import { test } from "node:test";
import { withClassEffect } from "../../web/src/model/terrain/effects.ts";
import { idle } from "./host.js";
import { field, visit } from "./user.js";

const trapped = (rest) => ({
  map: ["1t1", "111"],
  terrain: { t: { cost: 1, harm: 3, name: "Trap" } },
  classes: { Foot: { mp: 4 } },
  units: [{ x: 0, y: 0, class: "Foot" }],
  ...rest,
});
const arrows = (user) =>
  user.picture.value.foreground.arrows.map(
    ({ path, style = "move" }) => `${style} ${path.map(({ x, y }) => `${x}${y}`).join(" ")}`,
  );

test("a harmful tile is marked for the classes that it harms", async () => {
  const user = await visit(trapped());
  const { isHarmful } = user.picture.value.view;
  assert.deepEqual([isHarmful(0, 0), isHarmful(1, 0)], [false, true]);
  assert.match(user.legend, /harmful/);
  user.hover([1, 0]);
  assert.match(user.status, /Trap · does 3 harm · 1 step · costs 1 · 3 harm on the way · 3 MP left$/);

  user.change((scene) => withClassEffect(scene, "Foot", "t", {}));
  assert.equal(user.picture.value.view.isHarmful, undefined);
  assert.doesNotMatch(user.legend + user.status, /harm/);
  user.change((scene) => withClassEffect(scene, "Foot", "1", { harm: 1 }));
  assert.equal(user.picture.value.view.isHarmful(0, 1), true);
});

test("the safest path is offered where it differs, and taken when it is asked for", async () => {
  const user = await visit(trapped());
  user.hover([1, 1]);
  assert.deepEqual(arrows(user), ["move 00 01 11"]);
  assert.doesNotMatch(user.status, /harm/);
  user.hover([2, 0]);
  assert.deepEqual(arrows(user), ["option 00 01 11 21 20", "move 00 10 20"]);
  assert.match(user.status, /3 harm on the way · 2 MP left · safest path: costs 4, no harm$/);
  user.store.changeView({ safest: true });
  assert.deepEqual(arrows(user), ["option 00 10 20", "move 00 01 11 21 20"]);
  assert.match(user.status, /no harm on the way · 0 MP left · cheapest path: costs 2, 3 harm$/);
});

test("in Play a tap and a drag both follow the safest path", async () => {
  for (const [safest, mpLeft] of [
    [undefined, 2],
    [true, 0],
  ]) {
    for (const move of [(user) => user.click([2, 0], [2, 0]), (user) => user.drag([0, 0], [1, 0], [2, 0])]) {
      const user = await visit(trapped({ view: { safest } }));
      user.startPlay();
      move(user);
      assert.partialDeepStrictEqual(user.standing[0], { x: 2, y: 0, mpLeft });
    }
  }
});

test("a route of several turns says its harm", async () => {
  const user = await visit(trapped({ map: ["1t111t111t1"] }));
  user.hover([10, 0]);
  assert.match(user.status, /9 harm on the way · 3 turns away/);
});

test("a worker finds the safest path in a large range", async () => {
  const { map } = field(300);
  const user = await visit(trapped({ map: map.with(0, `1t${map[0].slice(2)}`), classes: { Foot: { mp: 600 } } }));
  await idle();
  user.hover([2, 0]);
  await idle();
  assert.equal(user.answers.range.value, null);
  assert.match(user.status, /safest path: costs 4, no harm/);
});

test("Attack tells the allies in reach from the enemies, and shows where to stand", async () => {
  const user = await visit({
    ...field(7),
    teams: { 2: { side: 0 } },
    units: [
      { x: 0, y: 0, mp: 2, attack: [1, 1] },
      { x: 3, y: 0, mp: 0, team: 2 },
      { x: 0, y: 3, mp: 0, team: 1 },
      { x: 6, y: 6, mp: 0 },
    ],
  });
  const rings = () => user.picture.value.foreground.pieces.map(({ ring }) => ring);
  assert.deepEqual(rings(), ["selected", undefined, "target", undefined]);
  user.store.changeView({ show: "attack" });
  assert.deepEqual(rings(), ["selected", "helped", "target", undefined]);
  assert.match(user.legend, /ally in reach/);
  user.input.tap({ x: 3, y: 0 }, { isTouch: true });
  assert.equal(user.store.selected.value, 0);
  assert.match(user.status, /can be reached from 1 tile/);
  assert.deepEqual(arrows(user), ["move 00 10 20"]);
});

test("Attack has each weapon's distances, and says when MP is lacking", async () => {
  const attack = [
    [1, 1],
    [3, 4],
  ];
  const user = await visit({ map: ["111111"], units: [{ x: 0, y: 0, mp: 0, attack }], view: { show: "attack" } });
  assert.equal(user.view.tableAs("csv").trim(), "0,1,0,1,1,0");
  assert.deepEqual(user.view.summary.value, ["Its weapons hit at distances 1, 3–4."]);
  user.change((scene) => ({ ...scene, rules: { attackNeedsMp: true } }));
  assert.equal(user.view.tableAs("csv").trim(), "0,0,0,0,0,0");
  assert.match(user.legend, /no MP left, so it cannot attack/);
});
