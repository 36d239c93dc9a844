// The remaining-MP table and the pinned path, as text to copy.
import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { tileText } from "../../model/geometry/tiles.ts";
import { words } from "../../wording/index.ts";
import { copy } from "../browser/exports.ts";
import { usePage } from "../context.ts";
import { Button, Hint, optionsOf, Row, Segments } from "../parts/controls.tsx";
import { useWatch } from "../rendering.ts";

const styles = ["aligned", "classic"] as const;
const mostSideShown = 128;
/** A larger table that is out of view catches up when the gesture ends. */
const mostTilesLive = 40 * 40;

function PinnedPath() {
  const { store, answers, messages } = usePage();
  const target = store.target.value;
  const path = target && answers.pathTo(target);
  const text = path?.map(tileText).join(" ") ?? "";
  return (
    <>
      <textarea readOnly rows={2} aria-label={words().table.path} value={text} placeholder={words().table.noPath} />
      <Row>
        <Button disabled={text === ""} onClick={() => copy(messages, text)}>
          {words().table.copyPath}
        </Button>
      </Row>
    </>
  );
}

export function TableSection({ isOpen }: { isOpen: ReadonlySignal<boolean> }) {
  const { store, answers, messages } = usePage();
  const style = useSignal<(typeof styles)[number]>("aligned");
  const box = useRef<HTMLTextAreaElement>(null);
  const isSmall = useComputed(() => Math.max(store.board.value.width, store.board.value.height) <= mostSideShown);
  const table = () => answers.wholeRange.value?.table(style.value) ?? "";

  useWatch(() => {
    const { width, height } = store.board.value;
    const isWorthIt = isOpen.value || store.scene.value === store.committed.value || width * height <= mostTilesLive;
    if (isWorthIt && box.current) box.current.value = isSmall.value ? table() : "";
  });

  const say = words().table;
  return (
    <div class="stack">
      <h2 class="title part-title">{say.title}</h2>
      <Row>
        <Segments
          label={say.style}
          options={optionsOf(say, styles)}
          value={style.value}
          onChange={(chosen) => (style.value = chosen)}
        />
        <Button disabled={store.selected.value === null} onClick={() => copy(messages, table())}>
          {say.copy}
        </Button>
      </Row>
      <textarea
        ref={box}
        readOnly
        rows={10}
        wrap="off"
        aria-label={say.title}
        placeholder={isSmall.value ? "" : say.tooLarge}
      />
      <Hint>{say[`${style.value}Note`]}</Hint>
      {isOpen.value && <PinnedPath />}
    </div>
  );
}
