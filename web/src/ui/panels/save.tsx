// Ways to take the scene, the map and the view out of the page.
import { useEffect } from "preact/hooks";
import type { Cost } from "tilereach";
import { pictureAsPng } from "../../drawing/png.ts";
import { ownCost } from "../../model/terrain/cost-table.ts";
import type { NamedTerrain } from "../../model/terrain/terrain-names.ts";
import { roundLines } from "../../views/captions.ts";
import { describeError, shownName, terrainLabel, words } from "../../wording/index.ts";
import { copy, download } from "../browser/exports.ts";
import { shareEmbed } from "../browser/sharing.ts";
import { type Page, usePage } from "../context.ts";
import { Button, Hint, Row } from "../parts/controls.tsx";
import { SaveForGame } from "./save-for-game.tsx";
import { SaveGif } from "./save-gif.tsx";

const tableFormats = { csv: "text/csv", json: "application/json" } as const;

async function savePicture({ saving, store, picture }: Page): Promise<void> {
  const worded = (cost: Cost) => cost ?? words().terrain.impassable;
  function terrainLine(terrain: NamedTerrain): string {
    const line = `${terrainLabel(terrain)}: ${worded(terrain.cost)}`;
    const className = store.selectedUnit.value?.class ?? "";
    const classCost = ownCost(store.scene.value, className, terrain.key);
    return classCost === undefined ? line : `${line} (${shownName(className)}: ${worded(classCost)})`;
  }
  const level = store.scene.value;
  const steps = store.isPlaying.value ? roundLines(level, store.replay.value, store.step.value) : [];
  const png = await pictureAsPng(picture.value, { title: saving.titledScene.value.title, steps, terrainLine });
  download(`${store.shownView.value}.png`, png, "image/png");
}

interface ExportProps {
  label: string;
  content: () => string;
  file: string;
  type: string;
  disabled?: boolean;
}

function CopyOrSave({ label, content, file, type, disabled }: ExportProps) {
  const { messages } = usePage();
  const say = words().save;
  return (
    <div class="labelled">
      <span>{label}</span>
      <Button aria-label={`${say.copy}: ${label}`} disabled={disabled} onClick={() => copy(messages, content())}>
        {say.copy}
      </Button>
      <Button aria-label={`${say.save}: ${label}`} disabled={disabled} onClick={() => download(file, content(), type)}>
        {say.save}
      </Button>
    </div>
  );
}

function TextExport() {
  const { isOnShow, text, losses } = usePage().textExport;
  useEffect(() => {
    isOnShow.value = true;
    return () => (isOnShow.value = false);
  }, [isOnShow]);
  const say = words().textExport;
  function note(): string {
    const { value, outdated, error } = losses.value;
    const lost = value ?? outdated;
    if (error) return say.cannotOpen(describeError(error));
    if (!lost) return say.checking;
    const names = lost.map((loss) => say.losses[loss]);
    return lost.length === 0 ? say.whole : say.lacks(names, words().save.scene);
  }
  return (
    <>
      <CopyOrSave label={words().save.text} content={text} file="map.txt" type="text/plain" />
      <Hint>{note()}</Hint>
    </>
  );
}

export function SavePanel() {
  const page = usePage();
  const { store, saving, view, messages } = page;
  const shown = store.shownView.value;
  const say = words().save;
  return (
    <>
      <Row>
        <Button onClick={saving.saveScene}>{say.scene}</Button>
        <Button disabled={!view.isReady.value} onClick={() => savePicture(page).catch(messages.report)}>
          {say.picture}
        </Button>
      </Row>
      {page.playback.count.value > 0 && (
        <Row>
          <SaveGif />
        </Row>
      )}
      <div class="labelled">
        <span>{words().embed.label}</span>
        <Button aria-label={`${say.copy}: ${words().embed.label}`} onClick={() => shareEmbed(page)}>
          {say.copy}
        </Button>
      </div>
      <SaveForGame />
      <TextExport />
      {(["csv", "json"] as const).map((format) => (
        <CopyOrSave
          key={format}
          label={say.table(words().views[shown], format.toUpperCase())}
          content={() => view.tableAs(format)}
          file={`${shown}.${format}`}
          type={tableFormats[format]}
          disabled={!view.isReady.value}
        />
      ))}
      <Hint>{saving.cannotSave.value ? words().cannotSave : `${say.autosaved} ${words().work.notLasting}`}</Hint>
    </>
  );
}
