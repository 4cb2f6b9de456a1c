/** The figures that follow each change, and the aim. */

import { buttonById, byId, element, fill, find, setText } from "../core/dom.js";
import { fieldsIn } from "../core/forms.js";
import { ngettext } from "../core/language.js";
import { isEditable, isSettled, onUpdate, state } from "../core/state.js";
import { figure } from "../core/wording.js";
import { isSet } from "../document/boards.js";
import { bindFields } from "../work/fields.js";

const TILES = /** @type {const} */ (["minutes", "thrill"]);
const LEAST_CHANGE = 0.005;

const form = find("#aim", HTMLFormElement);
const fields = fieldsIn(form);

/**
 * @param {number | null | undefined} now
 * @param {number | null | undefined} before
 */
function describeChange(now, before) {
  if (typeof now !== "number" || typeof before !== "number") return "";
  const size = Math.abs(now - before);
  return size < LEAST_CHANGE ? "" : `${now > before ? "▲" : "▼"} ${figure(+size.toFixed(2))}`;
}

form.addEventListener("submit", (event) => event.preventDefault());
bindFields(fields, "request", { owner: () => state.entry, failure: byId("aim-error") });

onUpdate(() => {
  const { entry, view, before } = state;
  for (const name of TILES) {
    const value = view?.figures[name];
    setText(
      byId(`figure-${name}`),
      name === "minutes" && view?.figures.winnable === false ? "∞" : figure(value),
    );
    setText(byId(`change-${name}`), describeChange(value, before?.[name]));
  }
  setText(byId("figure-short"), figure(view?.figures.usual?.[0]));
  setText(byId("figure-long"), figure(view?.figures.usual?.[1]));
  const request = entry?.doc.request ?? {};
  const players = Number(view?.board.players ?? request.players ?? 2);
  // Translators: {count} is the number of players. The minutes follow.
  const heading = ngettext("A game for {count} takes", "A game for {count} takes", players);
  setText(byId("tile-minutes"), heading);
  // Every limit that the board is held to is in sight. The others are under "Title and rules".
  const usual = entry && (request.groups || (isSet(entry.doc) && !request.minutes));
  for (const field of fields) {
    const isUsual = field.name === (usual ? "all_within" : "minutes");
    const isUnused = !isUsual && !request[field.name] && field !== document.activeElement;
    field.closest("label")?.toggleAttribute("hidden", isUnused && field.validity.valid);
    field.disabled = !isSettled();
  }
  buttonById("tune").disabled = !isEditable();
  byId("tune").hidden = Boolean(view?.on_target);
});

onUpdate(() => {
  const problems = (isSettled() && state.view?.problems) || [];
  byId("problems").hidden = !problems.length;
  fill(byId("problem-list"), problems, () =>
    problems.map(({ kind, text }) => element("li", { className: `problem ${kind}` }, text)),
  );
});
