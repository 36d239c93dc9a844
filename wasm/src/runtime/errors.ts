// Coded errors.
import { limits } from "./limits.ts";

/** The `params` of each error code. docs/api.md says what each means. */
export interface ErrorParams {
  cancelled: object;
  "limit.classes": { most: number };
  "limit.cost": { value: string; most: number };
  "limit.crossings": { most: number };
  "limit.edgeKinds": { most: number };
  "limit.edges": { most: number };
  "limit.memory": object;
  "limit.nesting": { most: number };
  "limit.side": { most: number };
  "limit.size": { most: number };
  "limit.teams": { most: number };
  "limit.terrains": { most: number };
  "limit.units": { most: number };
  "limit.work": { seconds: number };
  "scene.decimals": { field: string };
  "scene.empty": object;
  "scene.missingField": { field: string };
  "scene.newer": { version: number };
  "scene.offMap": { field: string; x: number; y: number; width: number; height: number };
  "scene.ragged": { field: string; found: number; width: number };
  "scene.range": { field: string; least: number; most: number };
  "scene.sharedEdge": { field: string; other: string };
  "scene.sharedId": { field: string; other: string; id: string };
  "scene.sharedTile": { field: string; other: string; x: number; y: number };
  "scene.type": { field: string; expected: string };
  "scene.unknownClass": { field: string; name: string };
  "scene.unknownEdgeKind": { field: string; name: string };
  "scene.unknownField": { field: string };
  "scene.unknownTerrain": { field: string; key: string };
  "scene.unknownUnit": { unit: number };
  "text.decimals": { value: string };
  "text.empty": object;
  "text.emptyCell": object;
  "text.encoding": object;
  "text.header": { line: string; width: number; height: number };
  "text.number": { value: string };
  "text.ragged": { found: number; width: number };
  "text.unclosed": object;
}

export type ErrorCode = keyof ErrorParams;

export interface Failure<Code extends ErrorCode = ErrorCode> {
  code: Code;
  params: ErrorParams[Code];
  message: string;
  line?: number;
  column?: number;
}

/** What bad input throws. The module stays usable. */
export class TileReachError<Code extends ErrorCode = ErrorCode> extends Error {
  override name = "TileReachError";
  readonly code: Code;
  readonly params: ErrorParams[Code];
  /** Where in a text, from 1 and in code points. */
  readonly line?: number;
  readonly column?: number;

  constructor({ code, params, message, line, column }: Failure<Code>) {
    super(message);
    this.code = code;
    this.params = params;
    this.line = line;
    this.column = column;
  }
}

export function wrongType(field: string, expected: string): TileReachError {
  return new TileReachError({
    code: "scene.type",
    params: { field, expected },
    message: `${field} must be ${expected}.`,
  });
}

export function unknownField(field: string): TileReachError {
  const message = `${field} is not a known field.`;
  return new TileReachError({ code: "scene.unknownField", params: { field }, message });
}

export function unknownUnit(unit: number): TileReachError {
  return new TileReachError({ code: "scene.unknownUnit", params: { unit }, message: `There is no unit ${unit}.` });
}

const limitWording = {
  "limit.side": [limits.side, `A side of the map can be at most ${limits.side} tiles.`],
  "limit.size": [limits.bytes / 2 ** 20, `The input is larger than ${limits.bytes / 2 ** 20} MB.`],
  "limit.terrains": [limits.terrains, `A map can have at most ${limits.terrains} terrains.`],
  "limit.classes": [limits.classes, `A scene can have at most ${limits.classes} classes.`],
  "limit.edgeKinds": [limits.edgeKinds, `A scene can have at most ${limits.edgeKinds} kinds of edge.`],
  "limit.edges": [limits.edges, `A scene can have at most ${limits.edges} edges.`],
  "limit.crossings": [limits.crossings, `A scene can have at most ${limits.crossings} crossings.`],
  "limit.teams": [limits.teams, `A scene can have at most ${limits.teams} entries in teams.`],
  "limit.units": [limits.units, `A scene can have at most ${limits.units} units.`],
  "limit.nesting": [limits.nesting, `The input is nested more than ${limits.nesting} deep.`],
} as const;

/** The error for an input past one of `limits`, for refusing it before its memory is taken. */
export function pastLimit(code: keyof typeof limitWording): TileReachError {
  const [most, message] = limitWording[code];
  return new TileReachError({ code, params: { most }, message });
}
