// A program written against a release keeps working. program.cpp runs with the tests of core.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

test("a TypeScript program that follows the docs of a release compiles", () => {
  const options = ["--ignoreConfig", "--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"];
  const { status, stdout } = spawnSync("tsc", [...options, `${import.meta.dirname}/program.ts`], { encoding: "utf8" });
  assert.equal(status, 0, stdout);
});

test("it finds every export, and gets the answers that it got", () => assert.doesNotReject(import("./program.ts")));
