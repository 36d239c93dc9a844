// Lets a long query report to a callback of the user's.
import { type Fallible, type NativeProgress, unwrap } from "../runtime/native-types.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { checkFunction } from "../schema/arguments.ts";

/** Called now and then with the share done, from 0 to 1. Returning `false` throws `cancelled`. */
export type OnProgress = (share: number) => unknown;

/** The callback is a call's last argument, with or without options before it. */
export const optionsAndProgress = <Options extends object>(
  second: Options | OnProgress | undefined,
  third: OnProgress | undefined,
): [Options | undefined, OnProgress | undefined] =>
  typeof second === "function" ? [undefined, second as OnProgress] : [second, third];

export function reporting<Value>(
  runtime: Runtime,
  onProgress: OnProgress | undefined,
  find: (progress: NativeProgress) => Fallible<Value>,
): Value {
  if (onProgress !== undefined) checkFunction(onProgress, "onProgress");
  const { restarts } = runtime;
  // An exception must not fly through wasm, which would not unwind.
  const thrown: unknown[] = [];
  const result = find((share) => {
    let goesOn = false;
    try {
      goesOn = onProgress?.(share) !== false;
    } catch (error) {
      thrown.push(error);
    }
    // If a query in the callback ran out of memory, what this one was working on is gone too.
    return runtime.restarts === restarts ? goesOn : runtime.giveUp();
  });
  if (thrown.length > 0) throw thrown[0];
  return unwrap(result);
}
