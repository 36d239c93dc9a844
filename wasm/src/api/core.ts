// The entry `tilereach/core`, for a game that has its own maps: no map text and no lessons.
import instantiate from "#native-core";
import { decompress } from "../runtime/lzma.ts";
import { startRuntime } from "../runtime/runtime.ts";
import { CoreSolver } from "./core-solver.ts";
import { Range } from "./range.ts";

export type { Board } from "./board.ts";
export * from "./common.ts";
export type { Table } from "./table.ts";
export type { CoreSolver as Solver, Range };

/** The build puts it here. */
declare const PACKED_CORE_WASM: string;

/** Starts the solver. This is the only await, in Node and browsers alike. */
export async function load(): Promise<CoreSolver> {
  return new CoreSolver(await startRuntime(instantiate, PACKED_CORE_WASM, decompress), Range);
}
