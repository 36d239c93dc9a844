// The views, and the one that is on show.
import { computed } from "@preact/signals-core";
import { Table, type Tile } from "tilereach";
import type { ViewName } from "tilereach/internal";
import type { Session } from "../session/index.ts";
import { textLossesJob } from "../session/sources/text-export.ts";
import type { Job } from "../session/support/jobs/job.ts";
import { answerJobs } from "../session/units/answers.ts";
import type { Reach } from "../session/units/large-range.ts";
import { attack } from "./attack.ts";
import { differenceHighlights } from "./check.ts";
import { chokes } from "./chokes.ts";
import { compare } from "./compare.ts";
import { danger } from "./danger.ts";
import { front } from "./front.ts";
import { followHarm } from "./harm.ts";
import { followKept, keptJob } from "./kept.ts";
import { mobility } from "./mobility.ts";
import type { Extras, Highlights, Piece } from "./picture-types.ts";
import { rangeHighlights, remainingHighlights } from "./range.ts";
import { shield } from "./shield.ts";
import { sight } from "./sight.ts";
import { followTargets } from "./targets.ts";
import { followThreats, threatsJob } from "./threats.ts";
import { turns } from "./turns.ts";
import { unreachable } from "./unreachable.ts";
import { followVeil, veilJob } from "./veil.ts";
import type { PostedTable, View, ViewData } from "./view.ts";

const views: Partial<Record<ViewName, View<unknown>>> = {
  attack,
  danger,
  turns,
  mobility,
  sight,
  shield,
  front,
  chokes,
  unreachable,
  compare,
};

/** Every job that a worker may be given. */
export const jobs: readonly Job[] = [
  ...answerJobs,
  threatsJob,
  keptJob,
  veilJob,
  textLossesJob,
  ...Object.values(views).map((view) => view.job),
];

export type ShownView = ReturnType<typeof followView>;

export function followView(session: Session) {
  const { store, answers, lesson, check } = session;
  const view = computed(() => views[store.shownView.value]);

  const answer = session.answerTo(() => {
    const unit = store.selected.value;
    if (!view.value || unit === null) return null;
    const question = view.value.question ? view.value.question(session, unit) : unit;
    return question === undefined ? null : { job: view.value.job, question };
  });
  const threats = followThreats(session);
  const aim = followTargets(session);
  const kept = followKept(session);
  const veil = followVeil(session);
  const harm = followHarm(session);

  function viewDataOf(posted: PostedTable<unknown> | undefined): ViewData<unknown> | undefined {
    const range = answers.reach.value;
    const unit = store.selectedUnit.value;
    const { width, height } = store.board.value;
    if (!range || !unit || !posted || posted.job !== view.value?.job.name) return undefined;
    if (posted.width !== width || posted.values.length !== width * height) return undefined;
    const { least, most, details } = posted;
    const table = new Table(width, posted.values);
    const isOutdated = posted !== answer.value.value;
    return { scene: store.shown.value, range, unit, table, least, most, details, isOutdated, fogSide: veil.side.value };
  }
  const current = computed(() => viewDataOf(answer.value.value));
  /** While a worker makes the next table the last one is drawn, so that a drag need not flicker. */
  const drawn = computed(() => current.value ?? viewDataOf(answer.value.outdated));

  function highlightsOf(range: Reach): Highlights {
    if (lesson.shownStep.value) return remainingHighlights(lesson.shownStep.value.valueAt);
    if (check.comparison.value) return differenceHighlights(range, check.comparison.value, check.rightAt);
    return view.value && drawn.value ? view.value.highlights(drawn.value) : rangeHighlights(range);
  }

  const highlights = computed((): Highlights | null => {
    if (!answers.reach.value) return null;
    const own = highlightsOf(answers.reach.value);
    return { ...own, legend: [...own.legend, ...aim.legend(), ...kept.legend(), ...harm.legend(), ...veil.legend()] };
  });

  function factsAbout(tile: Tile): (string | undefined)[] {
    return [current.value && view.value?.factAbout?.(tile, current.value), threats.fact()];
  }

  function ringOf(index: number): Piece["ring"] {
    if (threats.threatens(index)) return "threat";
    return aim.ringOf(index) ?? (kept.isKept(index) ? "chosen" : undefined);
  }

  function pieceStyle(index: number): Partial<Piece> {
    const unit = store.units.value[index];
    const ring = ringOf(index);
    const isBlocked = index === store.selected.value && session.tools.draft.value.blocked !== undefined;
    return {
      ...(ring && { ring }),
      isFaded: isBlocked,
      ...(unit && drawn.value && view.value?.pieceStyle?.(unit, index, drawn.value)),
    };
  }

  function extras(): Extras {
    const { areas, arrows } = aim.extras();
    return { areas: [...kept.areas.value, ...areas], arrows: [...threats.arrows(), ...arrows] };
  }

  /** The view's table, numbers only, so that no cell can be a formula. No value is an empty cell, or null. */
  function tableAs(format: "csv" | "json"): string {
    const list = current.value && view.value?.list?.(current.value);
    const table = current.value?.table;
    const range = answers.reach.value;
    const { width, height } = store.board.value;
    const rowAt = (y: number) =>
      Array.from({ length: width }, (_, x) => (table ? table.at(x, y) : (range?.remaining(x, y) ?? null)));
    const lineOf = (row: readonly unknown[]) => (format === "csv" ? row.join(",") : JSON.stringify(row));
    const lines = list
      ? [list.headings, ...list.rows].map(lineOf)
      : Array.from({ length: height }, (_, y) => lineOf(rowAt(y)));
    return format === "csv" ? `${lines.join("\r\n")}\r\n` : `[\n${lines.join(",\n")}\n]\n`;
  }

  return {
    answer,
    isReady: computed(
      () =>
        !answers.isSolving.value &&
        veil.answer.value.progress === undefined &&
        (!view.value || current.value !== undefined),
    ),
    highlights,
    summary: computed(() => (drawn.value && view.value?.summary?.(drawn.value)) ?? []),
    factsAbout,
    warning: threats.warning,
    aim,
    veil,
    harm,
    pieceStyle,
    extras,
    tableAs,
  };
}
