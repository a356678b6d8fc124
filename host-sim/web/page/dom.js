// Small helpers for the page. Text only ever enters it as text, never as markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @param {string} tag
 * @param {string} text
 * @param {() => void} [onclick]
 * @returns {HTMLElement}
 */
export function create(tag, text, onclick) {
  return Object.assign(document.createElement(tag), { textContent: text, onclick });
}

/**
 * Shows a message at the top of the window, or hides it if `text` is empty.
 * @param {string} text
 * @returns {void}
 */
export function notify(text) {
  byId("notice-text", HTMLElement).textContent = text;
}
