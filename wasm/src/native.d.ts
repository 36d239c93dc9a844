import type { Native } from "./native-types.ts";

export default function instantiate(): Promise<Native>;
