/** Files for the user to keep. */

import { askForFile } from "../core/api.js";
import { element } from "../core/dom.js";
import { gettext } from "../core/language.js";
import { boardOf, isSet } from "../document/boards.js";
import { fileOf } from "../document/files.js";
import { drawingOf } from "../document/request.js";
import { nounsOf } from "./nouns.js";

/** @import {Doc} from "../core/types.js" */

const KEPT_MS = 60_000; // For a browser that first asks where to save it.
const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/**
 * @param {Doc} doc
 * @param {number | null} alone The number of the one board that is wanted, or null for all.
 * @param {string} format
 */
export async function download(doc, alone, format) {
  const boards = (alone === null ? [...doc.boards.keys()] : [alone]).map((n) => boardOf(doc, n));
  const file = await (format === "json"
    ? askForFile("save", fileOf(doc, alone))
    : askForFile("download", { boards, format, printing: drawingOf(doc.printing) }));
  saveAs(file, titleOf(doc, alone), format);
}

/**
 * @param {Doc} doc
 * @param {number | null} alone
 */
export function titleOf(doc, alone) {
  const name = String(doc.request.name ?? "");
  const title = name.match(WORD) ? name : nounsOf(doc.request).title.toLowerCase();
  if (!isSet(doc)) return title;
  if (alone !== null) return gettext("{title}: Board {number}", { title, number: alone + 1 });
  // Translators: the name of a file that holds a class set of boards.
  return gettext("{title} set", { title });
}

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
