/** "Fix the length": the fewest changes that meet the aim, shown before they are made. */

import { follow } from "../core/api.js";
import { buttonById, byId, element, find, setText } from "../core/dom.js";
import { gettext, ngettext } from "../core/language.js";
import { onPress, say, showFailure } from "../core/notices.js";
import { onUpdate, state } from "../core/state.js";
import { describeWait, figure } from "../core/wording.js";
import { boardOf, pinnedJumps, playedBoard, sheetOf, signsOf } from "../document/boards.js";
import { edited } from "../document/edits.js";
import { aimOf } from "../document/request.js";
import { edit } from "../work/editing.js";
import { checkedEntry } from "../work/fields.js";
import { addressOf, fetchView, viewRequest } from "../work/views.js";
import { Dialog } from "./dialog.js";

/** @import {Doc, Edit, Entry, Proposal, View} from "../core/types.js" */

const [said, progress, acceptButton] = [
  byId("tune-text"),
  byId("tune-progress"),
  buttonById("tune-accept"),
];
const image = find("#tune-picture", HTMLImageElement);
const dialog = new Dialog("tune-dialog", () => accept());
const onlyRemove = find("#tune-only-remove", HTMLInputElement);
let accept = async () => {};
let acceptRule = accept;
let proposedFor = "";

/** @param {Doc} doc */
function requestFor(doc) {
  const sheet = sheetOf(doc, state.number);
  const board = {
    ...playedBoard(doc, sheet),
    labels: signsOf(doc.lesson, sheet),
    world: doc.request.world,
  };
  const limits = { pinned: pinnedJumps(sheet), only_remove: onlyRemove.checked };
  return { board, aim: aimOf(doc.request), ...limits };
}

/** @param {Entry} entry */
async function propose(entry) {
  const [{ doc }, { number }, request] = [entry, state, requestFor(entry.doc)];
  proposedFor = JSON.stringify(request);
  setText(said, gettext("Looking for the fewest changes…"));
  for (const id of ["tune-changes", "tune-notes"]) byId(id).replaceChildren();
  [progress.hidden, acceptButton.hidden, image.hidden] = [false, true, true];
  byId("tune-rule").hidden = true;
  const signal = dialog.open();
  try {
    /** @type {Proposal} */
    const proposal = await follow("tune", request, signal, ({ doing, place }) => {
      if (doing || place) setText(said, place ? describeWait(place) : `${doing}…`);
    });
    /** @type {Edit} */
    const change = { kind: "jumps", board: number, changes: proposal.changes, proposed: true };
    const marked = { ...viewRequest(edited(doc, change), number), before: boardOf(doc, number) };
    const view = await fetchView(marked);
    signal.throwIfAborted();
    show(proposal, view);
    accept = () => edit(entry, change);
    acceptRule = () => edit(entry, { kind: "request", changes: proposal.house_rule ?? {} });
  } catch (error) {
    if (signal.aborted) return;
    said.replaceChildren();
    showFailure(error, dialog.failure);
  }
  progress.hidden = true;
}

/**
 * @param {Proposal} proposal
 * @param {View} view
 */
function show({ met, notes, changes, proven_least, house_rule }, { figures, picture }) {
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
  byId("tune-rule").hidden = !house_rule;
  setText(byId("tune-rule-text"), house_rule ? (notes[0] ?? "") : "");
  const after = changes.length ? [figures.sentence] : [];
  setText(byId("tune-notes"), [...after, ...notes.slice(house_rule ? 1 : 0)].join(" "));
  byId("tune-changes").replaceChildren(...changes.map(({ text }) => element("li", {}, text)));
  acceptButton.hidden = !changes.length;
  image.hidden = !changes.length || !picture;
  if (picture) image.src = addressOf(picture);
  if (changes.length && document.activeElement !== onlyRemove)
    acceptButton.focus({ preventScroll: true });
}

onPress("tune", async () => {
  const entry = await checkedEntry(byId("workbench"));
  if (Object.keys(aimOf(entry.doc.request)).length) return propose(entry);
  find("#aim label:not([hidden]) input", HTMLInputElement).focus();
  say(gettext("First say how many minutes to aim for."));
});

onPress("tune-rule-accept", () => {
  dialog.close();
  return acceptRule();
});

/** Another tab may change the board too, and the proposal would then be for one that is gone. */
function keepProposalTrue() {
  const { entry } = state;
  if (!dialog.element.open || acceptButton.classList.contains("busy")) return;
  if (!entry) dialog.close();
  else if (JSON.stringify(requestFor(entry.doc)) !== proposedFor) propose(entry);
}

onUpdate(keepProposalTrue);
onlyRemove.addEventListener("change", keepProposalTrue);
