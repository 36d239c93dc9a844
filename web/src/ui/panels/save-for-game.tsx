// Saves the level for a game: as a Tiled map, and with its answers to test against.
import { TileReachError } from "tilereach";
import { answersAsJson, sceneAsTiled, zipOf } from "tilereach/files";
import { farColour, lookOf } from "../../drawing/terrain-look.ts";
import { named } from "../../model/terrain/terrain-names.ts";
import { UserError, words } from "../../wording/index.ts";
import { download } from "../browser/exports.ts";
import { type Page, usePage } from "../context.ts";
import { Button } from "../parts/controls.tsx";

function saveTiled({ solver, saving }: Page): void {
  const files = sceneAsTiled(solver, saving.titledScene.value, {
    colourOf: (key, terrain) => farColour(lookOf(named(key, terrain))),
  });
  download("tiled.zip", zipOf(files), "application/zip");
}

function saveAnswers({ solver, saving }: Page): void {
  download("answers.json", answersAsJson(solver, saving.titledScene.value), "application/json");
}

const savers = { tiled: saveTiled, answers: saveAnswers };

export function SaveForGame() {
  const page = usePage();
  function save(kind: keyof typeof savers): void {
    try {
      savers[kind](page);
    } catch (error) {
      const isTooLarge = error instanceof TileReachError && error.code === "limit.size";
      page.messages.report(isTooLarge ? new UserError(() => words().pictures.tooLarge[kind]) : error);
    }
  }
  return (
    <>
      {(["tiled", "answers"] as const).map((kind) => (
        <div class="labelled" key={kind}>
          <span>{words().pictures[kind]}</span>
          <Button aria-label={`${words().save.save}: ${words().pictures[kind]}`} onClick={() => save(kind)}>
            {words().save.save}
          </Button>
        </div>
      ))}
    </>
  );
}
