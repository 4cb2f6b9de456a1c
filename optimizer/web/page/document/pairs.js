/** A pair is the message of a jump: it moves with it, and goes with it. */

import { Refusal } from "../core/api.js";
import { gettext } from "../core/language.js";
import { isSet, jumpsOf, sheetOf } from "./boards.js";
import { isFilled, isPair, squaresOf, trimmed } from "./lesson.js";

/** @import {Change, Doc, Jump, Places, Row} from "../core/types.js" */

/**
 * What stands on a jump's two ends becomes a pair, unless it is a question. A set's numbered
 * squares are the same on every board, and stay.
 * @param {Doc} doc
 * @param {(jump: Jump) => boolean} isWanted
 * @returns {Doc}
 */
export function withPairs(doc, isWanted = () => true) {
  if (isSet(doc)) return doc;
  const sheet = sheetOf(doc, 0);
  const [jumps, places] = [jumpsOf(sheet), { ...sheet.places }];
  let { rows } = doc.lesson;
  /** @param {number} square */
  const on = (square) => rows.find((row) => row.place === square && isFilled(row) && !row.answer);
  for (const [start, end] of jumps.filter(isWanted)) {
    const first = rows.find((row) => row.id === places[start] && isPair(row)) ?? on(start);
    if (!first || (places[start] ?? first.id) !== first.id) continue;
    const isShared = jumps.flat().filter((square) => square === end).length > 1;
    const hasEnd = !isShared && !sheet.specials[end] && !places[end] && end <= sheet.squares;
    const last = hasEnd ? on(end) : undefined;
    const second = last && trimmed({ second: last.text, second_picture: last.picture });
    /** @type {Row} */
    const pair = { ...first, ...second, place: end > start ? "ladder" : "snake" };
    rows = rows.filter((row) => row !== last).map((row) => (row === first ? pair : row));
    for (const square of last ? [start, end] : [start]) places[square] = pair.id;
  }
  return { ...doc, lesson: { ...doc.lesson, rows }, boards: [{ ...sheet, places }] };
}

/**
 * Words that are in a pair's way change places with it. In a set, the pair of a jump that goes is
 * still on the other boards.
 * @param {Doc} doc
 * @param {number} number
 * @param {Change[]} changes
 * @returns {{rows: Row[], places: Places}}
 */
export function pairsMoved(doc, number, changes) {
  const sheet = sheetOf(doc, number);
  const places = { ...sheet.places };
  let { rows } = doc.lesson;
  /** @param {number} square */
  const pairOn = (square) => rows.find((row) => row.id === places[square] && isPair(row));
  /** @param {number} from @param {number} to */
  function swap(from, to) {
    const isFixed = rows.some(({ place }) => place === to);
    if (pairOn(to) || (isFixed && isSet(doc)) || ((isFixed || places[to]) && sheet.specials[to])) {
      throw new Refusal(
        gettext("The message of this jump cannot go on square {square}, which has other words.", {
          square: to,
        }),
      );
    }
    Object.assign(places, { [to]: places[from], [from]: places[to] });
    if (isFixed) rows = rows.map((row) => (row.place === to ? { ...row, place: from } : row));
  }
  for (const { lifted, laid } of changes) {
    const pair = lifted && pairOn(lifted[0]);
    if (!pair) continue;
    const stays = laid && laid[1] > laid[0] === (pair.place === "ladder");
    for (const [end, square] of squaresOf(pair, places).entries()) {
      if (!stays) places[square] = "";
      else if (laid[end] !== square) swap(square, laid[end] ?? square);
    }
    if (!stays && !isSet(doc)) rows = rows.filter((row) => row !== pair);
  }
  return { rows, places: trimmed(places) };
}

/**
 * The places of the pairs that are on some jumps.
 * @param {Doc} doc
 * @param {number} number
 * @param {Jump[]} jumps
 * @returns {Places}
 */
export function pairsOn(doc, number, jumps) {
  const { places = {} } = doc.boards[number] ?? {};
  const ids = jumps.map(([start]) => places[start]);
  const pairs = doc.lesson.rows.filter((row) => isPair(row) && ids.includes(row.id));
  return Object.fromEntries(pairs.flatMap((row) => squaresOf(row, places).map((s) => [s, row.id])));
}
