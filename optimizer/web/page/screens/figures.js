/** The figures that follow each change, the aim, and what a search or an edit left to say. */

import { buttonById, byId, element, fill, find, inputNamed, setText } from "../core/dom.js";
import { without } from "../core/forms.js";
import { showFailure } from "../core/notices.js";
import { isEditable, isSettled, onUpdate, state } from "../core/state.js";
import { figure } from "../core/wording.js";
import { followAdvice } from "../work/designing.js";
import { changeEntry } from "../work/entries.js";

const TILES = /** @type {const} */ (["minutes", "long", "thrill"]);
const LEAST_CHANGE = 0.005;

const form = find("#aim", HTMLFormElement);
const aimField = inputNamed("aim", form);

/**
 * @param {number | null | undefined} now
 * @param {number | null | undefined} before
 */
function describeChange(now, before) {
  if (typeof now !== "number" || typeof before !== "number") return "";
  const size = Math.abs(now - before);
  return size < LEAST_CHANGE ? "" : `${now > before ? "▲" : "▼"} ${figure(+size.toFixed(2))}`;
}

/** A limit on long games that the new aim would pass is given up. */
function takeAim() {
  const { entry } = state;
  if (!entry || !form.reportValidity()) return;
  const minutes = aimField.valueAsNumber;
  const passed = minutes > Number(entry.aim.max_minutes) ? ["max_minutes"] : [];
  const rest = without(entry.aim, ["minutes", "length", "tolerance", ...passed]);
  changeEntry(entry, { aim: minutes ? { ...rest, minutes } : rest });
}

form.addEventListener("submit", (event) => event.preventDefault());
aimField.addEventListener("change", takeAim);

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
  if (document.activeElement !== aimField) aimField.value = String(entry?.aim.minutes ?? "");
  aimField.disabled = buttonById("tune").disabled = !isEditable();
  byId("on-target").hidden = !view?.on_target;
  byId("tune").hidden = Boolean(view?.on_target);
});

onUpdate(() => {
  const { entry } = state;
  const { notes = [], advice = [] } = (isSettled() && entry?.verdict) || {};
  byId("verdict").hidden = !notes.length;
  setText(byId("verdict-notes"), notes.join(" "));
  fill(byId("advice"), [entry?.id, advice], () =>
    advice.map(({ label, options }) => {
      const onclick = () => entry && followAdvice(entry, options).catch(showFailure);
      return element("button", { onclick }, label);
    }),
  );
});

onUpdate(() => {
  const problems = (isSettled() && state.view?.problems) || [];
  byId("problems").hidden = !problems.length;
  fill(byId("problem-list"), problems, () =>
    problems.map(({ kind, text }) => element("li", { className: `problem ${kind}` }, text)),
  );
});
