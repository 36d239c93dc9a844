import { fragmentIn, isDocument } from "tilereach/files";
import type { SourceContext } from "../document/documents.ts";
import type { Lesson } from "../learn/lesson.ts";
import type { MapText } from "./map-text.ts";
import { createFileOpener } from "./open-files.ts";
import { createSceneOpener } from "./open-scene.ts";

export function createOpener(context: SourceContext, text: MapText, lesson: Lesson) {
  const scenes = createSceneOpener(context, lesson);
  const { openFiles, openDocument, menus } = createFileOpener(context, text, scenes);

  /** Opens the text if it is a link or a whole document. Returns `null` if it is neither, and so map text. */
  function openIfWhole(pasted: string): Promise<void> | null {
    const fragment = fragmentIn(pasted);
    if (fragment) return scenes.openLink(fragment);
    return isDocument(pasted) ? openDocument(pasted) : null;
  }

  const paste = (pasted: string): Promise<void> => openIfWhole(pasted) ?? text.paste(pasted);

  return { progress: context.loader.progress, ...scenes, openFiles, openIfWhole, paste, menus };
}
