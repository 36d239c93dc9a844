// Languages, themes, the keyboard, and a phone's layout.
import { phone } from "./app.js";
import { expect, field, test } from "./fixtures.js";

const languages = [
  ["zh-CN", "zh-Hans", "移动力", "这一行有 2 格"],
  ["zh-TW", "zh-Hant", "移動力", "這一行有 2 格"],
  ["zh-HK", "zh-Hant", "移動力", "這一行有 2 格"],
  ["fr-FR", "en", "Movement points", "This row is 2 wide"],
];
for (const [locale, language, label, error] of languages) {
  test.describe(locale, () => {
    test.use({ locale });
    test(`the page and its errors are in ${language}`, async ({ app }) => {
      await app.open();
      await expect(app.page.locator("html")).toHaveAttribute("lang", language);
      await expect(app.field(label)).toHaveValue("9");
      await app.text.fill("111\n11\n111");
      await expect(app.alert).toContainText(error);
    });

    test("the hints for Attack and Danger name a tab that is there", async ({ app, page }) => {
      await app.open(field(3, { x: 1, y: 1, mp: 1 }));
      const tab = await page.locator("#units-tab").textContent();
      for (const view of [1, 2]) {
        await page.locator(".views button").nth(view).click();
        await expect(app.legend.locator(".entries")).toContainText(new RegExp(`under ${tab}|[“「]${tab}[”」]`));
      }
    });
  });
}

test("a change of language reaches the notices on show, and is remembered with the theme", async ({ app }) => {
  await app.open();
  await app.paste("010\n000");
  await app.menu("Theme").selectOption("Dark");
  await app.menu("Language").selectOption("繁體中文");
  await expect(app.guesses).toContainText("牆");
  await app.page.reload();
  await expect(app.button("移動範圍")).toBeVisible();
  await expect(app.page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("the keyboard moves a cursor that is read out, pins a path, and moves and paints", async ({ app }) => {
  await app.open();
  const type = async (...keys) => {
    for (const key of keys) await app.page.keyboard.press(key);
  };
  const plain = await app.picture();
  await app.button("Share link").focus();
  await type("Tab", "ArrowRight", "ArrowRight");
  await expect(app.status).toHaveText("(17, 15) Forest · 2 steps · costs 3 · 6 MP left");
  expect(await app.picture()).not.toBe(plain);
  await type("Enter", "ArrowLeft", "ArrowLeft", "Enter", "Shift+ArrowDown", "Enter");
  await app.button("Paint River").press("Enter");
  await app.canvas.focus();
  await type("ArrowLeft", "Space");
  const scene = await app.scene();
  expect(scene).toMatchObject({ units: [{ x: 15, y: 20 }], view: { target: { x: 17, y: 15 } } });
  expect(scene.map[20][14]).toBe("9");
});

for (const [size, options] of Object.entries({ desktop: {}, phone })) {
  for (const colorScheme of ["light", "dark"]) {
    test.describe(`${size}, ${colorScheme}`, () => {
      test.use({ ...options, colorScheme });
      test("axe finds no violation", async ({ app }) => {
        const expectClean = async () => expect(await app.violations()).toEqual([]);
        await app.open();
        await expectClean();
        await app.example("Roads of empire");
        for (const title of ["MP table", "Units and", "Rules and", "How it"]) {
          await app.unfold(title);
          await expectClean();
        }
        await app.tab("Map");
        await app.press("Paint Forest", "Price several", "Share link");
        await expectClean();
        await app.paste("0 1\n1 0");
        await app.unfold("Check my table");
        await expectClean();
        await app.tab("Map");
        await app.text.fill("11\n1\n11");
        await expectClean();
        await app.press("Examples");
        await expectClean();
      });
    });
  }
}

for (const locale of ["en-GB", "zh-CN", "zh-TW"]) {
  test.describe(`a phone in ${locale}`, () => {
    test.use({ ...phone, locale });
    test("the map fills the screen, the commands are low on it, and nothing is clipped", async ({ app, page }) => {
      await app.open();
      expect((await app.canvas.boundingBox()).height).toBeGreaterThan(844 * 0.75);
      expect((await page.locator(".primary").boundingBox()).y).toBeGreaterThan(844 * 0.8);
      const clipped = (elements) =>
        elements
          .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.getBoundingClientRect().right > innerWidth)
          .map((one) => one.textContent);
      const parts = page.locator("button:visible, .button, .sheet, .card:visible");
      expect(await parts.evaluateAll(clipped)).toEqual([]);
      await page.locator(".mode").getByRole("switch").check();
      await expect(page.locator(".moves button").last()).toBeInViewport({ ratio: 1 });
      expect(await parts.evaluateAll(clipped)).toEqual([]);
      for (const tab of await page.getByRole("tab").all()) {
        await tab.click();
        expect(await parts.evaluateAll(clipped)).toEqual([]);
      }
    });
  });
}
