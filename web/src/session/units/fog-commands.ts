// Turning fog on and off, and what happens when it hides the unit that the user is working on.
import { effect, untracked } from "@preact/signals-core";
import { words } from "../../wording/index.ts";
import type { Store } from "../document/store.ts";
import type { Messages } from "../support/messages.ts";

export function createFogCommands(store: Store, messages: Messages) {
  const { scene, selected, fogTeam, changeView } = store;

  /** The fog begins as the selected unit's side sees it. */
  const turn = (isOn: boolean): void => changeView({ fog: isOn ? store.team.value : undefined });

  let last = store.document.peek();
  effect(() => {
    const [before, now] = [last, store.document.value];
    last = now;
    if (fogTeam.value === undefined || scene.value !== now.scene) return;
    const { units, view } = now.scene;
    const wanted = view?.unit ?? 0;
    const isEdit = before.id === now.id && !store.isPlaying.value && before.scene.view?.fog === view?.fog;
    const added = units.length - before.scene.units.length;
    const wasSelected = (before.scene.view?.unit ?? 0) === wanted;
    const edited = added === 0 && wasSelected && units[wanted] !== before.scene.units[wanted] ? wanted : undefined;
    const placed = added === 1 ? units.length - 1 : edited;
    const hasVanished = isEdit && placed !== undefined && !store.isKnown(placed);
    const unit = selected.value ?? 0;
    untracked(() => {
      // Left as it was, the selection would jump back as soon as the hidden unit came into sight.
      if (unit !== wanted && !store.isPlaying.value) changeView({ unit });
      if (!hasVanished) return;
      const action = { label: () => words().fog.lift, run: () => turn(false) };
      messages.tell({ text: () => words().fog.vanished, action, isPassing: true }, 8);
    });
  });

  return { turn };
}
