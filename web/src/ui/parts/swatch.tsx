// A terrain's tile, as the map draws it.
import { useComputed } from "@preact/signals";
import { drawTilePicture } from "../../drawing/art.ts";
import { drawSwatch } from "../../drawing/scenery.ts";
import { lookOf } from "../../drawing/terrain-look.ts";
import type { NamedTerrain } from "../../model/terrain/terrain-names.ts";
import { withBitmaps } from "../../views/art.ts";
import { words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { useCanvas } from "../rendering.ts";

const pixels = 72;

export function Swatch({ terrain }: { terrain: NamedTerrain }) {
  const { store } = usePage();
  const ofFiles = useComputed(() => store.document.value.files?.art);
  const art = useComputed(() => withBitmaps(ofFiles.value)).value;
  function draw(context: CanvasRenderingContext2D): void {
    drawSwatch(context, lookOf(terrain), 0, 0, pixels);
    if (art) drawTilePicture(context, art, terrain.key);
  }
  const canvas = useCanvas(draw, [terrain.key, terrain.cost, terrain.name, terrain.color, art]);
  return <canvas ref={canvas} class="swatch" width={pixels} height={pixels} />;
}

/** A terrain's key, as the text writes it. */
export const KeyLabel = ({ terrainKey }: { terrainKey: string }) => (
  <code title={words().terrain.key}>{terrainKey.trim() === "" ? "␣" : terrainKey}</code>
);
