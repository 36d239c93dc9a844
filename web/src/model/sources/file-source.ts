// A document and its files: opening them, and opening them again.

import type { Scene, Solver } from "tilereach";
import type { FileNotice, MapFile, Opened } from "tilereach/files";
import type { Change } from "../document/change.ts";
import { documentOfScene, type FileSource, type MapDocument, newDocument } from "../document/document.ts";
import { tilesFingerprint } from "../document/fingerprint.ts";
import { acrossLevels } from "../document/level-plans.ts";
import { mergeSettings } from "../document/merge-settings.ts";
import { cropping, withPlacesMoved } from "../geometry/reshape.ts";
import { sizeOf } from "../geometry/tiles.ts";
import { sameData } from "../support/records.ts";
import { withEdgesFollowed } from "../terrain/edges.ts";
import { armed } from "../units/traits.ts";
import { formerKeys, withKeysFollowed } from "./origins.ts";
import { isUnlike } from "./similarity.ts";
import { documentOfText, withTextReplaced } from "./text-source.ts";

/** Files, and the result of opening them. */
export interface OpenedFiles {
  files: readonly MapFile[];
  opened: Opened;
}

export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, "\n");

/** The page pins the file and the layer by itself, so a notice that another level lacks them is not shown. */
const isWorthSaying = ({ code, params }: Opened["notices"][number]) =>
  code.startsWith("file.") && !(code === "file.unknownPick" && ["file", "layer"].includes(params.name));

function sourceOf({ files, opened }: OpenedFiles): FileSource {
  const isText = opened.format === "text";
  return {
    name: opened.file,
    format: opened.format,
    // A text is kept as the document's text, so its file is needed only to choose another file or format.
    files: isText && opened.choices.length === 0 ? [] : files,
    picks: opened.picks ?? {},
    choices: opened.choices,
    notices: opened.notices.filter((notice): notice is FileNotice => isWorthSaying(notice)),
    art: opened.art,
    origins: opened.origins,
    edges: opened.scene.edges,
    tiles: tilesFingerprint(opened.scene),
  };
}

/** A scene file or a link has its own settings, so the user's are never merged into it. */
export const isWholeScene = ({ format }: Opened): boolean => format === "scene" || format === "link";

export function documentOfFiles(id: string, result: OpenedFiles): MapDocument {
  const { opened } = result;
  const title = opened.file.replace(/(?<=.)\.\w+$/, "");
  const needsNoFiles = isWholeScene(opened) && opened.choices.length + opened.notices.length === 0;
  const files = needsNoFiles ? null : sourceOf(result);
  if (opened.format === "text")
    return { ...documentOfText(id, withLineFeeds(opened.text), opened.parsed), title, stockTitle: title, files };
  const begun = isWholeScene(opened)
    ? documentOfScene(id, opened.scene, title)
    : newDocument(id, armed(opened.scene), title);
  return { ...begun, isWork: true, files };
}

const levelIn = (files: FileSource | null) => files?.choices.find(({ name }) => name === "level")?.value;

/** The document after its files have changed, or are read another way. */
export function withFilesRead(solver: Solver, document: MapDocument, result: OpenedFiles): Change {
  const { opened } = result;
  const files = sourceOf(result);
  if (opened.format === "text") return withTextReplaced(solver, { ...document, files }, withLineFeeds(opened.text));
  return acrossLevels(document, [levelIn(document.files), levelIn(files)], (from) => withMapRead(from, opened, files));
}

function withMapRead(document: MapDocument, opened: Opened, files: FileSource): Change {
  const former = formerKeys(document.files?.origins ?? {}, opened.origins ?? {});
  // Only the meanings have changed, so the tiles that the user painted can stay, and with them their terrains.
  const isPainted = tilesFingerprint(document.scene) !== document.files?.tiles;
  const followed = withKeysFollowed(document, opened.origins ?? {});
  const keepsTiles = files.tiles === document.files?.tiles && [...former].every(([key, old]) => key === old);
  const fresh: Scene = keepsTiles
    ? {
        ...withPlacesMoved(opened.scene, cropping(sizeOf(document.scene)), document.scene.map),
        terrain: { ...document.scene.terrain, ...opened.scene.terrain },
      }
    : opened.scene;
  const change = mergeSettings(
    { ...followed, given: [] },
    {
      fresh: isWholeScene(opened) ? fresh : armed(fresh),
      markers: { old: [], fresh: [] },
      isSmallEdit: keepsTiles && isPainted,
    },
  );
  const { scene, settings } = change.document;
  const hasOwnEdges = settings.parts?.includes("edges") && fresh.edges;
  // Another level, or another layer, is still in the files.
  const isOtherPart = !sameData({ ...files.picks, file: "" }, { ...document.files?.picks, file: "" });
  const losesTiles = isPainted
    ? tilesFingerprint(document.scene) !== files.tiles
    : !isOtherPart && isUnlike(document.scene, fresh, former);
  return {
    document: {
      ...change.document,
      scene: hasOwnEdges ? withEdgesFollowed(scene, document.files?.edges ?? [], fresh.edges ?? []) : scene,
      files: { ...files, origins: followed.files?.origins ?? files.origins },
      given: Object.keys(opened.scene.terrain ?? {}),
      text: keepsTiles ? document.text : null,
      unread: null,
      settings: { ...settings, ownTiles: keepsTiles ? settings.ownTiles : undefined },
    },
    losses: { ...change.losses, tiles: losesTiles && !keepsTiles },
  };
}
