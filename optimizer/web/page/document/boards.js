/** A document's boards. Each is stored as a sheet, and shares all else with the rest of its set. */

import { only } from "../core/forms.js";
import { CARD_SIGN, printed } from "./lesson.js";
import { countOf, given, LOOK, PACE, RULES } from "./request.js";

/** @import {Board, Doc, Jump, Marks, Options, Sheet} from "../core/types.js" */

/** @type {WeakMap<Doc, Board[]>} */
const made = new WeakMap();

export const newSeed = () => Math.floor(Math.random() * 1e9);

/** @param {{ladders: Jump[], snakes: Jump[]}} board */
export const jumpsOf = (board) => [...board.ladders, ...board.snakes];

/** @param {Sheet} sheet With its last row made whole. */
export const sizeOf = (sheet) => `${Math.ceil(sheet.squares / sheet.columns)}x${sheet.columns}`;

/** @param {Sheet} sheet */
export const pinnedJumps = (sheet) => jumpsOf(sheet).filter(([at]) => sheet.pinned.includes(at));

/** @param {Doc} doc */
export const isSet = ({ request }) => countOf(request) > 1;

/**
 * @param {Doc} doc
 * @param {number} number Its place in the set, from 0.
 */
export function sheetOf({ boards }, number) {
  const sheet = boards[number];
  if (!sheet) throw new DOMException("The board has gone", "AbortError");
  return sheet;
}

/**
 * A board with all that its figures depend on, and no more.
 * @param {Doc} doc
 * @param {Sheet} sheet
 * @returns {Board}
 */
export function playedBoard({ request, lesson }, sheet) {
  const { squares, columns, goal, ladders, snakes, specials } = sheet;
  const play = { ...only(request, PACE), rules: only(request, RULES) };
  const board = { squares, columns, goal, ladders, snakes, specials, ...play };
  return request.questions === "squares" ? { ...board, labels: signsOf(lesson, sheet) } : board;
}

/**
 * Labels that say only which squares have something on them.
 * @param {Doc["lesson"]} lesson
 * @param {Sheet} sheet
 */
export function signsOf(lesson, sheet) {
  const { labels = {}, pictures } = printed(lesson, sheet.places);
  const written = Object.keys(labels).filter((square) => labels[square]?.trim());
  const filled = [...written, ...Object.keys(pictures ?? {})];
  return Object.fromEntries(filled.map((square) => [square, CARD_SIGN]));
}

/**
 * As it prints. The server words the `number` of a set's board, in the printed language.
 * @param {Doc} doc
 * @param {number} number
 * @returns {Board}
 */
export function boardOf(doc, number) {
  const [sheet, boards] = [sheetOf(doc, number), made.get(doc) ?? []];
  made.set(doc, boards);
  return (boards[number] ??= {
    ...playedBoard(doc, sheet),
    ...only(doc.request, LOOK),
    ...printed(doc.lesson, sheet.places),
    ...(isSet(doc) && { number: number + 1 }),
    design: sheet.design,
  });
}

/**
 * @param {Pick<Board, "squares" | "columns" | "goal" | "ladders" | "snakes" | "specials" | "design">} board
 * @param {Partial<Marks>} marks
 * @returns {Sheet}
 */
export function sheetFrom(board, marks = {}) {
  const { squares, columns, goal, ladders, snakes, specials = {}, design } = board;
  const usual = { places: {}, pinned: [], original: jumpsOf(board), mixed: [], unfinished: false };
  return { ...usual, ...marks, squares, columns, goal, ladders, snakes, specials, design };
}

/**
 * The part of a request that a board file holds.
 * @param {Board} board
 * @returns {Options}
 */
export function settingsOf({ name, language = "en", world = "garden", rules, ...board }) {
  const { players = 2, seconds_per_turn = 10, seconds_per_question = null } = board;
  const pace = given({ players, seconds_per_turn, seconds_per_question });
  return { ...(name && { name }), language, world, ...pace, ...rules };
}

/**
 * For a board that was changed, which its request no longer makes. The seed varies its art.
 * @param {Sheet} sheet
 * @returns {Sheet}
 */
export const withoutRecord = (sheet) => ({
  ...sheet,
  design: sheet.design && only(sheet.design, ["seed"]),
});
