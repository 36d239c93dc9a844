// Saving a plan as a GIF, and as a picture.
import { expect, test } from "./fixtures.js";
import { longPlan } from "./long-plan.js";

const along = (y, ...xs) => xs.map((x) => ({ x, y }));
const scene = {
  map: new Array(4).fill("1".repeat(10)),
  units: [
    { x: 0, y: 0, mp: 4, vision: 2 },
    { x: 9, y: 2, mp: 4, team: 1 },
  ],
  plan: [
    { do: "move", unit: 0, path: along(0, 0, 1, 2), note: "A note of eight words takes time to read." },
    { do: "endTurn" },
    { do: "move", unit: 1, path: along(2, 9, 8) },
    { do: "defeat", unit: 0 },
    { do: "arrive", unit: { x: 5, y: 3, mp: 1, vision: 1 }, tag: "new" },
  ],
  view: { step: 1 },
};

/** Runs in the page. With `tiles`, it says of each frame on which of them a blue or a red token stands. */
async function decode([base64, tiles]) {
  const decoder = new ImageDecoder({
    data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
    type: "image/gif",
  });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  const frames = [];
  for (let frameIndex = 0; frameIndex < (tiles ? frameCount : 1); frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
    context.drawImage(image, 0, 0);
    const side = (image.displayWidth - 32) / (tiles?.width ?? 1);
    const units = [];
    for (let index = 0; tiles && index < tiles.width * tiles.height; index++) {
      const [x, y] = [index % tiles.width, Math.floor(index / tiles.width)];
      // Inside a token, and clear of its figure, of an arrow and of a number's disc.
      const teamAt = (dx) => {
        const [red, green, blue] = context.getImageData(16 + (x + 0.5 + dx) * side, 16 + (y + 0.36) * side, 1, 1).data;
        return green > 120 ? "" : blue > 170 ? "blue" : red > 170 ? "red" : "";
      };
      if (teamAt(-0.3) && teamAt(-0.3) === teamAt(0.29)) units.push(`${teamAt(0.29)} ${x},${y}`);
    }
    frames.push({ units: units.join("; "), milliseconds: image.duration / 1000, width: image.displayWidth });
    image.close();
  }
  return { frames, frameCount, loops: repetitionCount === Number.POSITIVE_INFINITY };
}

const decoded = (app, gif, tiles) => app.page.evaluate(decode, [gif.toString("base64"), tiles]);
const tiles = { width: 10, height: 4 };

test("the GIF has each step's frame, with the units where they then stand", async ({ app }) => {
  await app.open(scene);
  const before = await app.picture();
  const { frames, loops } = await decoded(app, await app.saved("Save as GIF"), tiles);
  expect(loops).toBe(true);
  expect(frames.map(({ units }) => units)).toEqual([
    "blue 0,0; red 9,2",
    "red 9,2",
    "blue 1,0; red 9,2",
    "red 9,2",
    "blue 2,0; red 9,2",
    "blue 2,0; red 9,2",
    "blue 2,0",
    "blue 2,0; red 8,2",
    "red 8,2",
    "red 8,2; blue 5,3",
  ]);
  expect(frames[4].milliseconds).toBeGreaterThan(frames[7].milliseconds + 2000);
  expect(await app.picture()).toBe(before);
  await expect(app.button("Undo")).toBeDisabled();
});

test("the GIF is the same whatever is selected or on show, and wherever an enemy walks in fog", async ({
  app,
  friend,
}) => {
  await app.open({ ...scene, view: { step: 1, fog: 0 } });
  const plan = scene.plan.with(2, { do: "move", unit: 1, path: along(2, 9, 8, 7), note: "Secret" });
  await friend.open({ ...scene, plan, view: { fog: 0, show: "danger", target: { x: 1, y: 1 } } });
  const gif = await app.saved("Save as GIF");
  expect(gif.equals(await friend.saved("Save as GIF"))).toBe(true);
  expect((await decoded(app, gif, tiles)).frames.at(-1).units).toBe("blue 5,3");
});

test("Cancel saves nothing, and 500 steps make a file that a forum takes, even if edited meanwhile", async ({
  app,
  page,
}) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await app.open(longPlan(500));
  await app.tab("Export");
  const progress = page.getByRole("progressbar", { name: "Making the GIF" });
  await app.press("Save as GIF");
  await expect.poll(() => progress.evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await app.press("Cancel");
  await expect(progress).toBeHidden();
  await expect(app.button("Save as GIF")).toBeFocused();
  expect(downloads).toEqual([]);

  const saving = app.saved("Save as GIF");
  await progress.waitFor();
  await app.mp.fill("1");
  const gif = await saving;
  expect(downloads).toHaveLength(1);
  expect(gif.length).toBeLessThan(3e6);
  const { frames, frameCount } = await decoded(app, gif);
  expect(frameCount).toBe(501);
  expect(frames[0].width).toBeLessThanOrEqual(800);
});

test("a picture grows by its title, its steps, and a note too long for its bubble", async ({ app }) => {
  const heights = [];
  const note = (text) => ({ notes: [{ x: 4, y: 1, text }] });
  const more = [{ view: {} }, note("Short"), { title: "Plan" }, { view: { step: 3 } }, note("Long. ".repeat(80))];
  for (const index of more.keys()) {
    await app.page.goto("about:blank");
    await app.open(Object.assign({ ...scene }, ...more.slice(0, index + 1)));
    heights.push((await app.saved("Save picture")).readUInt32BE(20));
  }
  expect(heights.slice(1).map((height, index) => Math.sign(height - heights[index]))).toEqual([0, 1, 1, 1]);
});
