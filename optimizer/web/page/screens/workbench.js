/** Which screen is shown, and the buttons around the board. */

import { buttonById, byId, inputNamed, setText } from "../core/dom.js";
import { ngettext } from "../core/language.js";
import { onPress, showFailure } from "../core/notices.js";
import { isEditable, isSettled, onUpdate, state } from "../core/state.js";
import { chooseWords } from "../dialogs/words.js";
import { isSet } from "../document/boards.js";
import { packOf } from "../document/lesson.js";
import { designAgain, stopSearch } from "../work/designing.js";
import { download } from "../work/downloads.js";
import { retrace, settledEntry } from "../work/editing.js";
import { showStart } from "../work/entries.js";
import { checkedEntry } from "../work/fields.js";

const DRAWN = ["download-pdf", "download-svg", "download-png"];
const FINISHED = ["another", "download-json", "share", "open-report"];

const workbench = byId("workbench");
const onlyThis = inputNamed("only_this", workbench);

/** The number of the board to print, save or share, or null for its whole set. */
export const wantedAlone = () => (onlyThis.checked ? state.number : null);

for (const format of ["pdf", "json", "svg", "png"]) {
  onPress(`download-${format}`, async () => {
    const { doc } = await checkedEntry(workbench);
    await download(doc, ["pdf", "json"].includes(format) ? wantedAlone() : state.number, format);
  });
}
byId("another").addEventListener("click", () => {
  checkedEntry(workbench)
    .then((entry) => {
      const anySize = !isSet(entry.doc) && state.view?.on_target === false;
      return designAgain(entry, [state.number], anySize);
    })
    .catch(showFailure);
});
onPress("edit-words", async () => chooseWords(await settledEntry()));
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
  workbench.hidden = byId("new-board").hidden = state.screen === "start";
  if (shown) byId(`${state.screen}-title`).focus({ preventScroll: true });
  if (shown) scrollTo(0, 0);
  shown = state.screen;
});

/** @type {unknown[]} The document and the search that the board was last brought into view for. */
let seen = [];

// On a phone the shelf and the buttons are far below the board, and advice may be far above it.
onUpdate(() => {
  const { entry, search, view, stale } = state;
  if (entry !== seen[0]) onlyThis.checked = false;
  if (stale || (entry === seen[0] && (!search || search === seen[1]))) return;
  seen = [entry, search];
  const { top, bottom, height } = byId("easel").getBoundingClientRect();
  const hidden = Math.max(-top, bottom - innerHeight);
  if (view && hidden > height / 8) byId("stage").scrollIntoView({ block: "nearest" });
});

onUpdate(() => {
  const { entry, view } = state;
  for (const id of DRAWN) buttonById(id).disabled = !isSettled() || !view?.picture;
  for (const id of FINISHED) buttonById(id).disabled = !isSettled();
  for (const id of ["edit-words", "edit-settings"]) buttonById(id).disabled = !isEditable();
  const isIdle = entry && !state.search && !state.game;
  buttonById("undo").disabled = !isIdle || !(entry.undo.length || entry.pending.length);
  buttonById("redo").disabled = !isIdle || !entry.redo.length;

  const doc = isSettled() ? entry?.doc : undefined;
  const pins = doc?.boards[state.number]?.pinned.length ?? 0;
  byId("key-note").hidden = !doc?.lesson.rows.some(({ answer }) => answer);
  byId("cards-note").hidden = !doc || !packOf(doc.lesson).length;
  byId("pins-note").hidden = !pins;
  setText(
    byId("pins-note"),
    ngettext(
      "“Another” keeps the {count} pinned, and redesigns the rest.",
      "“Another” keeps the {count} pinned, and redesigns the rest.",
      pins,
    ),
  );
  byId("set-row").hidden = !entry || !isSet(entry.doc);
  byId("http-note").hidden = isSecureContext;
});
