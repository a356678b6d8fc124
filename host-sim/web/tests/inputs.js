// Puzzles and saves for the tests, and the desktop program to hold the page against.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

/** Four squares: wherever the cursor starts, a move scores 16. */
export const BOARD = "4 4\n1 1 2 2\n1 1 2 2\n3 3 4 4\n3 3 4 4\n";

export const scratch = mkdtempSync(join(tmpdir(), "sharkmino-"));
after(() => rmSync(scratch, { recursive: true }));

export const sharkmino = (args, input) =>
  execFileSync(process.env.SHARKMINO, args, {
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 24,
  });

/** The status that the simulator reports after starting from a save file. */
export const simulate = (path, ...args) =>
  JSON.parse(sharkmino(["sim", ...args, "--save", path, "--script", "-"], ""));

/** A save from `tests/fixtures`, with a character for each byte, as the page stores it. */
export function fixture(name) {
  const hex = readFileSync(new URL(`../../../tests/fixtures/${name}.hex`, import.meta.url), "utf8");
  return Buffer.from(hex.replace(/#.*|\s/g, ""), "hex").toString("latin1");
}
