/** Putting a board that exists on the workbench. */

import { state } from "../core/state.js";
import { addEntry, aimOf, showEntry } from "./entries.js";
import { fetchView, viewRequest } from "./views.js";

/** @import {Board, Options} from "../core/types.js" */

/**
 * The server reads it first, so nothing reaches the shelf that cannot be shown. A board that is
 * there already is not added again.
 * @param {Board} given
 * @param {Options} [aim]
 */
export async function openBoard(given, aim) {
  const { board } = await fetchView(viewRequest({ board: given, aim }));
  aim ??= await usableAim(board);
  const wanted = JSON.stringify([board, aim]);
  const known = state.entries.find((entry) => JSON.stringify([entry.board, entry.aim]) === wanted);
  showEntry(known ?? addEntry(board, { aim }));
}

/**
 * What a board was designed for. Its record is not checked when it is read, and may hold anything.
 * @param {Board} board
 */
function usableAim(board) {
  const aim = aimOf(board.design ?? {});
  return fetchView(viewRequest({ board, aim })).then(
    () => aim,
    () => ({}),
  );
}
