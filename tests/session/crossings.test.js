// Crossings, and a class's own effects of terrain, through edits that change the terrains under them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { presets } from "tilereach";
import { problemOf } from "../../web/src/model/learn/programs/index.ts";
import { textLosses } from "../../web/src/model/sources/text-losses.ts";
import { withEdgeKind, withEdges } from "../../web/src/model/terrain/edges.ts";
import { withClassEffect } from "../../web/src/model/terrain/effects.ts";
import { suggestedMatches } from "../../web/src/model/terrain/preset-matches.ts";
import { layer, tileset, tmx } from "../files/map-files.js";
import { dice } from "./dice.js";
import { solver } from "./host.js";
import { visit } from "./user.js";

const coast = {
  version: 1,
  map: ["11ww1"],
  terrain: { w: { cost: 1, name: "Water" } },
  units: [{ x: 0, y: 0, mp: 4 }],
};

test("a new crossing ends a move into the water, and follows the tiles", async () => {
  const user = await visit(coast);
  user.groundCommands.addCrossing();
  assert.deepEqual(user.scene.crossings, [{ kind: "shore", from: ["1"], to: ["w"] }]);
  assert.equal(user.table, "4 3 0 - -");
  user.hover([2, 0]);
  assert.match(user.status, /by Shore/);
  user.hover([3, 0]);
  assert.match(user.status, /a crossing or the ground ends the move first/);
  user.paintWith("1");
  user.click([2, 0]);
  assert.equal(user.table, "4 3 2 0 -");
});

test("a step's own edge comes before a crossing, in the status line too", async () => {
  const user = await visit(coast);
  user.groundCommands.addCrossing();
  const step = { from: { x: 1, y: 0 }, to: { x: 2, y: 0 } };
  user.change((scene) => withEdges(withEdgeKind(scene, "pier", { name: "Pier" }), [step], "pier", false));
  user.hover([2, 0]);
  assert.match(user.status, /by Pier · /);
  assert.equal(user.table, "4 3 2 1 0");
});

test("a crossing goes with its kind of edge, or with the last terrain of one end, and Undo brings it back", async () => {
  const user = await visit(coast);
  user.groundCommands.addCrossing();
  user.groundCommands.removeEdgeKind("shore");
  assert.deepEqual([user.scene.crossings, user.toast], [[], "Removed Shore and its 1 crossing."]);
  user.store.undo();
  user.costs.removeTerrain("w", "1");
  assert.deepEqual([user.scene.crossings, user.toast], [[], "1 crossing went with the terrain."]);
  user.store.undo();
  assert.equal(user.table, "4 3 0 - -");
});

test("the text and the programs to copy do not claim rules that they lack", async () => {
  const user = await visit({ ...coast, terrain: { w: { cost: 1, harm: 1, hides: true } } });
  user.groundCommands.addCrossing();
  assert.deepEqual(textLosses(solver, user.store.scene.value).sort(), ["crossings", "harm", "hides", "mp"]);
  assert.equal(problemOf(solver, user.store.board.value, user.answers.range.value), undefined);
});

const anyKey = (user, { pick }) => pick(user.store.terrains.value).key;

function randomText({ pick }) {
  const keys = pick(["1112", "1239", "0001", "..#f", "ggfm", "~~.f"]);
  return Array.from({ length: 3 }, () => Array.from({ length: 4 }, () => pick(keys)).join("")).join("\n");
}

function randomFile({ pick }) {
  const ids = Array.from({ length: 6 }, () => pick([1, 2, 3, 9]));
  const prices = tileset({ firstgid: 1 }, { [pick([0, 2])]: { cost: pick([1, 3]) }, 1: { cost: 2 } });
  return { "level.tmx": tmx({ width: 3, height: 2 }, prices, layer("ground", ids)) };
}

const edits = {
  cross: (user) => user.groundCommands.addCrossing(),
  harmClass(user, random) {
    user.change((scene) => withClassEffect(scene, "Elf", anyKey(user, random), { harm: 2 }));
  },
  removeKind: (user, { pick }) =>
    user.groundCommands.removeEdgeKind(pick(Object.keys({ ...user.scene.edgeKinds, x: 0 }))),
  removeTerrain(user, random) {
    const [key, other] = [anyKey(user, random), anyKey(user, random)];
    if (key !== other) user.costs.removeTerrain(key, other);
  },
  type: (user, { pick }) => user.edit((text) => text.replaceAll(pick("129fg#"), pick("13fq"))),
  replaceText: (user, random) => user.fill(randomText(random)),
  paste: (user, random) => user.paste(randomText(random)),
  openFile: (user, random) => user.open(randomFile(random)),
  keep: (user) => user.offer === "This is a new map." && user.press("Keep my costs and units"),
  preset(user, { pick }) {
    const name = pick(Object.keys(presets));
    user.gameCosts.use(name, suggestedMatches(user.store.scene.value, user.store.terrains.value, presets[name]));
  },
  example: (user, { pick }) => user.example(pick(["frontier", "empire", "modern"])),
  undo: (user) => user.store.undo(),
};

test("no sequence of edits leaves a crossing or a class naming a terrain or a kind that has gone", async () => {
  for (let seed = 0; seed < 400; seed++) {
    const random = dice(seed);
    const user = await visit();
    const log = [];
    for (let count = 0; count < 12; count++) {
      const name = random.pick([...Object.keys(edits), "keep", "keep", "cross"]);
      log.push(name);
      user.host.clock.pass(2000);
      await assert.doesNotReject(async () => edits[name](user, random), `Seed ${seed}: ${log}`);
      assert.doesNotMatch(user.alert, /Something went wrong|crossings|classes\./, `Seed ${seed}: ${log}`);
    }
  }
});
