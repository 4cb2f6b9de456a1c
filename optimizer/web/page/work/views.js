/** Keeps the picture and the figures in step with the board on the workbench. */

import { ask, Lost } from "../core/api.js";
import { only } from "../core/forms.js";
import { showFailure } from "../core/notices.js";
import { isSearching, onUpdate, state, update } from "../core/state.js";

/** @import {Edit, Entry, Picture, View} from "../core/types.js" */

const MOST_KEPT = 60;

/** @type {Map<string, View>} By request, the oldest first. */
const known = new Map();
/** @type {WeakMap<Picture, string>} */
const addresses = new WeakMap();

/** What was last shown or refused, and for which entry. */
let shown = { key: "", id: "" };
let asking = false;
/** @type {{key: string, view: Promise<View>} | null} The edit that was last asked for. */
let lastEdit = null;
/** The browser keeps a picture ready for as long as some image shows it. */
const foreseen = new Image();

/** @param {Pick<Entry, "board"> & Partial<Entry>} entry */
export function viewRequest({ board, aim = {}, original = null }) {
  return {
    board,
    aim,
    original,
    printing: only(state.printing, ["paper", "theme", "footer", "logo"]),
  };
}

/** @param {object} request Its answer depends on the page's language too. */
export const keyOf = (request, language = state.language) => JSON.stringify([request, language]);

/**
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<View>}
 */
export async function fetchView(request, signal) {
  const key = keyOf(request);
  const view = known.get(key) ?? (await ask("view", request, signal));
  rememberView(key, view);
  return view;
}

/**
 * @param {Entry} entry
 * @param {Edit} edit
 */
export function fetchEdited(entry, edit) {
  const request = viewRequest(entry);
  const key = keyOf([request, edit]);
  if (lastEdit?.key !== key) {
    const { language } = state;
    const view = ask("view", { ...request, edit }).then((edited) => {
      rememberView(keyOf({ ...request, board: edited.board }, language), edited);
      return edited;
    });
    view.catch(() => (lastEdit = null));
    lastEdit = { key, view };
  }
  return lastEdit.view;
}

/**
 * Gets ready for an edit that may come. If it is refused, that is said when it does come.
 * @param {Entry} entry
 * @param {Edit} edit
 */
export async function foresee(entry, edit) {
  const view = await fetchEdited(entry, edit).catch(() => null);
  if (view?.picture) foreseen.src = addressOf(view.picture);
}

/**
 * @param {string} key
 * @param {View} view
 */
function rememberView(key, view) {
  known.delete(key);
  known.set(key, view);
  for (const [old, { picture }] of [...known].slice(0, -MOST_KEPT)) {
    known.delete(old);
    if (picture) URL.revokeObjectURL(addressOf(picture));
    if (picture) addresses.delete(picture);
  }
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

/** One request at a time, and then for the latest board: a search makes many that are passed over. */
async function refresh() {
  const { entry } = state;
  if (!entry) shown = { key: "", id: "" };
  if (!entry || asking) return;
  const request = viewRequest(entry);
  const wanted = { key: keyOf(request), id: entry.id };
  if (wanted.key === shown.key && wanted.id === shown.id) return;
  if (state.server === "lost" && !known.has(wanted.key)) {
    if (!state.stale) update({ stale: true });
    return;
  }
  asking = true;
  update({ stale: true });
  const searching = isSearching();
  try {
    const view = await fetchView(request);
    if (state.entry === entry) {
      const edited = shown.id === entry.id && !searching;
      Object.assign(state, { view, before: edited ? (state.view?.figures ?? null) : null });
      shown = wanted;
    }
  } catch (error) {
    if (!(error instanceof Lost) && state.entry === entry) {
      [shown, state.view] = [wanted, null];
      showFailure(error);
    }
  }
  asking = false;
  update({ stale: false });
}

onUpdate(refresh);
