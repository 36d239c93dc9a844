// What a scene's points count: moves, or a game's feet or thirds of a move.
import { type EdgeEffect, limits, type Preset, presets, type Rules, type Scene } from "tilereach";
import { changed, own } from "../support/records.ts";
import { inHundredths } from "../support/typed-numbers.ts";

/** The game whose costs the scene has. */
export const gameOf = ({ preset }: Pick<Scene, "preset">): Preset | undefined =>
  preset === undefined ? undefined : own<Preset>(presets, preset);

/** What a step on open ground costs. */
export const stepIn = (game: Preset | undefined): number => game?.scene.terrain["."]?.cost ?? 1;

/** The result is one that a scene may hold. */
export const scaled = <Points extends number | null | undefined>(points: Points, factor: number) =>
  (points && Math.min(Math.max(inHundredths(points * factor), 0.01), limits.cost)) as Points;

export const scaledEdge = <Effect extends EdgeEffect>(edge: Effect, factor: number): Effect =>
  changed(edge, { cost: scaled(edge.cost, factor), extra: scaled(edge.extra, factor) } as Partial<Effect>);

export const scaledRules = (rules: Rules, factor: number): Rules =>
  changed(rules, { passCost: scaled(rules.passCost, factor), secondDiagonal: scaled(rules.secondDiagonal, factor) });
