// The manual's examples give what it says, and its lists are whole.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { blocks, examplesIn, pageText } from "../data/doc-examples.js";
import { rowsOf, solver } from "./support.js";

test("the JavaScript examples print what they say", () => {
  assert.ok(examplesIn("js").length > 2);
  for (const { code, printed } of examplesIn("js")) {
    assert.equal(execFileSync(process.execPath, ["--input-type=module"], { input: code, encoding: "utf8" }), printed);
  }
});

test("each scene is valid, and gives the tables that follow it", () => {
  let board;
  let tables = 0;
  for (const { language, note, code } of blocks) {
    if (language === "json") board = solver.board(JSON.parse(code));
    if (language !== "text" || note === "") continue;
    const table = board[note](0);
    const rows = rowsOf(board, (x, y) => (note === "range" ? table.remaining(x, y) : table.at(x, y)));
    assert.deepEqual(
      code
        .trim()
        .split("\n")
        .map((row) => row.trim().replace(/ +/g, " ")),
      rows,
    );
    tables++;
  }
  assert.ok(tables > 8);
});

test("the codes in core, in the types and in the manual are the same", () => {
  const codesIn = (text) =>
    [...new Set(text.match(/(?<=["`])(limit|scene|text|guess)\.[a-z]\w+(?=["`])/gi))]
      .filter((code) => !code.endsWith(".hpp"))
      .sort();
  const read = (pattern) =>
    globSync(pattern)
      .map((file) => readFileSync(file, "utf8"))
      .join();
  const typed = codesIn(read("wasm/src/runtime/{errors,notices}.ts"));
  assert.deepEqual(codesIn(pageText("docs/api.md") + pageText("docs/map-text.md")), typed);
  assert.deepEqual(
    codesIn(read("core/src/**/*.?pp")).filter((code) => !typed.includes(code)),
    [],
  );
});
