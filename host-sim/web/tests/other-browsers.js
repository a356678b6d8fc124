// The main jobs in Firefox and WebKit, in real time.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BOARD, fixture, scratch } from "./inputs.js";
import { eventually, firefox, webkit } from "./webdriver.js";

const { PAGE_ADDRESS } = process.env;
const ENTER = "\uE007";
const ARROW_DOWN = "\uE015";

for (const start of [firefox, webkit]) {
  test(`${start.name} solves a puzzle, plays, reloads and loads a save`, async (context) => {
    const send = await start(context);
    const find = async (value) =>
      Object.values(await send("FindElement", { using: "css selector", value }))[0];
    const type = async (selector, text) =>
      send("ElementSendKeys", { id: await find(selector), text });
    const click = async (selector) => send("ElementClick", { id: await find(selector) });
    const expect = (selector, pattern) =>
      eventually(async () => {
        const script = "return document.querySelector(arguments[0]).textContent";
        assert.match(await send("ExecuteScript", { script, args: [selector] }), pattern);
      });
    // The pause outlasts the console's guard against a double press.
    const press = (value) => {
      const actions = [
        { type: "pause", duration: 500 },
        { type: "keyDown", value },
        { type: "keyUp", value },
      ];
      return send("PerformActions", { actions: [{ type: "key", id: "keys", actions }] });
    };

    await send("Navigate", { url: PAGE_ADDRESS });
    await expect("#status", /^menu/);
    await type("#text", BOARD.replaceAll("\n", ENTER));
    await click("[type=submit]");
    await expect("#answer", /^answer: 64$/);

    await click("#play");
    await press("a");
    await expect("#status", /^shark: score 16/);
    await send("Navigate", { url: PAGE_ADDRESS });
    await expect("#status", /^shark: score 16/);
    await click("#pad [name=a]");
    await expect("#status", /^shark: score 32/);

    const path = join(scratch, `${start.name}.bin`);
    writeFileSync(path, fixture("save-v2-level"), "latin1");
    await type("#load", path);
    await expect("#notice", /6 stars/);
    await press(ARROW_DOWN);
    await press("a");
    await expect("#status", /^shark: score 0, moves 0, stars 2/);
    await send("Navigate", { url: PAGE_ADDRESS });
    await expect("#status", /^shark: score 0, moves 0, stars 2/);
  });
}
