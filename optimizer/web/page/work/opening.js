/** Putting a board that exists on the shelf. Each opening makes a document of its own. */

import { ask, contentOf, Lost } from "../core/api.js";
import { only, without } from "../core/forms.js";
import { state } from "../core/state.js";
import { playedBoard, sheetFrom, sheetOf } from "../document/boards.js";
import { documentFrom } from "../document/files.js";
import { outlineOf } from "../document/lesson.js";
import { AIM, BACKGROUND, requestFrom, squaresIn } from "../document/request.js";
import { dealt } from "./editing.js";
import { addEntry, draft } from "./entries.js";
import { checkDocument } from "./views.js";

/** @import {Board, Doc, Opened, Options} from "../core/types.js" */

/**
 * @param {Blob} file
 * @param {Options} [how]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Opened>}
 */
export const readBoard = async (file, how, signal) =>
  ask("open", { content: await contentOf(file), ...how }, signal);

/** @param {Opened} opened A file that was saved is opened as it was, and a list as a new board. */
export async function entryFrom({ board, stated, document, printing }) {
  if (!document && !stated.includes("format")) return adopt(board, stated, printing);
  const saved = documentFrom(board, document ?? {}, draft.doc.printing);
  const doc = { ...saved, printing: { ...without(saved.printing, BACKGROUND), ...printing } };
  if (document?.marks || document?.boards) return shelved(doc);
  // What it was designed for. That record is not checked when it is read, and may hold anything.
  const record = only(board.design ?? {}, document ? ["style"] : [...AIM, "style"]);
  return shelved({ ...doc, request: { ...record, ...doc.request } }).catch((error) => {
    if (error instanceof Lost) throw error;
    return shelved(doc);
  });
}

/**
 * A board with all that the first screen says, but for what it has `stated` itself.
 * @param {Board} given
 * @param {string[]} stated
 * @param {Options} background
 */
export async function adopt(given, stated = [], background = {}) {
  const own = documentFrom(given, {}, { ...draft.doc.printing, ...background });
  const asked = without(requestFrom(draft.doc.request, state.language), ["count", "seed"]);
  const request = { ...asked, ...only(own.request, [...stated, "size"]) };
  const { rows, cards, fill } = draft.doc.lesson;
  const lesson = { rows: [...own.lesson.rows, ...rows], cards: cards || own.lesson.cards, fill };
  const doc = { ...own, request, lesson };
  const sheet = sheetOf(doc, 0);
  const { board, mixed } = await ask("adopt", {
    board: playedBoard(doc, sheet),
    options: request,
    lesson: outlineOf(lesson),
  });
  const pinned = squaresIn(asked.keep);
  const boards = [sheetFrom(board, { places: sheet.places, mixed, pinned })];
  return shelved(await dealt({ ...doc, boards }, own, true));
}

/** @param {Doc} doc */
async function shelved(doc) {
  await checkDocument(doc, 0, true);
  return addEntry(doc);
}
