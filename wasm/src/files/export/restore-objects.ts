// Reads the objects of an exported map: its units, edges, objectives and notes.
import type { Solver } from "../../api/solver.ts";
import { type Edge, limits, type Scene, type Tile, traitNames, type Unit } from "../../schema/scene.ts";
import type { Property } from "../vocabulary.ts";
import { attempt } from "./carried.ts";
import type { Remarks } from "./restore-ground.ts";
import * as values from "./values.ts";

export interface Placed {
  id: number;
  kind: string | undefined;
  name: string;
  layer: string;
  properties: readonly Property[];
  /** On the scene's grid, though it may be off the map. */
  tile: Tile;
  /** The tiles of a line's points. It has none if one of them is too near a border to tell. */
  line: Tile[];
}

const mpOfNewUnit = 5;

/** An object shows its class's traits too. One that is still the class's, and was not the unit's own, stays so. */
function unitOf({ id, name, properties, tile }: Placed, was: Unit | undefined, scene: Scene, { odd }: Remarks): Unit {
  const onOdd = (field: string) => odd.add(`${name || `#${id}`}: ${field}`);
  const unit: Unit = { ...tile, ...values.fieldsIn(values.unitForms, properties, onOdd) };
  const { classes = {} } = scene;
  const ofClass = unit.class !== undefined && Object.hasOwn(classes, unit.class) ? classes[unit.class] : undefined;
  for (const trait of traitNames) {
    const { write } = values.unitForms[trait] as values.Form<unknown>;
    if (unit[trait] === undefined) continue;
    const isAs = (other: unknown) => write(unit[trait]) === write(other ?? null);
    if (was?.[trait] === undefined && isAs(ofClass?.[trait])) delete unit[trait];
    else if (was?.[trait] !== undefined && isAs(was[trait])) Object.assign(unit, { [trait]: was[trait] });
  }
  if (unit.team === 0 && was?.team === undefined) delete unit.team;
  if (name || was?.name === "") unit.name = name;
  if ((unit.mp ?? ofClass?.mp) === undefined) {
    onOdd("mp");
    unit.mp = was?.mp ?? mpOfNewUnit;
  }
  return unit;
}

/** The units that can stand on `ground`, with their objects' ids, and the classes with those that are new. */
export function armyOf(
  solver: Solver,
  ground: Scene,
  objects: readonly Placed[],
  was: readonly Unit[],
  remarks: Remarks,
) {
  const read = objects.map((object) => ({ id: object.id, unit: unitOf(object, was[object.id - 1], ground, remarks) }));
  const named = read.flatMap(({ unit }) => (unit.class === undefined ? [] : [[unit.class, { costs: {} }] as const]));
  const added = named.filter(([name]) => !Object.hasOwn(ground.classes ?? {}, name));
  // A class that is not known may be a slip of the keys.
  for (const [name] of added) remarks.odd.add(`class: ${name}`);
  const classes = added.length > 0 ? { ...ground.classes, ...Object.fromEntries(added) } : ground.classes;
  let board = solver.board({ ...ground, classes });
  const standing = read.filter(({ unit }) => {
    // A copy of an object has its `id` too.
    if (unit.id !== undefined && board.unitWithId(unit.id) !== null) delete unit.id;
    const next = attempt(() => board.add(unit));
    board = next ?? board;
    return next;
  });
  board.dispose();
  remarks.units += read.length - standing.length;
  return { classes, units: standing.map(({ unit }) => unit), objectIds: standing.map(({ id }) => id) };
}

/** A line with several points is an edge for each of its parts. An edge of an unknown kind bars its step. */
export function edgesOf(objects: readonly Placed[], was: Scene, isOnMap: (tile: Tile) => boolean, remarks: Remarks) {
  const kinds = new Map(Object.entries(was.edgeKinds ?? {}));
  const steps = new Set<string>();
  const stepOf = (from: Tile, to: Tile) => [from.x, from.y, to.x, to.y].join();
  const edges = objects.flatMap(({ id, layer, properties, line }) => {
    const { kind = "wall", ...rest } = values.fieldsIn(values.edgeForms, properties, (field) =>
      remarks.odd.add(`#${id}: ${field}`),
    );
    const parts = line.slice(1).flatMap((to, index): Edge[] => {
      const from = line[index] as Tile;
      const [there, back] = [stepOf(from, to), stepOf(to, from)];
      const own = rest.oneWay ? [there] : [there, back];
      if (there === back || !isOnMap(from) || !isOnMap(to) || own.some((step) => steps.has(step))) return [];
      for (const step of own) steps.add(step);
      return [{ kind, from, to, ...rest }];
    });
    if (parts.length === 0 || parts.length < line.length - 1) remarks.objectLayers.add(layer);
    if (parts.length > 0 && !kinds.has(kind)) {
      remarks.odd.add(`kind: ${kind}`);
      kinds.set(kind, { cost: null });
    }
    return parts;
  });
  return {
    edges: edges.length > 0 ? edges : undefined,
    edgeKinds: kinds.size > 0 ? Object.fromEntries(kinds) : was.edgeKinds,
  };
}

export function marksOf(objects: readonly Placed[], isOnMap: (tile: Tile) => boolean, remarks: Remarks) {
  function kept(wanted: string, most = Infinity): Placed[] | undefined {
    const some: Placed[] = [];
    for (const object of objects.filter(({ kind }) => kind === wanted)) {
      if (isOnMap(object.tile) && some.length < most) some.push(object);
      else remarks.objectLayers.add(object.layer);
    }
    return some.length > 0 ? some : undefined;
  }
  const notes = kept("note", limits.notes)?.map(({ id, tile, name }) => {
    if (name.length > limits.noteLength) remarks.odd.add(`#${id}: name`);
    return { ...tile, text: name.slice(0, limits.noteLength) };
  });
  return { objectives: kept("objective")?.map(({ tile }) => tile), notes };
}
