// A player's and a designer's questions, comparing, and turns in Play.
import assert from "node:assert/strict";
import { test } from "node:test";
import { examples } from "../../web/src/model/sources/examples.ts";
import { idle, solver } from "./host.js";
import { field, visit } from "./user.js";

const armed = (x, y, mp, rest) => ({ x, y, mp, attack: [1, 1], ...rest });
const orc = (x, y, mp, rest) => armed(x, y, mp, { team: 1, name: "Orc", ...rest });
const pathsOf = (user, style) =>
  user.picture.value.foreground.arrows
    .filter((arrow) => arrow.style === style)
    .map(({ path }) => path.map(({ x, y }) => `${x}${y}`).join(" "));

for (const name of Object.keys(examples)) {
  test(`in the ${name} example no enemy can hit a unit that moves to a ticked tile`, async () => {
    const user = await visit({ ...examples[name](), view: { show: "danger" } });
    const { scene } = user;
    let ticks = 0;
    for (const [index, unit] of scene.units.entries()) {
      user.unitCommands.selectUnit(index);
      const { labelAt } = user.view.highlights.value;
      for (const { x, y } of user.answers.range.value.tiles().filter((tile) => labelAt(tile.x, tile.y) === "✓")) {
        const moved = solver.board({ ...scene, units: scene.units.with(index, { ...unit, x, y }) });
        const hitters = [...scene.units.keys()].filter((other) => moved.range(other).targets().includes(index));
        assert.deepEqual(hitters, [], `unit ${index} on (${x}, ${y})`);
        ticks++;
      }
    }
    assert.ok(ticks > 0);
  });
}

test("pointing at a tile in reach says who could attack there once the unit has left its own, and by which path", async () => {
  const user = await visit({ map: ["111111"], units: [armed(3, 0, 2), orc(4, 0, 2)] });
  user.hover([1, 0]);
  assert.match(user.status, /1 enemy can attack you here/);
  assert.deepEqual(pathsOf(user, "threat"), ["40 30 20"]);
  assert.equal(user.picture.value.foreground.pieces[1].ring, "threat");
});

test("pointing at an enemy shows from where it can be hit, and the way to the best", async () => {
  const user = await visit({ ...field(5), units: [armed(0, 1, 3), orc(2, 1, 0)] });
  assert.equal(user.picture.value.foreground.pieces[1].ring, "target");
  user.hover([2, 1]);
  assert.match(user.status, /can be hit from 3 tiles/);
  assert.deepEqual(pathsOf(user, "move"), ["01 11"]);
});

test("a unit that cannot move and fire has no attack once it has moved", async () => {
  const user = await visit({
    map: ["11111"],
    units: [armed(0, 0, 2, { attack: [2, 3], indirect: true }), orc(3, 0, 0)],
    view: { show: "attack" },
  });
  assert.equal(user.view.tableAs("csv").trim(), "0,0,1,1,0");
  user.startPlay();
  user.drag([0, 0], [1, 0]);
  assert.equal(user.view.tableAs("csv").trim(), "0,0,0,0,0");
  assert.match(user.legend, /has moved, so it cannot fire/);
  assert.equal(user.picture.value.foreground.pieces[1].ring, undefined);
});

test("Shield finds the tile that closes the way to an ally", async () => {
  const user = await visit({
    map: ["11111", "#1#1#"],
    units: [armed(1, 1, 2), armed(0, 0, 1, { name: "King" }), orc(4, 0, 3)],
    view: { show: "shield" },
  });
  assert.equal(user.view.tableAs("csv"), ",0,0,,\r\n,1,,,\r\n");
  assert.deepEqual(user.view.summary.value, ["1 enemy can attack King now, and 0 if you stand on a green tile."]);
});

test("kept ranges stay on show, follow their units when one is removed, and travel in the link", async () => {
  const user = await visit({
    ...field(7),
    units: [armed(0, 0, 1), orc(6, 0, 1, { name: "Ann" }), orc(6, 6, 1, { name: "Bo" })],
  });
  user.store.changeView({ kept: [1, 2] });
  assert.match(user.legend, /range of Ann, Bo/);
  user.unitCommands.selectUnit(1);
  user.keys("Delete");
  const { picture, legend } = await user.newTab(user.scene);
  assert.match(legend, /range of Bo$/);
  const [area] = picture.value.foreground.areas;
  assert.deepEqual([area.has(5, 6), area.has(4, 6)], [true, false]);
});

test("Front says who is first, and whether an objective is fair", async () => {
  const user = await visit({ map: ["1111111"], units: [armed(0, 0, 1), orc(6, 0, 1)], view: { show: "front" } });
  user.markObjectives();
  user.click([3, 0], [1, 0], [2, 0], [1, 0]);
  assert.deepEqual(user.view.summary.value, [
    "Team 0: 3 tiles · Team 1: 3 tiles",
    "⚑ (3, 0) · Team 0: 3 turns · Team 1: 3 turns · even",
    "⚑ (2, 0) · Team 0: 2 turns · Team 1: 4 turns · Team 0 leads by 2",
  ]);
  assert.match(user.view.tableAs("csv"), /^x,y,team,turn\r\n0,0,0,0\r\n1,0,0,1\r\n2,0,0,2\r\n3,0,,3\r\n4,0,1,2/);
});

test("on two banks with a bridge and a ford, those are the choke points, and an island is out of reach", async () => {
  const map = Array.from({ length: 15 }, (_, y) => `11111${{ 2: "111", 7: "#1#", 12: "222" }[y] ?? "###"}11111`);
  const user = await visit({ map, units: [armed(1, 7, 4), orc(11, 7, 4)], view: { show: "chokes" } });
  const [, ...rows] = JSON.parse(user.view.tableAs("json"));
  assert.deepEqual([...new Set(rows.map(([number, , y]) => `${number} at ${y}`))], ["1 at 2", "2 at 12"]);
  assert.equal(user.view.summary.value[0], "2 choke points.");
  user.store.changeView({ show: "unreachable" });
  assert.deepEqual(user.view.summary.value, ["Unit 1 can never reach 1 tile."]);
});

test("Sight shows what a wall hides", async () => {
  const user = await visit({
    map: ["1#1"],
    terrain: { "#": { cost: null, opaque: true } },
    units: [armed(0, 0, 1)],
    view: { show: "sight" },
  });
  assert.equal(user.view.tableAs("csv").trim(), "1,1,0");
});

test("what if forest cost 3 takes two clicks, outlasts undo, and travels in the link", async () => {
  const user = await visit({ map: ["12111"], units: [{ x: 0, y: 0, mp: 4 }] });
  user.compare.toggle();
  user.compare.tryCost("2", 3);
  const summary = ["Since before: 0 tiles gained, 1 lost, and other MP left on 2."];
  assert.deepEqual(user.view.summary.value, summary);
  assert.equal(user.view.highlights.value.labelAt(1, 0), "−1");
  assert.equal(user.view.tableAs("csv"), "x,y,before,after\r\n1,0,2,1\r\n2,0,1,0\r\n3,0,0,\r\n");
  const friend = await visit(undefined, { fragment: (await user.address.currentLink()).split("#")[1] });
  assert.deepEqual(friend.view.summary.value, summary);
  friend.compare.goBack();
  assert.equal(friend.prices[2], 2);
  user.store.undo();
  assert.deepEqual(user.view.summary.value, ["Since before: no difference."]);
});

test("two classes are compared from wherever the unit is dragged", async () => {
  const classes = { Foot: { mp: 2, costs: {} }, Boat: { mp: 2, costs: { 9: 1 } } };
  const user = await visit({ map: ["111199"], classes, units: [{ x: 0, y: 0, mp: 2, class: "Boat" }] });
  user.compare.toggle();
  user.compare.withClass("Foot");
  assert.match(user.view.summary.value[0], /no difference/);
  user.drag([0, 0], [3, 0]);
  assert.match(user.view.summary.value[0], /^Beside Foot: 2 tiles gained, 0 lost/);
});

test("on a large map each view is worked out in the background", async () => {
  const user = await visit({ ...field(70), units: [armed(0, 0, 3), armed(1, 1, 3), orc(5, 0, 3)] });
  for (const show of ["danger", "sight", "shield", "front", "chokes", "unreachable", "compare"]) {
    user.store.changeView({ show });
    assert.equal(user.view.answer.value.progress, 0, show);
    await idle();
    assert.ok(user.view.answer.value.value, show);
  }
});

async function atWar(map = ["1".repeat(12)]) {
  const user = await visit({ map, units: [armed(0, 0, 2), orc(10, 0, 3), orc(11, 0, 1)] });
  user.startPlay();
  return user;
}
const columnsOf = ({ standing }) => standing.map(({ x }) => x);

test("End turn passes to the next team, whose units can be stepped, and each of these is undone", async () => {
  const user = await atWar();
  user.drag([0, 0], [2, 0]);
  user.plan.endTurn();
  assert.deepEqual([user.store.position.value.team, user.store.selected.value], [1, 1]);
  user.plan.moveNext();
  user.plan.moveNext();
  assert.deepEqual(columnsOf(user), [2, 7, 10]);
  user.plan.moveNext();
  user.plan.moveNext();
  assert.partialDeepStrictEqual([user.store.position.value, columnsOf(user)], [{ round: 2, team: 0 }, [4, 7, 10]]);
  user.store.undo();
  user.store.undo();
  user.store.undo();
  assert.partialDeepStrictEqual([user.store.position.value, columnsOf(user)], [{ round: 1, team: 1 }, [2, 7, 11]]);
});

test("End turn can move the other teams, and comes back with full MP", async () => {
  const user = await atWar();
  user.plan.movesOthers.value = true;
  user.drag([0, 0], [2, 0]);
  user.plan.endTurn();
  assert.deepEqual([columnsOf(user), user.store.position.value.round, user.count], [[2, 7, 10], 2, 5]);
});

test("a run says on which turn the armies meet and where", async () => {
  const user = await atWar();
  user.plan.run();
  assert.deepEqual(user.store.position.value.meeting, { round: 2, tile: { x: 5, y: 0 } });
  assert.deepEqual(user.scene.units, [armed(0, 0, 2), orc(10, 0, 3), orc(11, 0, 1)]);
});
