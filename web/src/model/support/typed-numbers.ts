// Numbers and costs as people type them.
import { type Cost, limits } from "tilereach";
import { UserError, words } from "../../wording/index.ts";

export interface Bounds {
  least: number;
  most: number;
  isWhole?: boolean;
}

export const mpBounds: Bounds = { least: 0, most: limits.mp };
export const extraBounds: Bounds = { least: 0, most: limits.cost };
export const heightBounds: Bounds = { least: -9999, most: 9999 };
const costBounds: Bounds = { least: 0.01, most: limits.cost };
const mostParts = 12;

/** A value that hundredths cannot hold, but that is whole once every cost and MP is multiplied by `parts`. */
export class NeedsParts extends UserError {
  readonly parts: number;
  /** The value, so multiplied. */
  readonly whole: number;

  constructor(text: string, value: number, parts: number) {
    super(() => words().entry.needsParts(text, parts));
    this.parts = parts;
    this.whole = Math.round(value * parts);
  }
}

/** The solver counts in hundredths. */
export const inHundredths = (points: number): number => Math.round(points * 100) / 100;

const isNearlyWhole = (value: number, tolerance = 1e-6) => Math.abs(value - Math.round(value)) < tolerance;

/** A decimal with a point or a comma, or a fraction such as 1/2, ½ or 1 1/2. NaN if it is neither. */
function numberIn(text: string): number {
  const plain = text
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/, " ")
    .normalize("NFKC")
    .trim();
  const [, whole = "0", over, under] = /^(?:(\d+) +)?(\d+) *[/⁄] *(\d+)$/.exec(plain) ?? [];
  if (over !== undefined) return Number(whole) + Number(over) / Number(under);
  // In 1,000 the comma may well part thousands.
  return /^-?(\d+[.,]?|\d*\.\d+|\d*,\d\d?|0?,\d+)$/.test(plain) ? Number(plain.replace(",", ".")) : Number.NaN;
}

export function numberFrom(text: string, { least, most, isWhole = false }: Bounds): number {
  const value = numberIn(text);
  if (value >= least && value <= most && isNearlyWhole(isWhole ? value : value * 100)) return inHundredths(value);
  throw new UserError(() => (isWhole ? words().needWhole : words().needNumber)(least, most));
}

/** An empty field is no value. */
export const optionalNumber = (text: string, bounds: Bounds): number | undefined =>
  text.trim() === "" ? undefined : numberFrom(text, bounds);

export const costText = (cost: Cost | undefined): string => (cost === null ? "–" : String(cost ?? ""));

/** A dash, an x, ∞ and -1 are impassable. */
export function costFrom(text: string): Cost {
  const plain = text.normalize("NFKC").trim();
  if (/^([-–—−]+|[x×#∞]|-1|inf(inity)?|impassable|不可通行)$/i.test(plain)) return null;
  const value = numberIn(text);
  if (value > 0 && value <= costBounds.most && !isNearlyWhole(value * 100)) {
    // 0.333 is a third as well.
    const parts = Array.from({ length: mostParts }, (_, index) => index + 1).find(
      (count) => count > 2 && value * count > 0.5 && isNearlyWhole(value * count, 0.0005 * count),
    );
    if (parts) throw new NeedsParts(text.trim(), value, parts);
  }
  try {
    return numberFrom(text, costBounds);
  } catch {
    throw new UserError(() => words().entry.needCost(costBounds.least, costBounds.most));
  }
}
