// Two tabs over plain http, each acting before it can see what the other has stored.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { button, choose, finish, inBrowser, PLAIN_HTTP, play, text } from "./browser.js";
import { fixture, scratch, simulate } from "./inputs.js";
import { clearSaves, download, load, reopenWith, rows, settle, stars } from "./storage.js";

/** From now until `deliver`, the tab's writes are seen by that tab alone. */
function holdWrites() {
  const real = localStorage;
  const writes = [];
  const apply = (storage) => {
    for (const [key, value] of writes) {
      if (value === undefined) delete storage[key];
      else storage[key] = value;
    }
    return storage;
  };
  const calls = {
    getItem: (key) => apply({ ...real })[key] ?? null,
    setItem: (key, value) => writes.push([key, value]),
    removeItem: (key) => writes.push([key]),
  };
  const use = (get) => Object.defineProperty(window, "localStorage", { get, configurable: true });
  use(() => Object.setPrototypeOf(apply({ ...real }), calls));
  window.deliver = () => {
    use(() => real);
    apply(real);
  };
}

function levelOne() {
  const path = join(scratch, "level-one");
  simulate(path, "shark", "--level", "1");
  return readFileSync(path, "latin1");
}

const leave = (page) => page.evaluate(() => dispatchEvent(new Event("blur")));

async function hover(page) {
  for (const x of [150, 250, 350]) await page.locator("canvas").hover({ position: { x, y: x } });
  await play(page, "left up wait 3000");
}

/** Runs `race` with both tabs' writes held back, delivers those in each order, and runs `check`. */
function inEitherOrder(name, { start, race, check }) {
  for (const firstIndex of [0, 1]) {
    const body = async (open) => {
      const tabs = [await start(open), await open()];
      assert.equal(await tabs[0].evaluate(() => isSecureContext), false);
      await play(tabs[0], "wait 3000");
      for (const tab of tabs) await tab.evaluate(holdWrites);
      await race(...tabs);
      for (const tab of tabs) await leave(tab);
      const first = tabs[firstIndex];
      const second = tabs[1 - firstIndex];
      for (const [from, to] of [
        [first, second],
        [second, first],
      ]) {
        await from.evaluate(() => window.deliver());
        await settle(from, to);
      }
      await settle(first, second);
      await play(first, "wait 3000");
      for (const tab of [...tabs, await open()]) await check(tab);
    };
    inBrowser(`${name} (tab ${firstIndex + 1} lands first)`, body, { address: PLAIN_HTTP });
  }
}

async function assertNothingSetAside(tab) {
  assert.equal(await rows(tab).count(), 0);
  assert.equal(await text(tab, "#notice-text"), "");
}

inEitherOrder("a hover never competes with six moves", {
  start: (open) => open("?game=S3-04217"),
  async race(playing, idle) {
    await play(playing, "a wait 1500 ".repeat(6).trim());
    await hover(idle);
  },
  async check(tab) {
    assert.match(await text(tab, "#status"), /moves 6/);
    await assertNothingSetAside(tab);
  },
});

inEitherOrder("a hover never competes with a level's stars", {
  start: async (open) => reopenWith(open, await open(), { "sharkmino-save": levelOne() }),
  async race(playing, idle) {
    await finish(playing);
    await hover(idle);
  },
  async check(tab) {
    assert.match(await text(tab, "#status"), /stars [1-3].*finished/);
    await assertNothingSetAside(tab);
  },
});

inEitherOrder("a hint that finishes never competes with a move, and is remembered", {
  start: (open) => open("?game=S6-04217"),
  async race(hinted, playing) {
    await play(hinted, "x");
    await play(playing, "a wait 6000");
  },
  async check(tab) {
    assert.match(await text(tab, "#status"), /moves 1/);
    await assertNothingSetAside(tab);
    // The byte after the game's kind, in docs/save-format.md.
    assert.equal(readFileSync(await download(tab))[10], 1, "the game is not hinted");
  },
});

inEitherOrder("two moves at once keep both games, and both tabs' stars", {
  start: (open) => open("?game=S3-04217"),
  async race(one, other) {
    await play(one, "a wait 1500 a wait 1500");
    await load(one, fixture("save-v2-level"));
    await choose(one, "Keep my game");
    await play(other, "a wait 1500");
  },
  async check(tab) {
    assert.match(await text(tab, "#status"), /moves 1/);
    assert.equal(await rows(tab).count(), 1);
    assert.equal(simulate(await download(tab, button(tab, "Download"))).moves, 2);
    assert.equal(await stars(tab), 6);
  },
});

inEitherOrder("Clear saves clears a tab that was still playing", {
  start: async (open) =>
    reopenWith(open, await open(), { "sharkmino-save": fixture("save-v2-level") }),
  async race(clearing, playing) {
    await clearSaves(clearing);
    await play(playing, "a wait 1500");
  },
  async check(tab) {
    assert.match(await text(tab, "#status"), /^menu/);
    const keys = await tab.evaluate(() => Object.keys(localStorage).sort());
    assert.deepEqual(keys, ["ping", "sharkmino.prefix"]);
  },
});

inBrowser("tabs take turns at a game, which stays unaided", async (open) => {
  const tabs = [await open("?game=T2-04217"), await open()];
  for (const [moves, [from, to]] of [tabs, tabs.toReversed(), tabs].entries()) {
    await play(from, `wait 500 ${moves > 0 ? "a wait 500 " : ""}a wait 5000`);
    await settle(from, to);
    assert.match(await text(to, "#status"), new RegExp(`moves ${moves + 1}`));
    await assertNothingSetAside(to);
    assert.equal(readFileSync(await download(to))[10], 0, "the game is hinted");
  }
});
