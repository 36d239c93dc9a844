// How a scene's values are written as Tiled's properties, and read from them.
import type { Attack, Cost, Reach, Terrain, Unit } from "../../schema/scene.ts";
import { limits } from "../../schema/scene.ts";
import { weaponsOf } from "../../schema/units.ts";

const codeOf = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Writes as `\u0007` the characters that XML cannot hold, or that its readers change. */
export const withCodes = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\u2028\u2029\ufeff\ufffe\uffff]/gu, codeOf);

/** A backslash that would be read as the start of a code is written as a code too. */
export const escaped = (text: string): string => withCodes(text.replace(/\\(?=u[\da-f]{4})/g, codeOf));

export const unescaped = (text: string): string =>
  text.replace(/\\u([\da-f]{4})/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

export interface Form<Value> {
  /** Tiled's name for it. */
  type: "string" | "int" | "float" | "bool";
  write(value: Value): string;
  /** `undefined` if the text is no such value. */
  read(text: string): Value | undefined;
}

const numberIn = (text: string) => (text.trim() && Number.isFinite(Number(text)) ? Number(text) : undefined);

function number(type: "int" | "float", least: number, most: number): Form<number> {
  function read(text: string): number | undefined {
    const value = Math.round((numberIn(text) ?? Number.NaN) * 100) / 100;
    return value >= least && value <= most && (type === "float" || Number.isInteger(value)) ? value : undefined;
  }
  return { type, write: String, read };
}

export const text: Form<string> = { type: "string", write: escaped, read: unescaped };

export const flag: Form<boolean> = {
  type: "bool",
  write: String,
  read: (given) => (/^(true|1)$/.test(given) ? true : /^(false|0)$/.test(given) ? false : undefined),
};

export const height = number("float", -limits.height, limits.height);

export const cost: Form<Cost> = {
  type: "float",
  write: (value) => String(value ?? -1),
  read(given) {
    const value = numberIn(given);
    if (value === undefined) return undefined;
    return value <= 0 || value > limits.cost ? null : Math.max(Math.round(value * 100), 1) / 100;
  },
};

/** -1 is no limit. */
const limit = ({ type, read }: Form<number>): Form<number | null> => ({
  type,
  write: (value) => String(value ?? -1),
  read: (given) => (numberIn(given) === -1 ? null : read(given)),
});

/** As in "1", "1-2", "1, 3-4" or "none". */
const attack: Form<Attack | null> = {
  type: "string",
  write: (value) =>
    weaponsOf(value)
      .map(([min, max]) => (min === max ? min : `${min}-${max}`))
      .join(", ") || "none",
  read(given) {
    if (/^\s*(none)?\s*$/i.test(given)) return null;
    const weapons = given.split(",").map((part): Reach => {
      const [, min, max = min] = /^(\d+)(?: ?- ?(\d+))?$/.exec(part.trim()) ?? [];
      return [Number(min), Number(max)];
    });
    const fits =
      weapons.length <= limits.weapons && weapons.every(([min, max]) => min <= max && max <= limits.attackDistance);
    return fits ? (weapons.length === 1 ? weapons[0] : weapons) : undefined;
  },
};

/** It asks for every field, so a field that a scene gains cannot be forgotten here. */
export type Forms<Holder> = { [Name in keyof Holder]-?: Form<Exclude<Holder[Name], undefined>> };

export const terrainForms: Forms<Omit<Terrain, "color" | "standsFor">> = {
  name: text,
  cost,
  stops: flag,
  passOnly: flag,
  harm: number("int", 0, limits.harm),
  opaque: flag,
  hides: flag,
};

const points = number("float", 0, limits.mp);
const rise = limit(number("float", 0, 2 * limits.height));

export const unitForms: Forms<Omit<Unit, "x" | "y" | "name">> = {
  id: text,
  team: number("int", -999_999_999, 999_999_999),
  class: text,
  mp: points,
  mpLeft: points,
  attack,
  indirect: flag,
  skirmisher: flag,
  zoc: flag,
  passEnemies: flag,
  size: number("int", 1, limits.unitSize),
  climb: rise,
  drop: rise,
  climbCost: number("float", 0, limits.cost),
  vision: limit(number("int", 0, limits.vision)),
  moved: flag,
  oddDiagonal: flag,
};

export const edgeForms = { kind: text, oneWay: flag };

/** With a class's name after it, the property that holds that class's cost. */
export const classCost = "cost:";

export interface Written {
  name: string;
  type: string;
  value: string;
}

/** A property for each of the fields that `holder` has. */
export function written<Holder>(forms: Forms<Holder>, holder: NoInfer<Partial<Holder>>): Written[] {
  return Object.entries<Form<unknown>>(forms).flatMap(([name, { type, write }]) => {
    const value = holder[name as keyof Holder];
    return value === undefined ? [] : { name, type, value: write(value) };
  });
}

/** The fields that these properties give. `onOdd` gets the name of each one whose value is of no use. */
export function fieldsIn<Holder>(
  forms: Forms<Holder>,
  properties: readonly { name: string; value?: unknown }[],
  onOdd: (name: string) => void,
): Partial<Holder> {
  const entries = Object.entries<Form<unknown>>(forms).flatMap(([name, { read }]) => {
    const given = properties.find((property) => property.name === name);
    const value = given && read(String(given.value ?? ""));
    if (given && value === undefined) onOdd(name);
    return value === undefined ? [] : [[name, value]];
  });
  return Object.fromEntries(entries);
}
