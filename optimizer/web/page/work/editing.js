/**
 * Edits, undo and redo. The server makes each edit, since it alone knows the rules. Until it has,
 * the edit is stored with its board, so that it outlasts a lost server and a closed tab.
 */

import { Lost } from "../core/api.js";
import { showFailure } from "../core/notices.js";
import { onUpdate, state, update } from "../core/state.js";
import { jumpsOf } from "./boards.js";
import { changeEntry, NO_VERDICT } from "./entries.js";
import { fetchEdited } from "./views.js";

/** @import {Edit, Entry, Step} from "../core/types.js" */

const MOST_STEPS = 50;

/** @type {WeakMap<Entry, Promise<void>>} */
const sending = new WeakMap();
/** @type {WeakMap<Edit, (error: unknown) => void>} */
const listeners = new WeakMap();

/**
 * Done when the edit is made, or stored for a server that is away. Fails if it is refused.
 * @param {Entry} entry
 * @param {Edit} change
 * @returns {Promise<void>}
 */
export function edit(entry, change) {
  return new Promise((resolve, reject) => {
    listeners.set(change, reject);
    changeEntry(entry, { pending: [...entry.pending, change] });
    sent(entry).then(() => resolve(void listeners.delete(change)), reject);
  });
}

/**
 * The entry on the workbench, with all of its edits made.
 * @returns {Promise<Entry>}
 */
export async function settledEntry() {
  const { entry } = state;
  if (!entry) throw new DOMException("The board has gone", "AbortError");
  await sent(entry);
  if (entry.pending.length) throw new Lost();
  return entry;
}

/**
 * A change that can be undone.
 * @param {Entry} entry
 * @param {Partial<Step>} changes
 */
export function takeStep(entry, changes) {
  const step = { ...stepOf(entry), ...changes };
  const starts = jumpsOf(step.board).map(([start]) => start);
  step.pinned = step.pinned.filter((start) => starts.includes(start));
  const undo = [...entry.undo, stepOf(entry)].slice(-MOST_STEPS);
  changeEntry(entry, { ...step, undo, redo: [] });
}

/**
 * @param {"undo" | "redo"} way
 */
export async function retrace(way) {
  const { entry } = state;
  if (!entry) return;
  await sent(entry);
  update({ chosen: null, holding: null });
  const step = entry[way].at(-1);
  const back = way === "undo" ? "redo" : "undo";
  if (entry.pending.length) {
    if (way === "undo") changeEntry(entry, { pending: entry.pending.slice(0, -1) });
  } else if (step) {
    const lists = { [way]: entry[way].slice(0, -1), [back]: [...entry[back], stepOf(entry)] };
    changeEntry(entry, { ...step, ...lists });
  }
}

/**
 * @param {Entry} entry
 * @param {number} start
 */
export function togglePin(entry, start) {
  const others = entry.pinned.filter((other) => other !== start);
  takeStep(entry, { pinned: entry.pinned.includes(start) ? others : [...others, start] });
}

/**
 * @param {Entry} entry
 * @returns {Step}
 */
function stepOf({ board, pinned, words, verdict }) {
  return { board, pinned, words, verdict };
}

/** @param {Entry} entry */
function sent(entry) {
  let work = sending.get(entry);
  if (!work) sending.set(entry, (work = Promise.resolve(entry).then(sendPending)));
  return work;
}

/** @param {Entry} entry */
async function sendPending(entry) {
  try {
    for (let change; (change = entry.pending[0]) && state.server !== "lost"; ) {
      await sendEdit(entry, change);
    }
  } finally {
    sending.delete(entry);
  }
}

/**
 * @param {Entry} entry
 * @param {Edit} change
 */
async function sendEdit(entry, change) {
  try {
    const view = await fetchEdited(entry, change);
    entry.pending = entry.pending.slice(1);
    if (JSON.stringify(view.board) === JSON.stringify(entry.board)) changeEntry(entry, {});
    else takeStep(entry, { board: view.board, ...sideEffects(entry, change) });
  } catch (error) {
    if (error instanceof Lost) return;
    changeEntry(entry, { pending: entry.pending.slice(1) });
    (listeners.get(change) ?? showFailure)(error);
  }
}

/**
 * @param {Entry} entry
 * @param {Edit} change
 * @returns {Partial<Step>}
 */
function sideEffects(entry, change) {
  if (["label", "picture", "look"].includes(change.kind)) return {};
  if (change.kind === "words") return { words: { ...change.words, fill: change.fill } };
  if (change.kind !== "jump") return { verdict: NO_VERDICT };
  const pinned = entry.pinned.map(
    (start) => (start === change.lifted && change.laid?.[0]) || start,
  );
  return { pinned, verdict: NO_VERDICT };
}

onUpdate(() => {
  if (state.server !== "lost" && state.entry?.pending.length) sent(state.entry);
});
