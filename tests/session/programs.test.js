// The lessons' programs, each run by its own language and compared with the solver.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { methods } from "tilereach/internal";
import { problemOf, sampleProblem, writers } from "../../web/src/model/learn/programs/index.ts";
import { classicExample } from "../../web/src/model/sources/examples.ts";
import { en } from "../../web/src/wording/en/index.ts";
import { zhHans } from "../../web/src/wording/zh-hans/index.ts";
import { zhHant } from "../../web/src/wording/zh-hant/index.ts";
import { solver } from "./host.js";

const run = (command, args, input) => execFileSync(command, args, { input, encoding: "utf8" });
const lacks = (...commands) => commands.find((command) => spawnSync(command, ["--version"]).status !== 0);

function runCSharp(source) {
  const folder = mkdtempSync(join(tmpdir(), "tilereach-"));
  try {
    writeFileSync(join(folder, "reach.cs"), source);
    run("mcs", ["-warnaserror", join(folder, "reach.cs")]);
    return run("mono", [join(folder, "reach.exe")]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const runners = {
  JavaScript: { outputOf: (source) => run(process.execPath, ["-"], source) },
  Python: { missing: lacks("python3"), outputOf: (source) => run("python3", ["-"], source) },
  "C#": { missing: lacks("mcs", "mono"), outputOf: runCSharp },
};

function solved(scene) {
  const board = solver.board({ version: 1, ...scene });
  const range = board.range(0);
  return { problem: problemOf(solver, board, range), table: range.table() };
}

const cases = [
  solved(classicExample()),
  solved({
    map: ["1#1121", "13#111", "111#91", "211111"],
    units: [
      { x: 5, y: 3, mp: 8 },
      { x: 2, y: 3, mp: 1, team: 1 },
    ],
  }),
  { problem: sampleProblem, table: "8 7 6 5 4\n9 6 3 4 3\n8 7 6 5 4\n7 6 4 4 3" },
];

/** One language for each of the cases. */
const comments = [en, zhHans, zhHant].map(({ lesson }) => lesson.programComments);

const cellsOf = (table) =>
  table
    .trim()
    .split(/\r?\n/)
    .map((row) => row.trim().split(/ +/));

for (const [language, { missing, outputOf }] of Object.entries(runners)) {
  test(`the programs in ${language} print the solver's table`, {
    skip: missing && `${missing} is not installed`,
  }, () => {
    for (const method of methods) {
      for (const [index, { problem, table }] of cases.entries()) {
        const printed = outputOf(writers[language](method, problem, comments[index]));
        assert.deepEqual(cellsOf(printed.replaceAll("-1", "-")), cellsOf(table), method);
      }
    }
  });
}

test("no comment of a Chinese program is in English", () => {
  for (const chinese of comments.slice(1)) {
    for (const write of Object.values(writers)) {
      const found = methods.flatMap((method) => write(method, sampleProblem, chinese).match(/(\/\/|#) .*/g));
      assert.doesNotMatch(found.join(), /[a-z]/i);
    }
  }
});

test("a map that the programs would get wrong is not put into them", () => {
  const unit = { x: 0, y: 0, mp: 3 };
  const map = ["111", "111", "111"];
  assert.ok(solved({ map, units: [unit] }).problem);
  for (const scene of [
    { map, units: [unit], grid: "square8" },
    { map, units: [unit, { x: 2, y: 0, mp: 1, team: 1 }], rules: { zoc: "stop" } },
    { map, units: [unit], terrain: { 1: { cost: 0.5 } } },
    { map: ["1".repeat(41)], units: [unit] },
  ]) {
    assert.equal(solved(scene).problem, undefined);
  }
});
