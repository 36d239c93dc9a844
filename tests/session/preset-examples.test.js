// Each example of a style of game shows what is special about it.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as examples from "../../web/src/model/sources/preset-examples.ts";
import { solver } from "./host.js";

const boardOf = (make) => solver.board(make());

test("units give only their place, class and team", () => {
  const fields = Object.values(examples).flatMap((make) => make().units.flatMap(Object.keys));
  assert.deepEqual([...new Set(fields)].sort(), ["class", "team", "x", "y"]);
});

test("the ambush has a healer's patient in another team, unseen enemies, and a trap with a way round", () => {
  const board = boardOf(examples.ambush);
  const healer = board.range(0);
  assert.ok(healer.targets({ allies: true }).some((unit) => board.unit(unit).team === 2));
  assert.deepEqual(
    board
      .seenBy(0)
      .units()
      .filter((unit) => unit?.team === 1)
      .map((unit) => unit.class),
    ["Foot"],
  );
  const { x, y } = examples.ambush().view.target;
  const harmOn = (path) => board.walk(0, path).harm;
  assert.deepEqual([harmOn(healer.pathTo(x, y)), harmOn(healer.safestPathTo(x, y))], [5, 0]);
});

test("artillery fires without moving, and a scout's zone rules differ from a fencer's", () => {
  assert.deepEqual(
    [boardOf(examples.modern).attack(2).at(10, 6), boardOf(examples.modern).attack(2).at(11, 6)],
    [1, 0],
  );
  const beside = (unit) => boardOf(examples.hexes).range(unit, { x: 7, y: 6 }).remaining(8, 6);
  assert.deepEqual([beside(0), beside(1)], [0, 4]);
});

test("a river stops all but the scout, the road bridges it, and the shore stops everyone", () => {
  const board = boardOf(examples.frontier);
  assert.equal(board.range(0).remaining(10, 4), 1.5);
  const { from, to } = examples.frontier().edges.find((edge) => edge.kind === "river" && edge.to.y === 3);
  const leftAcross = (unit) => board.range(unit, { ...from, mp: 2 }).remaining(to.x, to.y);
  assert.deepEqual([leftAcross(0), leftAcross(1)], [0, 1]);
  assert.equal(board.range(1, { x: 4, y: 9 }).remaining(4, 10), 0);
});

test("the ogre fits through no door, and only the thief jumps the terrace", () => {
  const [dungeon, terraces] = [examples.dungeon, examples.terraces].map(boardOf);
  assert.notEqual(dungeon.turns(2).at(6, 4), null);
  assert.equal(dungeon.turns(2).at(1, 1), null);
  assert.deepEqual([terraces.range(0).remaining(6, 5), terraces.range(1).remaining(7, 4)], [null, 2]);
});
