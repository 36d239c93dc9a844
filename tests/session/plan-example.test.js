// What the example of a plan says is true, by the solver.
import assert from "node:assert/strict";
import { test } from "node:test";
import { replay } from "../../web/src/model/plan/replay.ts";
import { exampleOf, examples } from "../../web/src/model/sources/examples.ts";
import { language, words } from "../../web/src/wording/index.ts";
import { solver } from "./host.js";
import { plain, visit } from "./user.js";

const scene = examples.bridge();
const { start, steps } = replay({ scene, board: solver.board(scene) });
const [healer, armour, archer, first, second, rider, pirate, relief] = [0, 1, 2, 3, 4, 5, 6, 7];
const stepSaying = (name) => steps.find(({ step }) => step.note === words().bridgePlan[name]);
/** As the turn in which that note stands ends. */
const turnEnd = (name) =>
  steps.slice(steps.indexOf(stepSaying(name))).find(({ step }) => step.do === "endTurn").after.board;
const attackersOf = (board, unit) => board.attackers(unit).map((attacker) => attacker.unit);
const canHitFromHere = (board, unit, target) => board.range(unit).targets({ here: true }).includes(target);
const crosses = (board, unit) => board.turns(unit).at(3, 4) !== null;

test("every step is legal, over three turns", () => {
  assert.deepEqual(
    steps.flatMap(({ fault }) => fault?.() ?? []),
    [],
  );
  assert.equal(steps.at(-1).after.round, 3);
});

test("in turn 1 only the armour can be hit, and only from the bridge", () => {
  assert.notDeepEqual(attackersOf(start.board, healer), []);
  const board = turnEnd("blocks");
  assert.deepEqual([attackersOf(board, healer), attackersOf(board, archer)], [[], []]);
  assert.deepEqual(
    [...new Set(board.attackers(armour).map(({ path }) => `${path.at(-1).x},${path.at(-1).y}`))],
    ["7,4"],
  );
  const { board: held } = stepSaying("charges").after;
  for (const unit of [second, rider, pirate]) assert.deepEqual(held.range(unit).targets(), []);
});

test("in turn 2 the archer has the shot, and the healer gets away from the pirate", () => {
  const { board } = stepSaying("shoots").before;
  assert.ok(canHitFromHere(board, archer, first));
  assert.deepEqual(attackersOf(board, healer), [pirate]);
  assert.deepEqual(attackersOf(turnEnd("withdraws"), healer), []);
});

test("without the bridge only the pirate crosses, and at the end nobody can be hit", () => {
  const alone = (board, unit) =>
    board.with({ units: board.units().map((one, index) => (index === unit ? one : null)) });
  const crossing = ({ board }) => [second, rider, pirate].map((unit) => crosses(alone(board, unit), unit));
  const { before, after } = stepSaying("falls");
  assert.equal(before.board.unitAt(7, 4), null);
  assert.deepEqual(
    [crossing(before), crossing(after)],
    [
      [true, true, true],
      [false, false, true],
    ],
  );
  const end = stepSaying("ends");
  for (const unit of [armour, relief]) assert.ok(canHitFromHere(end.before.board, unit, pirate));
  for (const unit of [healer, armour, archer, relief]) assert.deepEqual(attackersOf(end.after.board, unit), []);
});

test("it opens in Play in the page's language, and its link is the example in any other", async (context) => {
  context.after(() => (language.value = "en"));
  for (const [name, title] of Object.entries({ "zh-Hans": "守住桥头", "zh-Hant": "守住橋頭", en: "Hold the bridge" })) {
    language.value = name;
    const user = await visit();
    user.documents.openExample("bridge");
    assert.deepEqual([user.saving.title.value, user.store.isPlaying.value, user.store.step.value], [title, true, 8]);
    language.value = "en";
    const friend = await visit(user.scene);
    assert.equal(exampleOf(friend.scene), "bridge");
    assert.deepEqual(plain(friend.store.document.value.settings), plain(user.store.document.value.settings));
  }
  assert.equal(exampleOf({ ...scene, plan: scene.plan.slice(1) }), undefined);
});
