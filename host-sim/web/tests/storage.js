// What the tests of saves and of tabs share.

import { readFileSync } from "node:fs";
import { button, choose, play, text } from "./browser.js";

export const rows = (page) => page.locator("#set-aside li");

/** Loads the page again, and puts entries into the storage just before it starts. */
export async function reopenWith(open, page, entries) {
  await page.addInitScript((entries) => {
    if (!sessionStorage.isFilled) Object.assign(localStorage, entries);
    sessionStorage.isFilled = true;
  }, entries);
  return open("", page);
}

/** Waits until `to` has had the events for all that `from` has written. */
export async function settle(from, to) {
  await to.evaluate(() => {
    window.heard = new Promise((resolve) => {
      addEventListener("storage", ({ key }) => key === "ping" && resolve());
    });
  });
  await from.evaluate(() => localStorage.setItem("ping", Math.random()));
  await to.evaluate(() => window.heard);
}

export async function download(page, from = button(page, "Download the save")) {
  const [file] = await Promise.all([page.waitForEvent("download"), from.click()]);
  return file.path();
}

export async function load(page, save) {
  const buffer = Buffer.from(save, "latin1");
  await page.locator("#notice-text").evaluate((notice) => notice.replaceChildren());
  await page.getByLabel("Load a save").setInputFiles({ name: "a.bin", mimeType: "a/b", buffer });
  await page.locator("#notice").waitFor();
  return text(page, "#notice-text");
}

/** The stars in the page's save, which the page tells when that is loaded again. */
export async function stars(page) {
  const save = readFileSync(await download(page), "latin1");
  return Number((await load(page, save)).match(/(\d+) star/)[1]);
}

/** Clears the saves, from a game. */
export async function clearSaves(page) {
  await page.locator("canvas").focus();
  await play(page, "wait 500 y");
  for (const label of ["Main menu", "Device", "Clear saves", "Clear them"])
    await choose(page, label);
}
