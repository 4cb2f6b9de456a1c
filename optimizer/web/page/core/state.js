/** All that the page shows. Whatever changes it calls `update`, and every part redraws from it. */

/** @import {Catalogue, Drop, Entry, Figures, Game, Holding, Search, Standing, View} from "./types.js" */

export const state = {
  /** @type {"start" | "workbench"} */
  screen: "start",
  /** @type {"ready" | "starting" | "lost"} */
  server: "ready",
  /** The page's, which is also that of the server's answers and of a new board. */
  language: "en",
  /** @type {Catalogue["languages"]} */
  languages: [],
  /** Whether the browser refused to store something. */
  unsaved: false,
  picturesUnsaved: false,
  /** Whether a picture that was stored is no longer there. */
  picturesLost: false,
  /** Whether the browser has promised not to clear its storage unasked. */
  persistent: false,
  /** @type {Entry[]} The shelf, newest first. */
  entries: [],
  /** @type {Entry | null} The document on the workbench. */
  entry: null,
  /** Which of its boards is shown, from 0. */
  number: 0,
  /** @type {Standing[] | null} How each of them stands to the aim, where the view cannot tell. */
  standings: null,
  /** @type {View | null} Its picture and figures, or the last one's until they come. */
  view: null,
  /** Whether `view` is not yet that of `entry`. */
  stale: false,
  /** @type {Figures | null} Its figures before the latest change. */
  before: null,
  /** @type {Search | null} */
  search: null,
  /** @type {number | null} The square that the inspector is open on. */
  chosen: null,
  /** @type {Holding | null} */
  holding: null,
  /** @type {Record<string, Drop> | null} What each square would do with the end that is held. */
  drops: null,
  /** @type {Game | null} */
  game: null,
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function onUpdate(listener) {
  listeners.push(listener);
}

/** @param {Partial<typeof state>} changes */
export function update(changes = {}) {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}

/** Whether a search is still at work on the board that is shown. */
export const isSearching = () =>
  state.search !== null && (!state.entry || state.search.entry === state.entry);

/** Whether there is a finished board on the workbench. */
export const isSettled = () => state.entry !== null && state.view !== null && !isSearching();

export const isEditable = () => isSettled() && !state.game;
