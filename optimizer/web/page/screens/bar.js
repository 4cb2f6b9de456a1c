/** The line above the board, which says what is going on and what can be done. */

import { byId, find, setText } from "../core/dom.js";
import { gettext, ngettext } from "../core/language.js";
import { isSearching, onUpdate, state } from "../core/state.js";
import { stopSearch } from "../work/designing.js";
import { nounsOf } from "../work/nouns.js";

const progress = find("#search-progress", HTMLProgressElement);

/** @returns {[string, string]} The text, and its class. */
function hint() {
  const { entry, view } = state;
  if (entry?.pending.length && state.server === "lost") {
    return [
      ngettext(
        "{count} change will show when the program is back.",
        "{count} changes will show when the program is back.",
        entry.pending.length,
      ),
      "problem",
    ];
  }
  const problem = view?.problems.find(({ kind }) => kind !== "note");
  if (problem) return [problem.text, `problem ${problem.kind}`];
  if (!view?.picture) return ["", "hint"];
  if (view.board.ladders.length + view.board.snakes.length === 0) {
    return [gettext("Choose a square to add a jump, words or a picture."), "hint"];
  }
  return [nounsOf(view.board).hint, "hint"];
}

byId("stop").addEventListener("click", stopSearch);

onUpdate(() => {
  const { search, holding, game } = state;
  const shown = (holding && "holding") ?? (game && "game") ?? (search && "search");
  for (const name of ["holding", "game", "search"]) byId(`bar-${name}`).hidden = name !== shown;
  byId("bar-hint").hidden = Boolean(game ?? search);

  const [text, className] = isSearching() ? ["", "hint"] : hint();
  setText(byId("bar-hint"), text);
  byId("bar-hint").className = className;

  if (!search) return;
  const starting = state.server === "starting" && !search.entry;
  setText(
    byId("search-doing"),
    starting ? gettext("Waiting for the program to get ready…") : search.doing,
  );
  if (search.share === null) progress.removeAttribute("value");
  else progress.value = search.share;
});
