// Runs the console: its clock, its picture and its requests.

import { byId, notify } from "./dom.js";
import { currentSave, rejectSave, writeSave } from "./saves.js";
import { reply, replyText, send, wasm } from "./wasm.js";

/** While the console is busy, it has something to do at least this often. */
const BUSY_MS = 20;

export const display = byId("display", HTMLCanvasElement);
const status = byId("status", HTMLElement);

let startTime = 0;
let timer = 0;

/** @type {() => number} */
const now = () => Math.round(performance.now() - startTime);

/**
 * Switches a new console on, with the current save.
 * @param {number} board
 * @param {bigint} seed
 * @returns {void}
 */
export function start(board, seed) {
  const save = currentSave();
  send(save ?? "");
  wasm.start(board, seed, save !== null);
  const problem = replyText();
  if (problem) rejectSave(problem);
  startTime = performance.now();
  status.textContent = "";
  act(() => {});
}

/**
 * Brings the console up to date, runs `action` on it, and does what it then asks.
 * @param {() => void} action
 * @returns {void}
 */
export function act(action) {
  wasm.advance_to(now());
  action();
  for (let request = wasm.next_request(); request !== 0; request = wasm.next_request()) {
    if (request === 1) store();
    if (request === 2 && !writeSave(null)) wasm.save_failed();
  }

  wasm.take_frame();
  const pixels = new Uint8ClampedArray(reply().buffer);
  if (pixels.length > 0)
    display.getContext("2d")?.putImageData(new ImageData(pixels, display.width), 0, 0);

  // A screen reader would read out every step of an animation, so figures wait for its end.
  const wait = wasm.deadline() - now();
  wasm.describe();
  const [text, shown] = [replyText(), status.textContent];
  const isNewScreen = text.split(":")[0] !== shown.split(":")[0];
  if (text !== shown && (isNewScreen || wait > BUSY_MS)) status.textContent = text;

  clearTimeout(timer);
  if (wait < Infinity) timer = setTimeout(act, wait, () => {});
}

/** @returns {boolean} Whether all of the console's changes are now stored. */
export function store() {
  wasm.take_save();
  const save = reply();
  const isStored = save.length === 0 || writeSave(save);
  if (!isStored) wasm.save_failed();
  return isStored;
}

/**
 * Opens the game with this id. The console asks first if that would discard one.
 * @param {string} id
 * @returns {void}
 */
export function offerGame(id) {
  act(() => {
    send(id);
    wasm.offer_game();
    const problem = replyText();
    if (problem) notify(`This link's game cannot be opened: ${problem}.`);
  });
}
