// A program that uses what the docs of a release teach. It must keep compiling and passing.
import type * as T from "tilereach";
import {
  checkScene,
  defaultRules,
  gridKinds,
  lastStepRules,
  limits,
  load,
  overlays,
  Table,
  TileReachError,
  zocRules,
} from "tilereach";

function expect<Value>(actual: Value, expected: NoInfer<Value>): void {
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value));
  if (got !== wanted) throw new Error(`${got} should be ${wanted}.`);
}

const grid: T.GridKind = gridKinds[0];
const show: T.Overlay = overlays[0];
const rules: T.Rules = { ...defaultRules, zoc: zocRules[1], lastStep: lastStepRules[0] };
const view: T.View = { unit: 0, target: { x: 1, y: 0 }, show };
const wood: T.Terrain = { cost: 1.5, name: "Wood", color: "green" };
const horse: T.UnitClass = { mp: 3, costs: { f: 2 } };
const knight: T.Unit = { x: 0, y: 0, mp: 3, name: "Knight", class: "horse", attack: [1, 2] };
const archer: T.Unit = {
  x: 4,
  y: 1,
  mp: 1,
  mpLeft: 1,
  team: 1,
  attack: [1, 1],
  indirect: true,
  skirmisher: true,
  zoc: false,
};
const map: T.Row[] = [".f...", [".", ".", "#", ".", "."]];
const scene: T.Scene = {
  version: 1,
  grid,
  map,
  terrain: { f: wood },
  classes: { horse },
  units: [knight, archer],
  rules,
  view,
};

// Reading a scene's parts, which a wider type would break.
const checked: T.Scene = checkScene(scene);
const keys: string[][] = checked.map.map((row) => [...row]);
const cost: T.Cost | undefined = checked.terrain?.f?.cost;
const classCosts: Record<string, T.Cost> | undefined = checked.classes?.horse?.costs;
expect([checked.map.length, keys[0]?.[1], cost, classCosts?.f, checked.units[1]?.team], [2, "f", 1.5, 2, 1]);
expect([limits.side, limits.bytes, limits.terrains, limits.classes, limits.units], [2048, 2 ** 25, 4096, 256, 2000]);
expect([limits.cost, limits.mp, limits.attackDistance, limits.nesting], [9999, 10_000_000, 64, 64]);

const solver: T.Solver = await load();
const reading: T.Reading = { zero: "wall", numbers: "costs", swap: false, title: true, markers: true };
const parsed: T.ParsedMap = solver.parseMap("b,2\n0,1", reading);
expect([parsed.marked, parsed.reading.zero, parsed.scene.map[1]?.length], [true, "wall", 2]);
const notices: T.Notice[] = solver.parseMap("0,1\n1,0").notices;
const titled = solver.parseMap("My map\n1,2\n3,4").notices.find((notice) => notice.code === "guess.title");
expect<T.NoticeParams["guess.title"] | undefined>(titled?.params, { title: "My map" });
const noticeCode: T.NoticeCode | undefined = notices[0]?.code;
expect(noticeCode?.startsWith("guess."), true);
expect(solver.parseMap(solver.writeMap(scene)).scene.map.length, 2);
expect(solver.centralTile(scene), { x: 2, y: 0 });
expect(solver.memoryBytes > 0, true);

const board: T.Board = solver.board(scene);
expect([board.width, board.height, board.cost(1, 0), board.cost(1, 0, "horse"), board.unitAt(4, 1)], [5, 2, 1.5, 2, 1]);
expect([board.key(1, 0), board.terrains()[board.terrainRow(0)[1] ?? 0]], ["f", { key: "f", cost: 1.5 }]);

const whatIf: T.WhatIf = { x: 3, y: 0, mp: 1 };
const range: T.Range = board.range(0);
const bounds: T.Box = range.bounds;
const path: T.Tile[] = range.pathTo(2, 0) ?? [];
const solverName: "vector" | "queue" = range.solver;
expect([range.unit, range.count, range.mp, range.remaining(1, 0), board.range(0, whatIf).count], [0, 5, 3, 1, 4]);
expect([range.start, bounds.x, path.length, range.canStop(2, 0), solverName], [{ x: 0, y: 0 }, 0, 3, true, "vector"]);
expect(
  [range.table(), range.table("aligned"), range.table("classic")],
  ["3 1 0 - -\n2 1 - - -", "3 1 0 - -\n2 1 - - -", "31000\n21000"],
);
expect<T.Reason | null>(range.whyNot(3, 0), { reason: "shortOfMp", mpNeeded: 4 });
const trace: T.Trace = range.trace("rounds");
expect<T.Visit | undefined>(
  trace.visits.find(({ outcome }) => outcome === "recorded"),
  { from: { x: 0, y: 0 }, to: { x: 0, y: 0 }, outcome: "recorded", offer: 3, stage: 0 },
);
expect([trace.complete, range.trace("scan").complete], [true, true]);

const onProgress: T.OnProgress = () => true;
const attack: Table = board.attack(0);
const values: Int16Array | Int32Array = attack.values;
expect([attack.width, attack.height, new Table(5, values).at(4, 0)], [5, 2, 1]);
expect([board.danger(0, onProgress).at(4, 0), board.threats(0, 4, 0)], [1, [1]]);
expect([board.turns(0, onProgress).at(3, 0), board.mobility(0, onProgress).at(0, 0)], [2, 5]);
const route: T.Route | null = board.route(0, 4, 0);
expect([route?.path.length, route?.stops], [5, [2, 4]]);
const walk: T.Walk = board.walk(0, path);
expect([walk.cost, walk.mpLeft, walk.canStop, walk.illegal], [3, 0, true, null]);
const tiles: T.TileChange[] = [{ x: 1, y: 0, key: "#" }];
const changed: T.Board = board.with({ units: [knight], tiles });
expect(changed.range(0).count, 3);
changed.dispose();

const params: T.ErrorParams["limit.side"] = { most: 2048 };
const failure: T.Failure<"limit.side"> = { code: "limit.side", params, message: "Too wide.", line: 1, column: 2 };
const made = new TileReachError(failure);
const code: T.ErrorCode = "limit.side";
expect([made.code, made.params.most, made.line, made.column, made.name], [code, 2048, 1, 2, "TileReachError"]);
let thrown: unknown;
try {
  board.range(7);
} catch (error) {
  thrown = error instanceof TileReachError && [error.code, error.params];
}
expect(thrown, ["scene.unknownUnit", { unit: 7 }]);
