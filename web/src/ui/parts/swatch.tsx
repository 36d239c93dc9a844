// Small pictures of a terrain, a kind of edge and heights.
import { useComputed } from "@preact/signals";
import type { EdgeKind } from "tilereach";
import { drawTilePicture } from "../../drawing/art.ts";
import { edgeColour } from "../../drawing/edge-look.ts";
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

export function EdgeSwatch({ name, kind }: { name: string; kind: EdgeKind }) {
  const isAcross = typeof kind.cost === "number";
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true" class="swatch">
      <path d="M0 0h12v24H0z" fill="#b4d38a" />
      <path d="M12 0h12v24H12z" fill="#a6c77c" />
      <path
        d={isAcross ? "M4 12h16" : "M12 3v18"}
        stroke={edgeColour(name, kind)}
        stroke-width="4.5"
        stroke-linecap="round"
      />
    </svg>
  );
}

export const HeightSwatch = () => (
  <svg viewBox="0 0 24 24" aria-hidden="true" class="swatch">
    <path d="M0 0h24v24H0z" fill="#dfeccb" />
    <path d="M0 24v-6h8v-6h8V6h8v18z" fill="#7c8f5a" />
  </svg>
);
