/** Keeps the picture and the figures in step with the board on the workbench. */

import { ask, Lost } from "../core/api.js";
import { only, without } from "../core/forms.js";
import { showFailure } from "../core/notices.js";
import { isSearching, onUpdate, state, update } from "../core/state.js";
import { boardOf, playedBoard, sheetOf } from "../document/boards.js";
import { edited } from "../document/edits.js";
import { aimOf, drawingOf } from "../document/request.js";

/** @import {Board, Doc, Edit, Options, Picture, View} from "../core/types.js" */

const MOST_KEPT = 60;

/** @type {Map<string, Promise<View>>} By request, the oldest first. */
const known = new Map();
/** @type {WeakMap<Picture, string>} */
const addresses = new WeakMap();

/** What was last shown or refused, and for which board. */
let shown = { key: "", id: "" };
let asking = false;
/** The browser keeps a picture ready for as long as some image shows it. */
const foreseen = new Image();

/** @param {Options} printing What of it shows on the screen, or may be refused. */
export function onScreen({ background_preview: background = null, ...printing }) {
  const small = drawingOf({ ...printing, background });
  return { ...without(small, ["bleed", "kit"]), ...only(printing, ["background_pixels"]) };
}

/**
 * @param {Doc} doc
 * @param {number} number
 */
export const viewRequest = (doc, number) => ({
  board: boardOf(doc, number),
  aim: aimOf(doc.request),
  original: doc.request.layout === "free" ? null : sheetOf(doc, number).original,
  printing: onScreen(doc.printing),
});

/** @param {Doc} doc */
export const verdictRequest = (doc) => ({
  boards: doc.boards.map((sheet) => playedBoard(doc, sheet)),
  aim: aimOf(doc.request),
});

/** @param {object} request Its answer depends on the page's language too. */
export const keyOf = (request) => JSON.stringify([request, state.language]);

/**
 * @param {{board: Board}} request
 * @returns {Promise<View>}
 */
export function fetchView(request) {
  const key = keyOf(request);
  const view = known.get(key) ?? ask("view", request).then((v) => ({ ...v, board: request.board }));
  view.catch(() => known.delete(key));
  known.delete(key);
  known.set(key, view);
  for (const [old, unwanted] of [...known].slice(0, -MOST_KEPT)) {
    known.delete(old);
    unwanted.then(release, () => {});
  }
  return view;
}

/** @param {View} view */
function release({ picture }) {
  if (picture) URL.revokeObjectURL(addressOf(picture));
  if (picture) addresses.delete(picture);
}

/**
 * Fails with the server's refusal, so that nothing is kept that cannot be shown.
 * @param {Doc} doc
 * @param {number} number
 * @param {boolean} everyBoard
 */
export async function checkDocument(doc, number, everyBoard) {
  const { length } = doc.boards;
  if (length) await fetchView(viewRequest(doc, Math.min(number, length - 1)));
  if (length > 1 && everyBoard) await ask("verdict", verdictRequest(doc));
}

/**
 * Gets ready for an edit that may come. If it is refused, that is said when it does come.
 * @param {Doc} doc
 * @param {Edit} edit
 */
export async function foresee(doc, edit) {
  const asked = async () => fetchView(viewRequest(edited(doc, edit), state.number));
  const view = await asked().catch(() => null);
  if (view?.picture) foreseen.src = addressOf(view.picture);
}

/**
 * As an image, a picture can run no script, whatever its words say.
 * @param {Picture} picture
 */
export function addressOf(picture) {
  if (!addresses.has(picture)) {
    addresses.set(picture, URL.createObjectURL(new Blob([picture.svg], { type: "image/svg+xml" })));
  }
  return addresses.get(picture) ?? "";
}

/**
 * Asks again whenever the request has changed. An answer to an earlier one is never used.
 * @param {string} route
 * @param {() => object | null} wanted
 * @param {(answer: any) => void} use Gets null while there is none.
 */
export function keepAsking(route, wanted, use) {
  let asked = "null";
  onUpdate(async () => {
    const request = state.server === "lost" ? null : wanted();
    const key = JSON.stringify(request);
    if (key === asked) return;
    asked = key;
    use(await null);
    const answer = request && (await ask(route, request).catch(showFailure));
    if (answer && asked === key) use(answer);
  });
}

/** One request at a time, and then for the latest board: a search makes many that are passed over. */
async function refresh() {
  const { entry, number } = state;
  if (!entry) shown = { key: "", id: "" };
  if (!entry || asking) return;
  const request = viewRequest(entry.doc, number);
  const wanted = { key: keyOf(request), id: `${entry.id} ${number}` };
  if (wanted.key === shown.key && wanted.id === shown.id) return;
  if (state.server === "lost" && !known.has(wanted.key)) {
    if (!state.stale) update({ stale: true });
    return;
  }
  asking = true;
  update({ stale: true });
  const searching = isSearching();
  const isWanted = () => state.entry === entry && state.number === number;
  try {
    const view = await fetchView(request);
    if (isWanted()) {
      const changed = shown.id === wanted.id && !searching;
      Object.assign(state, { view, before: changed ? (state.view?.figures ?? null) : null });
      shown = wanted;
    }
  } catch (error) {
    if (!(error instanceof Lost) && isWanted()) {
      [shown, state.view] = [wanted, null];
      showFailure(error);
    }
  }
  asking = false;
  update({ stale: false });
}

onUpdate(refresh);
