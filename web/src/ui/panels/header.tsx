// The title, and the commands that concern the whole scene.

import { useComputed } from "@preact/signals";
import { limits } from "tilereach";
import { words } from "../../wording/index.ts";
import { shareLink } from "../browser/sharing.ts";
import { usePage } from "../context.ts";
import { Button, IconButton } from "../parts/controls.tsx";
import { useWatch } from "../rendering.ts";
import { ExamplesMenu } from "./examples-menu.tsx";

function FileButton() {
  const { opener } = usePage();
  function open(input: HTMLInputElement): void {
    void opener.openFiles([...(input.files ?? [])]);
    // Otherwise choosing the same file again would change nothing.
    input.value = "";
  }
  return (
    <label class="button">
      {words().openFile}
      <input type="file" multiple class="covering" title="" onChange={(event) => open(event.currentTarget)} />
    </label>
  );
}

/** A newcomer needs the tagline, and someone at work, or with a link that has one, the map's title. */
function Title() {
  const { store, saving } = usePage();
  const hasTitle = useComputed(() => {
    const { isWork, title, stockTitle } = store.document.value;
    return isWork || (title !== "" && title !== stockTitle);
  });
  useWatch(() => {
    document.title = hasTitle.value && saving.title.value ? `${saving.title.value} – TileReach` : "TileReach";
  });
  return (
    <>
      <p class={hasTitle.value ? "known" : undefined}>{words().tagline}</p>
      {hasTitle.value && (
        <input
          type="text"
          aria-label={words().work.mapTitle}
          placeholder={words().work.untitled}
          maxLength={limits.titleLength}
          autocomplete="off"
          value={saving.title.value}
          onInput={(event) => saving.setTitle(event.currentTarget.value)}
          onKeyDown={(event) =>
            event.key === "Enter" && !event.isComposing && document.querySelector<HTMLElement>("main > canvas")?.focus()
          }
        />
      )}
    </>
  );
}

export function Header() {
  const page = usePage();
  return (
    <header>
      <div class="brand">
        <h1>TileReach</h1>
        <Title />
      </div>
      <div class="commands">
        <ExamplesMenu />
        <FileButton />
        <IconButton icon="undo" label={words().undo} onClick={page.store.undo} disabled={!page.store.canUndo.value} />
        <IconButton icon="redo" label={words().redo} onClick={page.store.redo} disabled={!page.store.canRedo.value} />
        <Button class="primary" onClick={() => shareLink(page)}>
          {words().share.button}
        </Button>
      </div>
    </header>
  );
}
