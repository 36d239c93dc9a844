// The npm package `tilereach`. docs/api.md is its manual.
import { decompress } from "fzstd";
import instantiate from "#native";
import { startRuntime } from "../runtime/runtime.ts";
import type { Board as BoardOf } from "./board.ts";
import type { TracingRange } from "./lessons.ts";
import { Solver } from "./solver.ts";

export type { Notice, NoticeCode, NoticeParams } from "../runtime/notices.ts";
export { checkScene } from "../schema/checks.ts";
export type { Reading } from "../schema/reading.ts";
export { defaultRules, gridKinds, lastStepRules, limits, overlays, zocRules } from "../schema/scene.ts";
export { compareRanges, type RangeChange, type RangeComparison } from "./analysis.ts";
export * from "./common.ts";
export type { MapInText, ParsedMap } from "./map-text.ts";
export type { Method, Trace, Visit } from "./story.ts";
export { Table } from "./table.ts";
export type { Solver, TracingRange as Range };
export type Board = BoardOf<TracingRange>;

/** The build puts it here. */
declare const PACKED_WASM: string;

/** Starts the solver. This is the only await, in Node and browsers alike. */
export async function load(): Promise<Solver> {
  return new Solver(await startRuntime(instantiate, PACKED_WASM, decompress));
}
