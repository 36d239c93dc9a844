// Small drawings in a box of 24 by 24. They are decoration: what they sit in has the name.

import type { FullUnit } from "tilereach";
import { figureArt } from "../../drawing/figure-art.ts";
import { teamShape } from "../../drawing/pieces.ts";
import { type Emblem, emblemsOf, figureNamed } from "../../model/units/figures.ts";
import { css } from "../../views/colours.ts";
import { tokenColours } from "../../views/palette.ts";
import { shownName } from "../../wording/index.ts";
import { usePage } from "../context.ts";

const outlines = {
  close: "M6 6l12 12M18 6 6 18",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  up: "m7 14 5-5 5 5",
  down: "m7 10 5 5 5-5",
  back: "m14 7-5 5 5 5",
  forward: "m10 7 5 5-5 5",
  play: "M8 5.5v13l10-6.5z",
  pause: "M9 6v12M15 6v12",
  rename: "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3",
  copy: "M9 9h10v10H9zM5 15V5h10",
  bin: "M5 7h14M10 7V5h4v2M7 7l1 12h8l1-12",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
};

export type IconName = keyof typeof outlines;

export const Icon = ({ name }: { name: IconName }) => (
  <svg viewBox="0 0 24 24" aria-hidden="true" class="icon">
    <path d={outlines[name]} />
  </svg>
);

function useColours(team: number) {
  const { fill, figure } = tokenColours(team, { teams: usePage().store.teams.value });
  return { fill: css(fill), figure: css(figure) };
}

export function TeamBadge({ team }: { team: number }) {
  const { fill, figure } = useColours(team);
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true" class="shape">
      <path d={teamShape(team, { x: 12, y: 12 }, 8)} fill={fill} stroke={figure} />
    </svg>
  );
}

/** A unit as the map draws it. */
export function UnitBadge({ unit }: { unit: FullUnit }) {
  const { figure, label } = emblemsOf([unit], shownName)[0] as Emblem;
  const team = unit.team ?? 0;
  const colours = useColours(team);
  return (
    <svg viewBox="0 0 40 40" aria-hidden="true" class="token" fill={colours.figure}>
      <path d={teamShape(team, { x: 20, y: 20 }, 17)} fill={colours.fill} stroke={colours.figure} />
      {figure ? (
        <path d={figureArt[figure]} transform="translate(8 8)" />
      ) : (
        <text x="20" y="26">
          {label}
        </text>
      )}
    </svg>
  );
}

/** A class's figure, if one fits its name. */
export function FigureIcon({ name }: { name: string }) {
  const figure = figureNamed(name);
  return figure ? (
    <svg viewBox="0 0 24 24" aria-hidden="true" class="figure">
      <path d={figureArt[figure]} />
    </svg>
  ) : null;
}
