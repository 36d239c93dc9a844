// Memory stays flat, and results outlive its growth.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { load } from "tilereach";
import { ground, sceneOf } from "./support.js";

const scene = sceneOf(ground(128), [{ x: 64, y: 64, mp: 9 }]);

async function collect() {
  globalThis.gc();
  await nextTurn();
}

/** Runs `work` once to warm up, then `times` more. */
async function assertFlat(times, work) {
  const solver = await load();
  const measure = async () => {
    await collect();
    await collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return { wasm: solver.memoryBytes, script: heapUsed + arrayBuffers };
  };
  await work(solver);
  const before = await measure();
  for (let time = 0; time < times; time++) await work(solver);
  const after = await measure();
  assert.equal(after.wasm, before.wasm);
  assert.ok(after.script - before.script < 2 ** 21, `${after.script - before.script} bytes more`);
}

test("over 100,000 queries", () =>
  assertFlat(10, (solver) => {
    const board = solver.board(scene);
    for (let query = 0; query < 10_000; query++) board.range(0, { x: query % 128, mp: query % 80 }).pathTo(64, 64);
    assert.throws(() => board.range(1));
    board.dispose();
  }));

test("over 2,000 boards that are disposed", () =>
  assertFlat(2000, (solver) => {
    const board = solver.board(scene);
    board.with({ tiles: [{ x: 1, y: 1, key: "7" }], units: scene.units }).dispose();
    board.dispose();
  }));

test("over 2,000 boards whose unit has moved, disposed of in either order", () =>
  assertFlat(1000, (solver) => {
    for (const order of ["toReversed", "slice"]) {
      const board = solver.board(scene);
      for (const one of [board, board.with({ units: [{ ...scene.units[0], x: 3 }] })][order]()) {
        one.range(0);
        one.dispose();
      }
    }
  }));

test("over 2,000 boards that are dropped", () =>
  assertFlat(100, async (solver) => {
    for (let board = 0; board < 20; board++) solver.board(scene).range(0);
    await nextTurn();
    await collect();
  }));

test("a loop that neither disposes nor yields stays bounded", async () => {
  const solver = await load();
  const first = solver.board(sceneOf(ground(1024)));
  for (let x = 0; x < 200; x++) first.with({ tiles: [{ x, y: 0, key: "1" }] });
  assert.ok(solver.memoryBytes < 128 * 2 ** 20);
  assert.equal(first.range(0).count, 10);
});

test("results survive growth", async () => {
  const solver = await load();
  const board = solver.board(scene);
  const [small, large, turns] = [board.range(0), board.range(0, { mp: 200 }), board.turns(0)];
  const read = () => [
    small.remaining(60, 60),
    small.pathTo(60, 60),
    large.table(),
    large.remaining(0, 0),
    turns.at(0, 0),
  ];
  const [before, bytes] = [read(), solver.memoryBytes];
  solver.board(sceneOf(ground(2048))).range(0, { mp: 1e6 });
  assert.ok(solver.memoryBytes > 4 * bytes);
  assert.deepEqual(read(), before);
});

test("a replay that keeps 2,200 boards of 2,000 units, and then asks each, stays under 64 MB", async () => {
  const solver = await load();
  const units = Array.from({ length: 2000 }, (_, at) => ({ x: at % 100, y: 4 * Math.floor(at / 100), mp: 3 }));
  const boards = [solver.board(sceneOf(ground(100), units))];
  const rowAfter = (move) => units[move % 2000].y + 1 + Math.floor(move / 2000);
  for (let move = 0; move < 2199; move++) boards.push(boards[move].move(move % 2000, move % 100, rowAfter(move)));
  // By a stride, so that no board is asked just after the one that it came from.
  for (let ask = 0; ask < 2199; ask++) {
    const move = (ask * 541) % 2199;
    assert.deepEqual(boards[move + 1].range(move % 2000).start, { x: move % 100, y: rowAfter(move) });
  }
  assert.ok(solver.memoryBytes < 64 * 2 ** 20, `${solver.memoryBytes} bytes`);
});

test("boards and ranges that were dropped from the cache answer as they did", async () => {
  const solver = await load();
  const units = Array.from({ length: 90 }, (_, x) => ({ x, y: x, mp: 6, team: x % 2 }));
  const changes = [
    (board, at) => board.move(at, at, (at + 2) % 90),
    (board, at) => board.with({ tiles: [{ x: at, y: at + 3, key: String(2 + (at % 3)) }] }),
    (board, at) => board.remove(at),
    (board) => board.with({ timeLimit: 99 }),
  ];
  const boards = [solver.board(sceneOf(ground(100), units, { rules: { zoc: "stop" } }))];
  for (let at = 1; at < 80; at++) boards.push(changes[at % 4](boards.at(-1), at));
  const ranges = boards.map((board, at) => board.range(at + 1));
  const answersOf = (board, at) => [board.units(), board.range(at + 1).table(), ranges[at].tiles()];
  const before = boards.map(answersOf);
  const flood = () => {
    for (let count = 0; count < 2100; count++) solver.board(sceneOf(["1"]));
  };
  for (const order of [before.keys(), [...before.keys()].reverse()]) {
    flood();
    for (const at of order) assert.deepEqual(answersOf(boards[at], at), before[at], `board ${at}`);
  }
});

const loops = {
  "painting and replacing the units": `for (let round = 0; round < 6000; round++) {
    const edited = base.with({ tiles: [{ x: 2, y: 1, key: "1" }] });
    edited.with({ units }).range(0);
    if (round < 3000) edited.dispose();
  }`,
  "painting and moving": `for (let round = 0; round < 5000; round++) {
    base.with({ tiles: [{ x: 2, y: 1, key: "1" }] }).move(0, 1, 1).range(0);
  }`,
  "painting under a rule whose prices are kept": `const ruled = solver.board({ ...scene, rules: { lastStep: "anyLeft" } });
  for (let round = 0; round < 1000; round++) {
    const edited = ruled.with({ tiles: [{ x: 2, y: 1, key: "1" }] });
    for (const mp of [1, 1, 1, 1, 1, 1, 30]) edited.range(0, { y: 99, mp });
  }`,
  "making a million moves in a row": `let board = base;
  for (let move = 0; move < 1_000_000; move++) board = board.move(move % 40, move % 40, move % 299);`,
};

for (const [name, loop] of Object.entries(loops)) {
  test(`a whole process stays under 200 MB while ${name}`, () => {
    const program = `import { load } from "tilereach";
      const units = Array.from({ length: 40 }, (_, x) => ({ x, y: 0, mp: 9 }));
      const scene = { version: 1, map: new Array(300).fill("2".repeat(300)), units };
      const solver = await load();
      const base = solver.board(scene);
      ${loop}
      console.log(process.resourceUsage().maxRSS);`;
    const kilobytes = Number(execFileSync(process.execPath, ["--input-type=module"], { input: program }));
    assert.ok(kilobytes > 0 && kilobytes < 200_000, `${kilobytes} KB`);
  });
}

test("running out of memory is a coded error, after which every board and range still answers", () => {
  const program = fileURLToPath(new URL("out-of-memory.js", import.meta.url));
  const pagesIn24Megabytes = 24 * 16;
  const { status, stderr } = spawnSync(process.execPath, [`--wasm-max-mem-pages=${pagesIn24Megabytes}`, program]);
  assert.equal(status, 0, String(stderr).slice(-2000));
});
