// Refuses an include that runs up the core's layers, and a file that lies loose beside them. Biome does the same for
// TypeScript.
import { globSync, readFileSync } from "node:fs";

/** From the bottom up. Those of one layer do not include each other. */
const layers = [["support"], ["scene"], ["board"], ["rules"], ["search"], ["queries"], ["text", "lessons"]];

const folderOf = (path: string) => path.split("/")[0] ?? "";
const heightOf = (path: string) => layers.findIndex((folders) => folders.includes(folderOf(path)));

for (const file of globSync("**/*.[ch]pp", { cwd: "core/src" })) {
  const included = [...readFileSync(`core/src/${file}`, "utf8").matchAll(/^#include "(.+)"/gm)].map(
    ([, path = ""]) => path,
  );
  const isAllowed = (path: string) =>
    heightOf(path) >= 0 && (heightOf(path) < heightOf(file) || folderOf(path) === folderOf(file));
  const faults =
    heightOf(file) < 0
      ? ["is in no layer"]
      : included.filter((path) => !isAllowed(path)).map((path) => `must not include ${path}`);
  for (const fault of faults) console.error(`core/src/${file} ${fault}.`);
  if (faults.length > 0) process.exitCode = 1;
}
