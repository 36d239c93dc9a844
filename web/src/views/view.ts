// What a view is. To add one, write its file, list it in index.ts and word its name and its sentence.
import { type Board, type OnProgress, type Scene, Table, type Tile, type Unit } from "tilereach";
import type { Session } from "../session/index.ts";
import type { Job, Maker } from "../session/support/jobs/job.ts";
import type { Reach } from "../session/units/large-range.ts";
import type { Piece, Wash } from "./picture-types.ts";

/** A view's table and whatever `more` it has found, in a form that a worker can post. */
export interface PostedTable<More = undefined> extends Pick<Table, "width" | "values"> {
  /** The name of the job that found it. */
  job: string;
  /** The least and the most of the values that are not none. */
  least: number;
  most: number;
  more: More;
}

/** What a view has to go on once its question is answered. */
export interface Shown<More = undefined> extends Pick<PostedTable<More>, "least" | "most" | "more"> {
  scene: Scene;
  /** The selected unit and its range. */
  unit: Unit;
  range: Reach;
  table: Table;
}

export interface View<More = undefined> {
  job: Job<unknown, PostedTable<More>>;
  /** What `job` is asked, or `undefined` for nothing. Default: the selected unit. It may read signals. */
  question?(session: Session, unit: number): unknown;
  wash(shown: Shown<More>): Wash;
  /** What it has found, in a line or a few. */
  summary?(shown: Shown<More>): string[];
  /** What the status line says of a tile. */
  factAbout?(tile: Tile, shown: Shown<More>): string | undefined;
  /** What it adds to a unit's piece. */
  dress?(unit: Unit, index: number, shown: Shown<More>): Partial<Piece>;
  /** What it exports, if that is not a number for each tile: headings, and a row of numbers for each finding. */
  list?(shown: Shown<More>): { headings: string[]; rows: (number | null)[][] };
}

type Solve<Question, Found> = (board: Board, question: Question, onProgress: OnProgress, maker: Maker) => Found;

export function viewJob<Question, More>(
  name: string,
  solve: Solve<Question, { table: Table; more: More }>,
): Job<Question, PostedTable<More>> {
  return {
    name,
    run(...given) {
      const { table, more } = solve(...given);
      const { width, values } = table;
      let least = Number.POSITIVE_INFINITY;
      let most = 0;
      for (const value of values) {
        if (value >= 0 && value < least) least = value;
        if (value > most) most = value;
      }
      return { job: name, width, values, least: Math.min(least, most), most, more };
    },
  };
}

/** A job that finds a table and no more. */
export const tableJob = <Question>(name: string, solve: Solve<Question, Table>): Job<Question, PostedTable> =>
  viewJob(name, (...given: Parameters<typeof solve>) => ({ table: solve(...given), more: undefined }));

export const emptyTable = ({ width, height }: Board): Table => new Table(width, new Int32Array(width * height));
