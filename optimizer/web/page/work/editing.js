/**
 * Edits, undo and redo. An edit is stored with its document at once, so that it outlasts a lost
 * server and a closed tab. It takes effect when the server, which knows the rules, has accepted it.
 */

import { ask, Lost } from "../core/api.js";
import { gettext } from "../core/language.js";
import { say, showFailure } from "../core/notices.js";
import { onUpdate, state, update } from "../core/state.js";
import { playedBoard, sheetOf, signsOf } from "../document/boards.js";
import { edited, withDeal } from "../document/edits.js";
import { newId, outlineOf, printed, textsOf } from "../document/lesson.js";
import { patchBetween, patched } from "../document/patches.js";
import { changeEntry, draft, showEntry } from "./entries.js";
import { checkDocument } from "./views.js";

/** @import {Doc, Edit, Entry} from "../core/types.js" */

const MOST_STEPS = 50;
const OWN_TAB_MS = 1500; // After which an edit that another tab has not sent is sent from here.

/** @type {WeakMap<Entry, Promise<void>>} */
const sending = new WeakMap();
/** @type {Map<string, (error: unknown) => void>} By the edit's id. */
const listeners = new Map();
let takingOver = 0;

/**
 * Done when the edit is made, or stored for a server that is away. Fails if it is refused.
 * @param {Entry} entry
 * @param {Edit} change
 * @returns {Promise<void>}
 */
export function edit(entry, change) {
  if (entry === draft && change.kind !== "lesson") {
    return Promise.resolve(changeEntry(draft, ({ doc }) => ({ doc: edited(doc, change) })));
  }
  return new Promise((resolve, reject) => {
    const id = newId();
    listeners.set(id, reject);
    changeEntry(entry, ({ pending }) => ({ pending: [...pending, { ...change, id }] }));
    sent(entry).then(() => resolve(void listeners.delete(id)), reject);
  });
}

/**
 * With all of its edits made.
 * @returns {Promise<Entry>}
 */
export async function settledEntry(entry = state.entry) {
  if (!entry) throw new DOMException("The board has gone", "AbortError");
  await sent(entry);
  if (entry.pending.length) throw new Lost();
  return entry;
}

/**
 * The changes that make `doc` an entry's next step.
 * @param {Entry} entry
 * @param {Doc} doc
 * @param {boolean} amending Whether it only carries the last step further.
 * @returns {Partial<Entry>}
 */
export function stepTo({ doc: now, undo }, doc, amending = false) {
  const last = undo.at(-1);
  if (amending && !last) return { doc };
  const back = patchBetween(doc, amending && last ? patched(now, last) : now);
  const earlier = amending ? undo.slice(0, -1) : undo;
  if (!back) return amending ? { doc, undo: earlier } : {};
  return { doc, undo: [...earlier, back].slice(-MOST_STEPS), redo: [] };
}

/**
 * A step that was taken on another board of the set shows that board.
 * @param {"undo" | "redo"} way
 */
export async function retrace(way) {
  const { entry } = state;
  if (!entry) return;
  await sent(entry);
  update({ chosen: null, holding: null });
  const back = way === "undo" ? "redo" : "undo";
  const patch = entry.pending.length ? undefined : entry[way].at(-1);
  changeEntry(entry, (latest) => {
    const [{ doc, pending }, step] = [latest, latest[way].at(-1)];
    if (pending.length || !step) return way === "undo" ? { pending: pending.slice(0, -1) } : {};
    const then = patched(doc, step);
    const returning = latest[back].concat(patchBetween(then, doc) ?? []);
    return { doc: then, [way]: latest[way].slice(0, -1), [back]: returning };
  });
  const [number, ...others] = Object.keys(patch?.parts?.boards?.parts ?? {}).map(Number);
  if (number !== undefined && number !== state.number && !others.length) showEntry(entry, number);
}

/**
 * Finds squares for the rows that have none, and special squares for orders, on every board.
 * @param {Doc} doc
 * @param {Doc} before Its texts are known to print.
 * @param {boolean} allOfIt Whether to refuse a lesson that does not fit.
 * @returns {Promise<Doc>}
 */
export async function dealt(doc, before, allOfIt) {
  const known = new Set([before.request.name, ...textsOf(before.lesson)]);
  const texts = [doc.request.name, ...textsOf(doc.lesson)];
  const { places, specials } = await ask("deal", {
    lesson: outlineOf(doc.lesson),
    boards: doc.boards.map((sheet, at) => ({
      ...playedBoard(doc, sheet),
      labels: printed(before.lesson, before.boards[at]?.places ?? {}).labels,
      language: doc.request.language,
      design: sheet.design,
    })),
    places: doc.boards.map((sheet) => sheet.places),
    new_texts: texts.filter((text) => text && !known.has(text)),
    all_of_it: allOfIt,
  });
  const boards = doc.boards.map((sheet, at) => withDeal(sheet, places[at], specials[at]));
  return { ...doc, boards };
}

/**
 * @param {Doc} doc
 * @param {number} number
 */
const filledOn = (doc, number) => Object.keys(signsOf(doc.lesson, sheetOf(doc, number))).length;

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
 * If another tab has changed the document meanwhile, the edit stays to be made on that.
 * @param {Entry} entry
 * @param {Entry["pending"][number]} change
 */
async function sendEdit(entry, change) {
  const { doc: before } = entry;
  /** @param {Entry} latest */
  const others = ({ pending }) => pending.filter(({ id }) => id !== change.id);
  try {
    let doc = edited(before, change);
    if (doc.lesson !== before.lesson || doc.request.name !== before.request.name) {
      doc = await dealt(doc, before, change.kind === "lesson");
    }
    const number = "board" in change ? change.board : entry === state.entry ? state.number : 0;
    await checkDocument(doc, number, change.kind === "request");
    changeEntry(entry, (latest) => {
      if (latest.pending[0]?.id !== change.id || patchBetween(latest.doc, before)) return {};
      return { ...(entry === draft ? { doc } : stepTo(latest, doc)), pending: others(latest) };
    });
    if (change.kind === "jumps" && filledOn(doc, number) < filledOn(before, number)) {
      say(gettext("The message has gone with its jump. Undo brings both back."));
    }
    if (change.kind === "printing") edit(draft, change);
  } catch (error) {
    if (error instanceof Lost) return;
    changeEntry(entry, (latest) => ({ pending: others(latest) }));
    (listeners.get(change.id) ?? showFailure)(error);
  }
}

onUpdate(() => {
  const entry = state.entry ?? draft;
  if (!entry.pending.length || state.server === "lost" || sending.has(entry)) return;
  clearTimeout(takingOver);
  takingOver = setTimeout(() => sent(entry), OWN_TAB_MS);
});
