// Files in and out, and the refusal of bad ones.
import { expect, test } from "./fixtures.js";
import { base64Of, intGrid, layer, ldtk, level, tag, tileset, tmj, tmx } from "./map-files.js";

test.beforeEach(({ app }) => app.open());

test("text opens as spreadsheets save it, also when dropped", async ({ app, page }) => {
  await app.openFiles({ "export.txt": Buffer.from("\ufeffb\t1,5\r\n2\t3\r\n", "utf16le") });
  await expect(app.table).toHaveValue("  9 7.5\n  7 4.5");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["\ufeffb,2,\r\n1,1,\r\n"], "map.csv"));
    return transfer;
  });
  await app.canvas.dispatchEvent("drop", { dataTransfer });
  await expect(app.table).toHaveValue("9 7\n8 7");
});

test("a saved scene reads back the same, and saved text gives the same keys", async ({ app }) => {
  await app.example("Tanks and artillery");
  const [file, text] = [await app.saved("Save scene"), await app.saved("Save: The map as text")];
  await app.example("Blank map");
  await app.openFiles({ "scene.json": file });
  expect(await app.scene()).toEqual(JSON.parse(file));
  await app.example("Blank map");
  await app.paste(["```json", file, "```"].join("\n"));
  await expect.poll(() => app.scene()).toEqual(JSON.parse(file));
  await app.openFiles({ "map.txt": text });
  expect((await app.scene()).map).toEqual(JSON.parse(file).map);
});

test("the table is copied as JSON, and the picture saved with its legend", async ({ app }) => {
  await app.paste("b99\n199");
  await app.unfold("Save and export");
  expect(JSON.parse(await app.copied("Copy: Range as JSON"))).toEqual([
    [9, 0, null],
    [8, null, null],
  ]);
  const png = await app.saved("Save picture");
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  const heightOfMapAlone = 2 * 48 + 40;
  expect(png.readUInt32BE(20)).toBeGreaterThan(heightOfMapAlone + 3 * 30);
});

test("a bad file is refused by its cause, and the scene stays", async ({ app, faults }) => {
  const bomb = (compression) =>
    tmj({
      layers: [
        {
          type: "tilelayer",
          name: "big",
          encoding: "base64",
          compression,
          data: base64Of(new Uint32Array(2 ** 24), compression),
        },
      ],
    });
  const zstdLayer = (name, bytes) =>
    tmj({
      layers: [{ type: "tilelayer", name, encoding: "base64", compression: "zstd", data: bytes.toString("base64") }],
    });
  const nested = (depth) => (depth === 0 ? "" : tag("group", {}, nested(depth - 1)));
  const scene = (rest) => JSON.stringify({ version: 1, map: ["11"], units: [{ x: 0, y: 0, mp: 1 }], ...rest });
  const manyIds = Array.from({ length: 65 * 64 }, (_, index) => index + 1);
  const refusals = [
    ['The "staggered" layout', tmx({ orientation: "staggered" }, layer("a", [1, 1, 1, 1, 1, 1]))],
    ...["zlib", "gzip", "zstd"].map((compression) => ['Layer "big" inflates', bomb(compression)]),
    [
      'layer "twice" is damaged',
      zstdLayer("twice", Buffer.concat(new Array(2).fill(Buffer.from(base64Of([1, 1, 1], "zstd"), "base64")))),
    ],
    [
      'Layer "crumbs" inflates',
      zstdLayer("crumbs", Buffer.from(`28b52ffd0078${"000000".repeat(100_000)}010000`, "hex")),
    ],
    ['layer "short" is damaged', tmx({}, layer("short", [1, 1]))],
    ["at most 2048 tiles", tmx({ width: 2049 }, layer("a", [1]))],
    ["at most 2048 tiles", ldtk({ levels: [level("A", [intGrid("A", 2049, new Array(2049).fill(0))])] })],
    ["at most 4096 terrains", tmx({ width: 65, height: 64 }, layer("a", manyIds))],
    ['cost = "slow"', tmx({}, tileset({ firstgid: 1 }, { 0: { cost: "slow" } }), layer("a", [1, 1, 1, 1, 1, 1]))],
    ["nested more than 64", tmx({}, nested(64))],
    ["nested more than 64", `{"version": 1, "map": ${"[".repeat(64)}${"]".repeat(64)}}`],
    ["XML cannot be read", tmx({}).slice(0, -5)],
    ["not valid JSON", scene().slice(0, -3)],
    ['units[0].class is "ghost"', scene({ units: [{ x: 0, y: 0, mp: 1, class: "ghost" }] })],
    ["rules.flying is not a known field", scene({ rules: { flying: true } })],
    ["needs a newer TileReach", scene({ version: 2 })],
    ["not UTF-8", Buffer.from([0xb2, 0xdd, 0xc9, 0xbd, 10, 0xc9, 0xbd, 0xb2, 0xdd])],
    ["Line 2", "111\n11\n111"],
    ["larger than 32 MB", Buffer.alloc(32 * 2 ** 20 + 1, "1")],
  ];
  const before = await app.text.inputValue();
  for (const [index, [cause, file]] of refusals.entries()) {
    await app.openFiles({ [`bad-${index}`]: file });
    await expect(app.alert).toContainText(`bad-${index}`);
    await expect(app.alert).toContainText(cause);
  }
  await expect(app.text).toHaveValue(before);
  await expect(app.button("Undo")).toBeDisabled();
  // Chromium styles its own report of bad XML, which the policy refuses.
  expect(faults.splice(0).filter((fault) => !fault.includes("inline style"))).toEqual([]);
});

test("a file of exactly 32 MB opens, and shows progress", async ({ app, page }) => {
  await page.evaluate(() =>
    new MutationObserver(() => {
      window.sawProgress ||= document.querySelector(".opening progress") !== null;
    }).observe(document.body, { childList: true, subtree: true }),
  );
  await app.openFiles({ "padded.txt": "b2\n11".padEnd(32 * 2 ** 20) });
  await expect(app.table).toHaveValue("9 7\n8 7");
  expect(await page.evaluate(() => window.sawProgress)).toBe(true);
});
