import { armies } from "./armies.ts";
import { editing } from "./editing.ts";
import { errors } from "./errors.ts";
import { fileErrors, fileNotices } from "./files.ts";
import { ground } from "./ground.ts";
import { input } from "./input.ts";
import { learn } from "./learn.ts";
import { notices } from "./map-text.ts";
import { page } from "./page.ts";
import { pictures } from "./pictures.ts";
import { plan } from "./plan.ts";
import { stamp } from "./stamp.ts";
import { stockNames } from "./stock-names.ts";
import { textExport } from "./text-export.ts";
import { units } from "./units.ts";

export const zhHans = {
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
  stockNames,
  errors: { ...errors, ...fileErrors },
  notices: { ...notices, ...fileNotices },
};
