// English gives every other language its shape, so a missing translation fails the type check.

import type { ErrorParams, NoticeParams } from "tilereach";
import type { FileErrorParams, FileNoticeParams } from "tilereach/files";
import type { armies } from "./en/armies.ts";
import type { editing } from "./en/editing.ts";
import type { ground } from "./en/ground.ts";
import type { en } from "./en/index.ts";
import type { input } from "./en/input.ts";
import type { learn } from "./en/learn.ts";
import type { page } from "./en/page.ts";
import type { pictures } from "./en/pictures.ts";
import type { plan } from "./en/plan.ts";
import type { stamp } from "./en/stamp.ts";
import type { textExport } from "./en/text-export.ts";
import type { units } from "./en/units.ts";
import type { stockNames } from "./zh-hans/stock-names.ts";

export type Wording = typeof en;

export type PageWords = typeof page;
export type EditingWords = typeof editing;
export type UnitWords = typeof units;
export type GroundWords = typeof ground;
export type ArmyWords = typeof armies;
export type LearnWords = typeof learn;
export type InputWords = typeof input;
export type PlanWords = typeof plan;
export type PictureWords = typeof pictures;
export type StampWords = typeof stamp;
export type TextExportWords = typeof textExport;

// The solver words its own errors and notices in English. Other languages go by their codes.
type ByCode<Params> = { [Code in keyof Params]: (params: Params[Code]) => string };
export type Errors = ByCode<Omit<ErrorParams, `${"file" | "link"}.${string}`>>;
export type TextErrors = Pick<Errors, Extract<keyof Errors, `text.${string}`>>;
export type Notices = ByCode<NoticeParams>;
export type FileErrors = ByCode<FileErrorParams>;
export type FileNotices = ByCode<FileNoticeParams>;

export type StockNames = Record<keyof typeof stockNames, string>;
export type Translation = Wording & {
  stockNames: StockNames;
  errors: Errors & FileErrors;
  notices: Notices & FileNotices;
};
