/** What each edit makes of a document. An edit names only what it changes, so none undoes another. */

import { Refusal } from "../core/api.js";
import { gettext } from "../core/language.js";
import { jumpsOf, sheetOf, withoutRecord } from "./boards.js";
import { CARD_SIGN, isFilled, isPair, isQuiz, PARTS, squaresOf, trimmed } from "./lesson.js";
import { pairsMoved, withPairs } from "./pairs.js";
import { patchBetween } from "./patches.js";
import { countOf, given, PLAY } from "./request.js";

/** @import {Doc, Edit, Options, Places, Row, Sheet} from "../core/types.js" */
/**
 * @template {Edit["kind"]} Kind
 * @typedef {Extract<Edit, {kind: Kind}>} EditOf
 */

/**
 * Rows that it adds have no square yet.
 * @param {Doc} doc
 * @param {Edit} edit
 * @returns {Doc}
 */
export function edited(doc, edit) {
  if (edit.kind === "request") return withRequest(doc, edit.changes);
  if (edit.kind === "printing") {
    return { ...doc, printing: given({ ...doc.printing, ...edit.changes }) };
  }
  if (edit.kind === "lesson") return withRuleOfQuiz(doc, withLesson(doc, edit));
  if (edit.kind === "jumps") return withJumps(doc, edit);
  const sheet = sheetOf(doc, edit.board);
  if (edit.kind === "square") {
    const written = withRuleOfQuiz(doc, withContents(doc, sheet, edit));
    return withPairs(written, (jump) => jump.includes(edit.square));
  }
  if (edit.kind === "pin") {
    const pinned = sheet.pinned.filter((start) => start !== edit.start);
    if (edit.pinned && jumpsOf(sheet).some(([at]) => at === edit.start)) pinned.push(edit.start);
    return withSheet(doc, edit.board, { ...sheet, pinned });
  }
  return withSheet(doc, edit.board, byHand(withSpecial(sheet, edit)));
}

/** @param {Sheet} sheet */
const byHand = (sheet) => ({ ...withoutRecord(sheet), unfinished: false });

/**
 * @param {Doc} doc
 * @param {number} number
 * @param {Sheet} sheet
 * @returns {Doc}
 */
export const withSheet = (doc, number, sheet) => ({
  ...doc,
  boards: [...doc.boards.slice(0, number), sheet, ...doc.boards.slice(number + 1)],
});

/**
 * A sheet with a new deal. The special squares that its orders make go with them to another board.
 * @param {Sheet} sheet
 * @param {Places} places
 * @param {Sheet["specials"]} specials
 * @returns {Sheet}
 */
export function withDeal(sheet, places, specials) {
  const changed = Object.keys({ ...sheet.specials, ...specials }).filter(
    (square) => specials[square] !== sheet.specials[square],
  );
  const mixed = [...new Set([...sheet.mixed, ...changed.map(Number)])].filter((s) => specials[s]);
  return { ...(changed.length ? withoutRecord(sheet) : sheet), places, specials, mixed };
}

/**
 * Minutes and turns are two ways to give one aim, so either takes the other's place.
 * @param {Doc} doc
 * @param {Options} changes
 * @returns {Doc}
 */
export function withRequest(doc, changes) {
  const displaced = changes.minutes ? "length" : changes.length && "minutes";
  /** @type {Options} */
  const request = { ...doc.request, ...(displaced ? { [displaced]: null } : {}), ...changes };
  if (!doc.boards.length) return { ...doc, request };
  const boards = doc.boards.slice(0, countOf(request));
  const asBefore = PLAY.every((name) => (request[name] ?? null) === (doc.request[name] ?? null));
  return { ...doc, request: given(request), boards: asBefore ? boards : boards.map(withoutRecord) };
}

/**
 * A quiz brings its rule, unless there is one, and takes it away again when it goes.
 * @param {Doc} before
 * @param {Doc} doc
 * @returns {Doc}
 */
function withRuleOfQuiz(before, doc) {
  const [was, is, { questions }] = [isQuiz(before.lesson), isQuiz(doc.lesson), doc.request];
  if (is && !was && !questions) return withRequest(doc, { questions: "squares" });
  return was && !is && questions === "squares" ? withRequest(doc, { questions: null }) : doc;
}

/**
 * A pin and a pair move with their jump. Those that are `proposed` are the program's doing, and
 * never untidy.
 * @param {Doc} doc
 * @param {EditOf<"jumps">} edit
 * @returns {Doc}
 */
function withJumps(doc, { board, changes, proposed }) {
  const sheet = sheetOf(doc, board);
  const jumps = new Map(jumpsOf(sheet));
  const starts = new Map(changes.map(({ lifted, laid }) => [lifted?.[0], laid?.[0]]));
  for (const [start, end] of changes.flatMap(({ lifted }) => (lifted ? [lifted] : []))) {
    if (jumps.get(start) !== end) throw new Refusal(gettext("That jump has been changed since."));
    jumps.delete(start);
  }
  const added = changes.flatMap(({ laid }) => (laid ? [laid] : []));
  for (const [start, end] of added) {
    if (start === end) throw new Refusal(gettext("A jump needs two different squares."));
    if (jumps.has(start)) {
      throw new Refusal(gettext("A jump already starts on square {square}.", { square: start }));
    }
    jumps.set(start, end);
  }
  const sorted = [...jumps].sort(([a], [b]) => a - b);
  const paired = withPairs(doc, ([start]) => starts.has(start));
  const { rows, places } = pairsMoved(paired, board, changes);
  const lesson = patchBetween(rows, doc.lesson.rows) ? { ...doc.lesson, rows } : doc.lesson;
  return withSheet({ ...doc, lesson }, board, {
    ...byHand(sheet),
    places,
    ladders: sorted.filter(([start, end]) => end > start),
    snakes: sorted.filter(([start, end]) => end < start),
    pinned: sheet.pinned.flatMap((start) =>
      starts.has(start) ? (starts.get(start) ?? []) : start,
    ),
    original: proposed ? [...sheet.original, ...added] : sheet.original,
  });
}

/**
 * @param {Sheet} sheet
 * @param {EditOf<"special">} edit
 * @returns {Sheet}
 */
const withSpecial = (sheet, { square, what }) => ({
  ...sheet,
  specials: trimmed({ ...sheet.specials, [square]: what ?? 0 }),
  mixed: sheet.mixed.filter((other) => other !== square),
});

/**
 * It changes the row that is on the square, wherever else that row is, or else adds one there.
 * @param {Doc} doc
 * @param {Sheet} sheet
 * @param {EditOf<"square">} edit
 * @returns {Doc}
 */
function withContents(doc, sheet, { board, square, contents, row: id }) {
  /** @type {Row[]} */
  const rows = [...doc.lesson.rows.map((row) => ({ ...row })), { id, place: square }];
  const dealt = rows.find((row) => row.id === sheet.places[square]);
  const fixed = rows.filter(({ place }) => place === square);
  const places = { ...sheet.places };
  for (const part of PARTS) {
    const [value, row] = [contents[part], fixed.find((each) => each[part]) ?? fixed[0]];
    if (value === undefined || !row) continue;
    if (part === "text" && places[square] === CARD_SIGN) delete places[square];
    const own = part === "picture" && { own_picture: Boolean(value) };
    if (dealt && isPair(dealt) && part !== "answer" && !row[part]) {
      const atEnd = part === "text" ? "second" : "second_picture";
      Object.assign(dealt, { [squaresOf(dealt, places)[0] === square ? part : atEnd]: value }, own);
    } else {
      Object.assign(dealt && !isPair(dealt) ? dealt : row, { [part]: value }, own);
    }
  }
  const isLeft = (/** @type {Row} */ row) =>
    isFilled(row) || (row !== dealt && row.answer && (dealt || !fixed.includes(row)));
  const lesson = { ...doc.lesson, rows: rows.filter(isLeft).map(trimmed) };
  return withSheet({ ...doc, lesson }, board, { ...sheet, places });
}

/**
 * Rows that the edit does not know of stay. To change how the list is dealt deals it anew.
 * @param {Doc} doc
 * @param {EditOf<"lesson">} edit
 * @returns {Doc}
 */
function withLesson(doc, { order, changed, removed, dealing }) {
  const byId = new Map([...doc.lesson.rows, ...changed].map((row) => [row.id, row]));
  for (const id of removed) byId.delete(id);
  const rows = [...new Set([...order, ...byId.keys()])].flatMap((id) => byId.get(id) ?? []);
  const pairs = new Set(rows.filter(isPair).map(({ id }) => id));
  /** @param {Places} places */
  const ofPairs = (places) =>
    Object.fromEntries(Object.entries(places).filter(([, id]) => pairs.has(id)));
  const boards = Object.keys(dealing).length
    ? doc.boards.map((sheet) => ({ ...sheet, places: ofPairs(sheet.places) }))
    : doc.boards;
  return { ...doc, lesson: { ...doc.lesson, ...dealing, rows }, boards };
}
