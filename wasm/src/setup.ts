// A ground with its units where the scene put them, and its copy in wasm.
import type { Engine, Residence, SharedMap } from "./engine.ts";
import { wrongType } from "./errors.ts";
import { unknownId } from "./game-map.ts";
import { bytesOf, type Ground, withDraft } from "./ground.ts";
import { type NativeBoard, unwrap } from "./native-types.ts";
import type { TileChange, Unit } from "./scene.ts";

interface Parts {
  readonly ground: Ground;
  readonly units: readonly Unit[];
  /** In seconds, if not the default. */
  readonly timeLimit?: number;
}

export class Setup {
  readonly engine: Engine;
  readonly parts: Parts;
  /** The boards on it that have not been disposed of. The last of them releases it. */
  holders = 0;
  #residence: Residence | undefined;

  constructor(engine: Engine, parts: Parts) {
    this.engine = engine;
    this.parts = parts;
  }

  /** Throws if the scene makes no sense. */
  inWasm(): NativeBoard {
    return this.#residence?.board ?? this.#makeAfresh();
  }

  release(): void {
    if (this.#residence) this.engine.release(this.#residence);
  }

  withUnits(units: readonly Unit[]): Setup {
    const { native } = this.engine;
    // Before the draft is begun, because making the copy again needs the draft too.
    const base = this.#asBase();
    const board = withDraft(native, null, units, () => unwrap(native.withUnits(base)));
    return this.#derived({ units }, board, this.#residence?.map);
  }

  withTimeLimit(timeLimit: number): Setup {
    const board = this.engine.native.withTimeLimit(this.#asBase(), timeLimit);
    return this.#derived({ timeLimit }, board, this.#residence?.map);
  }

  withTiles(changes: readonly TileChange[]): Setup {
    const old = this.parts.ground;
    const isKnown = changes.every(({ key }) => old.palette.find(key) !== undefined);
    const palette = isKnown ? old.palette : old.palette.copy();
    const add = (key: string, field: string) => {
      if (typeof key !== "string") throw wrongType(field, "text or a number");
      if (old.hasIds && key !== String(Infinity)) throw unknownId(field, key);
      return palette.add(key, field);
    };
    const numbers = changes.flatMap(({ x, y, key }, index) => [
      x,
      y,
      palette.find(key) ?? add(key, `tiles[${index}].key`),
    ]);
    const base = isKnown ? this : new Setup(this.engine, { ...this.parts, ground: { ...old, palette } });
    const board = unwrap(this.engine.native.withTiles(base.#asBase(), Int32Array.from(numbers)));
    if (base !== this) base.release();
    const rows = [...old.rows];
    for (const [index, { x, y }] of changes.entries()) {
      if (rows[y] === old.rows[y]) rows[y] = (old.rows[y] as Uint16Array).slice();
      (rows[y] as Uint16Array)[x] = numbers[3 * index + 2] as number;
    }
    return this.#derived({ ground: { ...old, palette, rows } }, board);
  }

  #asBase(): NativeBoard {
    if (this.#residence) this.engine.renew(this.#residence);
    return this.inWasm();
  }

  #derived(change: Partial<Parts>, board: NativeBoard, map?: SharedMap): Setup {
    const setup = new Setup(this.engine, { ...this.parts, ...change });
    setup.#keep(board, map);
    return setup;
  }

  #makeAfresh(): NativeBoard {
    const { native } = this.engine;
    const { ground, units, timeLimit } = this.parts;
    const made = withDraft(native, ground, units, () => unwrap(native.board()));
    const board = timeLimit === undefined ? made : native.withTimeLimit(made, timeLimit);
    if (board !== made) native.deleteBoard(made);
    this.#keep(board);
    return board;
  }

  #keep(board: NativeBoard, map: SharedMap = { bytes: bytesOf(this.parts.ground), boards: 0 }): void {
    // It counts the JavaScript side of each unit too, which lasts as long.
    this.#residence = this.engine.house(this, board, 4000 + 250 * this.parts.units.length, map);
  }
}
