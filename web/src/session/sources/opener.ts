// The ways in: pasted texts, files and links. Each asks `documents` which map it belongs to.
import type { Solver } from "tilereach";
import { fragmentIn, isDocument } from "tilereach/files";
import type { Documents } from "../document/documents.ts";
import type { Store } from "../document/store.ts";
import type { Lesson } from "../learn/lesson.ts";
import type { Loader } from "./loading.ts";
import type { MapText } from "./map-text.ts";
import { createFileOpener } from "./open-files.ts";
import { createSceneOpener } from "./open-scene.ts";

export function createOpener(
  solver: Solver,
  store: Store,
  loader: Loader,
  documents: Documents,
  text: MapText,
  lesson: Lesson,
) {
  const scenes = createSceneOpener(store, loader, documents, lesson);
  const { openFiles, openDocument, menus } = createFileOpener(solver, store, loader, documents, text, scenes);

  /** Opens the text if it is a link or a whole document. Returns `null` if it is neither, and so map text. */
  function openIfWhole(pasted: string): Promise<void> | null {
    const fragment = fragmentIn(pasted);
    if (fragment) return scenes.openLink(fragment);
    return isDocument(pasted) ? openDocument(pasted) : null;
  }

  const paste = (pasted: string): Promise<void> => openIfWhole(pasted) ?? text.paste(pasted);

  return { progress: loader.progress, ...scenes, openFiles, openIfWhole, paste, menus };
}
