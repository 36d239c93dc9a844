import { armies } from "./armies.ts";
import { editing } from "./editing.ts";
import { features } from "./features.ts";
import { input } from "./input.ts";
import { learn } from "./learn.ts";
import { page } from "./page.ts";
import { textExport } from "./text-export.ts";

export const en = { ...page, ...editing, ...features, ...armies, ...learn, ...input, textExport };
