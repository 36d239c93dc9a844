// The entry `tilereach/files`: map files and links, with no DOM. docs/files.md is its manual.
export { type Art, type Sprite, stampLength } from "./art.ts";
export type { Choice, Option, OptionCode, Picks } from "./choices.ts";
export { isDocument } from "./documents.ts";
export type { FileErrorCode, FileErrorParams } from "./errors.ts";
export { type AnswersOptions, answersAsJson } from "./export/answers.ts";
export { sceneAsTiled, type TiledOptions } from "./export/tiled.ts";
export { type WrittenFile, zipOf } from "./export/zip.ts";
export type { Origin } from "./importer.ts";
export { joinFiles } from "./join.ts";
export { sceneAsJson } from "./json.ts";
export { decodeFragment, encodeFragment, fragmentIn, longestLink } from "./link.ts";
export { isImage, isMapFileName, type MapFile, textOf } from "./map-file.ts";
export type { FileNotice, FileNoticeCode, FileNoticeParams } from "./notices.ts";
export { type Opened, type OpenOptions, openFiles } from "./open.ts";
