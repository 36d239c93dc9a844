// Opens a session inside an article. It is never resumed, so it neither reads nor writes saved work or the address.
import { extrasOf, sceneOfLink } from "../../model/sources/link.ts";
import type { Session } from "../index.ts";
import { documentOfLink } from "./open-scene.ts";

/** Returns the way back to how the article has it. Throws if the link does not open. */
export async function openEmbed({
  host,
  documents,
  store,
  camera,
  lesson,
  tools,
  playback,
}: Session): Promise<() => void> {
  const { fragment } = host.tab;
  const scene = await sceneOfLink(fragment);
  // An embed has no switch for Play, so a plan could not be seen otherwise.
  const step = scene.view?.step ?? (scene.plan?.length ? 0 : undefined);
  const linked = documentOfLink(step === undefined ? scene : { ...scene, view: { ...scene.view, step } });
  function reset(): void {
    tools.take(null);
    playback.pause();
    documents.open(linked);
    store.forgetHistory();
    lesson.openAt(extrasOf(fragment).lesson);
    camera.frameUnits();
  }
  reset();
  return reset;
}
