/** The fields that say what a special square does. */

import { find, inputNamed } from "../core/dom.js";

/**
 * @param {Element} within
 * @returns {string | number | null | undefined} Null for nothing, and undefined if it is not valid.
 */
export function readSpecial(within) {
  const [{ value }, steps] = [
    find("select", HTMLSelectElement, within),
    inputNamed("steps", within),
  ];
  const direction = Number(value);
  steps.disabled = find(".steps", HTMLElement, within).hidden = !direction;
  if (!direction) return value || null;
  return steps.validity.valid ? direction * steps.valueAsNumber : undefined;
}

/**
 * @param {Element} within
 * @param {string | number} what
 */
export function writeSpecial(within, what) {
  const isMove = typeof what === "number";
  find("select", HTMLSelectElement, within).value = isMove ? String(Math.sign(what)) : what;
  if (isMove) inputNamed("steps", within).valueAsNumber = Math.abs(what);
  inputNamed("steps", within).setCustomValidity("");
  readSpecial(within);
}
