// The text cases that the native tests also run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { textCases } from "../data/text-cases.js";
import { assertRefused, rowsOf, solver } from "./support.js";

test("texts give their costs and units, or an error at their line", () => {
  for (const { name, text, costs, units, notice, errorLine, error, names = {}, maps } of textCases) {
    if (errorLine) {
      assert.throws(() => solver.parseMap(text), { line: errorLine, ...(error && { code: error }) }, name);
      continue;
    }
    const { scene, notices, maps: found } = solver.parseMap(text);
    for (const [key, wanted] of Object.entries(names)) assert.equal(scene.terrain[key].name ?? "", wanted, name);
    if (maps)
      assert.deepEqual(
        found.map((map) => map.name),
        maps,
        name,
      );
    const board = solver.board(scene);
    assert.deepEqual(
      rowsOf(board, (x, y) => board.cost(x, y)),
      costs,
      name,
    );
    if (units)
      assert.deepEqual(
        scene.units.map(({ x, y }) => [x, y]),
        units,
        name,
      );
    if (notice) assert.notEqual(notices.length, 0, name);
    assert.deepEqual(solver.parseMap(solver.writeMap(scene)).scene.map, scene.map, name);
    const again = solver.board(solver.parseMap(solver.writeMapWithCosts(scene)).scene);
    assert.deepEqual(
      rowsOf(again, (x, y) => again.cost(x, y)),
      costs,
      name,
    );
  }
});

test("text written with costs reads back to any keys at any costs", () => {
  const keys = [
    ...'120.#bS@ ,:"[-草',
    "-1",
    "1.0",
    "12345",
    "wall",
    "Wall",
    "A.wall",
    "Gg^Fp",
    "7@2.5",
    "=1+1",
    "a, b",
    "",
  ];
  const costs = [null, 1, 1, 2.5, 999, 9999];
  let seed = 1;
  const roll = (sides) => {
    seed = (seed * 48271) % 2147483647;
    return seed % sides;
  };
  for (let round = 0; round < 3000; round++) {
    const used = [keys[roll(4)], keys[roll(keys.length)], keys[roll(keys.length)]];
    const terrain = Object.fromEntries(used.map((key) => [key, { cost: costs[roll(costs.length)] }]));
    const width = 1 + roll(6);
    const map = Array.from({ length: 1 + roll(5) }, () => Array.from({ length: width }, () => used[roll(3)]));
    const text = solver.writeMapWithCosts({ map, terrain, units: [{ x: 0, y: 0, mp: 1 }] });
    const read = solver.parseMap(text).scene;
    const pricedIn = (scene) => scene.map.map((row) => [...row].map((key) => [key, scene.terrain[key].cost]));
    assert.deepEqual(pricedIn(read), pricedIn({ map, terrain }), text);
  }
});

test("names are written as they are, and those that were once escaped still read", () => {
  const map = [
    ["TileType.wall", "TileType.floor"],
    ["Tile::Floor", "deep-water"],
  ];
  const terrain = Object.fromEntries(map.flat().map((key) => [key, { cost: 1 }]));
  assert.equal(solver.writeMap({ map, terrain }), "TileType.wall,TileType.floor\nTile::Floor,deep-water");
  const escaped = "\\TileType%2Ewall,\\TileType%2Efloor\n\\Tile%3A%3AFloor,\\deep%2Dwater";
  assert.deepEqual(solver.parseMap(escaped).scene.map, map);
});

test("lines of costs stay when the map changes, and count in an error's place", () => {
  const text = "cost of 1: wall\ncost of 2: 0.5\n\n122\n212";
  const { scene } = solver.parseMap(text);
  assert.equal(solver.rewriteMap(text, { ...scene, map: ["222", "212"] }), text.replace("122", "222"));
  assert.equal(solver.parseMap(text, { legend: false }).scene.terrain[2].cost, 2);
  assert.throws(() => solver.parseMap(`${text}\n21\n111`), { code: "text.ragged", line: 6 });
});

test("lines of costs count wherever a chat, a spreadsheet or a person puts them", () => {
  const [costs, rows] = ["cost of 1: wall\ncost of 2: 1.5\n", "0,1,2\n0,0,0\n2,1,0\n"];
  const costsIn = (text, reading) => {
    const { terrain } = solver.parseMap(text, reading).scene;
    return [terrain[1].cost, terrain[2].cost];
  };
  const texts = [
    `\`\`\`csv\n${costs}${rows}\`\`\``,
    `Level one\n${costs}${rows}`,
    `sep=,\n${costs}${rows}`,
    `${rows}\n${costs}`,
    (costs + rows).replace(/[^,\n]+/g, '"$&"'),
  ];
  for (const text of texts) assert.deepEqual(costsIn(text), [null, 1.5], text);
  const two = `${costs}\n${rows}\ncost of 2: 4\n\n${rows}`;
  assert.deepEqual(costsIn(two, { map: 0 }), [null, 1.5]);
  assert.deepEqual(costsIn(two, { map: 1 }), [null, 4]);
});

const twoLevels = `// 0 = grass, 1 = wall
const cellar = [[1, 1, 1], [1, 0, 0]];
const yard = [[0, 0], [0, 1], [0, 0]];`;

test("the other maps of a text are listed, and can be read", () => {
  const { maps, reading } = solver.parseMap(twoLevels);
  assert.deepEqual(maps, [
    { name: "cellar", width: 3, height: 2, line: 2 },
    { name: "yard", width: 2, height: 3, line: 3 },
  ]);
  assert.deepEqual(solver.parseMap(twoLevels, { ...reading, map: 1 }).scene.map, ["00", "01", "00"]);
  assert.deepEqual(solver.parseMap(twoLevels, { legend: false }).scene.terrain, { 0: { cost: 1 }, 1: { cost: null } });
  assertRefused(() => solver.parseMap(twoLevels, { width: 0 }), "scene.type", "reading.width");
});

test("a changed scene is written back into its text", () => {
  const { scene } = solver.parseMap(twoLevels);
  assert.equal(
    solver.rewriteMap(twoLevels, { ...scene, map: ["101", "100"] }),
    twoLevels.replace("1, 1, 1", "1, 0, 1"),
  );
  assert.equal(solver.rewriteMap(twoLevels, { ...scene, map: ["101", "100", "111"] }), null);
});

test("a map is found in the longest source file", () => {
  const filler = 'if (list[index] > 2) { draw("hero", [x, y]); } // 1 of 3\n'.repeat(280_000);
  const rows = ["######", "#....#", "#.##.#", "#....#", "######"];
  assert.deepEqual(solver.parseMap(`${filler}level = ${JSON.stringify(rows)};\n${filler}`).scene.map, rows);
});
