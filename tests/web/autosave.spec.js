// Work that is kept in the browser.
import { expect, field, test } from "./fixtures.js";

async function expectDrafts(app, ...abouts) {
  await expect(async () => {
    await app.press("Examples");
    try {
      await expect(app.page.locator("dialog .row .item")).toContainText(abouts, { timeout: 1000 });
    } finally {
      await app.page.keyboard.press("Escape");
    }
  }).toPass();
}

test("work survives a reload and a closed tab", async ({ app, newTab }) => {
  await app.open();
  await app.paste("b29\n113");
  await expectDrafts(app, "3 × 2");
  await app.page.reload();
  await expect(app.table).toHaveValue("9 7 -\n8 7 4");
  await app.page.close();
  const later = await (await newTab()).open();
  await expect(later.table).toHaveValue("9 7 -\n8 7 4");
});

test("neither an example nor a link destroys work", async ({ app, newTab }) => {
  await app.open();
  await app.paste("b29\n113");
  await app.example("River crossing");
  await expectDrafts(app, "3 × 2");
  const linked = await (await newTab()).open(field(5, { x: 2, y: 2, mp: 1 }));
  await linked.mp.fill("2");
  await expectDrafts(linked, "5 × 5", "3 × 2");
  await linked.example("3 × 2");
  await expect(linked.table).toHaveValue("9 7 -\n8 7 4");
});

test("a like map pasted over work is saved beside it", async ({ app }) => {
  await app.open();
  await app.paste("b1111\n11111");
  await app.paste("b1111\n11112");
  await expectDrafts(app, "5 × 2", "5 × 2");
});

test("two tabs do not overwrite each other", async ({ app, newTab }) => {
  await app.open();
  await app.paste("b11");
  await expectDrafts(app, "3 × 1");
  const other = await (await newTab()).open();
  await other.mp.fill("5");
  await app.mp.fill("7");
  await expectDrafts(other, "3 × 1", "3 × 1");
  for (const [tab, mp] of [
    [app, "7"],
    [other, "5"],
  ]) {
    await expect(async () => {
      await tab.page.reload();
      await expect(tab.mp).toHaveValue(mp, { timeout: 2000 });
    }).toPass({ timeout: 20_000 });
  }
});

const faults = {
  blocked() {
    const refuse = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    IDBFactory.prototype.open = refuse;
    Object.defineProperty(window, "localStorage", { get: refuse });
  },
  full() {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
};
for (const [name, fault] of Object.entries(faults)) {
  test(`with storage ${name} the page works and says so`, async ({ app }) => {
    await app.page.addInitScript(`({ ${fault} }).${name}()`);
    await app.open();
    await app.mp.fill("1");
    await expect(app.count).toHaveText("5 tiles in reach");
    await expect(app.toast).toContainText("your work is not being kept");
  });
}
