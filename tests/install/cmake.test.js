// A C++ game builds the manual's examples against the library, by each route and compiler.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { examplesIn } from "../data/doc-examples.js";
import { folderWith, repositoryUrl, run } from "./support.js";

const url = repositoryUrl();
const examples = examplesIn("cpp");
const [byFetching, byFinding] = examplesIn("cmake").map(({ code }) => code);
// The toolchain's prefix is where Catch2 is. Its Clang does not say where its own libstdc++ is.
const bare = { CMAKE_PREFIX_PATH: "", LDFLAGS: `-Wl,-rpath,${process.env.TILEREACH_TOOLCHAIN}/lib` };

function configureAndBuild(source, options) {
  run(source, "cmake", ["-S", ".", "-B", "out", "--fresh", "-G", "Ninja", ...options], bare);
  run(source, "cmake", ["--build", "out"], bare);
}

function checkGame(context, name, lists, options) {
  const sources = Object.fromEntries(examples.map(({ code }, index) => [`${index}.cpp`, code]));
  const head =
    "cmake_minimum_required(VERSION 3.21)\nproject(game CXX)\nset(CMAKE_CXX_SCAN_FOR_MODULES OFF)\nadd_executable(game 0.cpp)\n";
  const others = examples
    .slice(1)
    .map(
      (_, index) =>
        `add_executable(game${index + 1} ${index + 1}.cpp)\ntarget_link_libraries(game${index + 1} PRIVATE tilereach::core)\n`,
    );
  const folder = folderWith(name, { ...sources, "CMakeLists.txt": head + lists + others.join("") });
  configureAndBuild(folder, options);
  for (const [index, example] of examples.entries()) {
    const printed = run(folder, `out/game${index || ""}`);
    context.diagnostic(JSON.stringify(printed));
    assert.equal(printed, example.printed);
  }
}

for (const [compiler, other] of [
  ["g++", "clang++"],
  ["clang++", "g++"],
]) {
  const using = `-DCMAKE_CXX_COMPILER=${compiler}`;

  test(`FetchContent with ${compiler}, without vector extensions`, (context) => {
    checkGame(context, `fetched-${compiler}`, byFetching.replace("<this repository>", url), [
      using,
      "-DTILEREACH_VECTORS=OFF",
    ]);
  });

  test(`find_package with ${compiler}, and with ${other} against the same install`, (context) => {
    const prefix = folderWith(`prefix-${compiler}`);
    configureAndBuild(fileURLToPath(url), [using]);
    run(fileURLToPath(url), "cmake", ["--install", "out", "--prefix", prefix]);
    assert.ok(readdirSync(join(prefix, "include/tilereach")).includes("tilereach.hpp"));
    for (const user of [compiler, other]) {
      checkGame(context, `found-${compiler}-${user}`, byFinding, [
        `-DCMAKE_CXX_COMPILER=${user}`,
        `-DCMAKE_PREFIX_PATH=${prefix}`,
      ]);
    }
  });
}
