// Tiled's custom properties, with the defaults that a project's classes give.
import * as v from "valibot";
import { isObject } from "../../schema/shapes.ts";
import type { Document } from "../importer.ts";
import { validated } from "../validate.ts";
import type { Property } from "../vocabulary.ts";

const property = v.object({
  name: v.string(),
  value: v.optional(v.unknown()),
  // A map spells it one way, and a project the other.
  propertytype: v.optional(v.string()),
  propertyType: v.optional(v.string()),
});
type RawProperty = v.InferOutput<typeof property>;

const entriesOf = (values: object): RawProperty[] => Object.entries(values).map(([name, value]) => ({ name, value }));

/** Before version 1.2, JSON kept them in an object. */
export const propertiesSchema = v.optional(
  v.union([v.array(property), v.pipe(v.custom<object>(isObject), v.transform(entriesOf))]),
  [],
);
export type RawProperties = readonly RawProperty[];

const projectSchema = v.object({
  propertyTypes: v.optional(v.array(v.object({ name: v.string(), members: v.optional(v.array(property), []) })), []),
});

/** Classes that hold each other can otherwise multiply without bound. */
const mostMembers = 500;

export class Classes {
  readonly hasProject: boolean;
  readonly #members: Map<string, RawProperties>;
  readonly #defaults = new Map<string, Property[]>();

  constructor(projects: readonly Document[]) {
    const types = projects.flatMap((project) => validated(projectSchema, project).propertyTypes);
    this.hasProject = projects.length > 0;
    this.#members = new Map(types.map(({ name, members }) => [name, members]));
  }

  #defaultsOf(className: string, depth: number): Property[] {
    if (!this.#defaults.has(className) && depth < 16) {
      this.#defaults.set(className, []);
      const members = this.flat(undefined, this.#members.get(className) ?? [], depth + 1);
      this.#defaults.set(className, members.slice(0, mostMembers));
    }
    return this.#defaults.get(className) ?? [];
  }

  /** Merges `own` over the class's defaults, and flattens nested members to names such as "movement.cost". */
  flat(className: string | undefined, own: RawProperties, depth = 0): Property[] {
    const values = new Map(className ? this.#defaultsOf(className, depth).map(({ name, value }) => [name, value]) : []);
    for (const { name, value, propertytype, propertyType } of own) {
      if (!isObject(value)) values.set(name, Array.isArray(value) ? undefined : value);
      else
        for (const member of this.flat(propertytype ?? propertyType, entriesOf(value), depth + 1))
          values.set(`${name}.${member.name}`, member.value);
    }
    return [...values].map(([name, value]) => ({ name, value }));
  }
}

/** Merges two lists. Where a name is in both, `over` wins. */
export const overlaid = (under: readonly Property[], over: readonly Property[]): Property[] => [
  ...over,
  ...under.filter(({ name }) => over.every((other) => other.name !== name)),
];
