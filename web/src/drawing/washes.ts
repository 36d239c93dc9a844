// Each view as a colour and a label for every tile, with the legend that explains them.
import { type Range, Table } from "tilereach";
import type { OverlayAnswer } from "../jobs/questions.ts";
import { words } from "../wording/index.ts";
import { channelsOf, type Rgba, rgba } from "./colours.ts";

export interface LegendEntry {
  colour: Rgba;
  mark: string;
  text: string;
}

export interface Wash {
  /** 0 leaves the tile as it is. */
  colourAt(x: number, y: number): Rgba;
  labelAt(x: number, y: number): string | number | null;
  legend: LegendEntry[];
}

const shade = rgba(30, 45, 30, 0.16);
const safe = rgba(255, 252, 215, 0.6);
const glow = Array.from({ length: 9 }, (_, level) => rgba(255, 245 - 2 * level, 165 - 5 * level, 0.26 + 0.025 * level));
const reds = [rgba(255, 135, 125, 0.58), rgba(240, 80, 75, 0.62), rgba(200, 40, 50, 0.68), rgba(140, 15, 45, 0.76)];
const blush = rgba(255, 222, 200, 0.58);
const turnColours = [
  rgba(255, 238, 140, 0.55),
  rgba(80, 190, 205, 0.5),
  rgba(120, 120, 225, 0.48),
  rgba(225, 125, 175, 0.48),
];
const heatStops = [rgba(70, 20, 110), rgba(190, 55, 100), rgba(245, 140, 60), rgba(252, 245, 170)].map(channelsOf);
const heat = Array.from({ length: 25 }, (_, level) => {
  const stop = Math.min(level >> 3, 2);
  const [from = [], to = []] = heatStops.slice(stop);
  const mixed = (channel: number) =>
    Math.round(
      (from[channel] as number) + (((to[channel] as number) - (from[channel] as number)) * (level - 8 * stop)) / 8,
    );
  return rgba(mixed(0), mixed(1), mixed(2), 0.78);
});

const at = (colours: readonly Rgba[], index: number) =>
  colours[Math.max(0, Math.min(Math.round(index), colours.length - 1))] as Rgba;

export function remainingWash(remaining: (x: number, y: number) => number | null, mp: number): Wash {
  return {
    colourAt(x, y) {
      const left = remaining(x, y);
      return left === null ? shade : at(glow, (8 * left) / (mp || 1));
    },
    labelAt: remaining,
    legend: [{ colour: at(glow, 8), mark: "3", text: words().legend.mpLeft }],
  };
}

export function overlayWash({ kind, width, values, least, most }: OverlayAnswer, range: Range): Wash {
  const table = new Table(width, values);
  const say = words().legend;
  const byValue = (colourOf: (value: number) => Rgba) => ({
    colourAt(x: number, y: number) {
      const value = table.at(x, y);
      return value === null ? rgba(20, 25, 30, 0.35) : colourOf(value);
    },
    labelAt: (x: number, y: number) => table.at(x, y),
  });
  if (kind === "turns") {
    const colourOf = (turns: number) => at(turnColours, Math.max(turns - 1, 0) % turnColours.length);
    return {
      ...byValue(colourOf),
      legend: [
        { colour: colourOf(1), mark: "1", text: say.thisTurn },
        { colour: colourOf(2), mark: "2", text: say.turnsNeeded },
      ],
    };
  }
  if (kind === "mobility") {
    const colourOf = (count: number) => at(heat, most === least ? 24 : (24 * (count - least)) / (most - least));
    const ends = [
      { colour: colourOf(least), mark: String(least), text: say.choked },
      { colour: colourOf(most), mark: String(most), text: say.open },
    ];
    return { ...byValue(colourOf), legend: most === least ? ends.slice(1) : ends };
  }
  const isInReach = (x: number, y: number) => range.remaining(x, y) !== null;
  if (kind === "attack") {
    return {
      colourAt: (x, y) =>
        table.at(x, y) ? (isInReach(x, y) ? blush : at(reds, 1)) : isInReach(x, y) ? at(glow, 8) : shade,
      labelAt: (x, y) => (table.at(x, y) ? "×" : null),
      legend: [{ colour: at(reds, 1), mark: "×", text: most > 0 ? say.canHit : say.noAttack }],
    };
  }
  return {
    colourAt: (x, y) => (table.at(x, y) ? at(reds, (table.at(x, y) ?? 0) - 1) : isInReach(x, y) ? safe : shade),
    labelAt: (x, y) => table.at(x, y) || (range.canStop(x, y) ? "✓" : null),
    legend: [
      { colour: at(reds, 1), mark: "2", text: most > 0 ? say.enemies : say.noEnemies },
      { colour: safe, mark: "✓", text: say.safe },
    ],
  };
}
