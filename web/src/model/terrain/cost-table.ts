// The table of costs, terrain by class, to and from a spreadsheet's cells.
import type { Cost, Scene } from "tilereach";
import { describeError, shownName, terrainLabel, UserError, words } from "../../wording/index.ts";
import { own } from "../support/records.ts";
import { costFrom, costText } from "../support/typed-numbers.ts";
import { withClass, withClassCost } from "../units/unit-edits.ts";
import { withTerrain } from "./terrain-edits.ts";
import type { NamedTerrain } from "./terrain-names.ts";

/** A class's name, or `null` for the terrains' own costs. */
export type Column = string | null;

export interface CostCellId {
  key: string;
  column: Column;
}

export const columnsOf = ({ classes }: Pick<Scene, "classes">): Column[] => [null, ...Object.keys(classes ?? {})];

export const columnLabel = (column: Column): string => (column === null ? words().costs.base : shownName(column));

/** `undefined` if the class pays the terrain's own cost. */
export const ownCost = ({ classes }: Pick<Scene, "classes">, name: string, key: string): Cost | undefined =>
  own(own(classes, name)?.costs, key);

/** A spreadsheet would take a name such as "=A1" for a formula, and split one with a tab in it. */
function asCell(text: string): string {
  const inert = /^\s*[=+\-@']/.test(text) ? `'${text}` : text;
  return /["\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** Tab-separated, with headings, and with what each class really pays in every cell. */
export function costsAsSheet(scene: Scene, terrains: readonly NamedTerrain[]): string {
  const columns = columnsOf(scene);
  const paid = ({ key, cost }: NamedTerrain, column: Column) => {
    const classCost = column === null ? undefined : ownCost(scene, column, key);
    return costText(classCost === undefined ? cost : classCost);
  };
  const rows = [
    [words().costs.terrain, ...columns.map(columnLabel)],
    ...terrains.map((terrain) => [terrainLabel(terrain), ...columns.map((column) => paid(terrain, column))]),
  ];
  return rows.map((row) => `${row.map(asCell).join("\t")}\n`).join("");
}

/** The cells of a spreadsheet's copy, of CSV or of a Markdown table. */
export function cellsIn(text: string): string[][] {
  const separator = ["\t", "|", ";"].find((mark) => text.includes(mark)) ?? (/\D,|,\D|,.*,/.test(text) ? "," : "\t");
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"|([^${separator}\\r\\n]*))([${separator}]|\\r\\n?|\\n|$)`, "g");
  const rows: string[][] = [[]];
  for (const [, quoted, bare = "", end] of text.replace(/^[ \ufeff]*\||\| *$/gm, "").matchAll(cell)) {
    rows.at(-1)?.push((quoted?.replaceAll('""', '"') ?? bare).trim().replace(/^'/, ""));
    if (end === "") break;
    if (end !== separator) rows.push([]);
  }
  const isRule = (row: string[]) => separator === "|" && row.every((one) => /^:?-{2,}:?$/.test(one));
  const filled = rows.filter((row) => !isRule(row));
  while (filled.at(-1)?.every((one) => one === "")) filled.pop();
  return filled;
}

const alike = (a: string, b: string) => a.trim().toLowerCase() === b.trim().toLowerCase();
const looksLikeCost = (text: string) => /^([-–—−\d.,/ ]*|[x×#∞])$/i.test(text.normalize("NFKC"));

/** The terrain that each heading names. Of several with one name, the second heading takes the second. */
function terrainsNamed(headings: readonly string[], terrains: readonly NamedTerrain[]): (NamedTerrain | undefined)[] {
  const left = [...terrains];
  return headings.map((heading) => {
    const found =
      left.find((terrain) => alike(terrainLabel(terrain), heading) || (terrain.name && alike(terrain.name, heading))) ??
      left.find(({ key }) => key === heading);
    if (found) left.splice(left.indexOf(found), 1);
    return found;
  });
}

function columnNamed(heading: string, scene: Scene): Column {
  const known = Object.keys(scene.classes ?? {}).find(
    (name) => alike(name, heading) || alike(shownName(name), heading),
  );
  return known ?? (/^(base|cost|costs|default|move ?cost|基础|基礎|消耗|)$/i.test(heading) ? null : heading);
}

const transposed = (rows: string[][]) => (rows[0] ?? []).map((_, x) => rows.map((row) => row[x] ?? ""));

/** Which terrain and which column each cell of a pasted block is for. */
function layoutOf(block: string[][], scene: Scene, terrains: readonly NamedTerrain[], from: CostCellId) {
  const namesIn = (headings: string[]) =>
    terrainsNamed(
      headings.filter((one) => !looksLikeCost(one)),
      terrains,
    ).filter(Boolean).length;
  const firstColumn = (rows: string[][]) => rows.map((row) => row[0] ?? "");
  // Games' manuals often have a row for each class.
  const cells = namesIn(block[0] ?? []) > namesIn(firstColumn(block)) ? transposed(block) : block;
  const [top = []] = cells;
  const hasColumnHeadings = top.length > 1 && top.slice(1).every((one) => one !== "" && !looksLikeCost(one));
  const body = hasColumnHeadings ? cells.slice(1) : cells;
  const isCorner = (text = "") => text === "" || /^(terrains?|tiles?|keys?|id|地形)$/i.test(text);
  const hasRowHeadings =
    (hasColumnHeadings && isCorner(top[0])) || firstColumn(body).some((one) => !looksLikeCost(one) && top.length > 1);
  const skipped = hasRowHeadings ? 1 : 0;
  const all = columnsOf(scene);
  return {
    costs: body.map((row) => row.slice(skipped)),
    rowLabels: hasRowHeadings ? firstColumn(body) : [],
    rows: hasRowHeadings
      ? terrainsNamed(firstColumn(body), terrains)
      : terrains.slice(terrains.findIndex(({ key }) => key === from.key)),
    columns: hasColumnHeadings
      ? top.slice(skipped).map((heading) => columnNamed(heading, scene))
      : all.slice(all.indexOf(from.column)),
  };
}

/** Whether a block is costs under the names of these terrains, and so no map. */
export function isCostSheet(block: string[][], terrains: readonly NamedTerrain[]): boolean {
  const namesTerrains = (rows: string[][]) => {
    const named = terrainsNamed(
      rows.map(([heading = ""]) => (heading.length > 1 ? heading : "")),
      terrains,
    );
    const priced = rows.filter(
      (row, y) => named[y] && !looksLikeCost(row[0] ?? "") && row.length > 1 && row.slice(1).every(looksLikeCost),
    );
    return priced.length >= Math.max(2, rows.length / 2);
  };
  return namesTerrains(block) || namesTerrains(transposed(block));
}

/** Whether a text has the table's own headings, or is a spreadsheet's costs that have room from the cell `from` on. */
export function fitsTable(scene: Scene, terrains: readonly NamedTerrain[], text: string, from: CostCellId): boolean {
  const block = cellsIn(text);
  const { costs, rowLabels, rows, columns } = layoutOf(block, scene, terrains, from);
  const hasWords = (cells: string[]) => cells.some((cell) => !looksLikeCost(cell));
  const isHeaded = rowLabels.some((label, y) => rows[y] && !looksLikeCost(label)) || costs.length < block.length;
  if (isHeaded && !costs.every(hasWords)) return true;
  // In one column, "1129" and "1 1 2" are rows of a map.
  if (block.every((row) => row.length === 1))
    return block.every(([cell = ""]) => /^(\d{0,2}([.,]\d+)?|(\d+ )?\d+\/\d+|\D)$/.test(cell.normalize("NFKC")));
  const hasRoom = block.length <= rows.length && block.every((row) => row.length <= columns.length);
  return text.includes("\t") && hasRoom && rowLabels.length === 0;
}

interface PastedCosts {
  scene: Scene;
  count: number;
  /** The headings that name no terrain here. */
  unknown: string[];
  /** How many cells fell outside the table. */
  outside: number;
}

/** Cells go by their headings, or else from the cell `from` on. One bad cell refuses them all. */
export function withCostsPasted(
  before: Scene,
  terrains: readonly NamedTerrain[],
  block: string[][],
  from: CostCellId,
): PastedCosts {
  const { costs, rowLabels, rows, columns } = layoutOf(block, before, terrains, from);
  const result: PastedCosts = {
    scene: before,
    count: 0,
    unknown: rowLabels.filter((label, y) => label && !rows[y]),
    outside: 0,
  };

  function take(terrain: NamedTerrain, column: Column, cost: Cost | undefined): Scene {
    const { scene } = result;
    const base = own(scene.terrain, terrain.key) ?? terrain;
    if (column === null)
      return cost === undefined || cost === base.cost ? scene : withTerrain(scene, [terrain.key], { cost });
    // A class that pays the terrain's own cost goes on following it.
    const follows = cost === base.cost && ownCost(scene, column, terrain.key) !== cost;
    return withClassCost(withClass(scene, column, {}), column, terrain.key, follows ? undefined : cost);
  }

  for (const [y, row] of costs.entries()) {
    const terrain = rows[y];
    const baseFirst = [...row.entries()].sort(([a], [b]) => Number(columns[b] === null) - Number(columns[a] === null));
    for (const [x, text] of baseFirst) {
      const column = columns[x];
      if (!terrain || column === undefined) {
        if (text !== "" && (terrain || rowLabels.length === 0)) result.outside++;
        continue;
      }
      try {
        result.scene = take(terrain, column, text.trim() === "" ? undefined : costFrom(text));
        result.count++;
      } catch (error) {
        throw new UserError(() =>
          words().costs.badCell(terrainLabel(terrain), columnLabel(column), text.slice(0, 20), describeError(error)),
        );
      }
    }
  }
  if (result.count === 0) throw new UserError(() => words().costs.nothingPasted);
  return result;
}
