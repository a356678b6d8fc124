// Starts the system's Firefox and WebKit. Each gives a function that sends a WebDriver command.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratch } from "./inputs.js";

/** Each command's name in Marionette, and its path in WebDriver. */
const COMMANDS = {
  Navigate: "url",
  ExecuteScript: "execute/sync",
  PerformActions: "actions",
  FindElement: "element",
  ElementClick: "element/ID/click",
  ElementSendKeys: "element/ID/value",
};

/** Tries `attempt` until it stops throwing, for about two minutes. */
export async function eventually(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 1200) throw error;
      await sleep(100);
    }
  }
}

/** Runs a program with a home folder of its own, and ends it and its children after the test. */
async function start(test, debianPackage, [program, ...args], variables = {}) {
  const env = { PATH: process.env.PATH, HOME: mkdtempSync(join(scratch, "home-")), ...variables };
  const child = spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  await once(child, "spawn").catch(() =>
    assert.fail(`${program} is missing: install ${debianPackage}`),
  );
  const exited = once(child, "exit");
  test.after(async () => {
    if (child.exitCode === null) process.kill(-child.pid);
    await exited;
  });
  return child;
}

/** Marionette sends each message as its length, a colon and JSON. */
async function* messages(socket) {
  let bytes = Buffer.alloc(0);
  for await (const [chunk] of on(socket, "data", { close: ["close"] })) {
    bytes = Buffer.concat([bytes, chunk]);
    const start = bytes.indexOf(":") + 1;
    const end = start + Number(bytes.subarray(0, start - 1).toString());
    if (start === 0 || bytes.length < end) continue;
    yield JSON.parse(bytes.subarray(start, end));
    bytes = bytes.subarray(end);
  }
}

export async function firefox(test) {
  const profile = mkdtempSync(join(scratch, "firefox-"));
  const preferences =
    'user_pref("marionette.port", 0);\nuser_pref("network.dns.disabled", true);\n';
  writeFileSync(join(profile, "user.js"), preferences);
  await start(test, "firefox-esr", [
    "firefox-esr",
    "--headless",
    "--marionette",
    "--profile",
    profile,
  ]);
  const port = await eventually(
    () => readFileSync(join(profile, "MarionetteActivePort"), "utf8").match(/\d+/)[0],
  );
  const socket = connect(Number(port), "127.0.0.1");
  const replies = messages(socket);
  await replies.next();
  const send = async (command, parameters) => {
    const message = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = (await replies.next()).value;
    assert.equal(error, null);
    return result.value;
  };
  await send("NewSession", {});
  return send;
}

export async function webkit(test) {
  const screen = await start(test, "xvfb", ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]);
  const [number] = await once(screen.stdout, "data");
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  await start(test, "webkit2gtk-driver", ["WebKitWebDriver", `--port=${port}`], {
    DISPLAY: `:${Number(number)}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });

  const driver = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(`${driver}/status`));
  const post = async (path, body) => {
    const response = await fetch(driver + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert(response.ok, JSON.stringify(value));
    return value;
  };
  const { sessionId } = await post("/session", { capabilities: {} });
  return (command, parameters) =>
    post(`/session/${sessionId}/${COMMANDS[command].replace("ID", parameters.id)}`, parameters);
}
