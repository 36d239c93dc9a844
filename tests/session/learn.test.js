// "How it works", links to its steps, and the embed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeFragment, encodeFragment } from "tilereach/files";
import { examples } from "../../web/src/model/sources/examples.ts";
import { embedCode, extrasOf } from "../../web/src/model/sources/link.ts";
import { createSession } from "../../web/src/session/index.ts";
import { openEmbed } from "../../web/src/session/sources/embed.ts";
import { words } from "../../web/src/wording/index.ts";
import { idle, newHost, solver } from "./host.js";
import { field, visit } from "./user.js";

const corridor = { map: ["121"], units: [{ x: 0, y: 0, mp: 3 }] };

async function studying(scene, chapter) {
  const user = await visit(scene);
  user.lesson.openAt({ chapter, step: 0 });
  return user;
}

function stepsOf({ lesson }) {
  return Array.from({ length: lesson.lastStep.value + 1 }, (_, step) => {
    lesson.goTo(step);
    return lesson.shownStep.value;
  });
}

test("the steps play by the clock, and stop at the last", async () => {
  const { lesson, host } = await studying(corridor, "rounds");
  lesson.toggleRunning();
  const captions = [0, 900, 900, 900].map((milliseconds) => {
    host.clock.pass(milliseconds);
    return lesson.shownStep.value.caption();
  });
  assert.deepEqual(captions, [
    "Start with 3 MP on the unit's tile.",
    "Round 1: 1 offer, 1 tile improved.",
    "Round 2: 3 offers, 1 tile improved.",
    "Round 3 changes nothing. Done.",
  ]);
  assert.equal(lesson.isRunning.value, false);
});

test("the scan tells every step that it takes or skips, with its line, and says when it is done", async () => {
  const user = await studying({ map: ["123", "#11"], units: [{ x: 0, y: 0, mp: 2 }] }, "scan");
  const told = stepsOf(user).map(
    ({ caption, activeLines }) => `${caption()} | ${words().lesson.lines.scan[activeLines[0]].trim()}`,
  );
  assert.deepEqual(told, [
    "Start with 2 MP on the unit's tile. | left[tile] = mp",
    "(0, -1) is off the map. Skip it. | if shut, or the way back: skip",
    "The step to (0, 1) is barred. Skip it. | if shut, or the way back: skip",
    "(-1, 0) is off the map. Skip it. | if shut, or the way back: skip",
    "(1, 0): 2 − 2 = 0. Record it and go on from there. | left[tile] = mp",
    "(1, -1) is off the map. Skip it. | if shut, or the way back: skip",
    "(1, 1) costs 1, with 0 MP left. Too dear. | if mp < 0: return",
    "(0, 0) is where the scan came from. Skip it. | if shut, or the way back: skip",
    "(2, 0) costs 3, with 0 MP left. Too dear. | if mp < 0: return",
    "Every neighbour of (1, 0) is tried. Return to (0, 0). | return",
    "Done: every neighbour of the start is tried. 2 tiles in reach, after 5 visits. | return",
  ]);
});

test("Dijkstra's queue is on show, and its first tile is the next to be taken", async () => {
  const steps = stepsOf(
    await studying({ map: ["11111", "13311", "11111"], units: [{ x: 0, y: 1, mp: 7 }] }, "dijkstra"),
  );
  const takes = steps.flatMap((shownStep, step) => (shownStep.caption().startsWith("Take") ? step : []));
  assert.equal(takes.length, 15);
  for (const step of takes) {
    const [{ x, y, mp }] = steps[step - 1].queue;
    assert.ok(steps[step].caption().startsWith(`Take (${x}, ${y}) from the queue. Its ${mp} `));
  }
  assert.deepEqual(
    steps[takes[1] - 1].queue.map(({ mp }) => mp),
    [6, 6, 4],
  );
  assert.deepEqual(steps.at(-1).queue, []);
  assert.match(steps.at(-1).caption(), /^Done: the queue is empty/);
});

test("on every example each method ends in the range's table, and says so", async () => {
  for (const [name, example] of Object.entries(examples)) {
    const { lesson, answers } = await studying(example(), "rounds");
    for (const chapter of ["rounds", "offers", "scan", "dijkstra"]) {
      lesson.choose(chapter, Number.POSITIVE_INFINITY);
      const { valueAt, caption } = lesson.shownStep.value;
      assert.match(caption(), /Done/, `${name}, ${chapter}`);
      for (const { x, y, remaining } of answers.range.value.tiles()) assert.equal(valueAt(x, y), remaining, name);
    }
  }
});

test("side by side, each method has the visits of its trace", async () => {
  const { lesson, answers } = await studying(undefined, "rounds");
  lesson.choose("compare");
  const counts = lesson.runs.value.map(({ visitEnds }) => visitEnds.length);
  assert.deepEqual(
    counts,
    ["rounds", "scan", "dijkstra"].map((method) => answers.range.value.trace(method).visits.length),
  );
  assert.equal(counts[2], 1 + 4 * answers.range.value.count);
  assert.equal(lesson.shownStep.value.caption(), "Done: all three have the same table.");
});

test("with dearer second diagonals the methods keep two values a tile, and still end in the range's table", async () => {
  const scene = field(7, { x: 0, y: 0, mp: 6 }, { grid: "square8", rules: { secondDiagonal: 1 } });
  const { lesson, answers } = await studying(scene, "dijkstra");
  lesson.goTo(lesson.lastStep.value);
  assert.equal(lesson.runs.value[0].story.valuesPerTile, 2);
  for (const { x, y, remaining } of answers.range.value.tiles())
    assert.equal(lesson.shownStep.value.valueAt(x, y), remaining);
});

test("a story that is cut never says that it is done", async () => {
  const { lesson } = await studying(field(300, { x: 150, y: 150, mp: 900 }), "rounds");
  for (const chapter of ["rounds", "scan", "dijkstra", "compare"]) {
    lesson.choose(chapter, Number.POSITIVE_INFINITY);
    assert.doesNotMatch(lesson.shownStep.value.caption(), /Done/, chapter);
  }
});

test("a link opens at its lesson and step, and holds the same scene as one without", async () => {
  const teacher = await studying(corridor, "dijkstra");
  teacher.lesson.goTo(5);
  const fragment = (await teacher.address.currentLink()).split("#")[1];
  assert.match(fragment, /z&lesson=dijkstra&step=5$/);
  assert.deepEqual(await decodeFragment(fragment), teacher.scene);
  const pupil = await visit(undefined, { fragment });
  assert.equal(pupil.lesson.shownStep.value.caption(), teacher.lesson.shownStep.value.caption());
  const other = await visit();
  await other.paste(`https://example.test/reach.html#${fragment}.`);
  assert.deepEqual(other.lesson.bookmark.value, { chapter: "dijkstra", step: 5 });
  teacher.store.learnMode.value = null;
  assert.match(await teacher.address.currentLink(), /z$/);
});

test("a lesson's link needs no scene, and a step or a lesson that there is not does no harm", async () => {
  const scene = await encodeFragment({ version: 1, ...corridor });
  const wanted = {
    "lesson=scan&step=7": { chapter: "scan", step: 7 },
    [`${scene}&amp;lesson=rounds&amp;step=99`]: { chapter: "rounds", step: 3 },
    [`${scene}&lesson=walk&step=-4`]: { chapter: "walk", step: 0 },
    [`${scene}&lesson=constructor`]: undefined,
  };
  for (const [fragment, bookmark] of Object.entries(wanted)) {
    const user = await visit(undefined, { fragment });
    assert.deepEqual([user.lesson.bookmark.value, user.alert], [bookmark, ""], fragment);
  }
});

test("the embed's HTML keeps its address and title as text", () => {
  const code = embedCode('https://example.test/a"b#v1.1.az', "zh-Hant", '<"map">');
  const [, source, title] = /^<iframe src="([^"]*)" title="([^"]*)" /.exec(code);
  assert.equal(title, "&lt;&quot;map&quot;>");
  assert.partialDeepStrictEqual(extrasOf(source.split("#")[1]), { isEmbed: true, language: "zh-Hant" });
});

test("an embed shows every unit, touches neither storage nor the address, and can be reset", async () => {
  const scene = { version: 1, ...field(120, { x: 3, y: 4, mp: 3 }) };
  scene.units.push({ x: 110, y: 100, mp: 3, team: 1 });
  const asked = [];
  const storage = new Proxy({}, { get: (_, name) => () => asked.push(name) });
  const host = newHost({ fragment: `${await encodeFragment(scene)}&embed`, storage });
  const address = host.tab.shown;
  const session = createSession(solver, host);
  const reset = await openEmbed(session);
  session.camera.setViewport({ width: 390, height: 360, controls: [] });
  const [first, last] = [
    { x: 0, y: 0 },
    { x: 390, y: 360 },
  ].map(session.camera.pointUnder);
  for (const { x, y } of scene.units) assert.ok(x >= first.x && y >= first.y && x + 1 <= last.x && y + 1 <= last.y);

  const { centre } = session.store.geometry.value;
  const drag = session.input.dragFrom(centre(3, 4));
  drag.move(centre(9, 9));
  drag.end();
  host.clock.pass(5000);
  await idle();
  assert.equal(session.store.selectedUnit.value.x, 9);
  assert.deepEqual([asked, host.tab.shown, host.tab.note], [[], address, undefined]);
  reset();
  assert.equal(session.store.selectedUnit.value.x, 3);
});
