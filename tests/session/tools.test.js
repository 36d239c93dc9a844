// One tool is in hand at a time, and there is always a way out of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { encodeFragment } from "tilereach/files";
import { createSession } from "../../web/src/session/index.ts";
import { openEmbed } from "../../web/src/session/sources/embed.ts";
import { markingTool } from "../../web/src/session/tools/marking.ts";
import { newHost, solver } from "./host.js";
import { field, visit } from "./user.js";

const scene = field(5, { x: 1, y: 1, mp: 3 }, { terrain: { 2: { cost: 2 } }, view: { show: "front" } });

const takes = {
  carrying: (user) => user.click([1, 1]),
  stamping: (user) => user.unitCommands.takeStamp(),
  terrain: (user) => user.paintWith("2"),
  height: (user) => user.groundCommands.pickHeights(),
  edges: (user) => user.groundCommands.addEdgeKind("wall"),
  marking: (user) => user.markObjectives(),
};
const waysOut = {
  Escape: (user) => user.input.backOut(),
  "a lesson": (user) => user.lesson.openAt({ chapter: "rounds", step: 0 }),
  "Check my table": (user) => (user.store.learnMode.value = "check"),
  "another map": (user) => user.follow({ ...scene, map: new Array(9).fill("222222222") }),
};

for (const [name, take] of Object.entries(takes)) {
  test(`the ${name} tool has a hint, and each way out puts it down`, async () => {
    for (const [way, leave] of Object.entries(waysOut)) {
      const user = await visit(scene);
      take(user);
      assert.equal(user.tool.name, name);
      assert.ok(user.tool.hint() && user.status.endsWith(user.tool.hint()));
      await leave(user);
      assert.equal(user.tool.name, "pointing", way);
      assert.deepEqual(user.tools.draft.value, {}, way);
    }
  });
}

test("a pinned tile does not take the brush's hint away", async () => {
  const user = await visit(scene);
  user.click([3, 3]);
  user.paintWith("2");
  assert.match(user.status, /to paint\.$/);
});

test("in a lesson, a drag of the unit moves it and paints nothing", async () => {
  const user = await visit(scene);
  user.paintWith("2");
  waysOut["a lesson"](user);
  user.drag([1, 1], [3, 1]);
  user.click([3, 1], [3, 2]);
  assert.partialDeepStrictEqual(user.scene, { map: scene.map, units: [{ x: 3, y: 2 }] });
});

test("Escape gives up a first corner before the brush, and in Play an arrow and then a pin", async () => {
  const user = await visit(scene);
  const afterEscape = () => {
    user.input.backOut();
    return user.tool.name;
  };
  user.paintWith("2", "rectangle");
  user.click([0, 0]);
  assert.deepEqual([afterEscape(), afterEscape()], ["terrain", "pointing"]);
  user.startPlay();
  user.click([4, 4]);
  user.keys("Enter", "ArrowRight");
  user.input.backOut();
  assert.deepEqual([user.tools.draft.value, user.store.target.value], [{}, { x: 4, y: 4 }]);
  assert.deepEqual([afterEscape(), user.store.target.value, afterEscape()], ["steering", null, "steering"]);
  assert.deepEqual([user.scene.map, user.scene.units], [scene.map, scene.units]);
});

test("a tool that has lost its use does not come back by itself", async () => {
  const user = await visit(scene);
  user.markObjectives();
  for (const show of ["range", "front"]) user.store.changeView({ show });
  assert.equal(user.tool.name, "pointing");
});

test("in an embed, marking leaves swipes to the article, and Reset puts it down", async () => {
  const session = createSession(
    solver,
    newHost({ fragment: `${await encodeFragment({ version: 1, ...scene })}&embed` }),
  );
  const reset = await openEmbed(session);
  session.tools.take(markingTool(session));
  assert.equal(session.input.canDragFrom({ x: 1.5, y: 1.5 }), false);
  reset();
  assert.equal(session.input.tool.value.name, "pointing");
  assert.equal(session.input.canDragFrom({ x: 1.5, y: 1.5 }), true);
});
