/**
 * The documents that the browser keeps, and which of them is on the workbench. The first screen's
 * is the draft, which has no boards. Every change starts from what is stored, so tabs can share one.
 */

import { state, update } from "../core/state.js";
import { askToPersist, keysFrom, onStoredElsewhere, recall, store } from "../core/storage.js";
import { newSeed } from "../document/boards.js";
import { draftFromFormat1, entriesFromFormat1 } from "../document/migration.js";
import { usualPrinting } from "../document/request.js";

/** @import {Doc, Entry} from "../core/types.js" */

const FORMAT = 2;
const [KEY, OLD_KEY] = ["document.", "board."];
const OLD_CHOICES = ["request", "printing"];
const DRAFT = "draft";

/** @param {Doc} doc */
export function addEntry(doc) {
  const made = Math.max(Date.now(), (state.entries[0]?.made ?? 0) + 1);
  const entry = entryOf({ id: `${made}-${newSeed()}`, made, doc });
  shelve(entry);
  askToPersist();
  return entry;
}

/** @param {Entry} entry */
export function shelve(entry) {
  state.entries = [entry, ...state.entries].sort((a, b) => b.made - a.made);
  changeEntry(entry, () => ({}));
}

/**
 * @param {Entry} entry
 * @param {(latest: Entry) => Partial<Entry>} changes
 */
export function changeEntry(entry, changes) {
  const stored = recall(KEY + entry.id);
  if (isEntry(stored) && stored.revision > entry.revision) Object.assign(entry, stored);
  Object.assign(entry, changes(entry), { revision: entry.revision + 1 });
  if (entry === draft || state.entries.includes(entry)) store(KEY + entry.id, entry);
  changed();
}

/** @param {Entry} entry */
export function removeEntry(entry) {
  store(KEY + entry.id, null);
  drop(entry);
}

/**
 * Shows a board, or an empty workbench for one that is on its way.
 * @param {Entry | null} entry
 */
export function showEntry(entry, number = 0) {
  go("workbench", entry, number, state.screen === "start");
}

export function showStart() {
  go("start", null, 0, state.screen === "workbench");
}

/** Brings back the shelf, and the board that was last shown. What cannot be read is left alone. */
export function restore() {
  const entries = keysFrom(KEY).map(recall).filter(isEntry);
  const kept = entries.filter(({ id }) => id !== DRAFT);
  const last = history.state ?? { id: recall("shown") };
  for (const { entry, members } of fromFormat1()) {
    if (kept.some(({ id }) => id === entry.id)) entry.id += `-${newSeed()}`;
    kept.push(entryOf(entry));
    if (store(KEY + entry.id, kept.at(-1))) members.forEach((id) => store(OLD_KEY + id, null));
    if (members.includes(last.id)) [last.id, last.number] = [entry.id, members.indexOf(last.id)];
  }
  if (OLD_CHOICES.some(recall) && !keysFrom(OLD_KEY).length && store(KEY + DRAFT, draft)) {
    for (const key of OLD_CHOICES) store(key, null);
  }
  state.entries = kept.sort((a, b) => b.made - a.made);
  if (kept.length) askToPersist();
  revisit(last);
}

const oldPrinting = () => {
  const { logo, ...fields } = recall("printing") ?? {};
  return { ...usualPrinting(), ...fields, ...(logo && { logo }) };
};

function fromFormat1() {
  const old = keysFrom(OLD_KEY).map(recall);
  const readable = old.filter((kept) => kept?.format === 1 && Array.isArray(kept.board?.ladders));
  return entriesFromFormat1(readable, oldPrinting());
}

/**
 * @param {Pick<Entry, "id" | "made" | "doc"> & Partial<Entry>} parts
 * @returns {Entry}
 */
const entryOf = (parts) => ({
  ...{ format: FORMAT, revision: 0, undo: [], redo: [], pending: [] },
  ...parts,
});

/**
 * @param {any} stored
 * @returns {stored is Entry}
 */
function isEntry(stored) {
  return stored?.format === FORMAT && Array.isArray(stored.doc?.boards);
}

/** @type {Entry} */
export const draft =
  [recall(KEY + DRAFT)].find(isEntry) ??
  entryOf({ id: DRAFT, made: 0, doc: draftFromFormat1(recall("request"), oldPrinting()) });

/**
 * @param {"start" | "workbench"} screen
 * @param {Entry | null} entry
 * @param {number} number
 * @param {boolean} onward Whether the browser's Back should return to what was shown before.
 */
function go(screen, entry, number, onward) {
  const id = entry?.id ?? null;
  history[onward ? "pushState" : "replaceState"]({ id, number }, "");
  const view = screen === state.screen && entry ? state.view : null;
  const idle = { before: null, chosen: null, holding: null, game: null };
  Object.assign(state, { screen, entry, number, view, ...idle });
  changed();
  store("shown", id);
}

/** @param {{id?: unknown, number?: number}} place */
function revisit({ id, number = 0 }) {
  const entry = state.entries.find((each) => each.id === id) ?? null;
  go(entry ? "workbench" : "start", entry, number, false);
}

/** @param {Entry} entry */
function drop(entry) {
  update({ entries: state.entries.filter((other) => other !== entry) });
  if (state.entry === entry) revisit({ id: state.entries[0]?.id });
}

/** A set may have lost the board that was shown. */
function changed() {
  update({ number: Math.min(state.number, (state.entry?.doc.boards.length ?? 1) - 1) });
}

addEventListener("popstate", (event) => event.state && revisit(event.state));

onStoredElsewhere((key) => {
  if (!key.startsWith(KEY)) return;
  const stored = recall(key);
  const entry = [draft, ...state.entries].find(({ id }) => KEY + id === key);
  if (isEntry(stored) && !entry) state.entries = [stored, ...state.entries];
  else if (isEntry(stored) && entry) Object.assign(entry, stored);
  else if (entry) drop(entry);
  changed();
});
