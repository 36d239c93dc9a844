// A level's own art, once its images are decoded.
import { type Signal, signal } from "@preact/signals-core";
import type { Art } from "tilereach/files";
import type { MapDocument } from "../model/document/document.ts";
import { sizeOf } from "../model/geometry/tiles.ts";

export interface ShownArt extends Art {
  /** `null` while an image is decoded, and for good if it cannot be. Its tiles have the plain look. */
  bitmaps: (ImageBitmap | null)[];
}

const decoded = new WeakMap<Uint8Array, Signal<ImageBitmap | null>>();

function bitmapOf(bytes: Uint8Array): ImageBitmap | null {
  const known = decoded.get(bytes);
  if (known) return known.value;
  const bitmap = signal<ImageBitmap | null>(null);
  decoded.set(bytes, bitmap);
  // Node has no decoder.
  globalThis.createImageBitmap?.(new Blob([bytes as Uint8Array<ArrayBuffer>])).then(
    (image) => (bitmap.value = image),
    () => {},
  );
  return bitmap.value;
}

/** It reads a signal for each image, so a caller runs again when one has been decoded. */
export const withBitmaps = (art: Art | undefined): ShownArt | undefined =>
  art && { ...art, bitmaps: art.images.map(bitmapOf) };

/** The art, unless the map has been resized or given another kind of grid, so that it no longer fits. */
export function fittingArt({ files, scene }: MapDocument): Art | undefined {
  const art = files?.art;
  const shapeOf = ({ grid = "square", map }: Pick<Art, "grid" | "map">) =>
    JSON.stringify([grid.replace("8", ""), sizeOf({ ...scene, map })]);
  return art && shapeOf(art) === shapeOf(scene) ? art : undefined;
}
