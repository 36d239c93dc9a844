// Times the module beside its peers, in turn. It runs in Node and in a browser, and gives Markdown.
import { load } from "tilereach";
import { maze, openGround, passableTiles, randomMix, withArmy } from "./maps.js";
import { FlatDijkstra, GraphologyDijkstra } from "./peers.js";
import { race, ratio, table } from "./timing.js";

const wholeMap = 10_000_000;

function mustAgree(what, ours, theirs) {
  if (ours.length !== theirs.length || ours.some((value, index) => value !== theirs[index]))
    throw new Error(`The answers differ: ${what}`);
}

const micros = (milliseconds) => (milliseconds * 1000).toFixed(milliseconds > 0.1 ? 0 : 2);

function rangeRow(solver, name, scene, mp, withGraphology = false) {
  const board = solver.board(scene);
  const starts = passableTiles(scene, mp === wholeMap ? 1 : 1024).map((tile) => ({ ...tile, mp }));
  const tableOf = (result) => scene.map.flatMap((row, y) => Array.from(row, (_, x) => result.remaining(x, y)));
  const checked = (peer, used) => {
    for (const start of used.slice(0, 4)) {
      peer.solve(start.x, start.y, mp);
      mustAgree(name, tableOf(board.range(0, start)), tableOf(peer));
    }
    return () => used.reduce((sum, { x, y }) => sum + peer.solve(x, y, mp) + peer.remaining(x, y), 0);
  };
  const query = (start) => {
    const range = board.range(0, start);
    return range.count + range.remaining(start.x, start.y);
  };
  const runs = [() => starts.reduce((sum, start) => sum + query(start), 0), checked(new FlatDijkstra(scene), starts)];
  if (withGraphology) runs.push(checked(new GraphologyDijkstra(scene), starts.slice(0, 2)));
  const [ours, flat, graph] = race(...runs);
  const each = ours / starts.length;
  return [
    `${name}, ${mp === wholeMap ? "whole map" : `MP ${mp}`}`,
    micros(each),
    ratio(flat, ours),
    graph ? ratio(graph / 2, each) : "",
  ];
}

function overlayRows(solver) {
  const scene = withArmy(randomMix(256), 200);
  const board = solver.board(scene);
  const peer = new FlatDijkstra(scene);
  const row = (name, ourTable, theirTable) => {
    mustAgree(name, ourTable().values, theirTable());
    const [ours, theirs] = race(ourTable, theirTable);
    return [name, micros(ours), ratio(theirs, ours), ""];
  };
  return [
    row(
      "Danger of 200 units",
      () => board.danger(0),
      () => peer.danger(),
    ),
    row(
      "Mobility, MP 9",
      () => board.mobility(0),
      () => peer.mobility(9),
    ),
  ];
}

/** The large map holds the small one in its corner, so both do the same work. */
function mapSizeLines(solver) {
  const small = withArmy(randomMix(64), 20);
  const large = {
    ...small,
    map: randomMix(2048).map.map((row, y) => (small.map[y] ?? "") + row.slice(small.map[y]?.length)),
  };
  const boards = [small, large].map((scene) => solver.board(scene));
  const starts = passableTiles(small, 64)
    .filter(({ x, y }) => Math.max(x, y) < 54 && boards[0].unitAt(x, y) === null)
    .slice(0, 8);
  const growth = (work) => ratio(...race(...boards.map((board) => () => work(board))).reverse());
  const tiles = new Uint16Array(2048 * 2048);
  const [stroke, copy] = race(
    () => boards[1].with({ tiles: [{ x: 9, y: 9, key: "2" }] }).dispose(),
    () => tiles.slice(),
  );
  const queries = (board) => {
    for (let index = 0; index < 1000; index++) board.range(0, starts[index % starts.length]);
  };
  return [
    `On 2048², MP 9 takes ${growth(queries)} the time it takes on 64²,`,
    `and moving a unit ${growth((board) => board.with({ units: small.units }).dispose())}.`,
    `Painting a tile there takes ${ratio(stroke, copy)} the time of one flat copy of the map.`,
  ];
}

export async function measureModule(classicText) {
  const solver = await load();
  const rows = [
    rangeRow(solver, "Classic", solver.parseMap(classicText).scene, 9, true),
    ...[9, 15, 30].map((mp) => rangeRow(solver, "Mix", randomMix(256), mp, mp === 9)),
    ...[9, 15, 30].map((mp) => rangeRow(solver, "Open", openGround(256), mp)),
    ...[9, 30, 120].map((mp) => rangeRow(solver, "Maze", maze(256), mp)),
    ...Object.entries({ Mix: randomMix, Open: openGround, Maze: maze }).map(([name, make]) =>
      rangeRow(solver, `${name} 1024²`, make(1024), wholeMap),
    ),
    ...overlayRows(solver),
  ];
  return [table(["Work", "TileReach, µs", "flatqueue", "graphology"], rows), "", ...mapSizeLines(solver)].join("\n");
}
