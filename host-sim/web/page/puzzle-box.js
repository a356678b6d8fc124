// The box that solves a pasted puzzle or a file, and offers to open it on the console.

import { byId } from "./dom.js";
import { act, display } from "./player.js";
import { replyText, send, wasm } from "./wasm.js";

/** The whole file is held in memory. The largest grid of the judge's takes about 1 MiB. */
const FILE_LIMIT_MIB = 64;

const puzzle = byId("puzzle", HTMLSelectElement);
const text = byId("text", HTMLTextAreaElement);
const file = byId("file", HTMLInputElement);
const answer = byId("answer", HTMLOutputElement);
const watch = byId("watch", HTMLButtonElement);
const play = byId("play", HTMLButtonElement);

/**
 * @param {string} lines
 * @param {number} offer What `solve` gave.
 * @returns {void}
 */
function show(lines, offer) {
  answer.textContent = lines;
  answer.classList.toggle("failed", offer === 0);
  watch.hidden = offer < 1;
  play.hidden = offer < 2;
}

/**
 * A file's bytes, with UTF-16 decoded. The reader judges everything else.
 * @param {File} chosen
 * @returns {Promise<Uint8Array | string>}
 */
async function read(chosen) {
  if (chosen.size > FILE_LIMIT_MIB << 20) {
    throw new Error(
      `the page takes at most ${FILE_LIMIT_MIB} MiB; \`sharkmino solve\` has no limit`,
    );
  }
  const bytes = new Uint8Array(await chosen.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return encoding ? new TextDecoder(encoding).decode(bytes) : bytes;
}

/** @returns {Promise<void>} */
async function solve() {
  const chosen = file.files?.[0];
  try {
    send(chosen ? await read(chosen) : text.value);
    const offer = wasm.solve(puzzle.value === "shark");
    show(replyText(), offer);
  } catch (error) {
    // A browser refuses to read a file that has changed since it was chosen.
    if (error instanceof DOMException) {
      file.value = "";
      show("error: the file has changed or cannot be read; choose it again", 0);
    } else show(`error: ${error instanceof Error ? error.message : error}`, 0);
  }
}

/**
 * @param {boolean} isWatch
 * @returns {void}
 */
function open(isWatch) {
  act(() => wasm.open_solved(isWatch));
  display.focus();
}

/** @returns {void} */
export function connectPuzzleBox() {
  byId("puzzle-form", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    solve();
  };
  // The box holds a text or a file, never both, and an answer never outlives its puzzle.
  text.oninput = () => {
    file.value = "";
    show("", 0);
  };
  file.onchange = () => {
    text.value = "";
    solve();
  };
  puzzle.onchange = () => answer.textContent && solve();
  watch.onclick = () => open(true);
  play.onclick = () => open(false);
}
