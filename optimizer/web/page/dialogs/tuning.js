/** "Fix the length": the fewest changes that meet the aim, shown before they are made. */

import { follow } from "../core/api.js";
import { buttonById, byId, element, find, inputNamed, setText } from "../core/dom.js";
import { gettext, ngettext } from "../core/language.js";
import { onPress, say, showFailure } from "../core/notices.js";
import { state } from "../core/state.js";
import { describeWait, figure } from "../core/wording.js";
import { jumpsOf, pinnedJumps, withoutPictures } from "../work/boards.js";
import { settledEntry, takeStep } from "../work/editing.js";
import { NO_VERDICT } from "../work/entries.js";
import { addressOf, fetchView, viewRequest } from "../work/views.js";
import { Dialog } from "./dialog.js";

/** @import {Entry, Result, View} from "../core/types.js" */

const [said, progress, acceptButton] = [
  byId("tune-text"),
  byId("tune-progress"),
  buttonById("tune-accept"),
];
const image = find("#tune-picture", HTMLImageElement);
const dialog = new Dialog("tune-dialog", async () => accept());
let accept = () => {};

/**
 * @param {Entry} entry
 * @param {AbortSignal} signal
 */
async function propose(entry, signal) {
  const { board, aim } = entry;
  const request = { board, aim, pinned: pinnedJumps(entry) };
  const { results } = await follow("tune", request, signal, ({ doing, place }) => {
    if (doing || place) setText(said, place ? describeWait(place) : `${doing}…`);
  });
  for (const result of results) {
    const marked = { ...viewRequest({ board: result.board, aim }), before: withoutPictures(board) };
    show(result, await fetchView(marked, signal));
    accept = () => {
      // The new jumps are the program's own doing, so it finds no fault with them.
      const had = jumpsOf(board).map(String);
      entry.original?.push(...jumpsOf(result.board).filter((jump) => !had.includes(String(jump))));
      takeStep(entry, { board: result.board, verdict: NO_VERDICT });
    };
  }
}

/**
 * @param {Result} result
 * @param {View} view
 */
function show({ met, notes, changes = [], proven_least }, { figures, picture }) {
  const before = state.view?.figures.minutes;
  const fewest = proven_least ? gettext("No fewer will do.") : gettext("That is the fewest found.");
  const effect = ngettext(
    "{count} change brings the game from {before} to {after} minutes.",
    "{count} changes bring the game from {before} to {after} minutes.",
    changes.length,
    { before: before ? figure(before) : "∞", after: figure(figures.minutes) },
  );
  if (changes.length) setText(said, met && changes.length > 1 ? `${effect} ${fewest}` : effect);
  else
    setText(
      said,
      met ? gettext("It needs no change.") : gettext("No change was found that helps."),
    );
  setText(byId("tune-notes"), notes.join(" "));
  byId("tune-changes").replaceChildren(...changes.map((change) => element("li", {}, change)));
  acceptButton.hidden = !changes.length;
  image.hidden = !changes.length || !picture;
  if (picture) image.src = addressOf(picture);
  if (changes.length) acceptButton.focus({ preventScroll: true });
}

onPress("tune", async () => {
  const entry = await settledEntry();
  if (!Object.keys(entry.aim).length) {
    inputNamed("aim", byId("aim")).focus();
    return say(gettext("First say how many minutes to aim for."));
  }
  setText(said, gettext("Looking for the fewest changes…"));
  for (const id of ["tune-changes", "tune-notes"]) byId(id).replaceChildren();
  [progress.hidden, acceptButton.hidden, image.hidden] = [false, true, true];
  const signal = dialog.open();
  await propose(entry, signal).catch((error) => {
    said.replaceChildren();
    showFailure(error, dialog.failure);
  });
  progress.hidden = true;
});
