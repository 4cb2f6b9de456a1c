/** Files for the user to keep. */

import { askForFile } from "../core/api.js";
import { element } from "../core/dom.js";
import { state } from "../core/state.js";

/** @import {Board} from "../core/types.js" */

const KEPT_MS = 60_000; // For a browser that first asks where to save it.

/**
 * @param {Board[]} boards Only a PDF holds several.
 * @param {string} format
 */
export async function download(boards, format) {
  const file = await askForFile("download", { boards, format, printing: state.printing });
  const title = boards[0]?.name ?? "";
  saveAs(file, boards.length > 1 ? `${title.replace(/ \d+$/, "")} set` : title, format);
}

/**
 * @param {Blob} file
 * @param {string} title
 * @param {string} suffix
 */
export function saveAs(file, title, suffix) {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["snakes", "and", "ladders"];
  const name = [...words.join("-")].slice(0, 60).join("");
  const href = URL.createObjectURL(file);
  element("a", { href, download: `${name}.${suffix}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
