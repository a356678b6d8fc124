// The save in localStorage, which has no locks and may show another tab's write late.
//
// So no record is ever changed, and a tab removes only those that it has merged. A move writes a
// "game" record; of two at once, the older is set aside. Any other change writes a "draft", which
// never decides the game.

import { notify } from "./dom.js";
import { reply, replyText, send, wasm } from "./wasm.js";

/** @typedef {{ key: string, save: string, game: number, time: number, summary: string }} Stored */

const ASIDE = "sharkmino-set-aside-";
/** Where release 0.1.0 kept its one save. */
const OLD_KEY = "sharkmino-save";
const NOTHING = { save: "", game: 0 };

/** Clearing changes the prefix, so a late write brings nothing back. */
const PREFIX_KEY = "sharkmino.prefix";
let prefix = "";

/** The console's save, a character for each byte, and its game's fingerprint. */
export let current = NOTHING;
let stored = NOTHING;

/** @type {Stored[]} */
export let aside = [];
export let warning = "";

/** @type {(save: string) => Uint8Array<ArrayBuffer>} */
export const toBytes = (save) => Uint8Array.from(save, (byte) => byte.charCodeAt(0));

/** @type {(record: { game: number }) => boolean} */
export const isUsable = ({ game }) => game >= 0;

/** @type {(start: string) => string[]} */
const keysUnder = (start) => Object.keys(localStorage).filter((key) => key.startsWith(start));

/** @type {(start: string) => Stored[]} */
const mergeUnder = (start) => keysUnder(start).sort().map(merge);

/** @type {(key: string) => Stored} */
function merge(key) {
  const save = localStorage.getItem(key) ?? "";
  send(toBytes(save));
  const game = wasm.merge_save();
  const time = Number(key.match(/(?:game|aside)-(\d+)/)?.[1] ?? Date.now());
  return { key, save, game, time, summary: replyText() };
}

/** @returns {boolean} Whether the game has changed. */
export function takeSave() {
  const before = current;
  const game = wasm.take_save();
  if (game >= 0) current = { save: String.fromCharCode(...reply()), game };
  return current.game !== before.game;
}

/** @returns {void} */
export function clearSaves() {
  current = stored = NOTHING;
  sync(() => {
    for (const key of keysUnder("sharkmino-")) localStorage.removeItem(key);
    localStorage.setItem(PREFIX_KEY, `sharkmino-${Math.random()}-`);
  });
}

/** @returns {void} */
function followClearing() {
  const newPrefix = localStorage.getItem(PREFIX_KEY) ?? "sharkmino-0-";
  if (prefix && prefix !== newPrefix) {
    for (const key of keysUnder(prefix)) localStorage.removeItem(key);
    wasm.saves_cleared();
    current = stored = NOTHING;
  }
  prefix = newPrefix;
}

/** @returns {void} */
function exchange() {
  aside = mergeUnder(ASIDE);
  const games = [OLD_KEY, `${prefix}game-`].flatMap(mergeUnder);
  const drafts = mergeUnder(`${prefix}draft-`).filter(isUsable);
  const newest = games.findLast(isUsable) ?? { key: "", game: 0, time: 0 };
  const latest = [...games, ...drafts].findLast(({ game }) => game === newest.game);
  const hasMoved = current.game !== stored.game;
  if (latest && !hasMoved && (current === NOTHING || current.game !== latest.game)) {
    send(toBytes(latest.save));
    wasm.restore_save();
    current = stored = latest;
  }

  takeSave();
  const ours = [current.game, stored.game];
  if (current.save !== stored.save) {
    const kind = current.game === newest.game ? "draft" : "game";
    const time = Math.max(Date.now(), newest.time + 1);
    const key = `${prefix}${kind}-${time}-${Math.random()}-after-${stored.game}`;
    localStorage.setItem(key, current.save);
    stored = current;
    const replaced = [...games, ...aside].filter(({ game }) => ours.includes(game));
    for (const { key } of kind === "game" ? replaced : []) localStorage.removeItem(key);
    for (const { key } of drafts) localStorage.removeItem(key);
  }

  for (const { key, save, game, time, summary } of games) {
    if (ours.includes(game) || newest.key.endsWith(`after-${game}`)) continue;
    // With the checksum, every tab makes the same key.
    localStorage.setItem(`${ASIDE}${time}-${save.slice(-4)}`, save);
    localStorage.removeItem(key);
    notify(`A save has been set aside: ${summary}. See Saves.`);
  }
  aside = mergeUnder(ASIDE);
}

/** @param {() => void} [change] */
export function sync(change) {
  const before = warning;
  try {
    change?.();
    followClearing();
    exchange();
    warning = "";
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    warning = `The browser's storage is ${isFull ? "full" : "blocked"}. To keep your game, download the save.`;
  }
  if (warning !== before) notify(warning);
  dispatchEvent(new Event("synced"));
}
