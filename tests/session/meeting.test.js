// The units that the page moves meet, or the page says why they cannot.
import assert from "node:assert/strict";
import { test } from "node:test";
import { examples } from "../../web/src/model/sources/examples.ts";
import { visit } from "./user.js";

const armed = (x, y, mp, rest) => ({ x, y, mp, attack: [1, 1], ...rest });
const orc = (x, y, mp, rest) => armed(x, y, mp, { team: 1, ...rest });

function run(user) {
  user.startPlay();
  user.plan.run();
  return user.store.position.value.meeting;
}

for (const name of Object.keys(examples)) {
  test(`the armies of the ${name} example meet, once it has an enemy`, async () => {
    const user = await visit({ ...examples[name](), plan: undefined });
    if (user.standing.every(({ team }) => !team)) {
      assert.equal(run(user), undefined);
      assert.match(user.toast, /never meet: every unit is on the same side/);
      user.unitCommands.addUnit("enemy");
    }
    const { tile } = run(user) ?? assert.fail(user.toast);
    const { board } = user.store.position.value;
    const unit = board.unitAt(tile.x, tile.y);
    const rested = board.newTurn(board.unit(unit).team ?? 0);
    assert.notDeepEqual(rested.range(unit).targets({ here: true }), []);
  });
}

test("armies go round a river that they cannot pay for, by the ford", async () => {
  const user = await visit();
  user.example("blank");
  user.paintWith("9");
  user.drag([12, 0], [12, 12]);
  user.unitCommands.addUnit("enemy");
  assert.deepEqual(
    user.standing.map(({ x }) => x > 12),
    [false, true],
  );
  assert.ok(run(user), user.toast);
});

test("artillery stops where it can fire, and a unit with no weapon meets only an enemy beside it", async () => {
  const user = await visit({
    map: ["11111111"],
    units: [armed(0, 0, 9, { attack: [3, 4], indirect: true }), orc(7, 0, 0)],
  });
  assert.deepEqual(run(user), { round: 1, tile: { x: 3, y: 0 } });
  const unarmed = (map) =>
    visit({
      map,
      units: [
        { x: 0, y: 0, mp: 2 },
        { x: 4, y: 0, mp: 0, team: 1 },
      ],
    });
  assert.deepEqual(run(await unarmed(["11111"])), { round: 2, tile: { x: 3, y: 0 } });
  assert.equal(run(await unarmed(["11#11"])), undefined);
});

const lane = ["1111111"];
for (const [why, scene, columns] of [
  ["no way leads", { map: ["111#111"], units: [armed(0, 0, 2), orc(6, 0, 2)] }, [2, 4]],
  ["every way has a step that costs more MP", { map: ["1119111"], units: [armed(0, 0, 2), orc(6, 0, 2)] }, [2, 4]],
  ["there is no room", { map: [...lane, "111#111"], units: [armed(0, 0, 2, { size: 2 }), orc(6, 0, 0)] }, [1, 6]],
  [
    "other units are in the way",
    { map: lane, rules: { passAllies: false }, units: [armed(0, 0, 2), armed(3, 0, 0), orc(6, 0, 0)] },
    [2, 3, 6],
  ],
  [
    "in the fog, no side sees an enemy",
    { map: lane, units: [armed(0, 0, 2, { vision: 2 }), orc(6, 0, 2, { vision: 2 })], view: { fog: 0 } },
    [0, 6],
  ],
  [
    "every unit is on the same side",
    { map: lane, teams: { 1: { side: 0 } }, units: [armed(0, 0, 2), orc(6, 0, 2)] },
    [0, 6],
  ],
]) {
  test(`the armies never meet: ${why}`, async () => {
    const user = await visit(scene);
    assert.equal(run(user), undefined);
    assert.ok(user.toast.startsWith(`The armies never meet: ${why}`), user.toast);
    assert.deepEqual(
      user.standing.map(({ x }) => x),
      columns,
    );
  });
}

test("in fog a unit heads for the enemy that its side sees, and not for a nearer one in hiding", async () => {
  const user = await visit({
    map: ["1f11111111"],
    terrain: { f: { cost: 1, hides: true } },
    units: [armed(4, 0, 2), orc(1, 0, 0), orc(9, 0, 0)],
    view: { fog: 0 },
  });
  assert.deepEqual(run(user), { round: 2, tile: { x: 8, y: 0 } });
});

test("a hidden unit that is ambushed is not named", async () => {
  const units = [orc(0, 0, 9, { vision: 9 }), armed(3, 0, 0, { team: 2 }), armed(8, 0, 0, { vision: 1 })];
  const user = await visit({ map: ["111f11111"], terrain: { f: { cost: 1, hides: true } }, units, view: { fog: 0 } });
  user.startPlay();
  user.plan.endTurn();
  user.plan.moveNext();
  assert.deepEqual([user.standing[0].x, user.toast], [2, ""]);
});

test("units that chase each other round a one-way ring are said to", async () => {
  const ring = "00 10 20 30 31 32 33 23 13 03 02 01".split(" ").map(([x, y]) => ({ x: Number(x), y: Number(y) }));
  const user = await visit({
    map: ["1111", "1##1", "1##1", "1111"],
    edgeKinds: { ledge: { cost: null } },
    edges: ring.map((from, index) => ({ from, to: ring.at(index - 1), kind: "ledge", oneWay: true })),
    units: [armed(0, 0, 1), orc(3, 3, 1)],
  });
  assert.equal(run(user), undefined);
  assert.match(user.toast, /never meet: the units keep going round/);
});
