// What the numbers of a printed table may mean.
import type { Size } from "../../geometry/tiles.ts";
import { type Cell, isList, noise, type PrintedTable } from "./printed-table.ts";

/** MP left; the same with 0 for out of reach; cost spent; or only whether a tile is in reach. */
export type Style = "left" | "classic" | "spent" | "reach";

/** A diagonal of √2 is 0.3% dearer than one of 1.41. */
const rootOfTwoError = 0.0035;
/** From here up, a number above the unit's MP is always a stand-in for infinity. */
export const leastSentinel = 99;

export const isYes = ({ text, value }: Cell): boolean => value === 1 || /^true$/i.test(text);

/** The unit's own tile is often drawn as a letter. */
export const isUnitLetter = ({ text, value }: Cell): boolean => value === null && /^[\p{L}@*★]$/u.test(text);

export function stylesOf(table: PrintedTable, map: Size): Style[] {
  const { cells, isBare, hasBlanks } = table;
  if (isBare || cells.some(({ text }) => /^true$/i.test(text))) return ["reach"];
  const isMask = cells.every(({ value }) => value === 0 || value === 1);
  // 0 does not mean "out of reach" in a table that has another way to say so.
  const hasOtherWay = hasBlanks || (isList(table) && cells.length < map.width * map.height);
  return ["left", ...(hasOtherWay ? [] : ["classic" as const]), "spent", ...(isMask ? ["reach" as const] : [])];
}

/** Gives the MP left that a cell claims, or `null` for out of reach. In the style `reach` any number means "in". */
type Claim = (cell: Cell | undefined, isStart: boolean) => number | null;

/** A number below 99 that means "out of reach". One counts only if the table has no other way to say so. */
export function smallSentinel({ counts, hasBlanks }: PrintedTable, style: Style, mp: number): number | undefined {
  if (hasBlanks || style !== "left") return undefined;
  const [only, ...others] = [...counts.keys()].filter((value) => value > mp + noise);
  return only !== undefined && only < leastSentinel && others.length === 0 ? only : undefined;
}

export function claimsOf(table: PrintedTable, style: Style, mp: number): Claim {
  const sentinel = smallSentinel(table, style, mp);
  const isSentinel = (value: number) => value === sentinel || (value >= leastSentinel && value > mp + noise);
  return (cell, isStart) => {
    if (!cell) return null;
    if (isStart && isUnitLetter(cell)) return mp;
    if (style === "reach") return table.isBare || isYes(cell) ? mp : null;
    const { value } = cell;
    if (value === null || value < -noise) return null;
    if (style === "spent") return value > mp + noise || (value === 0 && !isStart) ? null : mp - value;
    return style === "left" && isSentinel(value) && !isStart ? null : value;
  };
}

/** Whether a claim is the right MP left, but for the noise of floating point. */
export function isClose(claim: number, right: number, mp: number): boolean {
  const isUnrounded = Math.abs(claim * 100 - Math.round(claim * 100)) > 0.01;
  return Math.abs(claim - right) < noise + (isUnrounded ? rootOfTwoError * (mp - right) : 0);
}
