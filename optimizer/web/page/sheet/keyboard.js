/** Arrows move over the squares, with an end if one is held. Enter is the square's own click. */

import { byId } from "../core/dom.js";
import { showFailure } from "../core/notices.js";
import { state } from "../core/state.js";
import { jumpsOf } from "../document/boards.js";
import { edit } from "../work/editing.js";
import { neighbour } from "./geometry.js";
import { holdOver, jumpEdit, putDown } from "./holding.js";
import { closeInspector, typeOn } from "./inspector.js";
import { buttonOf, squareOf } from "./squares.js";

/** @import {Point} from "../core/types.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const layer = byId("squares");

layer.addEventListener("focusin", ({ target }) => holdOver(squareOf(target)));

layer.addEventListener("keydown", (event) => {
  const { entry, view, holding } = state;
  const [square, step] = [squareOf(event.target), ARROWS[event.key]];
  if (!square || !entry || !view?.picture || event.ctrlKey || event.metaKey) return;
  if (step) {
    event.preventDefault();
    buttonOf(neighbour(square, step, view.picture) ?? square)?.focus();
  } else if (holding) {
    return;
  } else if (event.key === "Delete" || event.key === "Backspace") {
    const jumps = jumpsOf(view.board).filter((jump) => jump.includes(square));
    const lifted = jumps.find(([start]) => start === square) ?? jumps[0];
    if (lifted) edit(entry, jumpEdit(lifted, null)).catch(showFailure);
  } else if (/^\S$/u.test(event.key)) {
    typeOn(square);
  }
});

addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  if (state.holding) putDown(null);
  else closeInspector();
});
