// Whole levels in code: their units, classes, layers and grids, and the ways to overrule each guess.
import assert from "node:assert/strict";
import { test } from "node:test";
import { rowsOf, solver } from "./support.js";

const placesOf = ({ units }) => units.map(({ x, y }) => [x, y]);
const codesOf = ({ notices }) => notices.map(({ code }) => code);

function costsOf(scene, className) {
  const board = solver.board(scene);
  return rowsOf(board, (x, y) => board.cost(x, y, className));
}

const field = 'map = ["....", ".#..", "....", "...."]\n';

test("overruling how places are counted keeps their order, and the other way round", () => {
  const text = `${field}heroes = [(1, 4)]\nenemies = [(3, 2)]`;
  const read = (reading) => placesOf(solver.parseMap(text, reading).scene).join(" ");
  assert.equal(read({}), "0,3 2,1");
  assert.equal(read({ swapPlaces: true }), "3,0 1,2");
  assert.equal(read({ countFrom: 0 }), "3,2");
  assert.ok(codesOf(solver.parseMap(text, { countFrom: 0 })).includes("guess.unitsLeftOut"));
  assert.equal(solver.parseMap(text, { units: false }).marked, false);
});

test("overruling 0 keeps the walls and the ids, and overruling the ids keeps 0", () => {
  const text = "3 3 3 3 3\n3 0 0 0 3\n3 0 2 0 3\n3 0 0 0 3\n3 3 3 3 3";
  const middle = (reading) => costsOf(solver.parseMap(text, reading).scene)[2];
  assert.equal(middle({}), "- 1 1 1 -");
  assert.equal(middle({ zero: "wall" }), "- - 1 - -");
  assert.equal(middle({ numbers: "costs" }), "3 1 2 1 3");
});

test("layers, classes, hexes, negative numbers and named markers can each be overruled", () => {
  const guesses = [
    ["guess.layer", { layers: false }, `${field}walls = [(0, 0), (3, 3)]`],
    ["guess.classes", { classes: false }, `${field}costs = { foot: { ".": 1 }, horse: { ".": 2 } }`],
    ["guess.hexes", { hexes: false }, `// a hex grid\n${field}`],
    ["guess.negatives", { negatives: false }, "-1,-1,-2\n-1,-20,-1"],
    ["guess.markers", { markers: false }, "// P = player, E = enemy\nP...\n...E\n...."],
  ];
  for (const [code, reading, text] of guesses) {
    const [guessed, overruled] = [solver.parseMap(text), solver.parseMap(text, reading)];
    assert.ok(codesOf(guessed).includes(code), code);
    assert.ok(!codesOf(overruled).includes(code), code);
    assert.notDeepEqual(overruled.scene, guessed.scene, code);
  }
});

test("allies beside the player's units are a team on the same side", () => {
  const { scene } = solver.parseMap(`${field}enemies = [(3, 3)]\nallies = [(1, 0)]\nparty = [(0, 0)]`);
  assert.deepEqual(
    scene.units.map(({ team = 0 }) => team),
    [1, 2, 0],
  );
  assert.deepEqual(scene.teams, { 2: { side: 0 } });
});

test("a move is written to the right unit, whatever the order of the scene's", () => {
  const text = `${field}units = [{name: "Ash", x: 0, y: 0}, {name: "Elm", x: 2, y: 0}]`;
  const { scene } = solver.parseMap(text);
  const units = [
    { ...scene.units[1], x: 0, y: 0 },
    { ...scene.units[0], x: 3, y: 2 },
  ];
  assert.equal(
    solver.rewriteMap(text, { ...scene, units }),
    `${field}units = [{name: "Ash", x: 3, y: 2}, {name: "Elm", x: 0, y: 0}]`,
  );
});
