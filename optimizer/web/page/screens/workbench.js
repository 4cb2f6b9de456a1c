/** Which screen is shown, and the buttons around the board. */

import { buttonById, byId, setText } from "../core/dom.js";
import { without } from "../core/forms.js";
import { ngettext } from "../core/language.js";
import { onPress, showFailure } from "../core/notices.js";
import { isEditable, isSettled, onUpdate, state } from "../core/state.js";
import { chooseWords } from "../dialogs/words.js";
import { countOf, hasAnswers, lookOf, newSeed, NO_WORDS, wordsOf } from "../work/boards.js";
import { designAnother, stopSearch } from "../work/designing.js";
import { download } from "../work/downloads.js";
import { edit, retrace, settledEntry } from "../work/editing.js";
import { setOf, showStart } from "../work/entries.js";

const DRAWN = ["download-pdf", "download-svg", "download-png", "download-set"];
const FINISHED = ["another", "redesign", "download-json", "share", "open-report"];

for (const format of ["pdf", "svg", "png", "json"]) {
  onPress(`download-${format}`, async () => download([(await settledEntry()).board], format));
}
onPress("download-set", async () => {
  const boards = setOf(await settledEntry()).map(({ board }) => board);
  await download(boards, "pdf");
});
for (const id of ["another", "redesign"]) {
  byId(id).addEventListener("click", () => {
    settledEntry()
      .then((entry) => designAnother(entry, id === "redesign"))
      .catch(showFailure);
  });
}
onPress("edit-words", async () => {
  const entry = await settledEntry();
  const words = wordsOf(entry);
  const ownPictures = without(
    words.square_pictures ?? {},
    Object.keys(entry.words?.square_pictures ?? {}),
  );
  chooseWords(countOf(words) ? words : null, lookOf(entry.board).language, (chosen) => {
    const { fill, ...list } = chosen ?? NO_WORDS;
    // Pictures that were put on squares one by one outlast a new list.
    if (chosen) list.square_pictures = { ...ownPictures, ...list.square_pictures };
    return edit(entry, { kind: "words", words: list, fill, seed: newSeed() });
  });
});
byId("undo").addEventListener("click", () => retrace("undo"));
byId("redo").addEventListener("click", () => retrace("redo"));
byId("new-board").addEventListener("click", () => {
  if (!state.entry) stopSearch();
  showStart();
});

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const typing =
    event.target instanceof Element && event.target.closest("input:not([type=radio]), dialog");
  if (!(event.ctrlKey || event.metaKey) || typing || !isEditable()) return;
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  retrace(key === "y" || event.shiftKey ? "redo" : "undo");
});

/** @type {string | undefined} */
let shown;

onUpdate(() => {
  if (shown === state.screen) return;
  document.body.dataset.screen = state.screen;
  byId("start").hidden = state.screen !== "start";
  byId("workbench").hidden = byId("new-board").hidden = state.screen === "start";
  if (shown) byId(`${state.screen}-title`).focus({ preventScroll: true });
  if (shown) scrollTo(0, 0);
  shown = state.screen;
});

onUpdate(() => {
  const { entry, view } = state;
  for (const id of DRAWN) buttonById(id).disabled = !isSettled() || !view?.picture;
  for (const id of FINISHED) buttonById(id).disabled = !isSettled();
  for (const id of ["edit-words", "edit-settings"]) buttonById(id).disabled = !isEditable();
  buttonById("undo").disabled = !isEditable() || !(entry?.undo.length || entry?.pending.length);
  buttonById("redo").disabled = !isEditable() || !entry?.redo.length;

  const [pins, members] = [entry?.pinned.length ?? 0, entry ? setOf(entry).length : 0];
  byId("key-note").hidden = !isSettled() || !entry || !hasAnswers(entry.board);
  byId("cards-note").hidden = !isSettled() || !entry?.board.cards;
  byId("redesign-row").hidden = !pins;
  setText(
    byId("redesign"),
    ngettext(
      "Keep the {count} pinned, and redesign the rest",
      "Keep the {count} pinned, and redesign the rest",
      pins,
    ),
  );
  byId("set-row").hidden = members < 2;
  setText(
    byId("download-set"),
    ngettext(
      "Download the class set: {count} board",
      "Download the class set: {count} boards",
      members,
    ),
  );
});
