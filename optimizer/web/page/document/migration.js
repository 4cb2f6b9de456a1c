/**
 * From format 1, which kept each board whole under a key of its own, with the list that was dealt,
 * the request that made it and its set's id. The first screen and the printing were kept apart.
 */

import { only, without } from "../core/forms.js";
import { jumpsOf, settingsOf, sheetFrom, sizeOf } from "./boards.js";
import { contentsOf, isPair, lessonOn, newId, NO_LESSON, trimmed } from "./lesson.js";
import { patchBetween } from "./patches.js";
import { AIM, AUDIENCES, given, LOOK, PLAY, squaresIn, USUAL } from "./request.js";

/** @import {Board, Doc, Edit, Entry, Lesson, Options, Places, Row} from "../core/types.js" */
/** @typedef {Pick<Entry, "id" | "made" | "doc" | "undo" | "redo" | "pending">} Migrated */

/**
 * @param {any} stored The first screen's fields and words.
 * @param {Options} printing
 * @returns {Doc}
 */
export function draftFromFormat1(stored, printing) {
  /** @type {Options} */
  const { all_within, ...fields } = stored?.options ?? {};
  if (all_within) Object.assign(fields, { audience: "class", minutes: all_within });
  if (stored && fields.audience === "class") fields.groups = fields.count ?? 1;
  /** @type {Options} */
  const usual = { ...USUAL, ...AUDIENCES[String(fields.audience)] };
  const chosen = Object.entries({ ...(stored && { minutes: null }), ...fields });
  const request = Object.fromEntries(chosen.filter(([name, value]) => value !== usual[name]));
  return { request, lesson: lessonFrom(stored?.words), printing, boards: [] };
}

/**
 * The boards of a set become one document. One whose words or rules were changed by themselves has
 * a document of its own, so that nothing is lost.
 * @param {any[]} kept
 * @param {Options} printing
 * @returns {{entry: Migrated, members: string[]}[]} With the ids that each had.
 */
export function entriesFromFormat1(kept, printing) {
  /** @type {Map<string, any[]>} */
  const sets = new Map();
  for (const old of kept.sort((a, b) => a.made - b.made)) {
    const shared = old.set && !old.pending.length && sharedBy(docAt(old, old, printing, true));
    const key = shared ? old.set + shared : old.id;
    sets.set(key, [...(sets.get(key) ?? []), old]);
  }
  return [...sets.values()].map((members) => {
    const [{ id, made, pending }] = members;
    const docs = members.map((old) => docAt(old, old, printing, members.length > 1));
    const doc = joined(docs, members[0], kept);
    /** @param {"undo" | "redo"} way */
    const history = (way) => {
      const [sheets, states] = [[...doc.boards], [doc]];
      for (const [number, old] of members.entries()) {
        for (const step of [...old[way]].reverse()) {
          const then = docAt(old, step, printing, members.length > 1);
          if (members.length > 1 && sharedBy(then) !== sharedBy(docs[number] ?? doc)) break;
          sheets.splice(number, 1, ...then.boards);
          states.push(members.length > 1 ? { ...doc, boards: [...sheets] } : then);
        }
      }
      return states.flatMap((to, at) => (at && patchBetween(states[at - 1], to)) || []).reverse();
    };
    const edits = pending.map((/** @type {any} */ old) => ({ id: newId(), ...editFrom(old, doc) }));
    const entry = { id, made, doc, undo: history("undo"), redo: history("redo"), pending: edits };
    return { entry, members: members.map((old) => old.id) };
  });
}

/** @param {Doc} doc */
const sharedBy = ({ request, lesson }) => JSON.stringify([request, lesson]);

/**
 * A set that was stopped still asks for its other boards. One that was split does not.
 * @param {Doc[]} docs
 * @param {any} first
 * @param {any[]} kept
 * @returns {Doc}
 */
function joined(docs, first, kept) {
  const doc = /** @type {Doc} */ (docs[0]);
  if (docs.length === 1) return doc;
  const isWhole = kept.filter(({ set }) => set === first.set).length === docs.length;
  const count = isWhole ? first.design.options.count : docs.length;
  return { ...doc, request: { ...doc.request, count }, boards: docs.flatMap((d) => d.boards) };
}

/**
 * @param {any} old
 * @param {{board: Board, pinned: number[], words: any}} step
 * @param {Options} printing
 * @param {boolean} inSet Whether to take the number off its name.
 * @returns {Doc}
 */
function docAt(old, { board, pinned, words }, printing, inSet) {
  /** @type {Options} */
  const asked = old.design?.options ?? { style: board.design?.style ?? "lively" };
  const known = lessonFrom(words);
  const dealt = placesOf(board, known);
  const rows = known.rows.map(({ id, place }) => ({ id, place }));
  const { lesson, places } = lessonOn(board, { ...known, rows }, dealt);
  const own = squaresIn(asked.special);
  const specials = asked.specials ? Object.keys(board.specials ?? {}).map(Number) : [];
  const mixed = specials.filter((square) => !own.includes(square));
  const original = old.original ?? jumpsOf(board);
  const sheet = sheetFrom(board, { places, pinned, original, mixed });
  /** @type {Options} */
  const request = {
    ...without(asked, [...AIM, ...PLAY, ...LOOK, "count", "seed"]),
    ...only(asked, ["all_within", "sd"]),
    ...(old.set && { groups: asked.count ?? 1 }),
    ...old.aim,
    ...settingsOf(board),
    size: asked.size === "auto" ? null : sizeOf(sheet),
  };
  if (inSet && board.name?.replace(/ \d+$/, "") === (asked.name ?? "Board")) {
    request.name = asked.name ?? null;
  }
  return { request: given(request), lesson, printing, boards: [sheet] };
}

/**
 * @param {any} words
 * @returns {Lesson}
 */
function lessonFrom(words) {
  if (!words) return NO_LESSON;
  const { squares, square_answers, square_pictures, answers, pictures, choices } = words;
  /** @type {Row[]} */
  const rows = words.words.map((/** @type {string} */ text, /** @type {number} */ at) => ({
    ...{ id: `w${at}`, text, answer: answers?.[at], picture: pictures?.[at] },
    choices: choices?.[at]?.length ? choices[at] : undefined,
  }));
  for (const at of Object.keys({ ...squares, ...square_pictures })) {
    const [text, answer, picture] = [squares, square_answers, square_pictures].map((p) => p?.[at]);
    rows.push({ id: `f${at}`, place: Number(at), text, answer, picture });
  }
  for (const place of /** @type {const} */ (["ladder", "snake"])) {
    for (const [at, [text, second]] of words[`${place}s`].entries()) {
      rows.push({ id: place + at, place, text, second });
    }
  }
  return { rows: rows.map(trimmed), cards: Boolean(words.cards), fill: Boolean(words.fill) };
}

/**
 * Where a list was dealt, told by its texts and pictures.
 * @param {Board} board
 * @param {Lesson} lesson
 */
function placesOf(board, { rows, fill }) {
  /** @type {Places} */
  const places = {};
  const filled = Object.keys({ ...board.labels, ...board.pictures }).map(Number);
  const loose = filled.filter((square) => !rows.some(({ place }) => place === square));
  for (const row of rows.filter(isPair)) {
    const jumps = row.place === "ladder" ? board.ladders : board.snakes;
    const texts = [row.text, row.second];
    const says = (/** @type {number} */ square, /** @type {number} */ end) =>
      !places[square] && board.labels?.[square] === texts[end];
    for (const square of jumps.find((jump) => jump.every(says)) ?? []) places[square] = row.id;
  }
  for (const most of fill ? [1, Infinity] : [1]) {
    for (const { id, text, picture } of rows.filter(({ place }) => !place)) {
      const same = loose.filter((square) => {
        const held = contentsOf(board, square);
        return !places[square] && held.text === text && (text || held.picture === picture);
      });
      for (const square of same.slice(0, most)) places[square] = id;
    }
  }
  return places;
}

/**
 * @param {any} old An edit that the server had yet to make.
 * @param {Doc} doc
 * @returns {Edit}
 */
function editFrom({ kind, ...old }, { boards, lesson }) {
  const { square, text, answer, picture } = old;
  if (kind === "special") return { kind, board: 0, ...old };
  if (kind === "look") return { kind: "request", changes: old };
  if (kind === "settings") {
    const unset = Object.fromEntries([...PLAY, "name"].map((name) => [name, null]));
    return { kind: "request", changes: { ...unset, ...old.settings } };
  }
  if (kind === "jump") {
    const lifted = boards.flatMap(jumpsOf).find(([start]) => start === old.lifted) ?? null;
    return { kind: "jumps", board: 0, changes: [{ lifted, laid: old.laid }] };
  }
  if (kind === "words") {
    const { rows, ...dealing } = lessonFrom({ ...old.words, fill: old.fill });
    const changed = rows.map((row) => ({ ...row, id: newId() }));
    return { kind: "lesson", order: [], changed, removed: lesson.rows.map((r) => r.id), dealing };
  }
  const contents = kind === "label" ? { text, answer } : { picture: picture ?? "" };
  return { kind: "square", board: 0, square, contents, row: newId() };
}
