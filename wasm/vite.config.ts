// Bundles the wrapper and the wasm into dist/. The entries import only dist/shared*.js, so they have one error class.
import { readFileSync } from "node:fs";
import { constants, zstdCompressSync } from "node:zlib";
import { defineConfig } from "vite";

// Base64 hides a binary's patterns from gzip, so compressing it first makes the download a quarter smaller.
function packed(name: string): string {
  const options = { params: { [constants.ZSTD_c_compressionLevel]: 19 } };
  return JSON.stringify(zstdCompressSync(readFileSync(`build/wasm/wasm/${name}.wasm`), options).toString("base64"));
}

export default defineConfig({
  logLevel: "warn",
  define: { PACKED_WASM: packed("native"), PACKED_CORE_WASM: packed("native-core") },
  build: {
    target: "es2022",
    emptyOutDir: false,
    rolldownOptions: { external: /^(node:|tilereach)/, output: { minify: true, chunkFileNames: "shared.js" } },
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
