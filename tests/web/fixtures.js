// Gives each test an `app`, and fails it if the page throws, breaks its policy or asks for anything.
import { test as base, expect } from "@playwright/test";
import { App } from "./app.js";

function watched(page, faults) {
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) => request.isNavigationRequest() || /^(blob|data):/.test(request.url()) || faults.push(request.url()),
  );
  return new App(page);
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  faults: async ({}, use) => {
    const faults = [];
    await use(faults);
    expect(faults).toEqual([]);
  },
  app: ({ page, faults }, use) => use(watched(page, faults)),
  /** Opens another tab of the same browser. */
  newTab: ({ context, faults }, use) => use(async () => watched(await context.newPage(), faults)),
  /** Somebody else's browser. */
  friend: async ({ browser, faults }, use) => {
    const context = await browser.newContext();
    await use(watched(await context.newPage(), faults));
    await context.close();
  },
});

export { expect };

/** Open ground with one unit. */
export const field = (side, unit, rest) => ({ map: new Array(side).fill("1".repeat(side)), units: [unit], ...rest });
