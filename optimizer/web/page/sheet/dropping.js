/** Files that are dropped on the page: a picture on a square, a board, or what a dialog asks for. */

import { chooseFiles } from "../core/forms.js";
import { gettext } from "../core/language.js";
import { say, showFailure } from "../core/notices.js";
import { isEditable, state } from "../core/state.js";
import { openFiles } from "../dialogs/open.js";
import { edit } from "../work/editing.js";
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
  marked?.removeAttribute("data-under-file");
  marked = square ? buttonOf(square) : null;
  marked?.setAttribute("data-under-file", "");
}

/**
 * @param {FileList} files
 * @param {number | null} square
 */
async function take(files, square) {
  const [dialog, { entry }, [file]] = [document.querySelector("dialog[open]"), state, files];
  const chooser = dialog?.querySelector("input[type=file]");
  if (chooser instanceof HTMLInputElement) chooseFiles(chooser, files);
  if (dialog || !file) return;
  if (![...files].some(isPicture)) return openFiles(files);
  if (!entry || !square || files.length > 1) {
    return say(
      gettext("Drop one picture on a square of a board. For many at once, choose “Words”."),
    );
  }
  await edit(entry, { kind: "picture", square, picture: await pictureFrom(file) });
}

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  mark(squareUnder(event));
});
addEventListener("dragleave", () => mark(null));
addEventListener("drop", (event) => {
  mark(null);
  const { target, dataTransfer } = event;
  const onChooser = target instanceof HTMLInputElement && target.type === "file";
  if (!dataTransfer?.files.length || onChooser) return;
  event.preventDefault();
  take(dataTransfer.files, squareUnder(event)).catch(showFailure);
});
