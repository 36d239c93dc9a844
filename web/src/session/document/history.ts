// The undo and redo stacks of documents. They are never changed in place.
import type { MapDocument } from "../../model/document/document.ts";

const mostSteps = 500;
/** A limit on the history's memory. Only rows and text that a step changed count, since the rest is shared. */
const mostCharacters = 100_000_000;

export interface History {
  past: readonly { document: MapDocument; characters: number }[];
  future: readonly MapDocument[];
}

export const noHistory: History = { past: [], future: [] };

function charactersOnlyIn(before: MapDocument, after: MapDocument): number {
  const inRows = before.scene.map.reduce((sum, row, y) => sum + (row === after.scene.map[y] ? 0 : row.length), 0);
  return inRows + (before.text && before.text.text !== after.text?.text ? before.text.text.length : 0);
}

export function withStep({ past }: History, before: MapDocument, after: MapDocument): History {
  const steps = [...past.slice(1 - mostSteps), { document: before, characters: charactersOnlyIn(before, after) }];
  while (steps.length > 1 && steps.reduce((sum, step) => sum + step.characters, 0) > mostCharacters) steps.shift();
  return { past: steps, future: [] };
}

/** `null` if there is no step to take. */
export function stepBack({ past, future }: History, now: MapDocument): [History, MapDocument] | null {
  const step = past.at(-1);
  return step ? [{ past: past.slice(0, -1), future: [...future, now] }, step.document] : null;
}

export function stepForward(history: History, now: MapDocument): [History, MapDocument] | null {
  const next = history.future.at(-1);
  return next ? [{ ...withStep(history, now, next), future: history.future.slice(0, -1) }, next] : null;
}
