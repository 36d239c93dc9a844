// The coded errors of files and links.
import { TileReachError } from "../runtime/errors.ts";
import { limits } from "../schema/scene.ts";

const notMaps = {
  image: "an image",
  project: "a Tiled project",
  scenario: "a Moving AI list of searches",
  template: "a Tiled template",
  world: "a Tiled world",
};

/** The `params` of each error that only a file or a link can have. docs/files.md says what each means. */
export interface FileErrorParams {
  "file.cell": { value: string; cell: number };
  "file.cycle": { file: string };
  "file.encoding": { encoding: string };
  "file.field": { file: string; field: string };
  "file.godot3": object;
  "file.inflates": { layer: string };
  "file.json": { detail: string };
  "file.layer": { layer: string };
  "file.layers": object;
  "file.layout": { layout: string };
  "file.levelMissing": { file: string };
  "file.nodes": { most: number };
  "file.noIntGrid": object;
  "file.noTiles": object;
  "file.notAMap": { kind: keyof typeof notMaps };
  "file.row": { found: number; width: number };
  "file.spreadsheet": object;
  "file.syntax": { format: string };
  "file.tilesetAlone": object;
  "file.tilesets": { most: number };
  "file.walls": object;
  "file.xml": { detail: string };
  "link.cut": object;
  "link.damaged": object;
  "link.newer": object;
}

export type FileErrorCode = keyof FileErrorParams;

// Adds the file codes to the error types only for programs that import this entry.
declare module "../runtime/errors.ts" {
  interface ErrorParams extends FileErrorParams {}
  interface TileReachError<Code extends ErrorCode> {
    /** The name of the file that `openFiles` was reading. */
    file?: string;
  }
}

const wording: { [Code in FileErrorCode]: (params: FileErrorParams[Code]) => string } = {
  "file.cell": ({ value, cell }) => `Cell ${cell} of this row, "${value}", is not a terrain code.`,
  "file.cycle": ({ file }) => `${file} is made from itself, directly or through other files.`,
  "file.encoding": ({ encoding }) => `The layer encoding "${encoding}" is not known.`,
  "file.field": ({ file, field }) => `This field is missing or not valid: ${file && `${file}: `}${field}.`,
  "file.godot3": () => "This is a Godot 3 tile map. Open the scene in Godot 4 and save it again.",
  "file.inflates": ({ layer }) =>
    `Layer "${layer}" inflates to more than its tiles can hold, or past the limit of ${limits.bytes / 2 ** 20} MB.`,
  "file.json": ({ detail }) => `This is not valid JSON: ${detail}`,
  "file.layer": ({ layer }) => `The data of layer "${layer}" is damaged, or does not fit its size.`,
  "file.layers": () =>
    "The visible layers hold more than 16 times the tiles of the largest map. Hide some in the editor.",
  "file.layout": ({ layout }) => `The "${layout}" layout is not known.`,
  "file.levelMissing": ({ file }) => `This level is in a file of its own. Open ${file} too.`,
  "file.nodes": ({ most }) => `With all its instances, the scene has more than ${most} nodes and values.`,
  "file.noIntGrid": () => "This level has no IntGrid layer.",
  "file.noTiles": () => "There are no tiles to read.",
  "file.notAMap": ({ kind }) => `This is ${notMaps[kind]}, not a map. Open a map, or open it together with one.`,
  "file.row": ({ found, width }) => `This row has ${found} cells, but the first has ${width}.`,
  "file.spreadsheet": () => "This is a spreadsheet's own file. Copy its cells and paste them, or save it as CSV.",
  "file.syntax": ({ format }) => `This ${format} file is damaged or cut short here.`,
  "file.tilesetAlone": () => "This is a tileset. Open it together with its map.",
  "file.tilesets": ({ most }) => `A map can have at most ${most} tilesets.`,
  "file.walls": () => "The map has too many walls or passages to read.",
  "file.xml": ({ detail }) => `This XML cannot be read: ${detail}`,
  "link.cut": () => "This link was cut short. Ask for the whole link, or for a saved scene.",
  "link.damaged": () => "This link is damaged: some of its characters have changed. Ask for it again.",
  "link.newer": () => "This link was made by a newer TileReach. Open it in a newer copy of the page.",
};

export function fileError<Code extends FileErrorCode>(
  code: Code,
  params: FileErrorParams[Code],
  place?: { line: number; column: number },
): TileReachError {
  return new TileReachError<FileErrorCode>({ code, params, message: wording[code](params), ...place });
}

/** Marks a coded error with the file that it is about, unless it has one already. */
export function inFile(name: string, error: unknown): unknown {
  if (error instanceof TileReachError) error.file ??= name;
  return error;
}
