// The Examples menu, with the user's own saved work under them.
import { signal } from "@preact/signals-core";
import { examples } from "../state/examples.ts";
import { report } from "../state/messages.ts";
import { type Draft, deleteDraft, listDrafts, loadDraft } from "../storage/drafts.ts";
import { openKept } from "../storage/resume.ts";
import { language, words } from "../wording/index.ts";
import { button, closeButton, row } from "./controls.ts";
import { type Child, h, icon, part } from "./dom.ts";

export function examplesMenu(): Child {
  const drafts = signal<readonly Draft[]>([]);
  const refresh = async () => {
    drafts.value = await listDrafts().catch(() => []);
  };
  const item = (label: Child, choose: () => unknown) =>
    button(
      label,
      () => {
        menu.close();
        Promise.resolve().then(choose).catch(report);
      },
      { class: "item" },
    );

  function draftRow({ id, savedAt, width, height, units }: Draft): HTMLElement {
    const time = () => new Date(savedAt).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
    const openDraft = async () => {
      const scene = await loadDraft(id);
      if (scene) openKept(scene);
    };
    const remove = () => confirm(words().drafts.confirm) && deleteDraft(id).then(refresh, report);
    return row(
      item([() => words().drafts.about(width, height, units), h("small", {}, time)], openDraft),
      closeButton(remove, () => words().drafts.remove),
    );
  }

  const names = Object.keys(examples) as (keyof typeof examples)[];
  const menu = h(
    "dialog",
    {
      class: "menu",
      "aria-label": () => words().examplesMenu,
      on: { click: ({ target }) => target === menu && menu.close() },
    },
    h(
      "div",
      {},
      names.map((name) =>
        item([() => words().examples[name], h("small", {}, () => words().exampleNotes[name])], () =>
          openKept(examples[name]()),
        ),
      ),
      part(
        () => drafts.value,
        (list) => list.length > 0 && [h("h2", {}, () => words().drafts.title), list.map(draftRow)],
      ),
    ),
  );
  const show = () => {
    menu.showModal();
    void refresh();
  };
  return [button([() => words().examplesMenu, icon("m7 10 5 5 5-5")], show, { "aria-haspopup": "dialog" }), menu];
}
