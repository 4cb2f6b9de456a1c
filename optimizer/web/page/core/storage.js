/** What the browser keeps. Each document has a key of its own. */

import { state, update } from "./state.js";

const PREFIX = "snl.";

/** @type {Map<string, unknown>} What did not fit, to try again when there is room. */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any} Null if there is nothing that can be read.
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} beginning */
export function keysFrom(beginning) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + beginning));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null to forget it.
 * @returns {boolean} Whether there was room.
 */
export function store(key, value) {
  unsaved.delete(key);
  for (const [name, kept] of new Map([[key, value], ...unsaved])) {
    try {
      if (kept === null) localStorage.removeItem(PREFIX + name);
      else localStorage.setItem(PREFIX + name, JSON.stringify(kept));
      unsaved.delete(name);
    } catch {
      unsaved.set(name, kept);
    }
  }
  if (state.unsaved !== unsaved.size > 0) update({ unsaved: unsaved.size > 0 });
  return !unsaved.has(key);
}

/** Or else a browser may clear it: Safari does after a week without a visit. */
export async function askToPersist() {
  if (!state.persistent && (await navigator.storage?.persist?.())) update({ persistent: true });
}

/** @param {(key: string) => void} listener */
export function onStoredElsewhere(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}
