// What a view is. To add one, write its file, list it in index.ts and word its name and its sentence.
import { type Board, type FullUnit, type OnProgress, type Scene, Table, type Tile } from "tilereach";
import type { Session } from "../session/index.ts";
import type { Job, JobContext } from "../session/support/jobs/job.ts";
import type { Reach } from "../session/units/large-range.ts";
import type { Highlights, Piece } from "./picture-types.ts";

/** A view's table and any other `details` that it has found, in a form that a worker can post. */
export interface PostedTable<Details = undefined> extends Pick<Table, "width" | "values"> {
  /** The name of the job that found it. */
  job: string;
  /** The least and the greatest value, ignoring tiles without one. */
  least: number;
  most: number;
  details: Details;
}

/** What a view draws from, once its job has answered. */
export interface ViewData<Details = undefined> extends Pick<PostedTable<Details>, "least" | "most" | "details"> {
  scene: Scene;
  /** The selected unit and its range. */
  unit: FullUnit;
  range: Reach;
  table: Table;
  /** The table is the last one, while a worker makes the next. */
  isOutdated: boolean;
  /** The name of the side whose fog is on show. */
  fogSide: string | undefined;
}

export interface View<Details = undefined> {
  job: Job<unknown, PostedTable<Details>>;
  /** What `job` is asked, or `undefined` for nothing. Default: the selected unit. It may read signals. */
  question?(session: Session, unit: number): unknown;
  highlights(shown: ViewData<Details>): Highlights;
  /** What it has found, in a line or a few. */
  summary?(shown: ViewData<Details>): string[];
  /** What the status line says of a tile. */
  factAbout?(tile: Tile, shown: ViewData<Details>): string | undefined;
  /** What it adds to a unit's piece. */
  pieceStyle?(unit: FullUnit, index: number, shown: ViewData<Details>): Partial<Piece>;
  /** What it exports, if that is not a number for each tile: headings, and a row of numbers for each finding. */
  list?(shown: ViewData<Details>): { headings: string[]; rows: (number | null)[][] };
}

type Solve<Question, Found> = (board: Board, question: Question, onProgress: OnProgress, context: JobContext) => Found;

export function viewJob<Question, Details>(
  name: string,
  solve: Solve<Question, { table: Table; details: Details }>,
): Job<Question, PostedTable<Details>> {
  return {
    name,
    run(...given) {
      const { table, details } = solve(...given);
      const { width, values } = table;
      let least = Number.POSITIVE_INFINITY;
      let most = 0;
      for (const value of values) {
        if (value >= 0 && value < least) least = value;
        if (value > most) most = value;
      }
      return { job: name, width, values, least: Math.min(least, most), most, details };
    },
  };
}

/** A job that finds a table and no more. */
export const tableJob = <Question>(name: string, solve: Solve<Question, Table>): Job<Question, PostedTable> =>
  viewJob(name, (...given: Parameters<typeof solve>) => ({ table: solve(...given), details: undefined }));

export const emptyTable = ({ width, height }: Board): Table => new Table(width, new Int32Array(width * height));
