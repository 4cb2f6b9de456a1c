/** A document as a file or a link holds it, and back. */

import { only, without } from "../core/forms.js";
import { boardOf, isSet, settingsOf, sheetFrom, sheetOf, sizeOf } from "./boards.js";
import { firstOnly, isFilled, lessonOn, NO_LESSON, spareRows, trimmed } from "./lesson.js";
import { withPairs } from "./pairs.js";
import { BACKGROUND, groupsOf, LOOK, PLAY } from "./request.js";

/** @import {Board, Doc, Options, Row, Saved} from "../core/types.js" */

/**
 * One board's file is a board file, and says nothing twice: its rows have their words on the board.
 * @param {Doc} doc
 * @param {number | null} alone The number of the one board that is wanted of a set.
 * @returns {{document: Saved, board?: Board}}
 */
export function fileOf(doc, alone) {
  if (isSet(doc) && alone === null) {
    const once = firstOnly();
    const rows = doc.lesson.rows.map((row) => withPictures(row, once));
    return { document: { ...doc, lesson: { ...doc.lesson, rows } } };
  }
  const { request, lesson, printing } = boardAlone(doc, alone ?? 0);
  const { places, pinned, original, mixed, unfinished } = sheetOf(doc, alone ?? 0);
  const spare = new Set(spareRows(lesson, places).filter(({ place }) => place || !lesson.cards));
  const rows = lesson.rows.map((row) => {
    const { id, place, source, own_picture } = row;
    return spare.has(row) ? row : { id, place, source, own_picture };
  });
  const marks = { places, pinned, original, mixed, unfinished };
  const rest = without(request, [...PLAY, ...LOOK]);
  const document = { request: rest, lesson: { ...lesson, rows }, printing, marks };
  return { document, board: boardOf(doc, alone ?? 0) };
}

/**
 * In a set's file, a repeated picture is the name of its first place.
 * @param {Row} row
 * @param {(picture: string, name: string) => string} change
 * @returns {Row}
 */
function withPictures({ picture, second_picture, ...row }, change) {
  picture &&= change(picture, row.id);
  second_picture &&= change(second_picture, `${row.id}.2`);
  return trimmed({ ...row, picture, second_picture });
}

/**
 * It is still held to its share of the class's limit.
 * @param {Doc} doc
 * @param {number} number
 * @returns {Doc}
 */
export function boardAlone(doc, number) {
  if (!isSet(doc)) return doc;
  const request = { ...without(doc.request, ["count"]), groups: groupsOf(doc.request) };
  return { ...doc, request, boards: [sheetOf(doc, number)] };
}

/**
 * Pupils get a link, so it has no answers. Even one picture would make it too long to send.
 * @param {Doc} doc
 * @returns {Doc}
 */
export function forLink({ request, lesson, printing, boards }) {
  const rows = lesson.rows.map(({ id, place, text, second, choices }) =>
    trimmed({ id, place, text, second, choices }),
  );
  const shared = { ...lesson, rows: rows.filter(isFilled) };
  return { request, lesson: shared, printing: without(printing, ["logo", ...BACKGROUND]), boards };
}

/**
 * @param {Board} board The file's own, which a set's file lacks.
 * @param {Saved} saved What the page put there, if anything.
 * @param {Options} usualPrinting
 * @returns {Doc}
 */
export function documentFrom(board, saved, usualPrinting) {
  const { request = {}, boards = [], marks } = saved;
  const known = { ...NO_LESSON, ...saved.lesson };
  const sizes = only(usualPrinting, ["short_side", "long_side"]);
  const printing = saved.printing ? { ...sizes, ...saved.printing } : usualPrinting;
  if (boards.length) {
    const pictures = new Map();
    const rows = known.rows.map((row) =>
      withPictures(row, (picture, name) =>
        pictures.set(name, pictures.get(picture) ?? picture).get(name),
      ),
    );
    const sheets = boards.map((sheet) => sheetFrom(sheet, sheet));
    return { request, lesson: { ...known, rows }, printing, boards: sheets };
  }
  const { lesson, places } = lessonOn(board, known, marks?.places);
  const sheet = sheetFrom(board, { ...marks, places });
  const size = !marks && { size: sizeOf(sheet) };
  const settings = { ...request, ...size, ...settingsOf(board) };
  const doc = { request: settings, lesson, printing, boards: [sheet] };
  return marks ? doc : withPairs(doc);
}
