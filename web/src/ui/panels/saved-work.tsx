// The list of the work that is saved in this browser.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { limits } from "tilereach";
import { drawThumbnail } from "../../drawing/thumbnail.ts";
import type { Thumbnail } from "../../model/document/thumbnail.ts";
import type { WorkSummary } from "../../session/document/saved-work.ts";
import { language, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Form, Hint, IconButton } from "../parts/controls.tsx";
import { useCanvas } from "../rendering.ts";

function Picture({ picture }: { picture: Thumbnail | undefined }) {
  const canvas = useCanvas((context) => picture && drawThumbnail(context, picture), [picture]);
  return <canvas ref={canvas} class="thumbnail" width={120} height={90} />;
}

function Renaming({ title, onDone }: { title: string; onDone: (title: string) => void }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const finish = () => onDone(field.current?.value.trim() ?? title);
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape" || event.isComposing || !field.current) return;
    // It would close the whole menu.
    event.preventDefault();
    field.current.value = title;
    finish();
  }
  return (
    <Form class="renaming" onSubmit={finish}>
      <input
        ref={field}
        type="text"
        aria-label={words().work.newTitle}
        maxLength={limits.titleLength}
        defaultValue={title}
        placeholder={words().work.untitled}
        onKeyDown={onKeyDown}
        onBlur={finish}
      />
    </Form>
  );
}

interface EntryProps {
  about: WorkSummary;
  onOpen: () => void;
  /** Makes a change to the list, and shows it. */
  change: (made: Promise<void>) => void;
}

function WorkEntry({ about, onOpen, change }: EntryProps) {
  const { saving } = usePage();
  const isRenaming = useSignal(false);
  const { id, title = "", savedAt, width, height, units, picture } = about;
  const say = words().work;
  const shownTitle = title || say.untitled;
  function rename(newTitle: string): void {
    if (isRenaming.value && newTitle !== title) change(saving.rename(id, newTitle));
    isRenaming.value = false;
  }
  return (
    <li class="row">
      {isRenaming.value ? (
        <>
          <Picture picture={picture} />
          <Renaming title={title} onDone={rename} />
        </>
      ) : (
        <>
          <Button class="item" aria-current={id === saving.openId()} onClick={onOpen}>
            <Picture picture={picture} />
            <span>
              <b>{shownTitle}</b>
              <small>{say.about(width, height, units)}</small>
              <small>
                {new Date(savedAt).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" })}
              </small>
            </span>
          </Button>
          <IconButton class="square quiet" icon="rename" label={say.rename} onClick={() => (isRenaming.value = true)} />
          <IconButton class="square quiet" icon="copy" label={say.copy} onClick={() => change(saving.copy(about))} />
          <IconButton
            class="square quiet"
            icon="bin"
            label={say.remove}
            onClick={() => confirm(say.confirm(shownTitle)) && change(saving.remove(id))}
          />
        </>
      )}
    </li>
  );
}

/** Firefox puts the request to the user, so it is made only when they ask for it. */
function Keeping() {
  const { storage } = usePage().host;
  const answer = useSignal<"granted" | "denied" | null>(null);
  const say = words().work;
  async function ask(): Promise<void> {
    answer.value = (await storage.askToKeep()) ? "granted" : "denied";
  }
  return (
    <Hint>
      {say.notLasting}{" "}
      <Button class="link" onClick={ask}>
        {say.askToKeep}
      </Button>{" "}
      <span aria-live="polite">{answer.value && say.keeping[answer.value]}</span>
    </Hint>
  );
}

export function SavedWork({ choose }: { choose: (open: () => unknown) => void }) {
  const { saving, documents, messages } = usePage();
  const entries = useSignal<readonly WorkSummary[]>([]);
  async function refresh(): Promise<void> {
    entries.value = await saving.list().catch(() => []);
  }
  useLayoutEffect(() => void refresh(), []);
  if (entries.value.length === 0) return null;
  return (
    <div class="work">
      <h2>{words().work.title}</h2>
      <ul>
        {entries.value.map((about) => (
          <WorkEntry
            key={about.id}
            about={about}
            onOpen={() => choose(() => documents.openSaved(about.id))}
            change={(made) => void made.then(refresh, messages.report)}
          />
        ))}
      </ul>
      <Keeping />
    </div>
  );
}
