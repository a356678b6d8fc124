// The Saves section: downloading, loading, and the saves that were set aside.

import { byId, create, notify } from "./dom.js";
import { act, display } from "./player.js";
import { aside, current, isUsable, sync, toBytes, warning } from "./saves.js";
import { replyText, send, wasm } from "./wasm.js";

const list = byId("set-aside", HTMLElement);
const file = byId("load", HTMLInputElement);

/** @param {string} save */
function download(save) {
  const href = URL.createObjectURL(new Blob([toBytes(save)]));
  Object.assign(document.createElement("a"), { href, download: "sharkmino-save.bin" }).click();
}

/** @param {Uint8Array} save */
function load(save) {
  act(() => {
    send(save);
    wasm.merge_save();
    notify(`${wasm.import_save() ? "Progress merged" : "Nothing was loaded"}: ${replyText()}.`);
  });
  display.focus();
}

/** @type {(record: typeof aside[0]) => HTMLElement} */
function createRow(record) {
  const row = create("li", `${new Date(record.time).toLocaleString()}: ${record.summary}`);
  if (isUsable(record)) row.append(create("button", "Restore", () => load(toBytes(record.save))));
  const remove = () => localStorage.removeItem(record.key);
  row.append(
    create("button", "Download", () => download(record.save)),
    create("button", "Delete", () => confirm("Delete it for good?") && act(() => sync(remove))),
  );
  return row;
}

/** @returns {void} */
export function connectSavesBox() {
  let listed = "";
  addEventListener("synced", () => {
    byId("storage", HTMLElement).textContent = warning || "Your game is saved in this browser.";
    const keys = aside.map(({ key }) => key).join();
    if (keys === listed) return;
    listed = keys;
    if (list.contains(document.activeElement)) list.focus();
    list.replaceChildren(...aside.map(createRow));
  });
  byId("download", HTMLElement).onclick = () =>
    current.save ? download(current.save) : notify("There is no save yet.");
  file.onchange = async () => {
    // No save is this long.
    const bytes = await file.files?.[0]?.slice(0, 65536).arrayBuffer();
    if (bytes) load(new Uint8Array(bytes));
    file.value = "";
  };
}
