// Checks the shape of a scene. Whether it makes sense is for core to say.
import * as v from "valibot";
import { pastLimit, TileReachError, wrongType } from "./errors.ts";
import { hasTwoDecimals, tooManyDecimals } from "./numbers.ts";
import { numberMeanings, type Reading, zeroMeanings } from "./reading.ts";
import { gridKinds, lastStepRules, limits, overlays, type Row, type Scene, type Unit, zocRules } from "./scene.ts";

// A schema's message is what the field must be, or one of these.
const decimals = "decimals";
const fields = "fields";

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const anObject = v.custom<Record<string, unknown>>(isObject, "an object");

function object<const Entries extends v.ObjectEntries>(entries: Entries) {
  // With no prototype, a field named "constructor" is as unknown as any other.
  return v.pipe(anObject, v.strictObject(Object.assign(Object.create(null), entries) as Entries, fields));
}

/** Goes by way of a Map, because valibot's record drops keys such as "__proto__". */
function record<Value extends v.GenericSchema>(value: Value) {
  return v.pipe(
    anObject,
    v.transform((input) => new Map(Object.entries(input))),
    v.map(v.string(), value),
    v.transform((map) => Object.fromEntries(map)),
  );
}

const oneOf = <const Options extends readonly string[]>(options: Options) =>
  v.optional(v.picklist(options, options.join(" | ")));
const flag = v.optional(v.boolean("true or false"));
const text = v.optional(v.string("text"));
const integer = v.pipe(v.number("a whole number"), v.integer("a whole number"));
const points = v.pipe(v.number("a number"), v.finite("a number"), v.check(hasTwoDecimals, decimals));
const cost = v.nullable(points);
const isRow = (row: unknown) => typeof row === "string" || Array.isArray(row);

const unit = object({
  x: integer,
  y: integer,
  mp: points,
  mpLeft: v.optional(points),
  name: text,
  class: text,
  team: v.optional(
    v.pipe(
      integer,
      v.check((team) => Math.abs(team) < 1e9, "a whole number of at most nine digits"),
    ),
  ),
  attack: v.optional(v.strictTuple([integer, integer], "[min, max]")),
  indirect: flag,
  skirmisher: flag,
  zoc: flag,
});
const units = v.array(unit, "a list");

const scene = object({
  version: v.optional(v.literal(1, "1"), 1),
  grid: oneOf(gridKinds),
  // The keys in a row are checked as they are encoded, which saves a pass over millions.
  map: v.array(v.custom<Row>(isRow, "text or a list"), "a list"),
  terrain: v.optional(record(object({ cost, name: text, color: text }))),
  classes: v.optional(record(object({ mp: v.optional(points), costs: v.optional(record(cost), {}) }))),
  units: v.optional(units, []),
  rules: v.optional(
    object({
      zoc: oneOf(zocRules),
      lastStep: oneOf(lastStepRules),
      diagonalCost: v.optional(points),
      cutCorners: flag,
      passAllies: flag,
    }),
  ),
  view: v.optional(
    object({
      unit: v.optional(integer),
      target: v.optional(object({ x: integer, y: integer })),
      show: oneOf(overlays),
    }),
  ),
});

function errorFor(issue: v.BaseIssue<unknown>, root: string): TileReachError {
  const steps = (issue.path ?? []).map(({ key }) =>
    typeof key === "number" ? `[${key}]` : `.${String(key).slice(0, 60)}`,
  );
  const field = (root + steps.join("")).replace(/^\./, "") || "scene";
  if (issue.message === decimals) return tooManyDecimals(field);
  if (issue.message !== fields) return wrongType(field, issue.message);
  return issue.expected === "never"
    ? new TileReachError({ code: "scene.unknownField", params: { field }, message: `${field} is not a known field.` })
    : new TileReachError({ code: "scene.missingField", params: { field }, message: `${field} is missing.` });
}

function parsed<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown, root: string): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  throw errorFor(result.issues[0], root);
}

const sizeOf = (value: unknown) =>
  Array.isArray(value) ? value.length : isObject(value) ? Object.keys(value).length : 0;

const boardChange = object({ units: v.optional(v.unknown()), tiles: v.optional(v.unknown()) });
const reading = object({
  zero: oneOf(zeroMeanings),
  numbers: oneOf(numberMeanings),
  swap: flag,
  title: flag,
  markers: flag,
});

export const checkChange = (input: unknown): unknown => parsed(boardChange, input, "change");
export const checkReading = (input: unknown): Reading => parsed(reading, input, "reading");

export function checkUnits(input: unknown): Unit[] {
  if (sizeOf(input) > limits.units) throw pastLimit("limit.units");
  return parsed(units, input, "units");
}

/** A copy of `input` as a scene, sharing its rows. Throws if a field is unknown, missing or of another type. */
export function checkScene(input: unknown): Scene {
  if (isObject(input)) {
    const { version } = input;
    if (typeof version === "number" && Number.isInteger(version) && version > 1) {
      const message = `This scene has format version ${version}, and needs a newer TileReach.`;
      throw new TileReachError({ code: "scene.newer", params: { version }, message });
    }
    if (sizeOf(input.map) > limits.side) throw pastLimit("limit.side");
    if (sizeOf(input.terrain) > limits.terrains) throw pastLimit("limit.terrains");
    if (sizeOf(input.classes) > limits.classes) throw pastLimit("limit.classes");
    if (sizeOf(input.units) > limits.units) throw pastLimit("limit.units");
  }
  return parsed(scene, input, "");
}
