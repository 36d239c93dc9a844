// Edits to a plan. Each returns a new scene that shows the last step that it touched, or throws.
import { limits, type Scene, type Step, type Tile, type Unit } from "tilereach";
import { pastLimit } from "tilereach/internal";
import { UserError, unitLabel, words } from "../../wording/index.ts";
import { withReferencesFollowed } from "../document/references.ts";
import { sameTile, tileId } from "../geometry/tiles.ts";
import { castOf, freeTag } from "./cast.ts";

/** How many steps are on show. */
export const stepsShown = ({ plan = [], view }: Scene): number => Math.max(Math.min(view?.step ?? 0, plan.length), 0);

function withPlan(scene: Scene, plan: readonly Step[], step: number): Scene {
  if (plan.length > limits.steps) throw new UserError(() => words().plan.tooManySteps(limits.steps));
  if (plan.some((one) => ("path" in one ? one.path : "tiles" in one ? one.tiles : []).length > limits.tilesInStep))
    throw new UserError(() => words().plan.tooManyTiles(limits.tilesInStep));
  const next = { ...scene, plan: plan.length > 0 ? plan : undefined };
  if (castOf(next).length > limits.units) throw pastLimit("limit.units");
  return withReferencesFollowed(scene, { ...next, view: { ...scene.view, step, target: undefined } });
}

/** They go in after the steps on show, and any later ones stay. */
export function withSteps(scene: Scene, steps: readonly Step[], at = stepsShown(scene)): Scene {
  return withPlan(scene, (scene.plan ?? []).toSpliced(at, 0, ...steps), at + steps.length);
}

export function withoutStep(scene: Scene, index: number): Scene {
  const shown = stepsShown(scene);
  return withPlan(scene, (scene.plan ?? []).toSpliced(index, 1), shown - Number(index < shown));
}

export const withoutPlan = (scene: Scene): Scene => withPlan(scene, [], 0);

/** The step takes the place and the note of a later one, and is played now. */
export function withStepMadeAgain(scene: Scene, index: number, step: Step): Scene {
  const note = scene.plan?.[index]?.note;
  return withSteps(withoutStep(scene, index), [note === undefined ? step : { ...step, note }]);
}

export function withArrival(scene: Scene, unit: Unit): Scene {
  const tag = freeTag(scene, unitLabel(unit, castOf(scene).length));
  return withSteps(scene, [{ do: "arrive", unit, tag }]);
}

/** Strokes of one terrain that follow one another are one step. */
export function withPaintStep(scene: Scene, tiles: readonly Tile[], key: string): Scene {
  if (tiles.length === 0) return scene;
  const at = stepsShown(scene);
  const last = scene.plan?.[at - 1];
  if (last?.do !== "paint" || last.key !== key || last.note) return withSteps(scene, [{ do: "paint", key, tiles }]);
  const all = [...new Map([...last.tiles, ...tiles].map((tile) => [tileId(tile), tile])).values()];
  return withPlan(scene, (scene.plan ?? []).with(at - 1, { ...last, tiles: all }), at);
}

const noteOf = (text: string) => (text.trim() === "" ? undefined : text.slice(0, limits.noteLength));

/** An empty text takes the note away. It leaves the same step on show. */
export function withStepNote(scene: Scene, index: number, text: string): Scene {
  return { ...scene, plan: scene.plan?.map((step, at) => (at === index ? { ...step, note: noteOf(text) } : step)) };
}

/** An empty text takes the note away. */
export function withTileNote(scene: Scene, { x, y }: Tile, given: string): Scene {
  const text = noteOf(given);
  const others = (scene.notes ?? []).filter((note) => !sameTile(note, { x, y }));
  const place = (scene.notes ?? []).findIndex((note) => sameTile(note, { x, y }));
  const notes = text === undefined ? others : others.toSpliced(place < 0 ? others.length : place, 0, { x, y, text });
  if (notes.length > limits.notes) throw new UserError(() => words().plan.tooManyNotes(limits.notes));
  return { ...scene, notes: notes.length > 0 ? notes : undefined };
}
