// A C++ game builds the manual's examples against the library, by each route and compiler.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { examplesIn } from "../data/doc-examples.js";
import { checkCopies, copier } from "./saved-scenes.js";
import { folderWith, repositoryUrl, run } from "./support.js";

const url = repositoryUrl();
const examples = examplesIn("cpp");
const [byFetching, byFinding] = examplesIn("cmake").map(({ code }) => code);
// The toolchain's prefix is where Catch2 is. Its Clang does not say where its own libstdc++ is.
const bare = { CMAKE_PREFIX_PATH: "", LDFLAGS: `-Wl,-rpath,${process.env.TILEREACH_TOOLCHAIN}/lib` };

const configure = (source, options) =>
  run(source, "cmake", ["-S", ".", "-B", "out", "--fresh", "-G", "Ninja", ...options], bare);

function configureAndBuild(source, options) {
  configure(source, options);
  run(source, "cmake", ["--build", "out"], bare);
}

/** The names of the files that a build installs. */
function installedBy(source, prefix) {
  run(source, "cmake", ["--install", "out", "--prefix", prefix]);
  const entries = existsSync(prefix) ? readdirSync(prefix, { recursive: true, withFileTypes: true }) : [];
  return entries
    .filter((entry) => entry.isFile())
    .map(({ name }) => name)
    .sort();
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
  // Only the example that reads JSON gets that library.
  const readsJson = examples.findIndex(({ code }) => code.includes("json.hpp"));
  const json = `find_package(nlohmann_json REQUIRED PATHS "${process.env.TILEREACH_TOOLCHAIN}")
target_link_libraries(game${readsJson} PRIVATE nlohmann_json::nlohmann_json)\n`;
  const folder = folderWith(name, { ...sources, "CMakeLists.txt": head + lists + others.join("") + json });
  configureAndBuild(folder, options);
  for (const [index, example] of examples.entries()) {
    const printed = run(folder, `out/game${index || ""}`);
    context.diagnostic(JSON.stringify(printed));
    assert.equal(printed, example.printed);
  }
  return folder;
}

// The game ships a library of its own that links ours.
const gameInstall = `
add_library(rules INTERFACE)
target_link_libraries(rules INTERFACE tilereach::core)
install(TARGETS game rules EXPORT game)
install(EXPORT game DESTINATION cmake)
`;

for (const [compiler, other] of [
  ["g++", "clang++"],
  ["clang++", "g++"],
]) {
  const using = `-DCMAKE_CXX_COMPILER=${compiler}`;

  test(`FetchContent with ${compiler}, without vector extensions`, (context) => {
    const lists = byFetching.replace("<this repository>", url) + gameInstall;
    const game = checkGame(context, `fetched-${compiler}`, lists, [
      using,
      "-DTILEREACH_VECTORS=OFF",
      "-DBUILD_SHARED_LIBS=ON",
    ]);
    const prefix = join(game, "shipped");
    const shipped = installedBy(game, prefix).filter((name) => !name.endsWith(".cmake"));
    assert.deepEqual(shipped, ["game"], "Only the game's own files are installed.");
    assert.equal(run(prefix, "bin/game"), examples[0].printed);
    run(game, "cmake", ["-B", "out", "-DTILEREACH_INSTALL=ON"], bare);
    assert.ok(installedBy(game, prefix).includes("libtilereach_core.a"));
  });

  test(`find_package with ${compiler}, and with ${other} against the same install`, (context) => {
    const prefix = folderWith(`prefix-${compiler}`);
    configureAndBuild(fileURLToPath(url), [using]);
    assert.ok(installedBy(fileURLToPath(url), prefix).includes("tilereach.hpp"));
    for (const user of [compiler, other]) {
      checkGame(context, `found-${compiler}-${user}`, byFinding, [
        `-DCMAKE_CXX_COMPILER=${user}`,
        `-DCMAKE_PREFIX_PATH=${prefix}`,
      ]);
    }
    const game = folderWith(`copier-${compiler}`, copier);
    configureAndBuild(game, [using, `-DCMAKE_PREFIX_PATH=${prefix}`]);
    checkCopies(run(game, "out/copy"));
  });
}

test("x86 flags follow the target, not the host", () => {
  const source = fileURLToPath(url);
  const usesSsse3 = (...options) => {
    // These targets have no libraries here to link against.
    const cross = ["CMAKE_CXX_COMPILER=clang++", "CMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY", ...options];
    configure(
      source,
      [...cross, "CMAKE_EXPORT_COMPILE_COMMANDS=ON"].map((option) => `-D${option}`),
    );
    return readFileSync(join(source, "out/compile_commands.json"), "utf8").includes("-mssse3");
  };
  assert.equal(usesSsse3("CMAKE_CXX_COMPILER_TARGET=x86_64-linux-gnu"), true);
  assert.equal(usesSsse3("CMAKE_CXX_COMPILER_TARGET=aarch64-linux-gnu"), false);
  const intelMac = [
    "CMAKE_SYSTEM_NAME=Darwin",
    "CMAKE_SYSTEM_PROCESSOR=x86_64",
    "CMAKE_CXX_COMPILER_TARGET=x86_64-apple-macos11",
  ];
  // CMake asks for Apple's tools, which configuring never runs.
  assert.equal(usesSsse3(...intelMac, "CMAKE_OSX_ARCHITECTURES=arm64", "CMAKE_INSTALL_NAME_TOOL=true"), false);
});
