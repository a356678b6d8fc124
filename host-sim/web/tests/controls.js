// The page's layout, and its keyboard, mouse and touch.

import assert from "node:assert/strict";
import { button, choose, inBrowser, PHONE, picture, play, startBoard, text } from "./browser.js";

const displayBox = (page) => page.locator("canvas").boundingBox();

/** Checks that the display and the keys are in the window, apart, and that pixels are whole. */
async function assertFits(page, leastKeySide) {
  const { width, height } = page.viewportSize();
  const boxes = await page
    .locator("canvas, #pad button:visible")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  const [display, ...keys] = boxes;
  const where = `in ${width}x${height}`;
  for (const box of boxes) {
    assert(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, where);
  }
  for (const key of keys) {
    assert(key.width >= leastKeySide, where);
    assert(
      key.top >= display.bottom || key.right <= display.left || key.left >= display.right,
      where,
    );
  }
  const scale = await page
    .locator("canvas")
    .evaluate((it, shown) => (shown * devicePixelRatio) / it.width, display.width);
  assert(Math.abs(scale - Math.round(scale)) < 0.001, `the scale is ${scale} ${where}`);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  return display.width;
}

/** The page fits its display on the resize event, which comes after the size has changed. */
async function resize(page, width, height) {
  await page.evaluate(() => {
    window.resized = new Promise((resolve) => addEventListener("resize", () => resolve()));
  });
  await page.setViewportSize({ width, height });
  await page.evaluate(() => window.resized);
}

inBrowser(
  "in a laptop's window the game is the largest thing",
  async (open) => {
    const page = await open();
    assert((await assertFits(page, 24)) >= 450);
    assert(await page.locator("#touch").isHidden());
  },
  { viewport: { width: 1366, height: 680 } },
);

inBrowser(
  "phones show the display and every key, and nothing jumps as the address bar hides",
  async (open) => {
    const page = await open();
    assert(await page.locator("#touch").isVisible());
    for (const board of ["ssd1306", "lcd-1.14", "lcd-1.3"]) {
      for (const [width, height] of [
        [320, 454],
        [780, 280],
        [454, 320],
        [568, 260],
        [375, 500],
      ]) {
        await page.setViewportSize({ width, height });
        await open(`?board=${board}`, page);
        assert((await assertFits(page, 36)) >= 192);
      }
    }
    const before = await displayBox(page);
    await resize(page, 375, 600);
    assert.deepEqual(await displayBox(page), before);
    await resize(page, 600, 375);
    await resize(page, 375, 553);
    assert.equal(await assertFits(page, 36), 360);
  },
  { ...PHONE, deviceScaleFactor: 2 },
);

inBrowser("the mouse plays, and the buttons work from the keyboard too", async (open) => {
  const page = await open();
  await startBoard(page);
  const { width, height } = await displayBox(page);
  await page.locator("canvas").click({ position: { x: width * 0.4, y: height * 0.4 } });
  await play(page, "wait 3000");
  assert.equal(await text(page, "#status[role=status]"), "shark: score 16, moves 1");
  await button(page, "B").press("Enter");
  await play(page, "wait 3000");
  assert.equal(await text(page, "#status"), "shark: score 0, moves 0");
});

for (const key of ["Enter", "Space"]) {
  inBrowser(`${key} holds a focused button, and does not repeat on it`, async (open) => {
    const page = await open("?board=ssd1306&game=T2-04217");
    await play(page, "wait 500");
    const before = await picture(page);
    await button(page, "A").focus();
    for (let repeats = 0; repeats < 8; repeats++) {
      await page.keyboard.down(key);
      await play(page, "wait 150");
    }
    await page.keyboard.up(key);
    await play(page, "wait 500");
    assert.match(await text(page, "#status"), /moves 0/);
    assert((await picture(page)) !== before, "the long press did nothing");
  });
}

inBrowser("the legend does not offer Tab, which moves through the page", async (open) => {
  const page = await open();
  assert.equal(await page.locator("#legend dt:text-is('X') + dd").textContent(), "X");
});

inBrowser("an id is typed, and the shortcuts stand for keys", async (open) => {
  const page = await open();
  await choose(page, "Enter a game id");
  await page.keyboard.type("t2-04217\n");
  const other = await open("?game=T2-04217");
  await play(other, "wait 500");
  assert((await picture(page)) === (await picture(other)), "the games differ");
  for (const each of [page, other]) await each.locator("canvas").hover();
  await page.locator("canvas").click({ button: "right" });
  await page.locator("canvas").dispatchEvent("wheel", { deltaY: 100 });
  await play(other, "x b");
  assert((await picture(page)) === (await picture(other)), "the pieces differ");

  await startBoard(page);
  await play(page, "a wait 3000");
  await page.keyboard.press("Control+z");
  await play(page, "wait 3000");
  assert.equal(await text(page, "#status"), "shark: score 0, moves 0");
});

/** Puts a finger down, moves it and lifts it. Points are fractions of the display. */
async function touch(page, ...points) {
  const box = await displayBox(page);
  const session = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of points.entries()) {
    await session.send("Input.dispatchTouchEvent", {
      type: index === 0 ? "touchStart" : "touchMove",
      touchPoints: [{ x: box.x + x * box.width, y: box.y + y * box.height }],
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await play(page, "wait 2000");
}

inBrowser(
  "in Shark a drag previews, and a tap takes even if it wobbles",
  async (open) => {
    const page = await open();
    await startBoard(page);
    const before = await picture(page);
    await touch(page, [0.4, 0.7], [0.5, 0.5], [0.6, 0.3]);
    assert((await picture(page)) !== before, "nothing is previewed");
    assert.equal(await text(page, "#status"), "shark: score 0, moves 0");
    await touch(page, [0.6, 0.7], [0.61, 0.71]);
    await button(page, "A").tap();
    await play(page, "wait 3000");
    assert.equal(await text(page, "#status"), "shark: score 32, moves 2");
  },
  PHONE,
);
