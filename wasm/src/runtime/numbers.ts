// Numbers on their way into wasm, which checks nothing: NaN and 2.5 would become integers.
import { TileReachError, wrongType } from "./errors.ts";
import { limits } from "./limits.ts";

/** Stands for no cost, and for a number that was not given. */
export const absent = -2_147_483_647;

/** Past every limit, so core still refuses what is clamped to it. */
const largest = 2_000_000_000;

const clamped = (whole: number): number => Math.max(-largest, Math.min(whole, largest));

/** A number within 1e-9 of a hundredth is that hundredth, so that sums such as 0.1 + 0.2 need no rounding. */
export function snapped(value: number): number {
  const nearest = Math.round(value * 100) / 100;
  return Math.abs(nearest - value) <= 1e-9 ? nearest + 0 : value;
}

export const hasTwoDecimals = (value: number): boolean =>
  Math.abs(value) > largest || Math.round(value * 100) / 100 === snapped(value);

/** A number that crossed from wasm in two parts. */
export const joined = (high: number, low: number): number => high * 2 ** 30 + low;

export const fromHundredths = (value: number | null): number | null => (value === null ? null : value / 100);

export function tooManyDecimals(field: string): TileReachError {
  return new TileReachError({
    code: "scene.decimals",
    params: { field },
    message: `${field} has more than two decimals.`,
  });
}

export function checkedInteger(value: unknown, field: string): number {
  if (Number.isInteger(value)) return clamped(value as number);
  if (typeof value !== "number" || !Number.isInteger(snapped(value))) throw wrongType(field, "a whole number");
  return snapped(value);
}

export function checkedPoints(value: unknown, field: string): number {
  if (typeof value !== "number" || !Number.isFinite(value)) throw wrongType(field, "a number");
  if (!hasTwoDecimals(value)) throw tooManyDecimals(field);
  return clamped(Math.round(value * 100));
}

export function checkedMp(value: unknown, field: string): number {
  const points = checkedPoints(value, field);
  if (points >= 0 && points <= 100 * limits.mp) return points;
  const message = `${field} must be from 0 to ${limits.mp}.`;
  throw new TileReachError({ code: "scene.range", params: { field, least: 0, most: limits.mp }, message });
}

/** A coordinate to read at. A number that is not whole is off every map. */
export function coordinate(value: number, field: string): number {
  if (typeof value !== "number") throw wrongType(field, "a number");
  if ((value & 0xfffff) === value) return value;
  const whole = snapped(value);
  return (whole & 0xfffff) === whole ? whole : -1;
}
