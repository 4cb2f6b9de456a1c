/** Holding one end of a jump, by pointer or by keyboard, from picking it up to putting it down. */

import { byId, find, setText } from "../core/dom.js";
import { gettext } from "../core/language.js";
import { say, showFailure } from "../core/notices.js";
import { onUpdate, state, update } from "../core/state.js";
import { playedBoard, sheetOf } from "../document/boards.js";
import { aimOf } from "../document/request.js";
import { edit } from "../work/editing.js";
import { foresee, keepAsking } from "../work/views.js";
import { buttonOf, describeDrop } from "./squares.js";

/** @import {Drop, Edit, Grip, Jump, Point} from "../core/types.js" */

/** An end that rests so long on a square may well be dropped there. */
const RESTING_MS = 50;

const band = find("#band", SVGElement);
const line = find("line", SVGElement, band);
let resting = 0;

/**
 * @param {Jump} jump
 * @param {boolean} holdingStart
 * @returns {Grip}
 */
export function gripOn([start, end], holdingStart) {
  const [origin, anchor] = holdingStart ? [start, end] : [end, start];
  return { lifted: [start, end], anchor, holdingStart, origin };
}

/**
 * @param {number} start
 * @param {number} [direction]
 * @returns {Grip}
 */
export function gripFrom(start, direction) {
  return { lifted: null, anchor: start, holdingStart: false, origin: start, direction };
}

/** @param {Grip} grip */
export function pickUp(grip) {
  update({ holding: { ...grip, over: null }, drops: null, chosen: null });
  buttonOf(grip.origin)?.focus({ preventScroll: true });
}

keepAsking(
  "drops",
  () => {
    const { holding, entry, number } = state;
    if (!holding || !entry || entry.pending.length) return null;
    const { doc } = entry;
    const { lifted, anchor, holdingStart: holding_start } = holding;
    const board = playedBoard(doc, sheetOf(doc, number));
    return { board, aim: aimOf(doc.request), lifted: lifted?.[0], anchor, holding_start };
  },
  /** @param {{drops: Record<string, Drop>} | null} answer */
  (answer) => {
    const { holding } = state;
    if (!holding) return;
    const open = Object.entries(answer?.drops ?? {}).filter(([at]) => !isWrongWay(holding, +at));
    update({ drops: answer && Object.fromEntries(open) });
  },
);

/**
 * @param {number | null} square
 * @param {Point} [point] Where the end is, if not in the middle of that square.
 */
export function holdOver(square, point) {
  const { holding, view } = state;
  if (!holding || !view?.picture) return;
  const { centres, width, height } = view.picture;
  const [x1, y1] = centres[holding.anchor] ?? [0, 0];
  const [x2, y2] = point ?? centres[square ?? holding.origin] ?? [0, 0];
  band.setAttribute("viewBox", `0 0 ${width} ${height}`);
  for (const [name, at] of Object.entries({ x1, y1, x2, y2 })) line.setAttribute(name, String(at));
  if (holding.over === square) return;
  holding.over = square;
  update();
  clearTimeout(resting);
  resting = setTimeout(() => {
    const open = square !== null && square !== holding.origin && state.drops?.[square];
    if (open && state.holding && state.entry) foresee(state.entry.doc, dropOn(square, holding));
  }, RESTING_MS);
}

/** @param {number | null} square Null, or where it came from, puts it back. */
export function putDown(square) {
  const { holding, entry } = state;
  if (!holding || !entry) return;
  const moved = square !== null && square !== holding.origin;
  if (moved && isWrongWay(holding, square)) {
    const fields = { square: holding.anchor };
    return say(
      holding.direction === 1
        ? gettext("This one goes up: choose a square after {square}.", fields)
        : gettext("This one goes down: choose a square before {square}.", fields),
    );
  }
  // The focus moves first, or it would make the edit wait while the page is laid out anew.
  buttonOf(square ?? holding.origin)?.focus({ preventScroll: true });
  update({ holding: null });
  if (moved) edit(entry, dropOn(square, holding)).catch(showFailure);
}

/**
 * @param {number} square
 * @param {Grip} grip
 * @returns {Edit}
 */
function dropOn(square, { lifted, anchor, holdingStart }) {
  return jumpEdit(lifted, holdingStart ? [square, anchor] : [anchor, square]);
}

/**
 * @param {Jump | null} lifted
 * @param {Jump | null} laid
 * @returns {Edit}
 */
export function jumpEdit(lifted, laid) {
  return { kind: "jumps", board: state.number, changes: [{ lifted, laid }] };
}

/**
 * @param {Grip} grip
 * @param {number} square
 */
function isWrongWay({ direction = 0, anchor }, square) {
  return direction * (square - anchor) < 0;
}

byId("holding-cancel").addEventListener("click", () => putDown(null));

onUpdate(() => {
  const { holding, drops } = state;
  if (!holding) return;
  const { over, origin } = holding;
  let text = gettext("Choose the square for this end");
  if (over !== null && over !== origin) {
    const drop = drops?.[over];
    text = drop
      ? // Translators: what it would do to the game to put a jump's end on this square.
        gettext("On {square}: {effect}", { square: over, effect: describeDrop(drop) })
      : gettext("It cannot go on {square}", { square: over });
  }
  setText(byId("holding-text"), drops ? text : gettext("Working out every square…"));
});
