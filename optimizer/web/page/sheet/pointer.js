/**
 * Mouse, pen and touch. A drag moves the end that it began on; with a mouse, one from any other
 * square lays a new jump. A finger that begins elsewhere scrolls the page.
 */

import { byId } from "../core/dom.js";
import { isEditable, state, update } from "../core/state.js";
import { jumpsOf } from "../document/boards.js";
import { pointOf, squareAt } from "./geometry.js";
import { gripFrom, gripOn, holdOver, pickUp, putDown } from "./holding.js";
import { squareOf } from "./squares.js";

/** @import {Grip} from "../core/types.js" */

const LEAST_DRAG = 6; // In pixels.
const sheet = byId("sheet");

/** @type {{grip: Grip, x: number, y: number, dragging: boolean} | null} */
let press = null;
/** The click that ends a drag chooses no square. */
let dragged = false;

/** @param {EventTarget | null} target */
function gripUnder(target) {
  const { start, end } = target instanceof HTMLElement ? target.dataset : {};
  const jump = state.view && jumpsOf(state.view.board).find(([from]) => from === Number(start));
  return jump ? gripOn(jump, end === "start") : null;
}

/** @param {number | null} square */
function gripIn(square) {
  if (!square || !state.view) return null;
  const jumps = jumpsOf(state.view.board);
  const jump = jumps.find(([start]) => start === square) ?? jumps.find(([, end]) => end === square);
  return jump ? gripOn(jump, jump[0] === square) : gripFrom(square);
}

sheet.addEventListener("pointerdown", (event) => {
  dragged = false;
  if (!isEditable() || state.holding || !event.isPrimary || event.button) return;
  const byMouse = event.pointerType === "mouse" ? gripIn(squareOf(event.target)) : null;
  const grip = gripUnder(event.target) ?? byMouse;
  press = grip && { grip, x: event.clientX, y: event.clientY, dragging: false };
});

sheet.addEventListener("pointermove", (event) => {
  const picture = state.view?.picture;
  if (!picture || !event.isPrimary) return;
  if (press?.dragging === false) {
    if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < LEAST_DRAG) return;
    press.dragging = dragged = true;
    sheet.setPointerCapture(event.pointerId);
    pickUp(press.grip);
  }
  const point = pointOf(event, picture);
  holdOver(squareAt(point, picture), point);
});

addEventListener("pointerup", (event) => {
  const picture = state.view?.picture;
  if (!event.isPrimary) return;
  if (press?.dragging && picture) putDown(squareAt(pointOf(event, picture), picture));
  press = null;
});

sheet.addEventListener("pointercancel", () => {
  if (press?.dragging) putDown(null);
  press = null;
});

sheet.addEventListener("click", ({ target, detail }) => {
  if ((dragged && detail) || !isEditable()) return;
  const square = gripUnder(target)?.origin ?? squareOf(target);
  if (state.holding) putDown(square);
  else update({ chosen: square === state.chosen ? null : square });
});
