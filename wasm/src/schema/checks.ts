// Checks the shape of a scene. Whether it makes sense is for core to say.
import * as v from "valibot";
import { pastLimit, TileReachError } from "../runtime/errors.ts";
import { shape } from "./fields.ts";
import { withRowsOfKeys } from "./game-map.ts";
import { limits, type Scene, sceneFields, type Unit } from "./scene.ts";
import { isObject, object, parsed } from "./shapes.ts";

const scene = shape(sceneFields).schema;

/** The fields of a scene that a result can depend on: all but `view`. */
export const sceneParts = Object.keys(sceneFields).filter((part) => part !== "view") as Exclude<keyof Scene, "view">[];

const sizeOf = (value: unknown) =>
  Array.isArray(value) ? value.length : isObject(value) ? Object.keys(value).length : 0;

const boardChange = object({
  units: v.optional(v.unknown()),
  tiles: v.optional(v.unknown()),
  timeLimit: v.optional(v.pipe(v.number("a number above 0"), v.gtValue(0, "a number above 0"))),
});

export const checkChange = (input: unknown): unknown => parsed(boardChange, input, "change");

export function checkUnits(input: unknown): readonly Unit[] {
  if (sizeOf(input) > limits.units) throw pastLimit("limit.units");
  return parsed(sceneFields.units.schema, input, "units");
}

/** A copy of `input` as a scene, sharing its rows of keys. Throws if a field is unknown, missing or of another type. */
export function checkScene(input: unknown): Scene {
  if (isObject(input)) {
    const { version } = input;
    if (typeof version === "number" && Number.isInteger(version) && version > 1) {
      const message = `This scene has format version ${version}, and needs a newer TileReach.`;
      throw new TileReachError({ code: "scene.newer", params: { version }, message });
    }
    if (Array.isArray(input.map) && input.map.length > limits.side) throw pastLimit("limit.side");
    if (sizeOf(input.heights) > limits.side) throw pastLimit("limit.side");
    if (sizeOf(input.terrain) > limits.terrains) throw pastLimit("limit.terrains");
    for (const part of ["classes", "units", "edgeKinds", "edges", "crossings", "teams"] as const) {
      if (sizeOf(input[part]) > limits[part]) throw pastLimit(`limit.${part}`);
    }
  }
  return parsed(scene, isObject(input) ? withRowsOfKeys(input) : input, "");
}
