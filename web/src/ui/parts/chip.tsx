// A legend's sample of a mark.
import { drawChip } from "../../drawing/chip.ts";
import type { LegendEntry } from "../../views/picture-types.ts";
import { useCanvas } from "../rendering.ts";

const density = 3;
const side = 24;

export function Chip({ entry }: { entry: LegendEntry }) {
  const width = Math.max(side, 8 * entry.chipText.length + 12);
  const canvas = useCanvas((context) => drawChip(context, entry, density), [JSON.stringify(entry)]);
  return (
    <b class="chip" style={{ width: `${width}px` }}>
      <canvas ref={canvas} width={width * density} height={side * density} />
      {entry.chipText}
    </b>
  );
}
