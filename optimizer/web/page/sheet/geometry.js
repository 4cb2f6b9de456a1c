/** Places on the picture. The server says where each square is; the page knows no track. */

import { byId, setVariables } from "../core/dom.js";

/** @import {Picture, Point} from "../core/types.js" */

/**
 * @param {HTMLElement} target
 * @param {Point | undefined} point
 * @param {Picture} picture
 */
export function place(target, point, { width, height }) {
  if (point) setVariables(target, { x: point[0] / width, y: point[1] / height });
}

/**
 * @param {{clientX: number, clientY: number}} event
 * @param {Picture} picture
 * @returns {Point}
 */
export function pointOf({ clientX, clientY }, { width }) {
  const box = byId("sheet").getBoundingClientRect();
  return [((clientX - box.left) * width) / box.width, ((clientY - box.top) * width) / box.width];
}

/**
 * @param {Point} point
 * @param {Picture} picture
 */
export function squareAt([x, y], { centres, side }) {
  const reach = 0.51 * side;
  const found = centres.findIndex(
    ([u, v], square) => square > 0 && Math.abs(u - x) <= reach && Math.abs(v - y) <= reach,
  );
  return found > 0 ? found : null;
}

/**
 * @param {number} square
 * @param {Point} step In squares, to the right and down.
 * @param {Picture} picture
 */
export function neighbour(square, [right, down], picture) {
  const [x, y] = picture.centres[square] ?? [0, 0];
  return squareAt([x + right * picture.side, y + down * picture.side], picture);
}
