// Writes files into a folder.
import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { WrittenFile } from "tilereach/files";
import { UsageError } from "./options.ts";

/** Returns their paths. Unless `mayReplace`, it writes nothing if any of them is there already. */
export function writeInto(folder: string, files: readonly WrittenFile[], mayReplace: boolean): string[] {
  const paths = files.map(({ name }) => join(folder, name));
  const taken = mayReplace ? [] : paths.filter((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken.length > 0)
    throw new UsageError(`This would overwrite ${taken.join(" and ")}. Choose another folder, or add --force.`);
  mkdirSync(folder, { recursive: true });
  for (const { name, bytes } of files) writeFileSync(join(folder, name), bytes, { flag: mayReplace ? "w" : "wx" });
  return paths;
}
