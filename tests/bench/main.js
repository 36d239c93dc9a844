// The benchmark's JavaScript parts: "node" and "chromium" time the module, and "page" the page.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { build } from "vite";
import { classicText } from "../data/index.js";
import { measureModule } from "./module.js";
import { measureDrag, measureGestures, measureOpening, measureScrubbing } from "./page.js";

async function measureInBrowser(browser) {
  const lib = { entry: "tests/bench/module.js", formats: ["iife"], name: "bench" };
  const [{ output }] = await build({ logLevel: "error", build: { write: false, minify: false, lib } });
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  const result = await page.evaluate((text) => bench.measureModule(text), classicText);
  await page.close();
  return result;
}

const parts = process.argv.slice(2);
if (parts.includes("node")) console.log(`\n## Node ${process.versions.node}\n\n${await measureModule(classicText)}`);
if (parts.includes("chromium") || parts.includes("page")) {
  const browser = await chromium.launch({ executablePath: process.env.CHROME || undefined });
  if (parts.includes("chromium")) {
    console.log(`\n## Chromium ${browser.version()}\n\n${await measureInBrowser(browser)}`);
  }
  if (parts.includes("page")) {
    console.log("\n## The page");
    for (const measure of [measureDrag, measureGestures, measureScrubbing, measureOpening])
      console.log(`\n${await measure(browser)}`);
  }
  await browser.close();
}
console.log(`\nOn ${cpus().length} cores of ${cpus()[0].model}.`);
