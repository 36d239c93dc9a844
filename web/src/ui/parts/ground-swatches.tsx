// Small pictures of an edge's kind and of heights, to go beside the terrains' swatches.
import type { EdgeKind } from "tilereach";
import { edgeColour } from "../../drawing/edge-look.ts";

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
