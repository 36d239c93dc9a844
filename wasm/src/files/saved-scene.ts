// Scenes saved as JSON, told apart from games' own level files, which often have a "map" too.
import { TileReachError } from "../runtime/errors.ts";
import { checkScene } from "../schema/checks.ts";
import { isObject } from "../schema/shapes.ts";
import type { Importer, Json } from "./importer.ts";

/** JSON with a version and only these fields is a scene even if it is invalid, so that its error is shown. */
const commonFields = new Set(["version", "grid", "map", "terrain", "classes", "units", "rules", "view"]);

function isValid(json: Json): boolean {
  try {
    checkScene(json);
    return true;
  } catch (error) {
    if (error instanceof TileReachError) return false;
    throw error;
  }
}

const hasItemWith = (list: unknown, field: string) =>
  Array.isArray(list) && list.some((item) => isObject(item) && field in item);

function isScene(json: Json): boolean {
  const { title, notes, plan, ...level } = json;
  const { version, map, units } = level;
  if (map === undefined || (version === undefined && units === undefined)) return false;
  if (hasItemWith(units, "mp") || hasItemWith(plan, "do")) return true;
  const fields = Object.keys(level);
  // Games' levels have titles and notes too, so the rest must be a scene, and be more than a map.
  if ((title ?? notes ?? plan) !== undefined)
    return (fields.length > 2 || hasItemWith(notes, "text")) && isValid(level);
  // Nothing says what these numbers mean, so leave them to the guesses of the map text reader.
  if (fields.length === 2 && Array.isArray(map) && typeof map[0]?.[0] === "number") return false;
  return (Number.isInteger(version) && fields.every((field) => commonFields.has(field))) || isValid(json);
}

export const savedScene: Importer = {
  format: "scene",
  roleOf: (json) => (isScene(json) ? "map" : undefined),
  isDamaged: (text) =>
    /^\s*\{\s*"version"\s*:\s*\d+\s*,\s*"(grid|map)"/.test(text) || (/"map"\s*:/.test(text) && /"mp"\s*:/.test(text)),

  async read({ json }, { solver }) {
    const scene = checkScene(json);
    solver.board(scene).dispose();
    return { scene, notices: [] };
  },
};
