// The answers as JSON, and the commands that write a level out.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { answersAsJson } from "tilereach/files";
import { blocks } from "../data/doc-examples.js";
import { randomScene } from "./random-scenes.js";
import { solver } from "./support.js";

/** Every path to a value, with the value's type. */
const formOf = (value, path = "") =>
  typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([name, inner]) => formOf(inner, `${path}.${Array.isArray(value) ? "*" : name}`))
    : [`${path}: ${value === null ? "null" : typeof value}`];

test("the answers are the board's, and each field has one type and is never null", () => {
  const forms = new Set();
  let tiles = 0;
  for (let seed = 0; seed < 120; seed++) {
    const scene = randomScene(seed);
    const board = solver.board(scene);
    const file = JSON.parse(answersAsJson(solver, scene));
    for (const form of formOf(file)) forms.add(form);
    assert.deepEqual([file.map, file.answers.length], [scene.map, scene.units.length]);
    for (const { unit, costs, range, attacks, targets } of file.answers) {
      const found = board.range(unit);
      assert.deepEqual(
        costs,
        scene.map.map((row, y) => row.map((_, x) => board.cost(x, y, scene.units[unit].class) ?? -1)),
      );
      assert.deepEqual(
        range,
        found.tiles().map((tile) => ({ ...tile, path: found.pathTo(tile.x, tile.y) })),
      );
      const hit = board.attack(unit);
      assert.deepEqual(
        attacks,
        scene.map.flatMap((row, y) => row.flatMap((_, x) => (hit.at(x, y) ? { x, y } : []))),
      );
      assert.deepEqual(
        targets,
        found.targets().map((other) => ({ unit: other, from: found.attackOn(other) })),
      );
      tiles += range.length;
    }
  }
  assert.ok(tiles > 1000);
  assert.deepEqual(
    [...forms].filter((form) => form.endsWith("null")),
    [],
  );
  assert.equal(new Set([...forms].map((form) => form.split(":")[0])).size, forms.size);
});

test("a class's traits, terrains and edges are filled in", () => {
  const { units, answers } = JSON.parse(
    answersAsJson(solver, {
      map: ["m#"],
      terrain: { m: { cost: 3, stops: true, harm: 2 } },
      edgeKinds: { wall: { cost: null }, river: { stops: true } },
      classes: {
        flier: { mp: 3, climb: 2, attack: [1, 2], costs: { m: 1 }, terrain: { m: {} }, edges: { river: {} } },
      },
      teams: { 2: { side: 0 } },
      units: [{ x: 0, y: 0, class: "flier", team: 2, climb: null }],
    }),
  );
  const [{ mp, mpLeft, side, climb, attack }] = units;
  assert.deepEqual([mp, mpLeft, side, climb, attack], [3, 3, 0, -1, [{ min: 1, max: 2 }]]);
  assert.deepEqual(
    answers[0].terrain.map(({ cost, stops, harm }) => `${cost} ${stops} ${harm}`),
    ["1 false 0", "-1 false 0"],
  );
  assert.deepEqual(
    answers[0].edgeKinds.map(({ cost, stops }) => `${cost} ${stops}`),
    ["-1 false", "0 false"],
  );
});

test("answers past 32 MB are refused, whether the costs or the paths make them so", () => {
  const field = (side, units) => ({ map: new Array(side).fill("1".repeat(side)), units });
  const army = Array.from({ length: 20 }, (_, x) => ({ x, y: 0, mp: 1 }));
  for (const scene of [field(1000, army), field(200, [{ x: 0, y: 0, mp: 400 }])])
    assert.throws(() => answersAsJson(solver, scene), {
      code: "limit.size",
      message: /^The answers would be larger than 32 MB/,
    });
  assert.equal(JSON.parse(answersAsJson(solver, field(1000, army), { units: [3] })).answers[0].start.x, 3);
});

const exampleIn = (wanted, which = "") =>
  blocks.find(({ page, language, note }) => page === "docs/export.md" && language === wanted && note === which).code;

/** A new folder with the manual's scene in it, and a way to run commands there. */
function workIn(context) {
  const cwd = mkdtempSync(join(tmpdir(), "tilereach-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  const write = (name, text) => writeFileSync(join(cwd, name), text);
  const run = (command, ...args) => spawnSync(command, args, { cwd, encoding: "utf8" });
  write("scene.json", exampleIn("json"));
  return { cwd, write, run, tilereach: (line) => run(process.execPath, resolve("dist/cli.js"), ...line.split(" ")) };
}

test("the tiled command writes a folder that gives the same answers, and overwrites only with --force", (context) => {
  const { cwd, write, tilereach } = workIn(context);
  assert.match(tilereach("tiled scene.json").stderr, /--out FOLDER/);
  assert.equal(tilereach("tiled scene.json --out a/b").stdout, "a/b/level.tmx\na/b/terrain.png\n");
  assert.equal(tilereach("answers a/b").stdout, answersAsJson(solver, JSON.parse(exampleIn("json"))));
  assert.deepEqual(
    JSON.parse(tilereach("answers a/b --unit Orc").stdout).answers.map(({ unit }) => unit),
    [1],
  );

  write("a/terrain.png", "mine");
  const { status, stderr } = tilereach("tiled scene.json --out a");
  assert.deepEqual([status, readdirSync(join(cwd, "a")).sort()], [2, ["b", "terrain.png"]]);
  assert.match(stderr, /overwrite a\/terrain.png.*--force/);
  assert.equal(readFileSync(join(cwd, "a/terrain.png"), "utf8"), "mine");
  assert.equal(tilereach("tiled scene.json --out a --force").status, 0);
  assert.match(readFileSync(join(cwd, "a/terrain.png"), "latin1"), /^.PNG/);
});

const skip = spawnSync("lua5.4", ["-e", 'require "dkjson"']).status !== 0 && "lua5.4 with dkjson is not installed";

test("the manual's Lua test passes right code, and catches too few tiles and too many", { skip }, (context) => {
  const { write, run, tilereach } = workIn(context);
  write("answers.json", tilereach("answers scene.json").stdout);
  write("test.lua", exampleIn("lua", "test.lua"));
  function outcomeWith(code) {
    write("movement.lua", code);
    return run("lua5.4", "test.lua");
  }
  const right = exampleIn("lua", "movement.lua");
  assert.equal(outcomeWith(right).stdout, "All ranges agree.\n");
  assert.match(
    outcomeWith(right.replace("mp - cost >= 0", "mp - cost > 0")).stderr,
    /unit 0 at \d,\d: got nil, expected 0/,
  );
  assert.match(
    outcomeWith(right.replace("return left", 'left["2,1"] = 0 return left')).stderr,
    /unit 0 reaches \d,\d, which is out of range/,
  );
});
