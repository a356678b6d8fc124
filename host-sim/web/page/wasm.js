// Loads the WebAssembly module, and passes bytes to and from it. `src/lib.rs` documents the calls.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} input_address
 * @property {() => number} reply_address
 * @property {() => number} reply_length
 * @property {() => void} list_boards
 * @property {() => void} list_controls
 * @property {(board: number, seed: bigint) => void} start
 * @property {(now: number) => void} advance_to
 * @property {() => number} deadline
 * @property {(code: number) => number} press_key
 * @property {(code: number) => void} release_key
 * @property {() => void} release_keys
 * @property {(down: boolean) => void} set_button
 * @property {(x: number, y: number) => void} point_at
 * @property {(x: number, y: number) => void} click_at
 * @property {(x: number, y: number) => void} drag_to
 * @property {() => void} right_click
 * @property {(up: boolean) => void} wheel
 * @property {() => void} paste
 * @property {() => number} next_request
 * @property {() => number} take_save
 * @property {() => number} merge_save
 * @property {() => void} restore_save
 * @property {() => number} import_save
 * @property {() => void} saves_cleared
 * @property {() => void} take_frame
 * @property {() => void} describe
 * @property {() => void} offer_game
 * @property {(isShark: boolean) => number} solve
 * @property {(isWatch: boolean) => number} open_solved
 */

// Streaming would need the server to know the file's media type.
const file = await fetch(new URL("sharkmino.wasm", import.meta.url));
const { instance } = await WebAssembly.instantiate(await file.arrayBuffer());

export const wasm = /** @type {Exports} */ (instance.exports);

/**
 * Sets the input of the next call.
 * @param {Uint8Array | string} input
 * @returns {void}
 */
export function send(input) {
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
  const address = wasm.input_address(bytes.length);
  new Uint8Array(wasm.memory.buffer, address, bytes.length).set(bytes);
}

/** @returns {Uint8Array<ArrayBuffer>} A copy of the last reply. */
export function reply() {
  return new Uint8Array(wasm.memory.buffer, wasm.reply_address(), wasm.reply_length()).slice();
}

/** @returns {string} */
export function replyText() {
  return new TextDecoder().decode(reply());
}

/** @returns {string[][]} The fields of each line of the last reply. */
export function replyTable() {
  return replyText()
    .split("\n")
    .map((line) => line.split("\t"));
}
