// Edges, heights and large units: drawing them, and keeping them through changes of shape.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gridKinds } from "tilereach";
import { isNeighbour, usualWay, withClassEdge } from "../../web/src/model/terrain/edges.ts";
import { edgeTool } from "../../web/src/session/tools/drawing-edges.ts";
import { field, visit } from "./user.js";

const edgesOf = ({ scene }) =>
  (scene.edges ?? []).map(
    ({ kind, from, to, oneWay }) => `${kind} ${from.x}${from.y}${oneWay ? ">" : "-"}${to.x}${to.y}`,
  );

async function drawing(kind, rest) {
  const user = await visit(field(4, { x: 0, y: 0, mp: 4 }, rest));
  user.groundCommands.addEdgeKind(kind);
  return user;
}

test("an unsteady stroke along a line draws a straight wall, as one step, and cuts back when retraced", async () => {
  const user = await drawing("wall");
  user.stroke([1.1, 0.1], [1.45, 0.9], [0.6, 1.8], [1.2, 3.1], [1, 2]);
  assert.deepEqual(edgesOf(user), ["wall 00-10", "wall 01-11"]);
  assert.equal(user.table, "4 - - -\n3 0 - -\n2 1 0 -\n1 0 - -");
  user.tools.take(null);
  user.hover([1, 0]);
  assert.match(user.status, /by Wall/);
  user.store.undo();
  assert.deepEqual(edgesOf(user), []);
});

for (const grid of gridKinds) {
  test(`on ${grid} a wall drawn round a tile shuts it in`, async () => {
    const user = await drawing("wall", { grid, units: [{ x: 1, y: 1, mp: 4 }] });
    const { centre, corners } = user.store.geometry.value;
    user.stroke(...[...corners, corners[0]].map(({ x, y }) => [centre(1, 1).x + x, centre(1, 1).y + y]));
    assert.equal(user.scene.edges.length, corners.length);
    assert.equal(user.count, 1);
  });
}

test("a tap draws on the nearest line and a second takes it away; a ledge bars one way", async () => {
  const user = await drawing("ledge");
  user.tapAt([0.9, 0.5]);
  assert.deepEqual(edgesOf(user), ["ledge 00>10"]);
  user.tapAt([1.1, 0.5]);
  assert.deepEqual(edgesOf(user), ["ledge 00>10", "ledge 10>00"]);
  user.tapAt([0.9, 0.5]);
  user.tapAt([0.1, 0.5]);
  assert.deepEqual(edgesOf(user), ["ledge 10>00"]);
});

test("a road is drawn across, by a drag or two taps, diagonally where units step so, and replaces a wall", async () => {
  const user = await drawing("wall", { grid: "square8" });
  user.tapAt([0.5, 3.1]);
  user.groundCommands.addEdgeKind("road");
  user.stroke([0.5, 0.5], [1, 1], [1.5, 1.5], [2.5, 1.5]);
  user.click([0, 3], [0, 1]);
  assert.deepEqual(edgesOf(user), ["road 00-11", "road 11-21", "road 03-02", "road 02-01"]);
  assert.equal(user.answers.range.value.remaining(2, 1), 3);
});

test("a passage joins two far tiles, and the eraser rubs out only what it passes over", async () => {
  const user = await drawing("stairs");
  user.drag([0, 0], [3, 3]);
  assert.equal(user.answers.range.value.remaining(3, 3), 3);
  user.groundCommands.addEdgeKind("river");
  user.stroke([2, 0], [2, 3]);
  user.setOption("How to draw", "erase");
  user.stroke([0.5, 1.5], [3.5, 1.5]);
  user.tapAt([3.5, 3.5]);
  assert.deepEqual(edgesOf(user), ["river 10-20", "river 12-22"]);
});

test("the keyboard draws and erases edges, and paints heights", async () => {
  const user = await drawing("wall");
  user.keys("Enter", "ArrowRight", "Enter", "Enter", "ArrowDown", "Enter");
  assert.deepEqual(edgesOf(user), ["wall 00-10", "wall 10-11"]);
  user.setOption("How to draw", "erase");
  user.keys("Enter");
  assert.deepEqual(edgesOf(user), ["wall 00-10"]);
  user.groundCommands.pickHeights();
  user.keys("Enter");
  assert.deepEqual(user.scene.heights, ["0000", "0100", "0000", "0000"]);
});

test("heights are painted with each shape, and a cliff is named", async () => {
  const user = await visit(field(3, { x: 0, y: 0, mp: 4, climb: 1 }));
  user.groundCommands.pickHeights();
  user.setOption("Height to paint", 2.5);
  user.drag([1, 0], [1, 2]);
  user.setOption("Paint tool", "fill");
  user.setOption("Height to paint", 3);
  user.click([2, 0]);
  assert.deepEqual(user.scene.heights, new Array(3).fill([0, 2.5, 3]));
  user.tools.take(null);
  user.hover([1, 0]);
  assert.match(user.status, /height 2\.5 .*too high/);
});

test("a large unit is dragged by any part, stays on the map, and says when it has no room", async () => {
  const units = [
    { x: 0, y: 0, mp: 2, size: 2 },
    { x: 4, y: 0, mp: 2 },
  ];
  const user = await visit({ ...field(5), units });
  const drag = user.hold([1, 1], [2, 9]);
  assert.partialDeepStrictEqual(user.scene.units[0], { x: 1, y: 3 });
  drag.moveTo([4, 1]);
  assert.match(user.status, /\(4, 0\).*cannot stop here/);
  drag.end();
  assert.partialDeepStrictEqual(user.scene.units[0], { x: 1, y: 3 });
  user.groundCommands.resize({ width: 5, height: 4 });
  assert.match(user.toast, /Unit 1/);
});

async function furnished() {
  const user = await visit();
  await user.paste("1,2,3\n1,1,9");
  const edges = [{ kind: "wall", from: { x: 1, y: 0 }, to: { x: 2, y: 0 }, oneWay: true }];
  const parts = { edgeKinds: { wall: { cost: null } }, edges, heights: ["012", "345"], objectives: [{ x: 2, y: 1 }] };
  user.change((scene) => ({ ...scene, ...parts, units: [{ x: 1, y: 0, mp: 3 }] }));
  return user;
}

const placesOf = (user) => [
  edgesOf(user),
  user.scene.heights,
  user.scene.objectives,
  user.scene.units.map(({ x, y }) => [x, y]),
];

test("edges, heights and objectives follow a swap, a typed column and a resize", async () => {
  const swapped = await furnished();
  swapped.press("Swap rows and columns");
  assert.deepEqual(placesOf(swapped), [["wall 01>02"], ["03", "14", "25"], [{ x: 1, y: 2 }], [[0, 1]]]);

  const typed = await furnished();
  typed.edit((text) => text.replace(/^/gm, "3,"));
  assert.deepEqual(placesOf(await typed.reload()), [["wall 20>30"], ["0012", "0345"], [{ x: 3, y: 1 }], [[2, 0]]]);

  const cut = await furnished();
  cut.groundCommands.resize({ width: 2, height: 3 });
  assert.deepEqual(placesOf(cut), [[], ["01", "34", "00"], [], [[1, 0]]]);
  assert.match(cut.toast, /1 edge no longer .* 1 objective fell/);
});

test("no change of shape or grid turns an edge into a passage", async () => {
  const user = await furnished();
  user.edit((text) => text.replace("2,3", "2,7,3").replace("1,9", "1,7,9"));
  assert.deepEqual(edgesOf(user), []);
  assert.match(user.toast, /1 edge/);

  const hexes = await drawing("river", { grid: "hex-odd-r" });
  hexes.stroke([1, 0.3], [2.2, 3]);
  const count = hexes.scene.edges.length;
  hexes.groundCommands.setGrid("square");
  assert.ok(hexes.scene.edges.length < count && hexes.scene.edges.every((edge) => isNeighbour("square", edge)));
  assert.match(hexes.toast, /no longer had two tiles/);
});

test("a changed file brings its new walls, beside those that the user has drawn and erased", async () => {
  const wallAt = (x) => [0, 1].map((y) => ({ x, y }));
  const resolution = { map_origin: { x: 0, y: 0 }, map_size: { x: 6, y: 1 }, pixels_per_grid: 10 };
  const file = (...xs) => ({
    "a.dd2vtt": JSON.stringify({ format: 0.3, resolution, line_of_sight: xs.map(wallAt), portals: [] }),
  });
  const user = await visit();
  await user.open(file(1, 2, 3));
  user.tools.take(edgeTool(user, "wall", usualWay(user.scene, "wall")));
  user.tapAt([0.9, 0.5]);
  user.tapAt([3.9, 0.5]);
  await user.open(file(1, 3, 5));
  assert.deepEqual(user.scene.edges.map(({ from, to }) => Math.max(from.x, to.x)).sort(), [3, 4, 5]);
});

test("a new map takes the last one's kinds of edge, but not its drawing", async () => {
  const user = await furnished();
  await user.paste("111\n111");
  user.press("Keep my costs and units");
  assert.deepEqual(
    [user.scene.edgeKinds, user.scene.edges, user.scene.heights],
    [{ wall: { cost: null } }, undefined, undefined],
  );
});

test("counting in parts scales every price, and a removed kind leaves no trace", async () => {
  const rest = { rules: { passCost: 1 }, classes: { Elf: {} }, units: [{ x: 0, y: 0, mp: 4, climbCost: 0.5 }] };
  const user = await drawing("road", rest);
  user.drag([0, 0], [2, 0]);
  user.change((scene) => withClassEdge(scene, "Elf", "road", { extra: 1 }));
  user.costs.countInParts(3, (scene) => scene);
  const scaled = { edgeKinds: { road: { cost: 1.5 } }, classes: { Elf: { edges: { road: { extra: 3 } } } } };
  assert.partialDeepStrictEqual(user.scene, { ...scaled, rules: { passCost: 3 }, units: [{ mp: 12, climbCost: 1.5 }] });
  user.groundCommands.removeEdgeKind("road");
  assert.doesNotMatch(JSON.stringify(user.scene), /road/);
  assert.equal(user.tools.taken.value, null);
});
