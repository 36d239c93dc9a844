import assert from "node:assert/strict";
import { load, TileReachError } from "tilereach";

export const solver = await load();

export const sceneOf = (map, units = [{ x: 0, y: 0, mp: 3 }], rest = {}) => ({ version: 1, map, units, ...rest });
export const ground = (width, height = width) => new Array(height).fill("1".repeat(width));

/** In the form of the case files. */
export function rowsOf({ width, height }, at) {
  const cell = (value) => (typeof value === "boolean" ? Number(value) : (value ?? "-"));
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cell(at(x, y))).join(" "));
}

/** `named` is what the message must mention. */
export function assertRefused(work, code, named = "") {
  assert.throws(work, (error) => {
    assert.ok(error instanceof TileReachError, error);
    assert.equal(error.code, code, error.message);
    assert.ok(error.message.includes(named), error.message);
    return true;
  });
}
