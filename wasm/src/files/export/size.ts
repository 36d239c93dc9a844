// The limit on what is written, which is the limit on what can be opened.
import { TileReachError } from "../../runtime/errors.ts";
import { limits } from "../../schema/scene.ts";

/** `what` begins the message, and `advice` ends it. */
export function checkBytes(bytes: number, what: string, advice: string): void {
  if (bytes <= limits.bytes) return;
  const most = limits.bytes / 2 ** 20;
  const message = `${what} would be larger than ${most} MB. ${advice}`;
  throw new TileReachError({ code: "limit.size", params: { most }, message });
}
