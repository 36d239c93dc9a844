// Edges, heights and sizes as they cross into wasm. The case files and the native tests check the rules.
import assert from "node:assert/strict";
import { test } from "node:test";
import { limits } from "tilereach";
import { assertRefused, ground, sceneOf, solver } from "./support.js";

const at = (x, y) => ({ x, y });
const edgeKinds = { wall: { cost: Infinity }, river: { stops: true } };
const edge = (kind, rest) => ({ kind, from: at(0, 0), to: at(1, 0), ...rest });
const having = (rest, unit) => sceneOf(["11", "11"], [{ x: 0, y: 0, mp: 9, ...unit }], { edgeKinds, ...rest });

test("bad edges, heights and sizes are refused by their field", () => {
  const pair = [
    { x: 0, y: 0, mp: 1, size: 2 },
    { x: 1, y: 1, mp: 1 },
  ];
  const refusals = [
    [having({ edges: [edge("toString")] }), "scene.unknownEdgeKind", "edges[0].kind"],
    [having({ classes: { a: { edges: { road: {} } } } }), "scene.unknownEdgeKind", "classes.a.edges"],
    [having({ edges: [edge("wall", { to: at(2, 0) })] }), "scene.offMap", "edges[0].to"],
    [having({ edges: [edge("wall", { to: at(0, 0) })] }), "scene.type", "edges[0].to"],
    [
      having({ edges: [edge("wall"), edge("river", { from: at(1, 0), to: at(0, 0), oneWay: true })] }),
      "scene.sharedEdge",
      "edges[1]",
    ],
    [having({ edgeKinds: { road: { cost: 0 } } }), "scene.range", "edgeKinds.road.cost"],
    [having({ edgeKinds: { fence: { extra: -1 } } }), "scene.range", "edgeKinds.fence.extra"],
    [having({ heights: ["00"] }), "scene.type", "heights"],
    [having({ heights: ["00", "0"] }), "scene.ragged", "heights[1]"],
    [having({ heights: ["00", "0a"] }), "scene.type", "heights[1]"],
    [having({ heights: ["00", [0, "1"]] }), "scene.type", "heights[1][1]"],
    [having({ heights: ["00", [0, 0.001]] }), "scene.decimals", "heights[1][1]"],
    [having({ heights: ["00", [0, -9999.01]] }), "scene.range", "heights[1][1]"],
    [having({ rules: { secondDiagonal: -1 } }), "scene.range", "rules.secondDiagonal"],
    [having({}, { climb: -1 }), "scene.range", "units[0].climb"],
    [having({}, { size: 0 }), "scene.range", "units[0].size"],
    [having({}, { size: 9 }), "scene.range", "units[0].size"],
    [having({}, { size: 3 }), "scene.offMap", "units[0]"],
    [having({ units: pair }), "scene.sharedTile", "units[1]"],
    [having({ edges: new Array(limits.edges + 1).fill(edge("wall")) }), "limit.edges"],
  ];
  for (const [scene, code, field] of refusals) assertRefused(() => solver.board(scene), code, field);
  assertRefused(() => solver.board(having({}, { size: 2 })).move(0, 1, 0), "scene.offMap");
});

test("the most edges, as passages from one tile, are solved", () => {
  const edges = Array.from({ length: limits.edges }, (_, index) =>
    edge("river", { to: at(index % 500, 2 + Math.floor(index / 500)) }),
  );
  const board = solver.board(sceneOf(ground(500, 402), [{ x: 0, y: 0, mp: 1 }], { edgeKinds, edges }));
  assert.equal(board.range(0).count, limits.edges + 3);
});

test("why not, and a walk, name the new causes", () => {
  const causes = {
    wall: [{ edges: [edge("wall")] }, 1],
    stopped: [{ edges: [edge("river")] }, 2],
    tooHigh: [{ heights: ["055"], units: [{ x: 0, y: 0, mp: 3, climb: 1 }] }, 1],
    noRoom: [{ map: ["111", "11#"], units: [{ x: 0, y: 0, mp: 3, size: 2 }] }, 1],
  };
  for (const [reason, [rest, x]] of Object.entries(causes)) {
    const board = solver.board(sceneOf(["111"], undefined, { edgeKinds, ...rest }));
    assert.equal(board.range(0).whyNot(x, 0).reason, reason);
    assert.deepEqual(board.walk(0, [at(0, 0), at(1, 0), at(2, 0)]).illegal, { index: x, reason });
  }
  const ford = solver.board(sceneOf(["1w1"], undefined, { terrain: { w: { cost: 1, passOnly: true } } }));
  assert.equal(ford.range(0).whyNot(1, 0).reason, "passOnly");
});

test("edges and heights outlast painting, moving and a board's release", () => {
  const board = solver.board(having({ edges: [edge("wall")], heights: ["00", "10"] }, { climbCost: 2 }));
  const painted = board.move(0, 0, 0).with({ tiles: [{ x: 1, y: 1, key: "2" }] });
  board.dispose();
  assert.equal(painted.range(0).table(), "9 3\n6 4");
});
