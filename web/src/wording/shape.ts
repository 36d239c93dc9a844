// English gives every other language its shape, so a missing translation fails the type check.
import type { FileErrorParams, FileNoticeParams } from "tilereach/files";
import type { Errors, Notices } from "./coded.ts";
import type { armies } from "./en/armies.ts";
import type { editing } from "./en/editing.ts";
import type { features } from "./en/features.ts";
import type { input } from "./en/input.ts";
import type { learn } from "./en/learn.ts";
import type { page } from "./en/page.ts";
import type { textExport } from "./en/text-export.ts";
import type { stockNames } from "./zh-hans/stock-names.ts";

export type Wording = typeof page &
  typeof editing &
  typeof features &
  typeof armies &
  typeof learn &
  typeof input & { textExport: TextExportWords };

// English gets the stock names, and what the solver says, from where they arise.
export type StockNames = Record<keyof typeof stockNames, string>;
export type PageWords = typeof page;
export type EditingWords = typeof editing;
export type FeatureWords = typeof features;
export type ArmyWords = typeof armies;
export type LearnWords = typeof learn;
export type InputWords = typeof input;
export type TextExportWords = typeof textExport;

type ByCode<Params> = { [Code in keyof Params]: (params: Params[Code]) => string };
export type FileErrors = ByCode<FileErrorParams>;
export type FileNotices = ByCode<FileNoticeParams>;

export type Translation = PageWords &
  EditingWords &
  FeatureWords &
  ArmyWords &
  LearnWords &
  InputWords & {
    textExport: TextExportWords;
    stockNames: StockNames;
    errors: Errors & FileErrors;
    notices: Notices & FileNotices;
  };
