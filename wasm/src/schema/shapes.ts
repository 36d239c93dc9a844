// The parts that schemas are made of, and their errors.
import * as v from "valibot";
import { TileReachError, unknownField, wrongType } from "../runtime/errors.ts";
import { snapped, tooManyDecimals } from "../runtime/numbers.ts";

// A schema's message is what the field must be, or one of these.
export const decimals = "decimals";
const fields = "fields";

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const anObject = v.custom<Record<string, unknown>>(isObject, "an object");

export function object<const Entries extends v.ObjectEntries>(entries: Entries) {
  // With no prototype, a field named "constructor" is as unknown as any other.
  // `Object.create(null)` would make a hash table, whose keys are slow to go through.
  return v.pipe(anObject, v.strictObject(Object.setPrototypeOf({ ...entries }, null) as Entries, fields));
}

/** Goes by way of a Map, because valibot's record drops keys such as "__proto__". */
export function record<Value extends v.GenericSchema>(key: v.GenericSchema<string>, value: Value) {
  return v.pipe(
    anObject,
    v.transform((input) => new Map(Object.entries(input))),
    v.map(key, value),
    v.transform((map) => Object.fromEntries(map)),
  );
}

export const oneOf = <const Options extends readonly string[]>(options: Options) =>
  v.optional(v.picklist(options, options.join(" | ")));
export const flag = v.optional(v.boolean("true or false"));
export const text = v.optional(v.string("text"));
export const integer = v.pipe(v.number("a whole number"), v.transform(snapped), v.integer("a whole number"));

function errorFor(issue: v.BaseIssue<unknown>, root: string): TileReachError {
  const steps = (issue.path ?? []).map(({ key }) =>
    typeof key === "number" ? `[${key}]` : `.${String(key).slice(0, 60)}`,
  );
  const field = (root + steps.join("")).replace(/^\./, "") || "scene";
  if (issue.message === decimals) return tooManyDecimals(field);
  if (issue.message !== fields) return wrongType(field, issue.message);
  return issue.expected === "never"
    ? unknownField(field)
    : new TileReachError({ code: "scene.missingField", params: { field }, message: `${field} is missing.` });
}

export function parsed<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown, root: string): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  throw errorFor(result.issues[0], root);
}
