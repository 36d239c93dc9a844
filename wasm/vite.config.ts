// Bundles the wrapper and the wasm into dist/. The entries import only dist/shared*.js, so they have one error class.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { constants, zstdCompressSync } from "node:zlib";
import { defineConfig } from "vite";

// An import would have tsc check the package's own source, which does not pass our stricter settings.
const compress: (bytes: Uint8Array, level: number) => Uint8Array = createRequire(import.meta.url)("lzma1").compress;

// Base64 hides a binary's patterns from gzip, so compressing it first makes the download a quarter smaller.
const packed = (name: string, pack: (wasm: Uint8Array) => Uint8Array) =>
  JSON.stringify(Buffer.from(pack(readFileSync(`build/wasm/wasm/${name}.wasm`))).toString("base64"));
const zstd = (wasm: Uint8Array) => zstdCompressSync(wasm, { params: { [constants.ZSTD_c_compressionLevel]: 19 } });
const lzma = (wasm: Uint8Array) => compress(wasm, 9);

// One file compresses better than several.
const isInEveryEntry = (id: string) =>
  /valibot|wasm\/src\/(runtime|schema|api)\//.test(id) &&
  !/\/(core|index|internal|solver|map-text|lessons|story|reading|lzma)\.ts$/.test(id);

export default defineConfig({
  logLevel: "warn",
  define: { PACKED_WASM: packed("native", zstd), PACKED_CORE_WASM: packed("native-core", lzma) },
  build: {
    target: "es2022",
    emptyOutDir: false,
    rolldownOptions: {
      external: /^(node:|tilereach)/,
      output: {
        minify: true,
        chunkFileNames: "shared.js",
        codeSplitting: { groups: [{ name: "shared", test: isInEveryEntry }] },
      },
    },
    lib: {
      entry: {
        index: "wasm/src/api/index.ts",
        core: "wasm/src/api/core.ts",
        files: "wasm/src/files/index.ts",
        internal: "wasm/src/api/internal.ts",
        cli: "wasm/cli/main.ts",
      },
      formats: ["es"],
    },
  },
});
