// Files and the command line with a title, notes or a plan.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { decodeFragment, fragmentIn } from "tilereach/files";
import { open, refusalOf } from "./support.js";

const map = ["1121", "1111", "2111"];
const planned = {
  version: 1,
  map,
  classes: { Foot: { mp: 2, costs: {} } },
  teams: { 0: { name: "Blue" } },
  units: [{ x: 0, y: 0, class: "Foot" }],
  title: "Ford",
  notes: [{ x: 1, y: 0, text: "Here" }],
  plan: [{ do: "arrive", tag: "new", unit: { x: 1, y: 1, class: "Foot" }, note: "Late" }],
  view: { step: 1, unit: 1 },
};
const opened = (json) => open({ "level.json": JSON.stringify(json) });

test("a game's level with a title, notes or a plan of its own is map text", async () => {
  const numbers = map.map((row) => [...row].map(Number));
  for (const level of [
    { version: 1, title: "Level 1", map },
    { version: 1, title: "Level 1", map: numbers },
    { version: 3, title: "Level 1", notes: "Hard", map: numbers },
    { version: 1, title: "Level 1", map, units: [{ x: 0, y: 0, type: "orc" }] },
    { version: 1, plan: ["attack"], map },
  ])
    assert.equal((await opened(level)).format, "text", JSON.stringify(level));
});

test("a saved scene with them opens whole, and a mistake in them is named", async () => {
  for (const scene of [planned, { version: 1, map, units: [], title: "Empty" }])
    assert.deepEqual((await opened(scene)).scene, scene);
  await refusalOf(opened({ ...planned, plan: [{ do: "fly" }] }), "scene.type", "plan[0].do");
  await refusalOf(opened({ ...planned, plan: [], title: "a".repeat(201) }), "scene.type", "title");
});

test("the command line's scene and link keep them, and its table is the deployment's", async () => {
  const run = (...words) =>
    execFileSync(process.execPath, ["dist/cli.js", ...words], { input: JSON.stringify(planned), encoding: "utf8" });
  assert.deepEqual(JSON.parse(run("scene")), planned);
  assert.deepEqual(await decodeFragment(fragmentIn(run("link"))), planned);
  assert.equal(run("table", "--format", "csv"), "2,1,,\n1,0,,\n,,,\n");
});
