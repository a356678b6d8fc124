// The keyboard, the buttons, the mouse and touch.

import { act, display } from "./player.js";
import { send, wasm } from "./wasm.js";

/** A finger that moves further than this, in CSS pixels, is dragging rather than tapping. */
const DRAG_DISTANCE = 8;

/** A touchpad scrolls in small amounts. This many CSS pixels count as a step of the wheel. */
const WHEEL_STEP = 50;

export const buttons = [...document.querySelectorAll("button")].filter((it) => it.closest("#pad"));

/**
 * The physical keys seen so far. A key's index is its code for the console.
 * @type {string[]}
 */
const codes = [];

/** @type {(event: KeyboardEvent) => number} */
const codeOf = ({ code }) => (codes.includes(code) ? codes.indexOf(code) : codes.push(code) - 1);

/** @type {(event: KeyboardEvent) => boolean} */
const activates = ({ key }) => key === "Enter" || key === " ";

/**
 * Whether the focused element needs this key itself.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForThePage(event) {
  const takers = activates(event) ? "textarea, select, input, button, a" : "textarea, select";
  return event.target instanceof Element && event.target.matches(takers);
}

/**
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function pressKey(event) {
  // A layout with no Latin letters goes by position.
  const isForeign = /^[^\p{ASCII}\P{L}]$/u.test(event.key) && event.code.startsWith("Key");
  const name = isForeign ? event.code.slice(3) : event.key;
  act(() => {
    // macOS reports no releases while Command is held.
    if (event.metaKey) wasm.release_keys();
    const isShortcut = event.ctrlKey || event.metaKey;
    if (event.altKey || (isShortcut && (event.shiftKey || name.toLowerCase() !== "z"))) return;
    send(isShortcut ? "Undo" : name);
    if (wasm.press_key(codeOf(event))) event.preventDefault();
  });
}

/**
 * @param {HTMLButtonElement} button
 * @returns {void}
 */
function connectButton(button) {
  /** @type {(down: boolean) => void} */
  const set = (down) =>
    act(() => {
      send(button.name);
      wasm.set_button(down);
    });
  let wasPointedAt = false;
  button.onpointerdown = (event) => {
    if (event.button !== 0) return;
    // The focus goes to the display, so that Enter and Space stay the console's keys.
    event.preventDefault();
    display.focus({ preventScroll: true });
    button.setPointerCapture(event.pointerId);
    wasPointedAt = true;
    set(true);
  };
  button.onlostpointercapture = button.onblur = () => set(false);
  button.oncontextmenu = (event) => event.preventDefault();
  button.onkeydown = button.onkeyup = (/** @type {KeyboardEvent} */ event) => {
    if (!activates(event)) return;
    event.preventDefault();
    if (!event.repeat) set(event.type === "keydown");
  };
  // A screen reader sends a click alone.
  button.onclick = (event) => {
    if (!wasPointedAt || event.detail === 0) [true, false].forEach(set);
    wasPointedAt = false;
  };
}

/**
 * Passes the display's pixel that is nearest to the pointer to `call`.
 * @param {(x: number, y: number) => void} call
 * @param {PointerEvent} event
 * @returns {void}
 */
function point(call, event) {
  const box = display.getBoundingClientRect();
  /** @type {(fraction: number, size: number) => number} */
  const pixel = (fraction, size) => Math.min(Math.max(Math.floor(fraction * size), 0), size - 1);
  const x = pixel((event.x - box.left) / box.width, display.width);
  const y = pixel((event.y - box.top) / box.height, display.height);
  act(() => call(x, y));
}

/**
 * A mouse clicks as its button goes down. A finger clicks as it lifts, unless it has dragged.
 * @returns {void}
 */
function connectPointer() {
  /** @type {PointerEvent | null} */
  let press = null;
  let isTap = false;
  display.onpointerdown = (event) => {
    if (event.button === 2) act(wasm.right_click);
    if (event.button !== 0 || press) return;
    display.setPointerCapture(event.pointerId);
    press = event;
    isTap = event.pointerType !== "mouse";
    point(isTap ? wasm.point_at : wasm.click_at, event);
  };
  display.onpointermove = (event) => {
    if (!press) point(wasm.point_at, event);
    if (event.pointerId !== press?.pointerId) return;
    isTap &&= Math.hypot(event.x - press.x, event.y - press.y) <= DRAG_DISTANCE;
    if (!isTap) point(wasm.drag_to, event);
  };
  display.onpointerup = display.onpointercancel = (/** @type {PointerEvent} */ event) => {
    if (event.pointerId !== press?.pointerId) return;
    if (isTap && event.type === "pointerup") point(wasm.click_at, press);
    press = null;
  };
  display.oncontextmenu = (event) => event.preventDefault();

  let turned = 0;
  display.onwheel = (event) => {
    event.preventDefault();
    turned += event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_STEP);
    if (Math.abs(turned) < WHEEL_STEP) return;
    act(() => wasm.wheel(turned < 0));
    turned = 0;
  };
}

/** @returns {void} */
export function connectControls() {
  addEventListener("keydown", (event) => {
    // A held Enter must not click again, nor reach the display after a button has focused that.
    const isTyping = event.target instanceof HTMLTextAreaElement;
    if (event.repeat && activates(event) && !isTyping) event.preventDefault();
    else if (!isForThePage(event)) pressKey(event);
  });
  addEventListener("keyup", (event) => act(() => wasm.release_key(codeOf(event))));
  addEventListener("blur", () => act(wasm.release_keys));
  document.addEventListener("paste", (event) => {
    if (event.target instanceof HTMLTextAreaElement) return;
    act(() => {
      send(event.clipboardData?.getData("text") ?? "");
      wasm.paste();
    });
  });
  buttons.forEach(connectButton);
  connectPointer();
}
