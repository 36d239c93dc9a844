// The colours and marks that views share. Each has one meaning, in every view.
import type { Teams } from "../model/units/teams.ts";
import { contrastWithWhite, faded, fromHex, type Rgba, shaded, toHex } from "./colours.ts";
import type { Area, Paint, TokenColours } from "./picture-types.ts";

export const inks = {
  /** The line round the unit's range. */
  reach: fromHex("#ffd83a"),
  /** What an enemy can do. */
  threat: fromHex("#d1302a"),
  /** What the unit can hit. */
  attack: fromHex("#f07800"),
  gain: fromHex("#0b7a3b"),
  loss: fromHex("#a3238e"),
  harm: fromHex("#8c1d5b"),
  choke: fromHex("#6a35c2"),
  /** Where the unit would have little room to move. */
  cramped: fromHex("#33479e"),
  /** A step of the plan that is not legal. */
  skipped: fromHex("#8a6a1f"),
  neutral: fromHex("#2b3138"),
};

const white = fromHex("#ffffff");
const leastContrast = 4;

const teamColours = ["#2160c9", "#c8322b", "#7a3ba8", "#a85a00", "#2b3138", "#1b7a43"];

/** With their shapes, thirty-six teams differ in shape or colour, and the first six in both. */
const stockColour = (team: number) => teamColours[(((team + Math.floor(team / 6)) % 6) + 6) % 6] as string;

/** As the user chose it, which may be too pale to write with. */
export const teamHex = (team: number, { teams }: Teams): string => toHex(teams?.[team]?.color) ?? stockColour(team);

const teamColour = (team: number, scene: Teams): Rgba => fromHex(teamHex(team, scene));

/** The team's colour, darkened until white can be read on it, and it on white. */
export function teamInk(team: number, scene: Teams): Rgba {
  let ink = teamColour(team, scene);
  while (contrastWithWhite(ink) < leastContrast) ink = shaded(ink, -0.06);
  return ink;
}

/** Stripes of the darker red would turn grass brown. */
const brightRed = fromHex("#ff4438");

export const paints = {
  reach: { colour: faded(fromHex("#fff8b0"), 0.3), outline: inks.reach },
  threat: { hatch: faded(brightRed, 0.58) },
  attack: { hatch: faded(inks.attack, 0.62), pattern: "backStripes" },
  /** Tiles that are gained, or best. A darker green would pass for a wood. */
  better: { colour: faded(fromHex("#4dffb5"), 0.4), outline: inks.gain },
  /** Ground that the unit can never stand on. */
  never: { colour: faded(inks.neutral, 0.24) },
} satisfies Record<string, Paint>;

/** Red hatching where an enemy can hit, twice as close where several can. */
export function threatAreas(countAt: (x: number, y: number) => number | null): Area[] {
  return [
    { ...paints.threat, outline: faded(inks.threat, 0.8), has: (x, y) => (countAt(x, y) ?? 0) > 0 },
    { hatch: faded(brightRed, 0.34), pattern: "between", has: (x, y) => (countAt(x, y) ?? 0) > 1 },
  ];
}

/** A token has the very colour that the user chose, so on a pale one the figure and the rim are dark. */
export function tokenColours(team: number, scene: Teams): TokenColours {
  const [fill, ink] = [teamColour(team, scene), teamInk(team, scene)];
  return { fill, ink, figure: contrastWithWhite(fill) < 3 ? inks.neutral : white };
}
