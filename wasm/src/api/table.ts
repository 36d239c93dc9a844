// A number for each tile of a map.
import { coordinate } from "../runtime/numbers.ts";

export class Table<Values extends Int16Array | Int32Array | Float64Array = Int16Array | Int32Array> {
  readonly width: number;
  readonly height: number;
  /** Row by row; -1 stands for `null`. The array is this table's own. */
  readonly values: Values;

  constructor(width: number, values: Values) {
    this.width = width;
    this.height = values.length / width;
    this.values = values;
  }

  /** `null` off the map, and where the table has no value. */
  at(x: number, y: number): number | null {
    const column = coordinate(x, "x");
    const row = coordinate(y, "y");
    if (column < 0 || row < 0 || column >= this.width) return null;
    const value = this.values[row * this.width + column] ?? -1;
    return value < 0 ? null : value;
  }
}
