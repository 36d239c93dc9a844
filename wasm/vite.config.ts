// Bundles the wrapper and the wasm into dist/index.js, which imports nothing.
import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  build: {
    target: "es2022",
    emptyOutDir: false,
    lib: { entry: "wasm/src/index.ts", formats: ["es"], fileName: "index" },
  },
});
