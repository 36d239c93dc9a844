import { armies } from "./armies.ts";
import { editing } from "./editing.ts";
import { ground } from "./ground.ts";
import { input } from "./input.ts";
import { learn } from "./learn.ts";
import { page } from "./page.ts";
import { pictures } from "./pictures.ts";
import { plan } from "./plan.ts";
import { stamp } from "./stamp.ts";
import { textExport } from "./text-export.ts";
import { units } from "./units.ts";

export const en = {
  ...page,
  ...editing,
  ...units,
  ...ground,
  ...armies,
  ...learn,
  ...input,
  ...plan,
  ...pictures,
  ...stamp,
  textExport,
};
