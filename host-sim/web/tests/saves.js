// One tab's save: keeping it, loading another, and storage that fails.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  button,
  choose,
  focused,
  inBrowser,
  PHONE,
  picture,
  play,
  startBoard,
  text,
} from "./browser.js";
import { fixture, scratch, simulate } from "./inputs.js";
import { clearSaves, download, load, reopenWith, rows, settle, stars } from "./storage.js";

/** Six stars, and Shark's level 2 with no move played. */
const LEVELS = fixture("save-v2-level");
const DAMAGED = "SMNO\x01\xff?";

inBrowser("the game survives a reload and a change of board", async (open, context) => {
  await context.addInitScript(() => {
    const persist = async () => (window.wasAskedToPersist = true);
    Object.defineProperty(navigator, "storage", { value: { persist } });
  });
  const page = await open();
  await startBoard(page);
  await play(page, "a wait 100");
  assert(await page.evaluate(() => window.wasAskedToPersist));
  await open("", page);
  assert.equal(await text(page, "#status"), "shark: score 16, moves 1");
  await play(page, "left wait 500");
  const before = await picture(page);
  await open("", page);
  await play(page, "wait 500");
  assert((await picture(page)) === before, "the pictures differ");
  await page.getByLabel("Board").selectOption("ssd1306");
  assert.equal(await text(page, "#status"), "shark: score 16, moves 1");
  assert.equal(await page.locator("#pad").getByRole("button").count(), 5);
  assert.match(page.url(), /board=ssd1306/);
  assert((await page.evaluate(() => localStorage.length)) <= 2, "old records are left");
});

inBrowser("a hint is stored after a pause, in case the browser is killed", async (open) => {
  const page = await open("?game=S3-04217");
  await play(page, "x wait 4000");
  // The byte after the game's kind, in docs/save-format.md.
  const aids = () => Object.values(localStorage).map((save) => save.charCodeAt(10));
  assert((await page.evaluate(aids)).includes(1), "no stored game is hinted");
});

for (const name of ["v1-shark", "v1-shark-loaded", "v1-tetromino-loaded", "v2-level"]) {
  inBrowser(`a ${name} save opens whole, as it does on the desktop`, async (open) => {
    const save = fixture(`save-${name}`);
    const path = join(scratch, name);
    writeFileSync(path, save, "latin1");
    const { screen, score, moves } = simulate(path);
    const page = await reopenWith(open, await open(), { "sharkmino-save": save });
    assert((await text(page, "#status")).startsWith(`${screen}: score ${score}, moves ${moves}`));
    assert.equal(await text(page, "#notice-text"), "");

    // Merging the page's save into an empty one gives what merging the fixture does.
    const merged = [path, await download(page)].map((from, index) => {
      simulate(`${path}-${index}`, "shark", "--level", "1", "--import", from);
      return readFileSync(`${path}-${index}`);
    });
    assert.deepEqual(merged[0], merged[1]);
  });
}

inBrowser("saves that the released page set aside are listed and usable", async (open) => {
  const page = await reopenWith(open, await open(), {
    "sharkmino-save": LEVELS,
    "sharkmino-set-aside-1700000000000": fixture("save-v1-shark"),
    "sharkmino-set-aside-1700000000001": DAMAGED,
  });
  assert.match(await rows(page).first().textContent(), /2023.*0 stars; S3-04217 \(1 move\)/);
  assert.match(await rows(page).last().textContent(), /damaged/);
  assert.equal(await button(page, "Restore").count(), 1);

  await play(page, "wait 500 a");
  await button(page, "Restore").focus();
  await play(page, "wait 5000");
  await page.keyboard.press("Enter");
  assert.equal(await focused(page), "display");
  await choose(page, "Keep my game");
  assert.equal(await rows(page).count(), 2);
  await button(page, "Restore").click();
  await choose(page, "Replace it");
  await open("", page);
  assert.match(await page.locator("#link").inputValue(), /S3-04217/);
  assert((await stars(page)) >= 6);

  page.once("dialog", (question) => question.accept());
  await button(page, "Delete").press("Enter");
  assert.equal(await rows(page).count(), 0);
  assert.equal(await focused(page), "set-aside");
});

for (const [save, cause] of [
  [DAMAGED, /damaged/],
  ["SMNO\x7f later", /from a newer/],
]) {
  inBrowser(`a save that is ${cause.source} is set aside whole`, async (open) => {
    const page = await reopenWith(open, await open(), { "sharkmino-save": save });
    assert.match(await text(page, "#notice"), cause);
    await open("", page);
    assert.equal(await text(page, "#notice-text"), "");
    assert.equal(readFileSync(await download(page, button(page, "Download")), "latin1"), save);
  });
}

inBrowser(
  "a downloaded save loads again, and a file that is no save changes nothing",
  async (open) => {
    const page = await open();
    await startBoard(page);
    await play(page, "a wait 3000");
    assert.match(await load(page, LEVELS), /6 stars/);
    await choose(page, "Keep my game");
    const save = readFileSync(await download(page), "latin1");

    await page.evaluate(() => localStorage.clear());
    await open("", page);
    await load(page, save);
    await choose(page, "Play it");
    for (const other of ["", "<b>", DAMAGED, save + "x".repeat(100_000)]) {
      assert.match(await load(page, other), /^Nothing was loaded/);
    }
    await open("", page);
    assert.equal(await text(page, "#status"), "shark: score 16, moves 1");
    assert.equal(await stars(page), 6);
  },
);

inBrowser("Clear saves clears what was set aside too", async (open) => {
  const entries = { "sharkmino-save": LEVELS, "sharkmino-set-aside-1": LEVELS, other: "kept" };
  const page = await reopenWith(open, await open(), entries);
  await clearSaves(page);
  assert.equal(await rows(page).count(), 0);
  await open("", page);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).sort()), [
    "other",
    "sharkmino.prefix",
  ]);
});

function blockStorage() {
  const get = () => {
    throw new DOMException("denied", "SecurityError");
  };
  Object.defineProperty(window, "localStorage", { get });
}

function fillStorage() {
  for (let size = 1 << 23; size > 0; size >>= 1) {
    try {
      localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
    } catch {}
  }
}

inBrowser(
  "blocked storage is reported once, in view, and the save can be downloaded",
  async (open, context) => {
    await context.addInitScript(blockStorage);
    const page = await open();
    await button(page, "Download the save").scrollIntoViewIfNeeded();
    assert.match(await text(page, "#notice"), /storage is blocked/);
    assert.equal((await page.locator("#notice").boundingBox()).y, 0);
    await button(page, "Dismiss").click();
    await startBoard(page);
    await play(page, "a wait 5000");
    await page.getByLabel("Board").selectOption("lcd-1.14");
    assert(await page.locator("#notice").isHidden());
    assert.match(await text(page, "#storage"), /storage is blocked/);
    assert.equal(simulate(await download(page)).score, 16);
  },
  PHONE,
);

inBrowser("full storage keeps the last save, and is reported until there is room", async (open) => {
  const page = await open();
  await startBoard(page);
  await play(page, "a wait 5000");
  await page.evaluate(fillStorage);
  await play(page, "a wait 5000");
  assert.match(await text(page, "#notice"), /storage is full/);
  assert.equal(simulate(await download(page)).score, 32);

  const other = await open();
  assert.equal(await text(other, "#status"), "shark: score 16, moves 1");
  await other.evaluate(() => localStorage.removeItem("filler"));
  await page.locator("#notice").waitFor({ state: "hidden" });
  await settle(page, other);
  await play(other, "wait 1000");
  assert.equal(await text(other, "#status"), "shark: score 32, moves 2");
  assert.equal(await text(page, "#storage"), "Your game is saved in this browser.");
});
