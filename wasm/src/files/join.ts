// Joins a tileset, a level or an image to the map that was opened before it.
import { documentIn, holdersAmong } from "./documents.ts";
import type { Document } from "./importer.ts";
import { isImage, type MapFile, textOf } from "./map-file.ts";

function documentOf(file: MapFile): Document | undefined {
  try {
    return documentIn(file.name, textOf(file));
  } catch {
    // `openFiles` reports the error later.
    return undefined;
  }
}

/** Whether an earlier file holds a copy of one of the parts. Such a part may be a map as well. */
function areHeld(parts: readonly Document[], earlier: readonly MapFile[]): boolean {
  if (!parts.some(({ importer }) => importer.holdings)) return false;
  const documents = earlier.flatMap((file) => (isImage(file) ? [] : (documentOf(file) ?? [])));
  const holders = holdersAmong([...parts, ...documents]);
  return parts.some((part) => documents.some((document) => holders.get(part)?.has(document)));
}

/** The files to open: `files` and, if they are only parts of a map in `earlier`, what goes with them. */
export function joinFiles(files: readonly MapFile[], earlier: readonly MapFile[]): MapFile[] {
  const [added, images] = [files.filter((file) => !isImage(file)), files.filter(isImage)];
  const parts = earlier.length > 0 ? added.flatMap((file) => documentOf(file) ?? []) : [];
  const [first] = parts;
  const isOnlyImages = images.length > 0 && added.length === 0;
  const others = earlier.filter((old) => files.every(({ name }) => name !== old.name));
  if (areHeld(parts, others)) return [...files, ...others];
  if (!isOnlyImages && (!first || parts.some(({ role }) => role === "map"))) return [...files];
  const goesWithThem = (old: MapFile) => {
    const document = isImage(old) ? undefined : documentOf(old);
    if (!document || !first) return document !== undefined;
    return document.importer === first.importer && first.importer.goesWith?.(first, document);
  };
  const kept = others.filter(goesWithThem);
  return [...files, ...kept, ...(kept.length > 0 ? others.filter(isImage) : [])];
}
