// The questions that can be slow, and their answers in a form that a worker can post.
import type { Board, OnProgress, Overlay, Reason, Route, Table, Tile } from "tilereach";

export type Question =
  | { kind: Exclude<Overlay, "range">; unit: number; team: number }
  | { kind: "explain"; unit: number; tile: Tile }
  | { kind: "threats"; team: number; tile: Tile };

export interface OverlayAnswer extends Pick<Table, "width" | "values"> {
  kind: Exclude<Overlay, "range">;
  /** The least and the most of the values that are not none. */
  least: number;
  most: number;
}

export type AnswerTo<Asked extends Question> = Asked extends { kind: "explain" }
  ? { reason: Reason | null; route: Route | null }
  : Asked extends { kind: "threats" }
    ? number[]
    : OverlayAnswer;

export function answer(board: Board, question: Question, onProgress: OnProgress): AnswerTo<Question> {
  if (question.kind === "threats") return board.threats(question.team, question.tile.x, question.tile.y);
  if (question.kind === "explain") {
    const { unit, tile } = question;
    const reason = board.range(unit).whyNot(tile.x, tile.y);
    const mayHaveRoute = reason?.reason === "shortOfMp" || reason?.reason === "zone" || reason?.reason === "blocked";
    return { reason, route: mayHaveRoute ? board.route(unit, tile.x, tile.y) : null };
  }
  const { kind, unit, team } = question;
  const { width, values } =
    kind === "attack" ? board.attack(unit) : board[kind](kind === "danger" ? team : unit, onProgress);
  let least = Number.POSITIVE_INFINITY;
  let most = 0;
  for (const value of values) {
    if (value >= 0 && value < least) least = value;
    if (value > most) most = value;
  }
  return { kind, width, values, least: Math.min(least, most), most };
}
