// The kinds of field that a scene is declared with. A declaration gives the check, the type and the default.
// Valibot stays out of these types, because the package has no dependencies.
import * as v from "valibot";
import { hasTwoDecimals, snapped } from "../runtime/numbers.ts";
import * as shapes from "./shapes.ts";

export interface Field<Value> {
  /** @internal */
  readonly schema: v.GenericSchema<unknown, Value>;
  /** Only carries the type. */
  readonly holds?: Value;
}

export interface Optional<Value> extends Field<Value | undefined> {
  readonly isOptional: true;
  /** What leaving it out means. */
  readonly fallback?: Value;
}

export type Fields = Record<string, Field<unknown>>;
type ValueOf<One> = One extends Optional<infer Value> ? Value : One extends Field<infer Value> ? Value : never;

/** The type of an object with these fields. */
export type Shape<All> = {
  [Name in keyof All as All[Name] extends Optional<unknown> ? never : Name]: ValueOf<All[Name]>;
} & {
  [Name in keyof All as All[Name] extends Optional<unknown> ? Name : never]?: ValueOf<All[Name]>;
};

const field = <Value>(schema: v.GenericSchema<unknown, Value>): Field<Value> => ({ schema });

export const flag: Field<boolean> = field(v.boolean("true or false"));
export const text: Field<string> = field(v.string("text"));
export const whole: Field<number> = field(shapes.integer);
export const decimal: Field<number> = field(
  v.pipe(v.number("a number"), v.finite("a number"), v.check(hasTwoDecimals, shapes.decimals), v.transform(snapped)),
);
/** `Infinity` becomes `null`, which JSON can hold. */
export const cost: Field<number | null> = field(
  v.pipe(
    v.unknown(),
    v.transform((value) => (value === Infinity ? null : value)),
    v.nullable(decimal.schema),
  ),
);

export const choice = <const Option extends string | number>(options: readonly Option[]): Field<Option> =>
  field(v.picklist(options, options.join(" | ")));

/** `expected` says what the value must be. */
export const custom = <Value>(isValid: (value: unknown) => boolean, expected: string): Field<Value> =>
  field(v.custom<Value>(isValid, expected));

export const narrowed = <Value>(wide: Field<Value>, holds: (value: Value) => boolean, expected: string): Field<Value> =>
  field(v.pipe(wide.schema, v.check(holds, expected)));

export const pair = <Item>(item: Field<Item>, expected: string): Field<readonly [Item, Item]> =>
  field(v.strictTuple([item.schema, item.schema], expected));

/** A list that is too long is refused before its items are read. */
export function list<Item>(item: Field<Item>, most = Infinity): Field<readonly Item[]> {
  const isShort = (value: unknown) => !Array.isArray(value) || value.length <= most;
  return field(v.pipe(v.custom<unknown>(isShort, `a list of at most ${most}`), v.array(item.schema, "a list")));
}

export const record = <Value>(value: Field<Value>, key = text): Field<Record<string, Value>> =>
  field(shapes.record(key.schema as v.GenericSchema<string>, value.schema));

export const nullable = <Value>(value: Field<Value>): Field<Value | null> => field(v.nullable(value.schema));

/** Unlike a union, it chooses first, so that an error names the very item that is wrong. */
export const either = <First, Second>(
  isFirst: (value: unknown) => boolean,
  first: Field<First>,
  second: Field<Second>,
): Field<First | Second> => field<First | Second>(v.lazy((value) => (isFirst(value) ? first.schema : second.schema)));

/** An object whose field `tag` names its shape, so that an error names the very field that is wrong. */
export function variant<All extends Fields>(tag: string, shapesByName: All): Field<ValueOf<All[keyof All]>> {
  const unknownShape = shapes.object({ [tag]: choice(Object.keys(shapesByName)).schema });
  const schemaOf = (value: unknown) => {
    const name = shapes.isObject(value) ? value[tag] : undefined;
    return typeof name === "string" && Object.hasOwn(shapesByName, name) ? shapesByName[name]?.schema : undefined;
  };
  return field(v.lazy((value) => schemaOf(value) ?? unknownShape) as v.GenericSchema<unknown, ValueOf<All[keyof All]>>);
}

export function shape<All extends Fields>(fields: All): Field<Shape<All>> {
  const entries = Object.fromEntries(Object.entries(fields).map(([name, { schema }]) => [name, schema]));
  return field(shapes.object(entries) as v.GenericSchema as v.GenericSchema<unknown, Shape<All>>);
}

export const optional = <Value>(value: Field<Value>, fallback?: NoInfer<Value>): Optional<Value> => ({
  schema: v.optional(value.schema),
  isOptional: true,
  fallback,
});

/** It may be left out of the input, and the check then puts `missing` in its place. */
export const filled = <Value>(value: Field<Value>, missing: NoInfer<Value>): Field<Value> =>
  field(v.optional(value.schema, () => missing));

/** Every field must have a fallback. */
export const defaultsOf = <All extends Record<string, Optional<unknown>>>(fields: All): Required<Shape<All>> =>
  Object.fromEntries(Object.entries(fields).map(([name, { fallback }]) => [name, fallback])) as Required<Shape<All>>;
