// Sets the page up, from its address: `?board=NAME`, `?game=ID` and `?seed=N`.

import { buttons, connectControls } from "./controls.js";
import { byId, create, notify } from "./dom.js";
import { act, display, start } from "./player.js";
import { connectPuzzleBox } from "./puzzle-box.js";
import { sync } from "./saves.js";
import { connectSavesBox } from "./saves-box.js";
import { replyTable, replyText, send, wasm } from "./wasm.js";

const DAY_MS = 86_400_000;

const address = new URL(location.href);
const chooser = byId("board", HTMLSelectElement);
const bezel = byId("bezel", HTMLElement);
let room = { width: 0, height: 0 };

wasm.list_boards();
const boards = replyTable();

/**
 * Changes the address, so that a reload keeps the page as it is.
 * @param {string} name
 * @param {string | null} value
 * @returns {void}
 */
function setParameter(name, value) {
  if (address.searchParams.get(name) === value) return;
  if (value === null) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  history.replaceState(null, "", address);
}

/** @returns {bigint} */
function seed() {
  const given = address.searchParams.get("seed");
  if (given !== null && /^\d{1,19}$/.test(given)) return BigInt(given);
  if (given !== null) notify("This link's seed is not a whole number, so it has been ignored.");
  return crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n;
}

/**
 * Scales the display by a whole number of the screen's pixels, which keeps it crisp.
 * @returns {void}
 */
function fitDisplay() {
  const width = bezel.clientWidth;
  const height = Number.parseFloat(getComputedStyle(bezel).maxHeight);
  // A phone's window grows when its address bar hides, and the display must not jump then.
  const isTouch = matchMedia("(pointer: coarse)").matches;
  if (!isTouch || width !== room.width || height < room.height) room = { width, height };
  const fit = Math.min(room.width / display.width, room.height / display.height);
  const scale = Math.max(Math.floor(fit * devicePixelRatio), 1) / devicePixelRatio;
  display.style.width = `${display.width * scale}px`;
}

/** @returns {void} */
function restart() {
  const [, width, height, ...keys] = boards[chooser.selectedIndex] ?? [];
  Object.assign(display, { width, height });
  for (const button of buttons) button.hidden = !keys.includes(button.name);
  fitDisplay();
  start(chooser.selectedIndex, seed());

  wasm.list_controls();
  const terms = replyTable().flatMap(([control = "", how = ""]) => [
    create("dt", control),
    create("dd", how.replace("Tab, ", "")),
  ]);
  byId("legend", HTMLElement).replaceChildren(...terms);
}

notify("");
byId("dismiss", HTMLElement).onclick = () => {
  notify("");
  display.focus();
};

chooser.append(...boards.map(([name = ""]) => new Option(name)));
chooser.value = address.searchParams.get("board") ?? chooser.value;
if (chooser.selectedIndex < 0) {
  notify("This link names a board that does not exist, so the first one is shown.");
  chooser.selectedIndex = 0;
}
// After a click, the arrows should play again. From the keyboard, they go on choosing.
let wasClicked = false;
chooser.onpointerdown = chooser.onkeydown = (/** @type {Event} */ event) => {
  wasClicked = event instanceof PointerEvent;
};
chooser.onchange = () => {
  if (wasClicked) display.focus();
  setParameter("board", chooser.value);
  restart();
};
addEventListener("resize", fitDisplay);

for (const name of ["storage", "blur", "pagehide", "visibilitychange"]) {
  addEventListener(name, () => act(sync));
}
// Firefox asks the player, so this waits until there is one.
for (const name of ["keyup", "pointerup"]) {
  addEventListener(name, () => navigator.storage?.persist?.(), { once: true });
}
connectSavesBox();
connectControls();
connectPuzzleBox();
restart();

/**
 * The id for the player's calendar date: its number is the days since 1970. Never change this.
 * @returns {string}
 */
function todaysGame() {
  const today = new Date();
  const days = Date.UTC(today.getFullYear(), today.getMonth(), today.getDate()) / DAY_MS;
  return `S3-${String(days).padStart(5, "0")}`;
}

/**
 * Opens a game. The console asks first if that would discard one.
 * @param {string} id
 * @returns {void}
 */
function offerGame(id) {
  act(() => {
    send(id === "today" ? todaysGame() : id);
    wasm.offer_game();
    const problem = replyText();
    if (problem) notify(`This link's game cannot be opened: ${problem}.`);
  });
}

byId("today", HTMLElement).onclick = (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  offerGame("today");
  display.focus();
};

byId("copy", HTMLElement).onclick = () => {
  byId("link", HTMLInputElement).select();
  // The newer clipboard calls do not exist over plain http.
  if (document.execCommand("copy")) notify("The link has been copied.");
  display.focus({ preventScroll: true });
};

/**
 * Opens the link's game once the tab is shown, since until then another tab may go on playing.
 * @returns {void}
 */
function followLink() {
  const game = address.searchParams.get("game");
  if (game === null || document.hidden) return;
  offerGame(game);
  setParameter("game", null);
}

addEventListener("visibilitychange", followLink);
followLink();

// Where the browser refuses, the page still works online.
navigator.serviceWorker?.register("service-worker.js").catch(() => {});
