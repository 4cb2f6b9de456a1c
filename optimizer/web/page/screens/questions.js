/** How a quiz is played, what that asks of each pupil, and what a worse day would do. */

import { byId, find, fromTemplate, setText } from "../core/dom.js";
import { fieldsIn } from "../core/forms.js";
import { gettext } from "../core/language.js";
import { isSettled, onUpdate, state } from "../core/state.js";
import { figure, percent } from "../core/wording.js";
import { isQuiz } from "../document/lesson.js";
import { asksQuestions, withQuestions } from "../document/request.js";
import { bindFields } from "../work/fields.js";
import { describeChance } from "./verdict.js";

const form = find("#questions", HTMLFormElement);
find(".fields", HTMLElement, form).append(fromTemplate("questions-template"));
const fields = fieldsIn(form);

function describeWorse() {
  const { entry, standings, view } = state;
  const { right, minutes } = view?.figures.worse ?? {};
  if (!entry || !right || !minutes) return "";
  const chance = standings && describeChance(entry.doc, standings, "if_worse");
  const length = gettext("If only {share} of answers are right, a game takes {minutes} minutes.", {
    share: percent(right),
    minutes: figure(minutes),
  });
  return chance ? `${length} ${chance}` : length;
}

form.addEventListener("submit", (event) => event.preventDefault());
bindFields(fields, "request", {
  owner: () => state.entry,
  failure: byId("questions-error"),
  shown: withQuestions,
});

onUpdate(() => {
  const { entry, view } = state;
  const asks = entry && asksQuestions(entry.doc.request);
  const inUse = form.contains(document.activeElement);
  form.hidden = !entry || !(asks || isQuiz(entry.doc.lesson) || inUse);
  for (const field of fields) field.disabled = !isSettled();
  setText(byId("questions-asked"), (asks && view?.figures.lesson) || "");
  setText(byId("questions-worse"), describeWorse());
});
