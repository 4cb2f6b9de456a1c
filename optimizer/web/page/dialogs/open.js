/** A board of one's own: a file, a typed list or a link. */

import { Refusal } from "../core/api.js";
import { byId, element, find, setText } from "../core/dom.js";
import { fieldsIn, readFields } from "../core/forms.js";
import { gettext } from "../core/language.js";
import { onFilesChosen, say, showFailure } from "../core/notices.js";
import { draft, showEntry } from "../work/entries.js";
import { checkedEntry } from "../work/fields.js";
import { entryFromLink, isLink } from "../work/links.js";
import { entryFrom, readBoard } from "../work/opening.js";
import { Dialog } from "./dialog.js";
import { EncodingChoice } from "./encoding.js";

const dialog = new Dialog("open-dialog", open);
const text = find("textarea", HTMLTextAreaElement, dialog.form);
const encoding = new EncodingChoice(dialog.form);
const sample = byId("open-sample");

/** @type {File | null} */
let file = null;
let previewing = new AbortController();

/** @param {File} chosen */
export async function openFile(chosen) {
  if (!dialog.element.open) dialog.open();
  choose(chosen);
  text.value = "";
  preview();
}

/** @param {AbortSignal} [signal] */
const read = (signal) =>
  readBoard(
    file ?? new Blob([text.value]),
    readFields(fieldsIn(dialog.form).filter((field) => field !== text)),
    signal,
  );

async function open() {
  if (!file && !text.value.trim()) throw new Refusal(gettext("Choose a file, or type a list."));
  if (isLink(text.value)) {
    showEntry(await entryFromLink(text.value));
  } else {
    const opened = await read();
    showEntry(await entryFrom(opened));
    const untold = opened.doubts.filter(({ option }) => option !== "encoding");
    if (untold.length) say(untold.map((doubt) => doubt.text).join(" "));
  }
  dialog.form.reset();
  choose(null);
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

/** @param {File | null} chosen */
function choose(chosen) {
  file = chosen;
  setText(byId("open-name"), file?.name ?? "");
  byId("open-remove").hidden = !file;
  previewing.abort();
  encoding.reset();
  dialog.failure.replaceChildren();
  sample.hidden = true;
}

byId("from-file").addEventListener("click", () => {
  checkedEntry(byId("request"), draft).then(() => dialog.open(), showFailure);
});
onFilesChosen(byId("open-choose"), openFile, dialog.failure);
byId("open-remove").addEventListener("click", () => {
  byId("open-choose").focus();
  choose(null);
});
encoding.select.addEventListener("change", preview);
text.addEventListener("input", () => choose(null));
