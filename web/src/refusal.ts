// The page's own coded errors: about links and files, which the solver never sees.
import { en } from "./wording/en/index.ts";
import type { Wording } from "./wording/shape.ts";

export type RefusalCode = keyof Wording["refusals"];

export class Refusal<Code extends RefusalCode = RefusalCode> extends Error {
  readonly code: Code;
  /** What the wording for the code takes. */
  readonly detail: string;

  constructor(code: Code, detail = "") {
    super(en.refusals[code](detail));
    this.code = code;
    this.detail = detail;
  }
}
