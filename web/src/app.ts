// Puts the page together.
import { listenForFilesAndPastes } from "./input/paste-and-drop.ts";
import { listenForShortcuts } from "./input/shortcuts.ts";
import { header } from "./panels/header.ts";
import { applyPreferences } from "./panels/preferences.ts";
import { sidebar } from "./panels/sidebar.ts";
import { stage } from "./panels/stage.ts";
import { resume } from "./storage/resume.ts";

export async function startApp(): Promise<void> {
  applyPreferences();
  await resume();
  document.body.append(header(), stage(), sidebar());
  listenForFilesAndPastes();
  listenForShortcuts();
}
