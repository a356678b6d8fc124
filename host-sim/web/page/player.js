// Runs the console: its clock, its picture and its requests.

import { byId } from "./dom.js";
import { clearSaves, current, sync, takeSave, toBytes } from "./saves.js";
import { reply, replyText, send, wasm } from "./wasm.js";

/** While the console is busy, it has something to do at least this often. */
const BUSY_MS = 20;
/** A move is stored at once, and any other change after this long a pause. */
const PAUSE_MS = 2000;

export const display = byId("display", HTMLCanvasElement);
const status = byId("status", HTMLElement);
const link = byId("link", HTMLInputElement);

let startTime = 0;
let timer = 0;
let pauseTimer = 0;

/** @type {() => number} */
const now = () => Math.round(performance.now() - startTime);

/**
 * Switches a new console on, with the last one's save.
 * @param {number} board
 * @param {bigint} seed
 * @returns {void}
 */
export function start(board, seed) {
  send(toBytes(current.save));
  wasm.start(board, seed);
  startTime = performance.now();
  status.textContent = "";
  act(sync);
}

/**
 * Brings the console up to date, runs `action` on it, and does what it then asks.
 * @param {() => void} [action]
 * @returns {void}
 */
export function act(action) {
  wasm.advance_to(now());
  action?.();
  const before = current;
  if (takeSave()) sync();
  else if (current !== before) {
    clearTimeout(pauseTimer);
    pauseTimer = setTimeout(() => act(sync), PAUSE_MS);
  }
  for (let request = wasm.next_request(); request !== 0; request = wasm.next_request()) {
    if (request === 1) sync();
    if (request === 2) clearSaves();
  }

  wasm.take_frame();
  const pixels = new Uint8ClampedArray(reply().buffer);
  if (pixels.length > 0)
    display.getContext("2d")?.putImageData(new ImageData(pixels, display.width), 0, 0);

  const wait = wasm.deadline() - now();
  showStatus(wait <= BUSY_MS);
  clearTimeout(timer);
  if (wait < Infinity) timer = setTimeout(() => act(), wait);
}

/**
 * @param {boolean} isBusy
 * @returns {void}
 */
function showStatus(isBusy) {
  wasm.describe();
  const [text = "", game] = replyText().split("\n");
  // A screen reader would read out every step of an animation, so figures wait for its end.
  const isNewScreen = text.split(":")[0] !== status.textContent.split(":")[0];
  if (text !== status.textContent && (isNewScreen || !isBusy)) status.textContent = text;

  link.value = game ? new URL(`?game=${game}`, location.href).href : "";
  byId("share", HTMLFieldSetElement).disabled = !game;
}
