/** A board of one's own: a file, a typed list or a link. */

import { ask, contentOf, Refusal } from "../core/api.js";
import { byId, element, find, inputNamed } from "../core/dom.js";
import { chooseFiles, fieldsIn, readFields, without } from "../core/forms.js";
import { gettext } from "../core/language.js";
import { say, showFailure } from "../core/notices.js";
import { chosenLook } from "../screens/start.js";
import { isLink, openLink } from "../work/links.js";
import { openBoard } from "../work/opening.js";
import { Dialog } from "./dialog.js";
import { EncodingChoice } from "./encoding.js";

/** @import {Board, Doubt} from "../core/types.js" */

const dialog = new Dialog("open-dialog", open);
const chooser = inputNamed("file", dialog.form);
const text = find("textarea", HTMLTextAreaElement, dialog.form);
const encoding = new EncodingChoice(dialog.form);
const sample = byId("open-sample");

let previewing = new AbortController();

const source = () => chooser.files?.[0] ?? new Blob([text.value]);

/** @param {FileList} files Dropped on the page. */
export function openFiles(files) {
  dialog.open();
  chooseFiles(chooser, files);
}

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<{board: Board, doubts: Doubt[]}>}
 */
async function read(signal) {
  const content = await contentOf(source());
  return ask("open", { content, ...without(readFields(fieldsIn(dialog.form)), ["file"]) }, signal);
}

async function open() {
  if (!chooser.files?.length && !text.value.trim()) {
    throw new Refusal(gettext("Choose a file, or type a list."));
  }
  if (isLink(text.value)) {
    await openLink(text.value);
  } else {
    const { board, doubts } = await read();
    // A board file says nothing of English and the garden, but a list is a new board.
    const isSaved = /^\s*\{/.test(await source().text());
    await openBoard(isSaved ? board : { ...chosenLook(), ...board });
    const untold = doubts.filter(({ option }) => option !== "encoding");
    if (untold.length) say(untold.map((doubt) => doubt.text).join(" "));
  }
  dialog.form.reset();
  forgetFile();
}

/** A file opens at once, unless its letters had to be guessed: those are shown first. */
async function preview() {
  previewing.abort();
  const { signal } = (previewing = new AbortController());
  dialog.failure.replaceChildren();
  try {
    const { board, doubts } = await read(signal);
    if (!encoding.offerFor(doubts)) return dialog.form.requestSubmit();
    const texts = [board.name, ...Object.values(board.labels ?? {})].filter(Boolean);
    sample.replaceChildren(
      ...doubts.map((doubt) => element("p", {}, doubt.text)),
      element("h3", {}, texts.length ? gettext("Its words") : gettext("It has no words")),
      element("ul", {}, ...texts.map((each) => element("li", { dir: "auto" }, each ?? ""))),
    );
    sample.hidden = false;
  } catch (error) {
    if (error instanceof Refusal) encoding.offerFor([error]);
    sample.hidden ||= !signal.aborted;
    showFailure(error, dialog.failure);
  }
}

function forgetFile() {
  previewing.abort();
  encoding.reset();
  sample.hidden = true;
}

byId("from-file").addEventListener("click", () => dialog.open());
encoding.select.addEventListener("change", preview);
text.addEventListener("input", () => {
  chooser.value = "";
  forgetFile();
});
chooser.addEventListener("change", () => {
  forgetFile();
  if (!chooser.files?.length) return;
  text.value = "";
  preview();
});
