// Numbers on their way into wasm, which checks nothing: NaN and 2.5 would become integers.
import { TileReachError, wrongType } from "./errors.ts";

/** Stands for no cost, and for a number that was not given. */
export const absent = -2_147_483_647;

/** Past every limit, so core still refuses what is clamped to it. */
const largest = 2_000_000_000;

const clamped = (whole: number): number => Math.max(-largest, Math.min(whole, largest));
export const hasTwoDecimals = (value: number): boolean =>
  Math.abs(value) > largest || Math.round(value * 100) / 100 === value;

export const fromHundredths = (value: number | null): number | null => (value === null ? null : value / 100);

export function tooManyDecimals(field: string): TileReachError {
  return new TileReachError({
    code: "scene.decimals",
    params: { field },
    message: `${field} has more than two decimals.`,
  });
}

export function checkedInteger(value: unknown, field: string): number {
  if (!Number.isInteger(value)) throw wrongType(field, "a whole number");
  return clamped(value as number);
}

export function checkedPoints(value: unknown, field: string): number {
  if (typeof value !== "number" || !Number.isFinite(value)) throw wrongType(field, "a number");
  if (!hasTwoDecimals(value)) throw tooManyDecimals(field);
  return clamped(Math.round(value * 100));
}

/** A coordinate to read at. What is no whole number is off every map. */
export const coordinate = (value: number): number => (Number.isInteger(value) && Math.abs(value) < 1e6 ? value : -1);
