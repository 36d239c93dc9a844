import { load, type Solver } from "tilereach";

/** Set by `startSolver`, before anything that uses it loads. */
export let solver: Solver;

export async function startSolver(): Promise<void> {
  solver = await load();
}
