// The cast: the units of the deployment, and after them those that arrive in the plan. The page numbers units so.
import type { Scene, Step, Unit } from "tilereach";

export type StepOf<Name extends Step["do"]> = Extract<Step, { do: Name }>;
/** How a step names a unit. A text that is no arrival's tag stands for a unit that the level no longer has. */
export type UnitReference = StepOf<"move">["unit"];

type Planned = Pick<Scene, "units" | "plan">;

const none: readonly StepOf<"arrive">[] = [];
const knownArrivals = new WeakMap<readonly Step[], readonly StepOf<"arrive">[]>();

export function arrivalsOf({ plan }: Pick<Scene, "plan">): readonly StepOf<"arrive">[] {
  if (!plan) return none;
  const arrivals = knownArrivals.get(plan) ?? plan.filter((step) => step.do === "arrive");
  knownArrivals.set(plan, arrivals);
  return arrivals;
}

/** Each as it is when it first comes onto the map. */
export function castOf(scene: Planned): readonly Unit[] {
  const arrivals = arrivalsOf(scene);
  return arrivals.length > 0 ? [...scene.units, ...arrivals.map(({ unit }) => unit)] : scene.units;
}

/** The scene with a changed cast of the same length. */
export function withCast(scene: Scene, cast: readonly Unit[]): Scene {
  const own = cast.slice(0, scene.units.length);
  const units = own.some((unit, index) => unit !== scene.units[index]) ? own : scene.units;
  if (arrivalsOf(scene).every(({ unit }, index) => unit === cast[units.length + index])) return { ...scene, units };
  let index = units.length;
  const plan = scene.plan?.map((step) => (step.do === "arrive" ? { ...step, unit: cast[index++] as Unit } : step));
  return { ...scene, units, plan };
}

/** -1 if there is no such unit. */
export function indexOf(scene: Planned, unit: UnitReference): number {
  if (typeof unit === "number") return scene.units[unit] ? unit : -1;
  const arrival = arrivalsOf(scene).findIndex(({ tag }) => tag === unit);
  return arrival < 0 ? -1 : scene.units.length + arrival;
}

export const referenceTo = (scene: Planned, index: number): UnitReference =>
  arrivalsOf(scene)[index - scene.units.length]?.tag ?? index;

/** `wanted`, or that with a number, such that no step has it yet. */
export function freeTag({ plan = [] }: Pick<Scene, "plan">, wanted: string): string {
  const taken = new Set(plan.map((step) => (step.do === "arrive" ? step.tag : "unit" in step && step.unit)));
  let tag = wanted;
  for (let number = 2; taken.has(tag); number++) tag = `${wanted} (${number})`;
  return tag;
}
