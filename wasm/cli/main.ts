#!/usr/bin/env node
// `npx tilereach`. docs/command-line.md is its manual.
import { load, TileReachError } from "tilereach";
import { openFiles } from "tilereach/files";
import { answer } from "./commands.ts";
import { filesFor } from "./inputs.ts";
import { help, optionsOf, UsageError } from "./options.ts";

/** Removes control characters, so that text from a file cannot send commands to the terminal. */
const printable = (text: string) => text.replace(/\p{Cc}/gu, " ");

const missingCostCodes = ["file.missingTilesets", "file.missingTemplates"];

/** Formats an error as file:line:column, which editors and CI logs turn into a link. */
function described(error: unknown): string {
  if (error instanceof UsageError) return `tilereach: ${error.message} See tilereach --help.`;
  if (!(error instanceof TileReachError)) return `tilereach: ${(error as Error).message}`;
  const place = [error.file ?? "tilereach", error.line, error.column].filter((part) => part !== undefined);
  return `${place.join(":")}: error: ${error.message} [${error.code}]`;
}

async function run(args: string[]): Promise<number> {
  const options = optionsOf(args);
  if (options.help || (args.length === 0 && process.stdin.isTTY)) {
    process.stdout.write(help);
    return 0;
  }
  const solver = await load();
  const opened = await openFiles(solver, await filesFor(options.paths), { picks: options.picks });
  const isForTests = options.command === "check" || options.command === "answers";
  for (const notice of opened.notices) {
    // An unknown pick is an error, or a check could pass on the wrong layer.
    if (notice.code === "file.unknownPick")
      throw new UsageError(
        `"${notice.params.value}" is no option for ${notice.params.name}. The choices command lists them.`,
      );
    // A check could also pass wrongly if a file with costs is missing.
    if (isForTests && missingCostCodes.includes(notice.code)) throw new UsageError(`${opened.file}: ${notice.message}`);
    if (!options.quiet) console.error(printable(`${opened.file}: note: ${notice.message}`));
  }
  if (opened.choices.some(({ name }) => name === "file") && options.picks.file === undefined) {
    const problem = "There are several maps. Name one, or choose with --pick file=NAME.";
    if (isForTests) throw new UsageError(problem);
    if (!options.quiet) console.error(printable(`${opened.file}: note: Read this one. ${problem}`));
  }
  const { text, hasFailed } = await answer(solver, opened, options);
  console.log(text.replace(/\n$/, ""));
  return hasFailed ? 1 : 0;
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => {});
process.exitCode = await run(process.argv.slice(2)).catch((error: unknown) => {
  console.error(printable(described(error)));
  return 2;
});
