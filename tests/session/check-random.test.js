// "Check my table", given tables that are right for some start, MP and window, which may not be the page's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { solver } from "./host.js";
import { visit } from "./user.js";

const rounds = 1500;

function diceOf(seed) {
  let state = seed * 7919 + 1;
  const roll = (sides) => {
    state = (state * 48271) % 2147483647;
    return (state >> 8) % sides;
  };
  return { roll, pick: (options) => options[roll(options.length)] };
}

/** What each style prints for the MP left on a tile, which is `null` out of reach. */
const styles = {
  left: (left, _mp, blank) => left ?? blank,
  classic: (left) => left ?? 0,
  spent: (left, mp, blank) => (left === null ? blank : mp - left),
  reach: (left) => Number(left !== null),
};

const rowsIn = (box, cell) =>
  Array.from({ length: box.height }, (_, y) => Array.from({ length: box.width }, (_, x) => cell(box.x + x, box.y + y)));

function boxOf(form, start, { width, height }, { roll }) {
  const radius = 1 + roll(3);
  if (form === "centred")
    return { x: start.x - radius, y: start.y - radius, width: 2 * radius + 1, height: 2 * radius + 1 };
  if (form !== "cut") return { x: 0, y: 0, width, height };
  const [x, y] = [Math.max(start.x - radius, 0), Math.max(start.y - radius, 0)];
  return { x, y, width: Math.min(start.x + radius + 1, width) - x, height: Math.min(start.y + radius + 1, height) - y };
}

function caseOf(seed) {
  const dice = diceOf(seed);
  const { roll, pick } = dice;
  const size = { x: 0, y: 0, width: 4 + roll(4), height: 2 + roll(6) };
  const terrain = pick(["1", "112", "11123#"]);
  const map = rowsIn(size, () => pick(terrain));
  const anywhere = () => ({ x: roll(size.width), y: roll(size.height) });
  const unit = { ...anywhere(), mp: 1 + roll(6) };
  const asked = { ...unit, ...(roll(2) && anywhere()), ...(roll(3) === 0 && { mp: 1 + roll(6) }) };
  for (const { x, y } of [unit, asked]) map[y][x] = map[y][x].replace("#", "1");
  const scene = { version: 1, map, units: [unit] };
  const form = pick(["whole", "whole", "centred", "cut", "list"]);
  const style = pick(form === "list" ? ["left", "spent"] : Object.keys(styles));
  const [blank, box] = [pick(["-", -1, 99]), boxOf(form, asked, size, dice)];
  const range = solver.board(scene).range(0, asked);
  const cell = (x, y) => styles[style](range.remaining(x, y), asked.mp, blank);
  const rows = rowsIn(box, cell);
  const entries = range.tiles().map(({ x, y }) => `(${x}, ${y}): ${cell(x, y)}`);
  const text = form === "list" ? `{${entries.join(", ")}}` : rows.map((row) => row.join(" ")).join("\n");
  const isPlaced = form === "list" || (box.width === size.width && box.height === size.height && form !== "centred");
  return { scene, unit, asked, style, blank, rows, text, isPlaced };
}

/** Whether the rows, laid anywhere, are what right code prints for the unit. Costs may go on past its MP. */
function areRightFor({ scene, rows, blank }, unit, style) {
  const range = solver.board(scene).range(0, unit);
  const agrees = (value, x, y) => {
    const left = range.remaining(x, y);
    const isBlank = value === blank || (style !== "reach" && value > unit.mp) || (style === "spent" && value === 0);
    return left === null && isBlank ? true : value === styles[style](left, unit.mp, blank);
  };
  const shifts = rowsIn({ x: -8, y: -8, width: 16, height: 16 }, (x, y) => ({ x, y })).flat();
  const holdsUnit = ({ x, y }) => rows[unit.y - y]?.[unit.x - x] !== undefined || (x === 0 && y === 0);
  return shifts
    .filter(holdsUnit)
    .some(({ x, y }) => rows.every((row, j) => row.every((value, i) => agrees(value, x + i, y + j))));
}

const isGrid = ({ width }) => width > 0;

test("a table that is right for some start, MP and window gets no false verdict or explanation", async () => {
  const { store, check } = await visit();
  store.learnMode.value = "check";
  const met = { right: 0, explained: 0, inDoubt: 0 };
  for (let seed = 0; seed < rounds; seed++) {
    const made = caseOf(seed);
    const { scene, unit, asked, style, text, isPlaced } = made;
    store.commit(scene);
    check.pastedTable.value = text;
    const verdict = check.comparison.value;
    const told = `${JSON.stringify({ seed, map: scene.map.map((row) => row.join("")), unit, asked, style, verdict })}\n${text}`;
    const hasMoved = asked.x !== unit.x || asked.y !== unit.y;
    const blameless = verdict.causes.filter(({ bugs, isPartial }) => bugs.length === 0 && !isPartial);

    if (!hasMoved && asked.mp === unit.mp) assert.deepEqual(verdict.differences, [], told);
    if (verdict.differences.length > 0) assert.notEqual(blameless.length, 0, told);
    else if (isGrid(verdict)) assert.ok(areRightFor(made, unit, verdict.style), told);
    // Values on named tiles leave no doubt about the start.
    const isPagesOwn =
      verdict.differences.length === 0 && verdict.style === "left" && !verdict.alignment && !verdict.sentinel;
    if (hasMoved && isPlaced && style !== "reach" && !isPagesOwn) {
      const isTrue = ({ start, mp = unit.mp }) =>
        start?.x === asked.x && start.y === asked.y && (style === "spent" || mp === asked.mp);
      assert.ok(blameless.some(isTrue), told);
    }
    for (const cause of blameless) {
      store.commit(scene);
      check.adopt(cause);
      assert.deepEqual(check.comparison.value.differences, [], told);
      if (isGrid(cause)) assert.ok(areRightFor(made, store.selectedUnit.value, cause.style), told);
    }
    met[verdict.differences.length > 0 ? "explained" : verdict.causes.length > 0 ? "inDoubt" : "right"]++;
  }
  for (const [outcome, count] of Object.entries(met)) assert.ok(count > 0, outcome);
});
