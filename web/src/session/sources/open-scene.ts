// Opens links, saved scenes and the steps of the tab's history.
import type { Scene } from "tilereach";
import { documentOfExample, documentOfScene, type MapDocument } from "../../model/document/document.ts";
import { exampleOf, examples } from "../../model/sources/examples.ts";
import { extrasOf, sceneOfLink } from "../../model/sources/link.ts";
import { words } from "../../wording/index.ts";
import type { SourceContext } from "../document/documents.ts";
import type { Lesson } from "../learn/lesson.ts";
import { newId } from "../support/host.ts";
import type { Progress } from "./loading.ts";

/** The address holds an example too, and it is still an example when it comes back from there. */
export function documentOfLink(scene: Scene): MapDocument {
  const name = exampleOf(scene);
  if (!name) return documentOfScene(newId(), scene);
  return documentOfExample(newId(), { title: examples[name]().title, ...scene }, words().work.ofExample[name]);
}

export type SceneOpener = ReturnType<typeof createSceneOpener>;

export function createSceneOpener({ store, saving, loader, documents }: SourceContext, lesson: Lesson) {
  /**
   * A scene that equals a saved map opens that map, and takes only its view from the scene. `title` is the scene's own.
   * It does not replace one that the user's work has, which may have been given since the link was made.
   */
  async function openScene(next: MapDocument, title: string | undefined, showProgress: Progress): Promise<void> {
    const destination = documents.destinationOf({ is: "scene", scene: next.scene });
    const match = await documents.find(destination);
    await showProgress(1);
    if (!match) documents.beginWhole(next, destination.like);
    else if (title && !match.document.isWork && title !== saving.title.peek()) documents.open(next);
    else {
      store.commit({ ...match.show().scene, view: next.scene.view });
      if (title && !saving.titledScene.peek().title) saving.setTitle(title);
    }
  }

  /** `entry` is the saved map that this step of the history showed. Returns false if there is neither it nor a link. */
  async function openAddress(fragment: string, entry?: string, showProgress: Progress = async () => {}) {
    const match = await documents.find(documents.destinationOf({ is: "scene", entry }));
    await showProgress(0.5);
    if (match) match.show();
    else if (fragment === "") return false;
    else {
      const scene = await sceneOfLink(fragment);
      await openScene(documentOfLink(scene), scene.title, showProgress);
    }
    lesson.openAt(extrasOf(fragment).lesson);
    return true;
  }

  /** If it does not open, the page says why and keeps what it had. */
  const openLink = (fragment: string, entry?: string): Promise<void> =>
    loader.run(async (showProgress) => {
      await saving.refresh();
      await openAddress(fragment, entry, showProgress);
    });

  return { openScene, openAddress, openLink };
}
