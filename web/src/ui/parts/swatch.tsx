// A terrain's tile, as the map draws it.
import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { drawTilePicture } from "../../drawing/art.ts";
import { drawSwatch } from "../../drawing/scenery.ts";
import { lookOf } from "../../drawing/terrain-look.ts";
import type { NamedTerrain } from "../../model/terrain/terrain-names.ts";
import { withBitmaps } from "../../views/art.ts";
import { words } from "../../wording/index.ts";
import { usePage } from "../context.ts";

const pixels = 72;

export function Swatch({ terrain }: { terrain: NamedTerrain }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { store } = usePage();
  const ofFiles = useComputed(() => store.document.value.files?.art);
  const art = useComputed(() => withBitmaps(ofFiles.value)).value;
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context) drawSwatch(context, lookOf(terrain), 0, 0, pixels);
    if (context && art) drawTilePicture(context, art, terrain.key);
  }, [terrain.key, terrain.cost, terrain.name, terrain.color, art]);
  return <canvas ref={canvas} class="swatch" width={pixels} height={pixels} />;
}

/** A terrain's key, as the text writes it. */
export const KeyLabel = ({ terrainKey }: { terrainKey: string }) => (
  <code title={words().terrain.key}>{terrainKey.trim() === "" ? "␣" : terrainKey}</code>
);
