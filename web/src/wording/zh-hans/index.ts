import { input } from "./input.ts";
import { learn } from "./learn.ts";
import { page } from "./page.ts";

export const zhHans = { ...page, ...learn, ...input };
