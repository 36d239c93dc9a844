import type { FullNative } from "./native-types.ts";

export default function instantiate(options: { wasmBinary: ArrayBuffer }): Promise<FullNative>;
