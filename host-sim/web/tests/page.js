// The page, used as a player would use it, and held against the desktop program.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  button,
  choose,
  finish,
  inBrowser,
  PLAIN_HTTP,
  picture,
  play,
  solve,
  text,
} from "./browser.js";
import { BOARD, scratch, sharkmino } from "./inputs.js";
import { builtFiles } from "./server.js";

const { SHARKMINO } = process.env;

test("the page is under 200 KB compressed", (context) => {
  const files = [...builtFiles().values()].map((bytes) => gzipSync(bytes));
  const total = Buffer.concat(files).length;
  context.diagnostic(`${total} bytes`);
  assert(total < 200_000, `${total} bytes`);
});

for (const [board, script] of [
  ["lcd-1.3", "a a wait 500 hold right 700 a wait 200"],
  ["lcd-1.3", "down a a wait 500 press x down a wait 500"],
  ["lcd-1.14", "a a wait 500 down a wait 2000 left"],
  ["ssd1306", "a a wait 500 down a wait 2000 hold a 900"],
]) {
  inBrowser(`${board} gives the simulator's pixels for: ${script}`, async (open) => {
    const page = await open(`?seed=7&board=${board}`);
    await play(page, script);
    const png = join(scratch, "last.png");
    sharkmino(["sim", "--board", board, "--seed", "7", "--script", "-", "--png", png], script);
    const expected = await page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const { width, height } = image;
        const canvas = Object.assign(document.createElement("canvas"), { width, height });
        canvas.getContext("2d").drawImage(image, 0, 0);
        return canvas.toDataURL();
      },
      [...readFileSync(png)],
    );
    assert((await picture(page)) === expected, "the pictures differ");
  });
}

inBrowser("a link opens its game, and asks before it discards one", async (open) => {
  const page = await open("?game=S3-04217");
  await play(page, "wait 500 a wait 5000");
  const { score } = JSON.parse(sharkmino(["sim", "--game", "S3-04217", "--script", "-"], "a"));
  const played = `score ${score}, moves 1`;
  assert.equal(await text(page, "#status"), `shark: ${played}`);
  await open("?game=T2-04217", page);
  assert.equal(await text(page, "#status"), `question: ${played}, selected Keep my game`);
  await play(page, "wait 500 b");
  assert.equal(await text(page, "#status"), `shark: ${played}`);
  await open("?game=T2-04217", page);
  await choose(page, "Replace it");
  assert.equal(await text(page, "#status"), "tetromino: score 0, moves 0");
  await open("?game=<b>", page);
  assert.match(await text(page, "#notice"), /five digits/);
});

for (const [timezoneId, time] of [
  ["Pacific/Kiritimati", "2027-01-01T00:00:01+14:00"],
  ["Pacific/Pago_Pago", "2027-01-01T23:59:00-11:00"],
]) {
  inBrowser(
    `today's board on 1 January 2027 is S3-20819 in ${timezoneId}`,
    async (open, context) => {
      await context.clock.setSystemTime(new Date(time));
      const page = await open("?game=today");
      assert.match(await page.locator("#link").inputValue(), /\?game=S3-20819$/);
      await open("?game=T1-00001", page);
      await page.getByRole("link", { name: "Today's board" }).click();
      assert.match(await page.locator("#link").inputValue(), /\?game=S3-20819$/);
    },
    { timezoneId },
  );
}

inBrowser(
  "a finished game's link is copied, even over plain http",
  async (open) => {
    const page = await open();
    assert(await button(page, "Copy link").isDisabled());
    await open("?seed=7&game=S1-00001", page);
    await finish(page);
    await button(page, "Copy link").click();
    await page.locator("#text").press("ControlOrMeta+v");
    assert.equal(await page.locator("#text").inputValue(), `${PLAIN_HTTP}?game=S1-00001`);
  },
  { address: PLAIN_HTTP },
);

inBrowser("a file that has changed since it was chosen must be chosen again", async (open) => {
  const page = await open();
  const path = join(scratch, "mended.txt");
  writeFileSync(path, "2 2\n1 1\n1 x\n");
  utimesSync(path, 0, 1000);
  await page.locator("#file").setInputFiles(path);
  await page.locator("#answer", { hasText: "line 3" }).waitFor();
  writeFileSync(path, BOARD);
  await button(page, "Solve").click();
  await page.locator("#answer", { hasText: "choose it again" }).waitFor();
  await page.locator("#file").setInputFiles(path);
  await page.locator("#answer", { hasText: "answer: 64" }).waitFor();
});

inBrowser("the box answers as `solve` does, and shows text only as text", async (open) => {
  const page = await open();
  for (const input of [BOARD + BOARD, `Sample\n${BOARD}`, "2 2\n1 1\n1 <img src=x>\n", ""]) {
    const { stdout, stderr, status } = spawnSync(SHARKMINO, ["solve", "shark"], {
      input,
      encoding: "utf8",
    });
    assert.equal(
      await solve(page, "shark", input),
      (stderr + stdout.replace(/^(?=.)/gm, "answer: ")).replace("stdin: ", "").trim(),
    );
    assert.equal(await button(page, "Play").isVisible(), status === 0);
    assert.equal(await page.locator("#answer *").count(), 0);
  }
  await open("?game=S3-04217", page);
  await play(page, "wait 500 a wait 1500");
  await solve(page, "shark", BOARD);
  for (const [reply, score] of [
    ["Keep my game", /moves 1/],
    ["Replace it", /moves 0/],
  ]) {
    await button(page, "Play").click();
    await choose(page, reply);
    assert.match(await text(page, "#status"), score);
  }
  await button(page, "Watch").click();
  await play(page, "wait 30000");
  assert.equal(await text(page, "#status"), "shark watch: score 64, moves 4, finished");
});

inBrowser("the box takes 500x500, pasted or as a UTF-16 file", async (open) => {
  const page = await open();
  const grid = sharkmino(["gen", "tetromino", "5", "--size", "500"]);
  const answer = sharkmino(["solve", "tetromino"], grid).trim();
  await page.locator("#puzzle").selectOption("tetromino");
  const buffer = Buffer.from(`\ufeff${grid}`, "utf16le");
  await page.locator("#file").setInputFiles({ name: "grid.txt", mimeType: "text/plain", buffer });
  await button(page, "Watch").click();
  assert.equal(await text(page, "#status"), `heat map: score ${answer}, moves 0, finished`);
  assert.equal(await button(page, "Play").isVisible(), false);
  assert.equal(await solve(page, "tetromino", grid), `answer: ${answer}`);
});
