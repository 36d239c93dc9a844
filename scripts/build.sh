# Builds the module and the page. Progress goes to standard error, because npm reads the output of `prepare`.

cpp_files() { find core wasm tests -name '*.cpp' -o -name '*.hpp'; }

# build_preset NAME [WRAPPER]: configures a CMake preset, if that is still to do, and builds it.
build_preset() {
  step "Building $1"
  [[ -f build/$1/build.ninja ]] || ${2:-} cmake --preset "$1" --log-level=WARNING >&2
  cmake --build --preset "$1" >&2
}

build() {
  use_toolchain
  [[ -f build/wasm/wasm/native.js ]] || echo "The first link also builds Emscripten's libraries, which takes a minute or two." >&2
  build_preset wasm emcmake
  step "Building the package and the page"
  rm -rf dist
  vite build --config wasm/vite.config.ts >&2
  tsc --project wasm >&2
  vite build --config web/vite.config.ts >&2
  cp build/site/index.html dist/page.html
  echo "Built build/site/index.html and dist/" >&2
}
