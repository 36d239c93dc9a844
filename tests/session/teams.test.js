// Teams and sides, and moves in Play.
import assert from "node:assert/strict";
import { test } from "node:test";
import { withoutTeam, withSide, withTeam } from "../../web/src/model/units/team-edits.ts";
import { alliedTeams } from "../../web/src/model/units/teams.ts";
import { contrastWithWhite } from "../../web/src/views/colours.ts";
import { tokenColours } from "../../web/src/views/palette.ts";
import { field, visit } from "./user.js";

const unit = (x, team, rest) => ({ x, y: 0, mp: 2, attack: [1, 1], team, ...rest });
const teamsIn = ({ scene }) => scene.units.map(({ team = 0 }) => team);

test("Add ally joins the user's team after its first unit has gone, in a link too", async () => {
  for (const [ours, theirs] of [
    [0, 1],
    [1, 2],
  ]) {
    for (const rest of [[], [unit(4, ours)]]) {
      const user = await visit({ ...field(6), units: [unit(0, ours), unit(2, theirs), ...rest] });
      user.keys("Delete");
      const friend = await visit(user.scene);
      friend.unitCommands.addUnit("ally");
      friend.unitCommands.addUnit("enemy");
      assert.deepEqual(teamsIn(friend).slice(-2), [ours, theirs]);
    }
  }
});

test("Add ally joins the user's team after a resize has cut off its only unit", async () => {
  const user = await visit({ ...field(6), units: [unit(5, 0), unit(0, 1)] });
  user.groundCommands.resize({ width: 4, height: 4 });
  user.unitCommands.addUnit("ally");
  assert.deepEqual(teamsIn(user), [1, 0]);
});

test("a third team is added and made an ally, and added units then go by sides", async () => {
  const user = await visit({ ...field(9), units: [unit(0, 0), unit(8, 1)] });
  user.unitCommands.addTeam();
  const targets = () => user.store.board.value.range(0, { mp: 20 }).targets();
  assert.deepEqual(targets(), [1, 2]);
  user.change((scene) => withSide(scene, 2, 0));
  assert.deepEqual(targets(), [1]);
  user.unitCommands.addUnit("ally");
  user.unitCommands.addUnit("enemy");
  assert.deepEqual(teamsIn(user), [0, 1, 2, 2, 1]);
});

test("Add enemy makes a team that is on no side of the user's", async () => {
  const user = await visit({ ...field(9), teams: { 0: { side: 2 }, 1: { side: 2 } }, units: [unit(0, 0), unit(2, 1)] });
  user.unitCommands.addUnit("enemy");
  assert.deepEqual(alliedTeams(user.scene), [[0, 1], [3]]);
});

test("a team that leaves a side, or is removed, leaves the others as they were", () => {
  const scene = { units: [], teams: { 0: {}, 1: { side: 0 }, 2: { side: 0 }, 3: { side: 1 } } };
  assert.deepEqual(alliedTeams(withSide(scene, 0, undefined)), [[0], [1, 2], [3]]);
  assert.deepEqual(alliedTeams(withSide(scene, 0, 3)), [
    [0, 3],
    [1, 2],
  ]);
  assert.deepEqual(alliedTeams(withoutTeam(scene, 0)), [[1, 2], [3]]);
});

test("teams outlast a changed text, go to a second map on request, and are in the autosave", async () => {
  const user = await visit();
  await user.paste("1211\n1111\n1131");
  user.unitCommands.addTeam();
  const teams = { 1: { name: "Militia", color: "#00aa00", side: 0 } };
  user.change((scene) => withSide(withTeam(scene, 1, { name: "Militia", color: "#00aa00" }), 1, 0));
  await user.fill("1211\n1111\n1133");
  assert.deepEqual(user.scene.teams, teams);
  await user.paste("....#\n..#..\n.....\n#....");
  assert.equal(user.scene.teams, undefined);
  await user.press("Keep my costs and units");
  assert.deepEqual((await user.reload()).scene.teams, teams);
});

test("in any colour a token's figure and its team's lines can be read", () => {
  const contrast = (a, b) =>
    Math.max(
      ...[
        [a, b],
        [b, a],
      ].map(([x, y]) => contrastWithWhite(x) / contrastWithWhite(y)),
    );
  for (let index = 0; index < 4096; index++) {
    const color = `#${index.toString(16).padStart(3, "0").replace(/./g, "$&$&")}`;
    const { fill, ink, figure } = tokenColours(0, { teams: { 0: { color } } });
    assert.ok(contrast(fill, figure) >= 3 && contrastWithWhite(ink) >= 4, color);
  }
  assert.deepEqual(tokenColours(0, { teams: { 0: { color: "url(x)" } } }), tokenColours(0, {}));
});

test("in Play a move in two parts pays its diagonals as one does, until the turn ends", async () => {
  const rest = { grid: "square8", rules: { secondDiagonal: 1 }, classes: { Elf: { mp: 6 } } };
  const user = await visit(field(5, { x: 0, y: 0, class: "Elf" }, rest));
  user.startPlay();
  user.drag([0, 0], [1, 1]);
  assert.partialDeepStrictEqual(user.standing[0], { mpLeft: 5, moved: true, oddDiagonal: true });
  user.drag([1, 1], [2, 2]);
  assert.equal(user.standing[0].mpLeft, 3);
  user.plan.endTurn();
  assert.deepEqual(user.standing, [{ x: 2, y: 2, class: "Elf" }]);
});

test("allied teams take their own turns, and only enemies meet", async () => {
  const units = [unit(0, 0), unit(1, 1), unit(11, 2)];
  const user = await visit({ map: ["1".repeat(12)], teams: { 1: { side: 0 } }, units });
  user.startPlay();
  user.plan.endTurn();
  assert.equal(user.store.position.value.team, 1);
  user.plan.run();
  const [, green, red] = user.standing;
  assert.equal(red.x - green.x, 1);
});

test("a move into a hidden enemy ends before it as an ambush, which Undo takes back", async () => {
  for (const goal of [3, 5]) {
    const units = [unit(0, 0, { mp: 6, vision: 1, name: "Al" }), unit(3, 1)];
    const user = await visit({ map: ["111111"], units, view: { fog: 0 } });
    user.startPlay();
    user.drag([0, 0], [goal, 0]);
    assert.partialDeepStrictEqual(user.standing[0], { x: 2, mpLeft: 0, moved: true });
    assert.equal(user.toast, "Ambush! A hidden enemy stops Al on (2, 0), with no MP left.");
    user.press("Undo");
    assert.deepEqual(user.standing, units);
  }
});
