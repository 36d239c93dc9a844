// What the map, a picture's caption and an animation show of a plan.
import assert from "node:assert/strict";
import { test } from "node:test";
import { wrapped } from "../../web/src/drawing/wrap.ts";
import { roundLines } from "../../web/src/views/captions.ts";
import { filmOf } from "../../web/src/views/film.ts";
import { teamInk } from "../../web/src/views/palette.ts";
import { longPlan } from "../web/long-plan.js";
import { Clock, idle } from "./host.js";
import { visit } from "./user.js";

/** Along a row. */
function move(unit, y, from, to, note) {
  const path = Array.from({ length: Math.abs(to - from) + 1 }, (_, along) => ({
    x: from + along * Math.sign(to - from),
    y,
  }));
  return { do: "move", unit, path, note };
}
const endTurn = { do: "endTurn" };
const level = (plan, view) => ({
  map: new Array(3).fill("1".repeat(12)),
  units: [
    { x: 0, y: 0, mp: 4, vision: 3, name: "Ann" },
    { x: 11, y: 1, mp: 9, team: 1, name: "Orc" },
  ],
  plan,
  view: { step: plan.length, ...view },
});
const marksOf = (user) => user.picture.value.foreground.steps;
const told = (user) =>
  marksOf(user).map(({ number, kind, tiles, isFaded, isSkipped }) =>
    [number, kind, tiles.map(({ x }) => x).join(">"), isFaded && "faded", isSkipped && "skipped"]
      .filter(Boolean)
      .join(" "),
  );
const captionOf = ({ store }) =>
  roundLines(store.scene.value, store.replay.value, store.step.value).map(({ number, text, note }) =>
    [number?.text, text, note].filter(Boolean).join(" | "),
  );
const filmFor = ({ store }) => filmOf(store.scene.value, store.replay.value, () => {});

const rounds = [move(0, 0, 0, 1, "Go"), endTurn, move(1, 1, 11, 10), endTurn, move(0, 0, 1, 2), endTurn, endTurn];

test("this round's arrows stay, the last round's fade, and older ones go", async () => {
  const user = await visit(level(rounds, { step: 3 }));
  assert.deepEqual(told(user), ["1 move 0>1", "2 move 11>10"]);
  assert.deepEqual(
    marksOf(user).map(({ colour }) => colour),
    [teamInk(0, {}), teamInk(1, {})],
  );
  user.playback.goTo(5);
  assert.deepEqual(told(user), ["1 move 0>1 faded", "2 move 11>10 faded", "3 move 1>2"]);
  user.playback.goTo(7);
  assert.deepEqual(told(user), ["3 move 1>2 faded"]);
  user.playback.setPlaying(false);
  assert.deepEqual(told(user), []);
});

test("a long plan has only its last two rounds' marks", async () => {
  const user = await visit(longPlan(500));
  assert.deepEqual([marksOf(user).length, marksOf(user).at(-1).number], [77, 477]);
});

test("other steps have marks, and a skipped one only while it is on show", async () => {
  const plan = [
    move(0, 0, 0, 5),
    { do: "defeat", unit: 1 },
    { do: "arrive", unit: { x: 4, y: 2, mp: 1 }, tag: "new" },
    { do: "paint", key: "1", tiles: [{ x: 7, y: 0 }] },
  ];
  const user = await visit(level(plan));
  assert.deepEqual(told(user), ["2 defeat 11", "3 arrive 4", "4 paint 7"]);
  user.playback.goTo(1);
  assert.deepEqual(told(user), ["1 move 0>1>2>3>4>5 skipped"]);
  assert.equal(captionOf(user)[1], "1 | Ann → (5, 0) (skipped: 1 MP short)");
});

test("two arrows along one way run side by side", async () => {
  const user = await visit(level([move(0, 0, 0, 2), move(0, 0, 2, 1)]));
  assert.deepEqual(
    marksOf(user).map(({ lane }) => lane),
    [0, 1],
  );
});

test("an arrow ends at its walking unit, and watching hides the range", async () => {
  const clock = Object.assign(new Clock(), { animates: () => true });
  const user = await visit(level([move(0, 0, 0, 4), endTurn], { step: 0 }), { clock });
  user.playback.watch();
  assert.equal(user.picture.value.view, null);
  for (let frame = 0; frame < 20; frame++) {
    const { steps, pieces } = user.picture.value.foreground;
    assert.ok(Math.abs(steps[0].walked + 0.5 - pieces[0].at.x) < 1e-6);
    clock.pass(16);
  }
  assert.ok(marksOf(user)[0].walked > 1);
  clock.pass(2000);
  assert.equal(marksOf(user)[0].walked, undefined);
  assert.notEqual(user.picture.value.view, null);
});

test("under fog no arrow, caption or frame gives an enemy away", async () => {
  const plan = [endTurn, move(1, 1, 11, 8, "Secret"), move(1, 1, 8, 2), move(1, 1, 2, 9)];
  const user = await visit(level(plan, { fog: 0, step: 2 }));
  await idle();
  assert.deepEqual([told(user), captionOf(user)], [[], []]);
  user.playback.goTo(4);
  assert.deepEqual(told(user), ["2 move 2", "3 move 2 skipped"]);
  assert.deepEqual(captionOf(user), [
    "Turn 1 · Team 1",
    "2 | Orc → (2, 1)",
    "3 | Orc → ? (skipped: something in the fog prevents it)",
  ]);
  const film = await filmFor(user);
  const shots = [0, 1, 2, 3, 4].flatMap(film.shotsOf);
  const enemyIn = ({ picture }) => picture.foreground.pieces.find(({ team }) => team === 1)?.at.x;
  assert.deepEqual(shots.map(enemyIn), [undefined, undefined, undefined, 2.5, 2.5]);
  assert.ok(shots.every(({ line, picture }) => !line.note && picture.view.veil.has(8, 1)));
});

test("a caption lists the round on show, or the last if this one has no step yet", async () => {
  const user = await visit(level(rounds, { step: 4 }));
  assert.deepEqual(captionOf(user), [
    "Turn 1 · Team 0",
    "1 | Ann → (1, 0) | Go",
    "Turn 1 · Team 1",
    "2 | Orc → (10, 1)",
  ]);
  user.playback.goTo(5);
  assert.deepEqual(captionOf(user), ["Turn 2 · Team 0", "3 | Ann → (2, 0)"]);
});

test("a tile's note is in the picture out of Play too, and whole in the status line", async () => {
  const note = { x: 2, y: 2, text: "Long. ".repeat(80).trim() };
  const user = await visit({ ...level([], { step: undefined }), notes: [note] });
  assert.deepEqual(user.picture.value.foreground.notes, [note]);
  user.hover([2, 2]);
  assert.ok(user.status.includes(note.text));
});

test("text breaks between words or Chinese characters, never before a stop, and is cut with an ellipsis", () => {
  const wrap = (text, room, most = 9) => wrapped(text, (part) => [...part].length, room, most);
  assert.deepEqual(wrap("hold the ford\nnow", 8), { lines: ["hold the", "ford", "now"], isWhole: true });
  assert.deepEqual(wrap("守住桥头，等援军。", 4).lines, ["守住桥", "头，等援", "军。"]);
  assert.deepEqual(wrap("abcdefg 😀😀😀😀", 3).lines, ["abc", "def", "g 😀", "😀😀😀"]);
  assert.deepEqual(wrap("one two three four", 7, 1), { lines: ["one tw…"], isWhole: false });
});
