// A scene's title, notes and plan: their form and limits, and that no answer depends on them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScene, limits } from "tilereach";
import { assertRefused, ground, sceneOf, solver } from "./support.js";

const at = (x, y = 0) => ({ x, y });
const level = sceneOf(ground(4), [
  { ...at(0), mp: 3, attack: [1, 1] },
  { ...at(3, 3), mp: 2, team: 1, attack: [1, 1] },
]);
const planned = {
  ...level,
  title: "Ford",
  notes: [{ ...at(1), text: "Here" }],
  plan: [
    { do: "move", unit: 0, path: [at(0), at(1)], ambushed: true, note: "First" },
    { do: "defeat", unit: 1 },
    { do: "arrive", tag: "new", unit: { ...at(2), mp: 1 } },
    { do: "paint", key: "#", tiles: [at(0, 1)] },
    { do: "door", from: at(0), to: at(1), kind: "open" },
    { do: "endTurn", next: 1 },
    { do: "move", unit: "nobody", path: [at(-1), at(99)] },
  ],
};

test("every kind of step is kept, and the solver's answers ignore the title, the notes and the plan", () => {
  assert.deepEqual(checkScene(planned), planned);
  const answers = (scene) => {
    const board = solver.board(scene);
    return [board.units(), board.range(0).table(), board.range(1).table(), [...board.danger(0).values]];
  };
  assert.deepEqual(answers(planned), answers(level));
});

test("a bad step is refused by the name of its field", () => {
  for (const [step, code, field] of [
    [null, "scene.type", "plan[1]"],
    [{ do: "fly", unit: 0 }, "scene.type", "plan[1].do"],
    [{ do: "constructor" }, "scene.type", "plan[1].do"],
    [{ unit: 0 }, "scene.missingField", "plan[1].do"],
    [{ do: "move", unit: 0 }, "scene.missingField", "plan[1].path"],
    [{ do: "move", unit: 0.5, path: [] }, "scene.type", "plan[1].unit"],
    [{ do: "move", unit: 0, path: [at(0), { x: "1", y: 0 }] }, "scene.type", "plan[1].path[1].x"],
    [{ do: "defeat", unit: 0, path: [] }, "scene.unknownField", "plan[1].path"],
    [{ do: "arrive", unit: at(0) }, "scene.missingField", "plan[1].tag"],
    [{ do: "arrive", tag: "a", unit: { ...at(0), speed: 1 } }, "scene.unknownField", "plan[1].unit.speed"],
    [{ do: "paint", key: 1, tiles: [] }, "scene.type", "plan[1].key"],
    [{ do: "door", from: at(0), kind: "open" }, "scene.missingField", "plan[1].to"],
    [{ do: "endTurn", note: 1 }, "scene.type", "plan[1].note"],
  ])
    assertRefused(() => solver.board({ ...level, plan: [{ do: "endTurn" }, step] }), code, field);
  assertRefused(() => checkScene({ ...level, notes: [at(0)] }), "scene.missingField", "notes[0].text");
  const view = { compare: { before: planned } };
  assertRefused(() => checkScene({ ...level, view }), "scene.unknownField", "view.compare.before.title");
});

test("each limit is allowed, and one more is refused with the limit", () => {
  const many = (count, item) => new Array(count).fill(item);
  const arrival = { do: "arrive", tag: "a", unit: { ...at(1), mp: 1 } };
  for (const [most, parts] of [
    [limits.steps, (count) => ({ plan: many(count, { do: "endTurn" }) })],
    [limits.tilesInStep, (count) => ({ plan: [{ do: "move", unit: 0, path: many(count, at(0)) }] })],
    [limits.tilesInStep, (count) => ({ plan: [{ do: "paint", key: "1", tiles: many(count, at(0)) }] })],
    [limits.notes, (count) => ({ notes: many(count, { ...at(0), text: "a" }) })],
    [limits.noteLength, (count) => ({ notes: [{ ...at(0), text: "a".repeat(count) }] })],
    [limits.noteLength, (count) => ({ plan: [{ do: "endTurn", note: "a".repeat(count) }] })],
    [limits.titleLength, (count) => ({ title: "a".repeat(count) })],
  ]) {
    checkScene({ ...level, ...parts(most) });
    assertRefused(() => checkScene({ ...level, ...parts(most + 1) }), "scene.type", `at most ${most}`);
  }
  assertRefused(() => checkScene({ ...level, plan: many(limits.units - 1, arrival) }), "limit.units");
});

test("a plan that is too long is refused before a step is read", () => {
  const step = Object.defineProperty({}, "do", { get: () => assert.fail("A step was read.") });
  assertRefused(() => checkScene({ ...level, plan: new Array(limits.steps + 1).fill(step) }), "scene.type", "plan");
});
