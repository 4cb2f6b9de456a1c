/** The boards on the shelf, and which of them is on the workbench. */

import { only } from "../core/forms.js";
import { state, update } from "../core/state.js";
import { keysFrom, onStoredElsewhere, recall, store } from "../core/storage.js";
import { jumpsOf, newSeed } from "./boards.js";

/** @import {Board, Entry, Options} from "../core/types.js" */

const FORMAT = 1;
const KEY = "board.";
export const AIM = ["minutes", "length", "tolerance", "max_minutes"];
export const NO_VERDICT = { notes: [], advice: [] };

/** @param {Options} options */
export const aimOf = (options) => only(options, AIM);

/**
 * @param {Board} board
 * @param {Partial<Entry>} details
 */
export function addEntry(board, details = {}) {
  const made = Math.max(Date.now(), (state.entries[0]?.made ?? 0) + 1);
  /** @type {Entry} */
  const entry = {
    format: FORMAT,
    id: `${made}-${newSeed()}`,
    made,
    board,
    aim: {},
    original: jumpsOf(board),
    pinned: [],
    words: null,
    verdict: NO_VERDICT,
    design: null,
    set: null,
    undo: [],
    redo: [],
    pending: [],
    ...details,
  };
  shelve(entry);
  return entry;
}

/** @param {Entry} entry */
export function shelve(entry) {
  state.entries = [entry, ...state.entries].sort((a, b) => b.made - a.made);
  changeEntry(entry, {});
}

/**
 * @param {Entry} entry
 * @param {Partial<Entry>} changes
 */
export function changeEntry(entry, changes) {
  Object.assign(entry, changes);
  if (state.entries.includes(entry)) store(KEY + entry.id, entry);
  update();
}

/** @param {Entry} entry */
export function removeEntry(entry) {
  store(KEY + entry.id, null);
  drop(entry);
}

/**
 * The boards of its class set, in order.
 * @param {Entry} entry
 */
export const setOf = ({ set }) => state.entries.filter((e) => set && e.set === set).reverse();

/**
 * Shows a board, or an empty workbench for one that is on its way.
 * @param {Entry | null} entry
 */
export function showEntry(entry) {
  go("workbench", entry, state.screen === "start");
}

export function showStart() {
  go("start", null, state.screen === "workbench");
}

/** Brings back the shelf, and the board that was last shown. What cannot be read is left alone. */
export function restore() {
  const entries = keysFrom(KEY).map(recall).filter(isEntry);
  state.entries = entries.sort((a, b) => b.made - a.made);
  revisit(history.state ? history.state.id : recall("shown"));
}

/**
 * @param {"start" | "workbench"} screen
 * @param {Entry | null} entry
 * @param {boolean} onward Whether the browser's Back should return to what was shown before.
 */
function go(screen, entry, onward) {
  const id = entry?.id ?? null;
  history[onward ? "pushState" : "replaceState"]({ id }, "");
  const view = screen === state.screen && entry ? state.view : null;
  update({ screen, entry, view, before: null, chosen: null, holding: null, game: null });
  store("shown", id);
}

/** @param {unknown} id */
function revisit(id) {
  const entry = state.entries.find((each) => each.id === id) ?? null;
  go(entry ? "workbench" : "start", entry, false);
}

/** @param {Entry} entry */
function drop(entry) {
  update({ entries: state.entries.filter((other) => other !== entry) });
  if (state.entry === entry) revisit(state.entries[0]?.id);
}

/**
 * @param {any} stored
 * @returns {stored is Entry}
 */
function isEntry(stored) {
  return stored?.format === FORMAT && Array.isArray(stored.board?.ladders);
}

addEventListener("popstate", (event) => event.state && revisit(event.state.id));

onStoredElsewhere((key) => {
  if (!key.startsWith(KEY)) return;
  const stored = recall(key);
  const entry = state.entries.find(({ id }) => KEY + id === key);
  // The tab that made an edit is the one to send it.
  if (isEntry(stored) && entry) Object.assign(entry, stored, { pending: entry.pending });
  else if (isEntry(stored)) state.entries = [{ ...stored, pending: [] }, ...state.entries];
  else if (entry) drop(entry);
  update();
});
