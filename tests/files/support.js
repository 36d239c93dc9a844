import assert from "node:assert/strict";
import { load, TileReachError } from "tilereach";
import { openFiles } from "tilereach/files";

export const solver = await load();

/** `contents` holds each file's text or bytes, by its name. */
export const filesOf = (contents) =>
  Object.entries(contents).map(([name, content]) => ({ name, bytes: new Uint8Array(Buffer.from(content)) }));

export const open = (contents, picks) => openFiles(solver, filesOf(contents), { picks });

/** Each tile's cost, with "-" for impassable and "/" between rows. */
export function costsOf({ scene }) {
  const board = solver.board(scene);
  return Array.from({ length: board.height }, (_, y) =>
    Array.from({ length: board.width }, (_, x) => board.cost(x, y) ?? "-").join(" "),
  ).join("/");
}

export const codesOf = ({ notices }) => notices.map(({ code }) => code);

/** `named` is what the message must mention. Returns the error. */
export async function refusalOf(opening, code, named = "") {
  const error = await opening.then(
    () => assert.fail(`It opened, and did not give ${code}.`),
    (thrown) => thrown,
  );
  assert.ok(error instanceof TileReachError, error);
  assert.equal(error.code, code, error.message);
  assert.ok(error.message.includes(named), error.message);
  return error;
}

/** Each unit's tile and team. */
export const unitsOf = ({ scene }) => scene.units.map(({ x, y, team }) => `${x},${y}:${team}`).join(" ");
