// Battle for Wesnoth maps, which hold terrain codes and no costs.
import { pastLimit } from "../../runtime/errors.ts";
import { limits } from "../../runtime/limits.ts";
import type { Cost, Scene, Terrain, Unit } from "../../schema/scene.ts";
import { fileError } from "../errors.ts";
import type { Importer } from "../importer.ts";
import { listNotice, notice } from "../notices.ts";
import { checkSize } from "../tile-ids.ts";
import { costOfDigit, rowsOf } from "./cells.ts";
import { basicNames, listByCode, movementTypes } from "./wesnoth-terrain.ts";

const codePattern = /^[A-Z_][A-Za-z_/|\\]{1,3}(\^[A-Z_][A-Za-z_/|\\]{1,3})?$/;
const header = /^\s*(border_size|usage)\s*=/;
const basics = [...basicNames.keys()];

/** A cell may have labels before its code. */
const codeIn = (cell: string) => cell.slice(cell.lastIndexOf(" ") + 1);

function isWesnoth(text: string): boolean {
  const lines = text
    .slice(0, 4000)
    .trim()
    .split(/[\r\n]+/)
    .filter((line) => line.trim() && !header.test(line));
  const [first = [], ...rest] = lines.map((line) => line.split(",").map((cell) => codeIn(cell.trim())));
  const codes = [first, ...rest].flat();
  const known = codes.filter((code) => listByCode.has(code.split("^")[0] ?? ""));
  const isCoded = first.slice(0, -1).every((code) => codePattern.test(code));
  // A Wesnoth scene that was saved as map text has no border to drop. It has no spaces, and escapes its overlays.
  const isMapText = !/[ ^=]/.test(text);
  return !isMapText && first.length >= 3 && isCoded && (header.test(text) || known.length >= 0.6 * codes.length);
}

/** The basic terrains of a code. An unknown code takes those of the known code with the longest common prefix. */
function listOf(code: string, unknown: Set<string>): readonly string[] {
  const list = listByCode.get(code);
  if (list) return list;
  unknown.add(code);
  for (let length = code.length - 1; length > code.lastIndexOf("^") + 1; length--) {
    const like = [...listByCode.keys()].find(
      (other) => other.startsWith(code.slice(0, length)) && !basicNames.has(other),
    );
    if (like) return listByCode.get(like) as readonly string[];
  }
  return [code.startsWith("^") ? "_bas" : "Gt"];
}

/** Replaces an overlay's "_bas" with the base's list, then restores the overlay's own "-" or "+" mode. */
function basicsOf(code: string, unknown: Set<string>): readonly string[] {
  const [base = "", overlay] = code.split("^");
  if (overlay === undefined || listByCode.has(code)) return listOf(code, unknown);
  const over = listOf(`^${overlay}`, unknown);
  return over.flatMap((one) => (one === "_bas" ? [...listOf(base, unknown), over[0] === "-" ? "-" : "+"] : [one]));
}

/** The lowest cost in a list. As in Wesnoth, "-" switches to taking the highest, and "+" switches back. */
function costOf(list: readonly string[], digits: string): Cost {
  let takes = Math.min;
  let cost = list[0] === "-" ? 1 : Number.POSITIVE_INFINITY;
  for (const one of list) {
    if (one === "-" || one === "+") takes = one === "-" ? Math.max : Math.min;
    else cost = takes(cost, costOfDigit(digits[basics.indexOf(one)]) ?? Number.POSITIVE_INFINITY);
  }
  return Number.isFinite(cost) ? cost : null;
}

function nameOf(code: string, list: readonly string[]): string | undefined {
  if (/\^B[^r]/.test(code)) return "Bridge";
  if (code.includes("^V")) return "Village";
  if (list.includes("Ct")) return code.startsWith("K") ? "Keep" : "Castle";
  if (list.every((one) => one === "Gt" || one === "+") && code.startsWith("R")) return "Road";
  if (code.startsWith("Ql")) return "Lava";
  return basicNames.get(list.includes("Mt") ? "Mt" : (list.findLast((one) => basicNames.has(one)) ?? ""));
}

export const wesnoth: Importer = {
  format: "wesnoth",
  parse: (text) => (isWesnoth(text) ? { text } : undefined),
  roleOf: () => "map",

  async read({ json }, { solver }) {
    const text = json.text as string;
    const border = /^[ \t]*border_size[ \t]*=[ \t]*0/m.test(text.slice(0, 200)) ? 0 : 1;
    const inside = <Item>(items: Item[]) => items.slice(border, items.length - border);
    const rows = inside(rowsOf(text, 2 * border, (line) => header.test(line)));
    checkSize(inside(rows[0]?.cells ?? []).length, rows.length);

    const [, defaultCosts] = movementTypes.smallfoot as [number, string];
    const lists = new Map<string, readonly string[]>();
    const unknown = new Set<string>();
    const starts = new Map<number, Unit>();
    const map = rows.map(({ cells, line }, y) =>
      inside(cells).map((cell, x) => {
        const code = codeIn(cell);
        if (!lists.has(code)) {
          if (!codePattern.test(code))
            throw fileError("file.cell", { value: cell.slice(0, 40), cell: x + border + 1 }, { line, column: 1 });
          if (lists.set(code, basicsOf(code, unknown)).size > limits.terrains) throw pastLimit("limit.terrains");
        }
        const side = cell === code ? 0 : Number(cell.split(" ").find((label) => /^\d{1,3}$/.test(label)));
        if (side > 0) starts.set(side, { x, y, name: `Side ${side}`, class: "smallfoot", team: side - 1 });
        return code;
      }),
    );

    const byCode = <Value>(valueFor: (list: readonly string[], code: string) => Value) =>
      Object.fromEntries([...lists].map(([code, list]) => [code, valueFor(list, code)]));
    // Every attack is on a neighbour, and at best a unit sees one tile further than its MP.
    const classes = Object.entries(movementTypes).map(([name, [mp, digits]]) => [
      name,
      { mp, attack: [1, 1], vision: mp + 1, costs: byCode((list) => costOf(list, digits)) },
    ]);
    const scene: Scene = {
      version: 1,
      grid: "hex-odd-q",
      map,
      terrain: byCode((list, code): Terrain => ({ name: nameOf(code, list), cost: costOf(list, defaultCosts) })),
      classes: Object.fromEntries(classes),
      units: [...starts].sort(([a], [b]) => a - b).map(([, unit]) => unit),
      rules: { zoc: "stop" },
    };
    return {
      scene: starts.size > 0 ? scene : { ...scene, units: [{ ...solver.centralTile(scene), class: "smallfoot" }] },
      notices: [...listNotice("file.unknownTerrain", unknown), notice("file.wesnoth", {})],
    };
  },
};
