// Autosaves in IndexedDB. A draft is two entries: "scene:ID" with the scene's JSON, and "about:ID" for lists.
import { createStore, delMany, get, getMany, keys, setMany, type UseStore } from "idb-keyval";
import { checkScene, type Scene } from "tilereach";
import { widthOf } from "../state/edits.ts";

export interface Draft {
  id: string;
  savedAt: number;
  width: number;
  height: number;
  units: number;
}

let opened: UseStore | undefined;
const store = () => (opened ??= createStore("tilereach", "drafts"));

export async function saveDraft(id: string, scene: Scene): Promise<void> {
  const about: Draft = {
    id,
    savedAt: Date.now(),
    width: widthOf(scene),
    height: scene.map.length,
    units: scene.units.length,
  };
  await setMany(
    [
      [`scene:${id}`, JSON.stringify(scene)],
      [`about:${id}`, about],
    ],
    store(),
  );
}

export async function loadDraft(id: string): Promise<Scene | null> {
  const json = await get<string>(`scene:${id}`, store());
  return json === undefined ? null : checkScene(JSON.parse(json));
}

/** The newest first. */
export async function listDrafts(): Promise<Draft[]> {
  const abouts = (await keys<string>(store())).filter((key) => key.startsWith("about:"));
  const drafts = await getMany<Draft | undefined>(abouts, store());
  return drafts.filter((draft) => draft !== undefined).sort((a, b) => b.savedAt - a.savedAt);
}

export async function deleteDraft(id: string): Promise<void> {
  await delMany([`scene:${id}`, `about:${id}`], store());
}
