// Bundles the wrapper and the wasm into dist/. The entries import only dist/shared*.js, so they have one error class.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { constants, zstdCompressSync } from "node:zlib";
import { defineConfig } from "vite";

// Base64 hides a binary's patterns from gzip, so compressing it first makes the download a quarter smaller.
const packed = (name: string, pack: (wasm: Uint8Array) => Uint8Array) =>
  JSON.stringify(Buffer.from(pack(readFileSync(`build/wasm/wasm/${name}.wasm`))).toString("base64"));
const zstd = (wasm: Uint8Array) => zstdCompressSync(wasm, { params: { [constants.ZSTD_c_compressionLevel]: 19 } });

// Node has no LZMA, and Emscripten brings Python. `pb=0` suits code whose instructions have no alignment.
const lzmaInPython = `import lzma, sys
settings = dict(id=lzma.FILTER_LZMA1, dict_size=1 << 18, pb=0, nice_len=273, depth=1000)
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), lzma.FORMAT_ALONE, filters=[settings]))`;

function lzma(wasm: Uint8Array): Uint8Array {
  const bytes = execFileSync("python3", ["-c", lzmaInPython], { input: wasm });
  // Python leaves the length in the header unknown.
  bytes.writeBigUInt64LE(BigInt(wasm.length), 5);
  return bytes;
}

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
