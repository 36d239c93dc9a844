// A scene with its ranges, paths and attacks, as JSON for testing a game's own code. docs/export.md gives the form.
import type { Board } from "../../api/board.ts";
import type { Solver } from "../../api/solver.ts";
import { wrongType } from "../../runtime/errors.ts";
import { checkOptions } from "../../schema/arguments.ts";
import { checkScene } from "../../schema/checks.ts";
import { type Cost, defaultRules, type EdgeEffect, type Scene, type Tile, type Unit } from "../../schema/scene.ts";
import { fullUnit, sideOf, weaponsOf } from "../../schema/units.ts";
import { checkBytes } from "./size.ts";

export interface AnswersOptions {
  /** The indices of the units to answer for. Default: all. */
  units?: readonly number[];
}

/** Stands for impassable and for no limit. In Lua a null would vanish from its table. */
const none = -1;

const own = <Value>(record: Record<string, Value> | undefined, key: string | undefined): Value | undefined =>
  record && key !== undefined && Object.hasOwn(record, key) ? record[key] : undefined;

/** Writes JSON with a line for each row, tile and unit, and stops as soon as it is too large. */
class Writer {
  #bytes = 0;
  readonly #encoder = new TextEncoder();

  /** Throws if that much more would not fit. */
  expect(bytes: number): void {
    checkBytes(this.#bytes + bytes, "The answers", "Ask for fewer units, or use a smaller map.");
  }

  line(value: unknown): string {
    const text = JSON.stringify(value);
    // The rest is for its indent, its comma and its field's name.
    this.#bytes += this.#encoder.encode(text).length + 24;
    this.expect(0);
    return text;
  }

  lines(values: readonly unknown[], depth: number): string {
    return block(
      "[]",
      values.map((value) => this.line(value)),
      depth,
    );
  }
}

function block([open, close]: string, items: readonly string[], depth: number): string {
  const lines = items.map((item) => `\n${"  ".repeat(depth + 1)}${item}`);
  return `${open}${lines.join(",")}${items.length > 0 ? `\n${"  ".repeat(depth)}` : ""}${close}`;
}

const object = (fields: Record<string, string>, depth: number) =>
  block(
    "{}",
    Object.entries(fields).map(([name, text]) => `"${name}": ${text}`),
    depth,
  );

const rowsOf = <Row>({ height }: Board, rowAt: (y: number) => Row) =>
  Array.from({ length: height }, (_, y) => rowAt(y));

function plainUnit(unit: Unit, scene: Scene) {
  const { id = "", name = "", class: className = "", team = 0, x, y, mp, ...more } = fullUnit(unit, scene);
  const { mpLeft = mp, size = 1, climb = none, drop = none, climbCost = 0, vision = none, zoc = true } = more;
  const { indirect = false, skirmisher = false, passEnemies = false, moved = false, oddDiagonal = false } = more;
  const attack = weaponsOf(more.attack).map(([min, max]) => ({ min, max }));
  const who = { id, name, class: className, team, side: sideOf(team, scene) };
  const flags = { zoc, indirect, skirmisher, passEnemies, moved, oddDiagonal };
  return { ...who, x, y, mp, mpLeft, size, attack, climb, drop, climbCost, vision, ...flags };
}

/** A cost of 0 leaves the tile's own. */
const plainEffect = ({ cost = 0, extra = 0, stops = false }: EdgeEffect) => ({ cost: cost ?? none, extra, stops });

/** Every terrain and kind of edge as it is for a unit of this class. */
function groundFor(board: Board, scene: Scene, className: string | undefined) {
  const ofClass = own(scene.classes, className);
  const terrain = board.terrains().map(({ key, cost: common }) => {
    const entry = own(scene.terrain, key);
    const special: Cost | undefined = own(ofClass?.costs, key);
    const { stops = false, passOnly = false, harm = 0 } = own(ofClass?.terrain, key) ?? entry ?? {};
    const { name = "", opaque = false, hides = false } = entry ?? {};
    return {
      key,
      name,
      cost: (special === undefined ? common : special) ?? none,
      stops,
      passOnly,
      harm,
      opaque,
      hides,
    };
  });
  const edgeKinds = Object.entries(scene.edgeKinds ?? {}).map(([kind, entry]) => ({
    kind,
    ...plainEffect(own(ofClass?.edges, kind) ?? entry),
    opaque: entry.opaque ?? false,
  }));
  return { terrain, edgeKinds };
}

/** A tile of a range takes more than this, even with the shortest path. */
const leastBytesOfTile = 60;

function answerFor(board: Board, scene: Scene, unit: number, writer: Writer): string {
  const range = board.range(unit);
  writer.expect(range.count * leastBytesOfTile);
  const { terrain, edgeKinds } = groundFor(board, scene, scene.units[unit]?.class);
  const reached = range.tiles().map((tile) => writer.line({ ...tile, path: range.pathTo(tile.x, tile.y) }));
  const targets = range.targets().map((target) => writer.line({ unit: target, from: range.attackOn(target) }));
  const attacks: Tile[] = [];
  board.attack(unit).values.forEach((value, at) => {
    if (value > 0) attacks.push({ x: at % board.width, y: Math.floor(at / board.width) });
  });
  const costs = rowsOf(board, (y) => writer.line(Array.from(board.terrainRow(y), (index) => terrain[index]?.cost)));
  const fields = {
    unit: writer.line(unit),
    start: writer.line(range.start),
    mp: writer.line(range.mp),
    terrain: writer.lines(terrain, 3),
    edgeKinds: writer.lines(edgeKinds, 3),
    costs: block("[]", costs, 3),
    range: block("[]", reached, 3),
    attacks: writer.line(attacks),
    targets: block("[]", targets, 3),
  };
  return object(fields, 2);
}

/** It answers for the deployment, before any step of the plan, and with no fog. */
export function answersAsJson(solver: Solver, input: Scene, options: AnswersOptions = {}): string {
  checkOptions(options, "options", ["units"]);
  const scene = checkScene(input);
  const { units = [...scene.units.keys()] } = options;
  if (!Array.isArray(units)) throw wrongType("options.units", "a list");
  const board = solver.board(scene);
  const writer = new Writer();
  try {
    // A tile takes two bytes or more in the map, the heights and each unit's costs.
    writer.expect(2 * board.width * board.height * (2 + units.length));
    const keys = board.terrains().map(({ key }) => key);
    const heightsAt = (y: number) =>
      Array.from({ length: board.width }, (_, x) => Number(scene.heights?.[y]?.[x] ?? 0));
    const given = Object.entries(scene.rules ?? {}).filter(([, value]) => value !== undefined);
    const edges = (scene.edges ?? []).map(({ kind, from, to, oneWay = false }) => ({ kind, from, to, oneWay }));
    const fields = {
      format: writer.line("tilereach-answers"),
      version: writer.line(1),
      title: writer.line(scene.title ?? ""),
      grid: writer.line(scene.grid ?? "square"),
      width: writer.line(board.width),
      height: writer.line(board.height),
      rules: writer.line({ ...defaultRules, ...Object.fromEntries(given) }),
      map: block(
        "[]",
        rowsOf(board, (y) => writer.line(Array.from(board.terrainRow(y), (index) => keys[index]))),
        1,
      ),
      heights: block(
        "[]",
        rowsOf(board, (y) => writer.line(heightsAt(y))),
        1,
      ),
      edges: writer.lines(edges, 1),
      crossings: writer.lines(scene.crossings ?? [], 1),
      units: writer.lines(
        scene.units.map((unit) => plainUnit(unit, scene)),
        1,
      ),
      answers: block(
        "[]",
        units.map((unit) => answerFor(board, scene, unit, writer)),
        1,
      ),
    };
    return `${object(fields, 0)}\n`;
  } finally {
    board.dispose();
  }
}
