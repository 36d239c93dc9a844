// When a unit gets to a tile: in the status line, on the map and in Front.
import assert from "node:assert/strict";
import { test } from "node:test";
import { examples } from "../../web/src/model/sources/examples.ts";
import { idle, solver } from "./host.js";
import { field, visit } from "./user.js";

const arrowOf = (user) => user.picture.value.foreground.arrows.find(({ style }) => style === undefined);

test("the Ogre is on all its tiles, in the status line and in Front", async () => {
  const user = await visit({ ...examples.dungeon(), view: { unit: 2 } });
  user.hover([14, 5]);
  assert.match(user.status, /Ogre.* · it stands here · \d+ MP left/);
  user.hover([14, 3]);
  assert.match(user.status, /covered from \(13, 3\) · 1 step/);
  assert.deepEqual(arrowOf(user).path.at(-1), { x: 13, y: 3 });
  user.store.changeView({ show: "front" });
  assert.match(user.status, /several sides on turn 1/);
});

test("in Play a large unit walks the path on show to a tile that it can only cover", async () => {
  const user = await visit(field(4, { x: 0, y: 0, mp: 4, size: 2 }));
  user.startPlay();
  user.click([3, 3], [3, 3]);
  assert.partialDeepStrictEqual(user.standing[0], { x: 2, y: 2, mpLeft: 0 });
});

const largeOnHexes = () => ({ ...field(9, { x: 2, y: 2, mp: 1, size: 2 }), grid: "hex-odd-q" });

for (const [name, make] of Object.entries({ ...examples, largeOnHexes })) {
  test(`in ${name} every tile that a unit can ever get to has its route and its turns`, async () => {
    const scene = make();
    const unit = { dungeon: 2 }[name] ?? 0;
    const user = await visit({ ...scene, view: { unit } });
    const board = solver.board(scene);
    const amongOthers = board.turns(unit);
    const alone = board.with({ units: [scene.units[unit]] }).front().turns;
    const isLarge = board.unit(unit).size > 1;
    for (let y = 0; y < board.height; y++) {
      for (let x = 0; x < board.width; x++) {
        if (board.unitAt(x, y) !== null) continue;
        user.hover([x, y]);
        while (user.answers.explanation.value.progress !== undefined) await idle();
        const turns = (isLarge ? null : amongOthers.at(x, y)) ?? alone.at(x, y);
        const said = Number(/(\d+) turns? away/.exec(user.status)?.[1] ?? (/MP left/.test(user.status) ? 1 : 0));
        const drawn = arrowOf(user) ? (arrowOf(user).stops?.length ?? 1) : 0;
        assert.equal(drawn, said, user.status);
        // Other units may hold up a large one, for which there is no table to compare with.
        if (isLarge && turns !== null && scene.units.length > 1) assert.ok(said >= turns, user.status);
        else assert.equal(said, turns ?? 0, user.status);
      }
    }
  });
}

test("a tile behind a river's edge, a wall or a guard gives its reason and its turns", async () => {
  const edgeKinds = { river: { stops: true }, wall: { cost: null } };
  const edge = (kind) => ({ edgeKinds, edges: [{ from: { x: 0, y: 0 }, to: { x: 1, y: 0 }, kind }] });
  const walker = { x: 0, y: 0, mp: 3 };
  for (const [scene, said] of [
    [edge("river"), /ends the move first · 2 turns away$/],
    [{ ...edge("wall"), map: ["111", "111"] }, /a wall lies between · 2 turns away$/],
    [
      { units: [walker, { x: 1, y: 0, mp: 1, team: 1 }] },
      /blocked by other units · 1 turn away if other units make way$/,
    ],
  ]) {
    const user = await visit({ map: ["111"], units: [walker], ...scene });
    user.hover([2, 0]);
    assert.match(user.status, said);
    assert.deepEqual(arrowOf(user).path.at(-1), { x: 2, y: 0 });
  }
});

test("a large unit lacks room only where it fits in no way", async () => {
  const user = await visit({ map: ["111#11", "11##11"], units: [{ x: 0, y: 0, mp: 2, size: 2 }] });
  for (const [tile, said] of [
    [[2, 0], /no room for this unit$/],
    [[3, 0], /impassable to this unit$/],
    [[5, 1], /cut off/],
  ]) {
    user.hover(tile);
    assert.match(user.status, said);
  }
});

test("Front reaches a throne under a boss, unless units block, which a link, a reload and Undo keep", async () => {
  const units = [
    { x: 0, y: 0, mp: 2 },
    { x: 4, y: 0, mp: 0, team: 1 },
  ];
  const user = await visit({ map: ["11111"], units, objectives: [{ x: 4, y: 0 }], view: { show: "front" } });
  assert.match(user.view.summary.value[1], /Team 0: 2 turns/);
  user.setUnit({ mp: 3 });
  user.store.changeView({ unitsBlock: true });
  user.store.undo();
  const friend = await visit(undefined, { fragment: (await user.address.currentLink()).split("#")[1] });
  for (const one of [user, friend, await user.reload()]) assert.match(one.view.summary.value[1], /Team 0: never/);
  assert.throws(() => solver.board({ ...user.scene, view: { unitsBlock: "yes" } }), /unitsBlock/);
});
