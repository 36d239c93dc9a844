// The gallery of examples, with the user's own saved work.
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { drawPreview } from "../../drawing/preview.ts";
import { type ExampleName, examples } from "../../model/sources/examples.ts";
import { examplePicture } from "../../views/example-picture.ts";
import { words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, CloseButton } from "../parts/controls.tsx";
import { Icon } from "../parts/icons.tsx";
import { SavedWork } from "./saved-work.tsx";

const names = Object.keys(examples) as ExampleName[];

const pictureSize = { width: 224, height: 128 };

function ExamplePicture({ name, order }: { name: ExampleName; order: number }) {
  const { solver } = usePage();
  const canvas = useRef<HTMLCanvasElement>(null);
  const pixel = Math.min(Math.ceil(devicePixelRatio), 2);
  useEffect(() => {
    // One at a time, so that the gallery opens at once.
    const timer = setTimeout(() => {
      const context = canvas.current?.getContext("2d");
      if (context) drawPreview(context, examplePicture(solver, examples[name]()), pixel);
    }, order * 16);
    return () => clearTimeout(timer);
  }, [pixel]);
  return <canvas ref={canvas} width={pictureSize.width * pixel} height={pictureSize.height * pixel} />;
}

export function ExamplesMenu() {
  const { documents, messages } = usePage();
  const menu = useRef<HTMLDialogElement>(null);
  const isOpen = useSignal(false);
  const wasOpened = useSignal(false);

  function show(): void {
    isOpen.value = wasOpened.value = true;
    menu.current?.showModal();
  }
  function choose(open: () => unknown): void {
    menu.current?.close();
    Promise.resolve().then(open).catch(messages.report);
  }
  const openExample = (name: ExampleName) => (name === "blank" ? documents.beginBlank() : documents.openExample(name));

  return (
    <>
      <Button aria-haspopup="dialog" onClick={show}>
        {words().examplesMenu}
        <Icon name="down" />
      </Button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: this is a click on the backdrop, and Escape does the same. */}
      <dialog
        ref={menu}
        class="menu"
        aria-label={words().examplesMenu}
        onClick={({ target }) => target === menu.current && menu.current?.close()}
        onClose={() => (isOpen.value = menu.current?.open ?? false)}
      >
        <div class="row spread menu-title">
          <h2>{words().examplesMenu}</h2>
          <CloseButton onClick={() => menu.current?.close()} />
        </div>
        <div class="menu-parts">
          <div class="gallery">
            {names.map((name, order) => (
              <Button key={name} class="item" onClick={() => choose(() => openExample(name))}>
                {wasOpened.value && <ExamplePicture name={name} order={order} />}
                {words().examples[name]}
                <small>{words().exampleNotes[name]}</small>
              </Button>
            ))}
          </div>
          {isOpen.value && <SavedWork choose={choose} />}
        </div>
      </dialog>
    </>
  );
}
