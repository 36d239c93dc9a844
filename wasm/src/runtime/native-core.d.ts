import type { Native } from "./native-types.ts";

export default function instantiate(options: { wasmBinary: ArrayBuffer }): Promise<Native>;
