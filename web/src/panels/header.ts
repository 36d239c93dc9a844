// The title, and the commands that concern the whole scene.
import { openFiles } from "../importers/open.ts";
import { tell } from "../state/messages.ts";
import { canRedo, canUndo, redo, undo } from "../state/store.ts";
import { currentLink, tooLargeForLink } from "../storage/address.ts";
import { copy } from "../storage/exports.ts";
import { words } from "../wording/index.ts";
import { button, iconButton } from "./controls.ts";
import { h } from "./dom.ts";
import { examplesMenu } from "./examples-menu.ts";

/** Discord cuts messages at this length. */
const longLink = 2000;

async function share(): Promise<void> {
  const link = await currentLink();
  if (!link) return tell(tooLargeForLink);
  const isLocal =
    !location.protocol.startsWith("http") ||
    /^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(location.hostname);
  const remarks = () =>
    [isLocal && words().share.local, link.length > longLink && words().share.long(link.length)]
      .filter(Boolean)
      .join(" ");
  await copy(link, remarks, () => words().share.copied);
}

function fileButton(): HTMLElement {
  const input = h("input", {
    type: "file",
    multiple: true,
    class: "covering",
    title: "",
    on: {
      change() {
        void openFiles([...(input.files ?? [])]);
        // Otherwise choosing the same file again would change nothing.
        input.value = "";
      },
    },
  });
  return h("label", { class: "button" }, () => words().openFile, input);
}

export function header(): HTMLElement {
  return h(
    "header",
    {},
    h(
      "div",
      { class: "brand" },
      h("h1", {}, "TileReach"),
      h("p", {}, () => words().tagline),
    ),
    h(
      "div",
      { class: "commands" },
      examplesMenu(),
      fileButton(),
      iconButton("M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3", () => words().undo, undo, {
        disabled: () => !canUndo.value,
      }),
      iconButton("m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3", () => words().redo, redo, {
        disabled: () => !canRedo.value,
      }),
      button(() => words().share.button, share, { class: "primary" }),
    ),
  );
}
