// Units that a text lists or marks: dragging them, editing them in the text, and overruling the guesses about them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./user.js";

const level = `// . = plain, f = forest, # = wall
const map = [
  "..f..",
  ".#...",
  ".....",
  "...f.",
  ".....",
];
const units = [
  { name: "Ash", team: "player", x: 1, y: 2, move: 5 },
  { name: "Orc", team: "enemy", x: 4, y: 3, move: 3 },
];`;

const armyOf = ({ scene }) =>
  scene.units.map(({ name = "", x, y, team = 0, mp }) => `${name} ${x},${y} team ${team} mp ${mp}`.trim());

async function pasted(text) {
  const user = await visit();
  await user.paste(text);
  return user;
}

test("a drag changes the unit's two numbers, and a later edit leaves it there", async () => {
  const user = await pasted(level);
  user.drag([4, 3], [2, 0]);
  assert.equal(user.boxText, level.replace("x: 4, y: 3", "x: 2, y: 0"));
  user.edit((text) => text.replace(".#...", ".##.."));
  assert.deepEqual(armyOf(user), ["Ash 1,2 team 0 mp 5", "Orc 2,0 team 1 mp 3"]);
});

test("editing a unit's fields in the text changes it, and keeps what was set on the page", async () => {
  const user = await pasted(level);
  user.setUnit({ mp: 8 });
  user.edit((text) => text.replace("x: 1", "x: 0"));
  user.edit((text) => text.replace("move: 3", "move: 4"));
  assert.deepEqual(armyOf(user), ["Ash 0,2 team 0 mp 8", "Orc 4,3 team 1 mp 4"]);
});

test("a unit that is typed above the others is the one whose numbers its drag changes", async () => {
  const user = await pasted(level);
  user.edit((text) => text.replace("units = [", 'units = [{ name: "Elm", team: "player", x: 0, y: 0, move: 5 },'));
  const typed = user.boxText;
  user.drag([0, 0], [0, 4]);
  assert.equal(user.boxText, typed.replace("x: 0, y: 0", "x: 0, y: 4"));
});

test("a listed unit that was removed stays away after an edit", async () => {
  const user = await pasted(level);
  user.change((scene) => ({ ...scene, units: scene.units.slice(0, 1) }));
  assert.equal(user.boxText, level);
  user.edit((text) => text.replace(".#...", ".##.."));
  assert.deepEqual(armyOf(user), ["Ash 1,2 team 0 mp 5"]);
});

test("each guess about the units is overruled by itself", async () => {
  const user = await pasted(level);
  user.press("Swap x and y");
  assert.deepEqual(armyOf(user), ["Ash 2,1 team 0 mp 5", "Orc 3,4 team 1 mp 3"]);
  user.press("Count from 1");
  assert.deepEqual(armyOf(user), ["Ash 1,0 team 0 mp 5", "Orc 2,3 team 1 mp 3"]);
  user.drag([1, 0], [0, 2]);
  assert.equal(user.boxText, level.replace("x: 1, y: 2", "x: 3, y: 1"));
  user.press("They are not units");
  assert.deepEqual(armyOf(user), ["2,2 team 0 mp 9"]);
});

test("a named marker follows its unit, or stays behind where it cannot", async () => {
  const legend = "// . = floor, f = forest, P = player, E = enemy\n";
  const user = await pasted(`${legend}P..f\n...E\n....`);
  user.drag([3, 1], [1, 2]);
  assert.equal(user.boxText, `${legend}P..f\n....\n.E..`);
  user.drag([1, 2], [3, 0]);
  user.edit((text) => text.replace("P..f", "P.ff"));
  assert.deepEqual(armyOf(user), ["0,0 team 0 mp 9", "3,0 team 1 mp 9"]);
});
