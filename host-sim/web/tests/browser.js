// Headless Chromium with the built page in it. `cargo xtask test` sets the variables.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { BOARD } from "./inputs.js";

const { PAGE_ADDRESS, CHROMIUM, PATH } = process.env;

/** The same server under another name, where a browser gives a page no secure context. */
export const PLAIN_HTTP = PAGE_ADDRESS.replace("localhost", "sharkmino.test");

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

const KEYS = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  press: " ",
};

const names = ["chromium", "chromium-browser", "google-chrome"];
const candidates = PATH.split(delimiter).flatMap((folder) => names.map((it) => join(folder, it)));
const executablePath = CHROMIUM ?? candidates.find(existsSync);
assert(executablePath, "install Chromium (`apt install chromium`), or set CHROMIUM to its path");
const browser = await chromium.launch({
  executablePath,
  args: ["--host-resolver-rules=MAP sharkmino.test 127.0.0.1"],
});
after(() => browser.close());

/** Runs `body` in a new profile whose clock stands still. An error or a stray request fails it. */
export function inBrowser(name, body, { address = PAGE_ADDRESS, expected, ...options } = {}) {
  test(name, async () => {
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    context.setDefaultTimeout(60_000);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error()));
    context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on("request", (it) => it.url().startsWith(address) || faults.push(it.url()));
    await context.clock.install({ time: 0 });
    await context.clock.pauseAt(86_400_000);
    const open = async (query = "", page = null) => {
      page ??= await context.newPage();
      await page.goto(address + query);
      await page.locator("#status", { hasText: "score" }).waitFor();
      return page;
    };
    await body(open, context).finally(() => context.close());
    assert.deepEqual(
      faults.filter((fault) => !expected?.test(fault)),
      [],
    );
  });
}

export const text = (page, id) => page.locator(id).textContent();
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const picture = (page) => page.evaluate(() => document.querySelector("canvas").toDataURL());
export const focused = (page) => page.evaluate(() => document.activeElement.id);

export async function solve(page, puzzle, input) {
  await page.locator("#puzzle").selectOption(puzzle);
  await page.locator("#text").fill(input);
  await button(page, "Solve").click();
  return text(page, "#answer");
}

export async function startBoard(page) {
  await solve(page, "shark", BOARD);
  await button(page, "Play").click();
  await play(page, "wait 500");
}

/** Moves down a menu to the row with this label, and chooses it. */
export async function choose(page, label) {
  await play(page, "wait 500");
  for (let row = 0; !(await text(page, "#status")).endsWith(`selected ${label}`); row++) {
    assert(row < 10, `no row is ${label}: ${await text(page, "#status")}`);
    await play(page, "down wait 200");
  }
  await play(page, "a wait 500");
}

/** Takes hinted Shark groups until the game is over. */
export async function finish(page) {
  for (let moves = 0; !(await text(page, "#status")).includes("finished"); moves++) {
    assert(moves < 40, "the game does not end");
    await play(page, "wait 300 x wait 500 a wait 1000");
  }
}

/** Plays a simulator script on the keyboard, with the simulator's timing. */
export async function play(page, script) {
  const words = script.split(" ");
  while (words.length > 0) {
    const word = words.shift();
    if (word === "wait") {
      await page.clock.runFor(Number(words.shift()));
      continue;
    }
    const [name, time] = word === "hold" ? words.splice(0, 2) : [word, 50];
    await page.keyboard.down(KEYS[name] ?? name);
    await page.clock.runFor(Number(time));
    await page.keyboard.up(KEYS[name] ?? name);
    await page.clock.runFor(50);
  }
}
