/** Reading a list and its pictures as a lesson's rows, and putting them in place of older ones. */

import { ask, contentOf } from "../core/api.js";
import { gettext } from "../core/language.js";
import { hasPicture, newId, squaresOf, trimmed } from "../document/lesson.js";
import { pictureOnceFrom } from "./photos.js";

/** @import {Options, Places, Reading, Row} from "../core/types.js" */

/**
 * Pictures that the list does not name are rows of their own.
 * @param {Blob | null} list
 * @param {File[]} files Its pictures.
 * @param {Options} how
 * @param {AbortSignal} signal
 * @param {(progress: string) => void} tell
 * @returns {Promise<Reading>}
 */
export async function readList(list, files, how, signal, tell) {
  /** @type {string[]} */
  const references = [];
  // One at a time, since a photo takes much memory while it is read.
  for (const file of files) {
    signal.throwIfAborted();
    const fields = { number: references.length + 1, total: files.length };
    tell(gettext("Reading picture {number} of {total}…", fields));
    references.push(await pictureOnceFrom(file));
  }
  /** @param {string[]} names */
  const named = (names) => Object.fromEntries(names.map((name, at) => [name, references[at]]));
  /** @type {Reading} */
  let reading = { rows: [], cards: false, account: "", doubts: [], columns: [] };
  if (list) {
    const pictures = named(files.map(({ name }) => name));
    reading = await ask("words", { content: await contentOf(list), ...how, pictures }, signal);
  }
  if (!files.length || reading.rows.some(hasPicture)) return reading;
  // As a table, so that they are made small enough for one board. A phone may give all one name.
  const names = files.map((_, at) => `${at}.png`);
  const content = btoa(["picture", ...names].join("\n"));
  const { rows } = await ask("words", { content, pictures: named(names) }, signal);
  return { ...reading, rows: [...reading.rows, ...rows] };
}

/**
 * `rows` with `fresh` ones in place of those that are `old`. One whose text is the same keeps its
 * id, and so its squares. A picture that was put on an old row by hand stays, on its square.
 * @param {Row[]} rows
 * @param {(row: Row) => boolean} isOld
 * @param {Omit<Row, "id">[]} fresh
 * @param {Places} places
 * @returns {Row[]}
 */
export function replaced(rows, isOld, fresh, places) {
  const old = new Set(rows.filter(isOld));
  const added = fresh.map((row) => {
    const same = [...old].find(
      ({ place, text, picture }) =>
        place === row.place && text === row.text && (text || picture === row.picture),
    );
    if (!same) return { id: newId(), ...row };
    old.delete(same);
    const { picture, second_picture, own_picture } = same;
    const own = own_picture && trimmed({ picture, second_picture, own_picture });
    return { id: same.id, ...row, ...own };
  });
  const photos = [...old]
    .filter(({ own_picture }) => own_picture)
    .flatMap((row) => {
      const squares = typeof row.place === "number" ? [row.place] : squaresOf(row, places);
      return [row.picture, row.second_picture].flatMap((picture, end) =>
        picture ? trimmed({ id: newId(), place: squares[end], picture, own_picture: true }) : [],
      );
    });
  const [first, rest] = [rows.findIndex(isOld), rows.filter((row) => !isOld(row))];
  rest.splice(first < 0 ? rest.length : first, 0, ...added);
  return [...rest, ...photos];
}
