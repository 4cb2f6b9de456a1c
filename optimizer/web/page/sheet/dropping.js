/** Files that are dropped on the page: a picture on a square, a board, or a lesson. */

import { Lost, Refusal } from "../core/api.js";
import { gettext } from "../core/language.js";
import { say, showFailure } from "../core/notices.js";
import { isEditable, state } from "../core/state.js";
import { openFile } from "../dialogs/open.js";
import { addFiles, chooseWords } from "../dialogs/words.js";
import { newId } from "../document/lesson.js";
import { edit, settledEntry } from "../work/editing.js";
import { draft } from "../work/entries.js";
import { readList } from "../work/lists.js";
import { readBoard } from "../work/opening.js";
import { isPicture, pictureFrom } from "../work/photos.js";
import { pointOf, squareAt } from "./geometry.js";
import { buttonOf } from "./squares.js";

/** @type {HTMLElement | null} */
let marked = null;

/** @param {DragEvent} event */
function squareUnder(event) {
  const picture = isEditable() && !document.querySelector("dialog[open]") && state.view?.picture;
  return picture ? squareAt(pointOf(event, picture), picture) : null;
}

/** @param {number | null} square */
function mark(square) {
  const button = square ? buttonOf(square) : null;
  if (button === marked) return;
  marked?.removeAttribute("data-under-file");
  (marked = button)?.setAttribute("data-under-file", "");
}

/** @param {Promise<unknown>} reading */
const succeeds = (reading) =>
  reading.then(
    () => true,
    (error) =>
      error instanceof Refusal && !(error instanceof Lost) ? false : Promise.reject(error),
  );

/**
 * On a board, a file is its lesson unless it was saved as a board, or only that way can be read.
 * On the first screen it is a board, unless it can be read only as a lesson.
 * @param {File} file
 */
async function isBoard(file) {
  const reading = readBoard(file);
  const asWords = () => succeeds(readList(file, [], {}, new AbortController().signal, () => {}));
  if (!(await succeeds(reading))) return !state.entry && !(await asWords());
  const { stated, document } = await reading;
  return !state.entry || Boolean(document) || stated.length > 0 || !(await asWords());
}

/**
 * @param {File[]} files
 * @param {number | null} square
 */
async function take(files, square) {
  const [dialog, { entry, number }, [file]] = [
    document.querySelector("dialog[open]"),
    state,
    files,
  ];
  if (dialog?.id === "words-dialog") return addFiles(...files);
  if (dialog?.id === "open-dialog" && file) return openFile(file);
  if (dialog || !file) return;
  if (files.length === 1 && isPicture(file)) {
    if (!entry || !square) {
      return say(
        gettext("Drop one picture on a square of a board. For many at once, choose “Words”."),
      );
    }
    const contents = { picture: await pictureFrom(file) };
    return edit(entry, { kind: "square", board: number, square, contents, row: newId() });
  }
  if (files.length === 1 && (await isBoard(file))) return openFile(file);
  chooseWords(await settledEntry(entry ?? draft), files);
}

// A drop is taken only if the last of these before it was, and else the browser opens the file.
for (const kind of /** @type {const} */ (["dragenter", "dragover"])) {
  addEventListener(kind, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    mark(squareUnder(event));
  });
}
addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || mark(null));
addEventListener("drop", (event) => {
  mark(null);
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  take([...event.dataTransfer.files], squareUnder(event)).catch(showFailure);
});
