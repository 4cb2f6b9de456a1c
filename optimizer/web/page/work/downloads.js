/** Files for the user to keep. */

import { askForFile } from "../core/api.js";
import { element } from "../core/dom.js";
import { gettext } from "../core/language.js";
import { state } from "../core/state.js";
import { nounsOf } from "./nouns.js";

/** @import {Board} from "../core/types.js" */

const KEPT_MS = 60_000; // For a browser that first asks where to save it.
const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/**
 * @param {Board[]} boards Only a PDF holds several.
 * @param {string} format
 */
export async function download(boards, format) {
  const file = await askForFile("download", { boards, format, printing: state.printing });
  const title = titleOf(boards[0] ?? {});
  // Translators: the name of a file that holds a class set of boards.
  const ofSet = gettext("{title} set", { title: title.replace(/ \d+$/, "") });
  saveAs(file, boards.length > 1 ? ofSet : title, format);
}

/** @param {Pick<Board, "name" | "world">} board */
export const titleOf = (board) =>
  board.name?.match(WORD) ? board.name : nounsOf(board).title.toLowerCase();

/**
 * @param {Blob} file
 * @param {string} title
 * @param {string} suffix
 */
export function saveAs(file, title, suffix) {
  const words = title.match(WORD) ?? [];
  const name = [...words.join("-")].slice(0, 60).join("");
  const href = URL.createObjectURL(file);
  element("a", { href, download: `${name}.${suffix}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
