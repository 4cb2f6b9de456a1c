/** The first screen: the draft's request, and the boards that one can start from. */

import { Refusal, setup } from "../core/api.js";
import { byId, find, fromTemplate, inputNamed, setText } from "../core/dom.js";
import { fieldsIn, only, reveal, without } from "../core/forms.js";
import { gettext, ngettext } from "../core/language.js";
import { onPress, say, showFailure } from "../core/notices.js";
import { onUpdate, state } from "../core/state.js";
import { chooseWords } from "../dialogs/words.js";
import { NO_LESSON, packOf } from "../document/lesson.js";
import {
  asksQuestions,
  requestFrom,
  USUAL,
  withQuestions,
  withUsual,
} from "../document/request.js";
import { designFirst } from "../work/designing.js";
import { changeEntry, draft, showEntry } from "../work/entries.js";
import { bindFields, checkedEntry } from "../work/fields.js";
import { nounsOf } from "../work/nouns.js";
import { adopt, readBoard } from "../work/opening.js";
import { addressOf, fetchView, onScreen } from "../work/views.js";
import { languageOptions } from "./language.js";

/** @import {Doc} from "../core/types.js" */

const IN_SIGHT = Object.keys(USUAL);

/** @returns {Record<string, string>} */
const phrases = () => ({
  lively: gettext("A lively board"),
  gentle: gettext("A gentle board"),
  plain: gettext("A plain board"),
  exact: gettext("an exact roll to finish"),
  over: gettext("no exact roll needed to finish"),
  bounce: gettext("bounce back from the finish"),
});

const form = find("#request", HTMLFormElement);
const failure = byId("request-error");
for (const name of ["worlds", "questions", "rules", "layout", "limits", "designers"]) {
  byId(`request-${name}`).replaceWith(fromTemplate(`${name}-template`));
}
const printedLanguage = find("[name=language]", HTMLSelectElement, form);
const fields = fieldsIn(form);
let asked = false; // A quiz that is added shows its fields, once.

/** @param {Doc} doc */
function describe({ request, lesson }) {
  const options = withUsual(request);
  const pace = ngettext(
    "{count} second a turn",
    "{count} seconds a turn",
    Number(options.seconds_per_turn ?? 0),
  );
  const parts = [phrases()[String(options.style)], pace, phrases()[String(options.finish)]];
  setText(byId("request-summary"), parts.join(" · "));
  if (asksQuestions(options) && !asked) reveal(find("[name=questions]", HTMLElement, form));
  asked = asksQuestions(options);
  const { title, counting } = nounsOf(options);
  inputNamed("name", form).placeholder = title;
  setText(byId("request-counting"), counting);
  const isClass = options.audience === "class";
  form.classList.toggle("for-class", isClass);
  inputNamed("groups", form).disabled = !isClass;
  inputNamed("count", form).placeholder = isClass ? String(options.groups) : gettext("Just one");

  const usual = withUsual(only(request, IN_SIGHT));
  const others = Object.entries(without(options, IN_SIGHT));
  const [items, cards] = [lesson.rows.length, packOf(lesson).length];
  const count = others.filter(([name, value]) => value !== usual[name]).length + Math.sign(items);
  byId("more-count").hidden = !count;
  // Translators: how many of the further choices are not as usual.
  setText(byId("more-count"), ngettext("{count} changed", "{count} changed", count));
  const words = cards
    ? ngettext("{count} card", "{count} cards", cards)
    : ngettext("{count} item", "{count} items", items);
  setText(byId("request-words-summary"), items ? words : "");
}

function forgive() {
  failure.replaceChildren();
  for (const field of fields) field.removeAttribute("aria-invalid");
}

/** @param {(doc: Doc) => Promise<unknown>} begin */
async function fromDraft(begin) {
  forgive();
  try {
    await begin((await checkedEntry(form, draft)).doc);
  } catch (error) {
    if (state.screen !== "start") return showFailure(error);
    showFailure(error, failure);
    if (!(error instanceof Refusal)) return;
    const option = error.option === "all_within" ? "minutes" : error.option;
    const field = fields.find(({ name }) => name === option);
    if (field) reveal(field);
    field?.setAttribute("aria-invalid", "true");
    (field ?? failure).scrollIntoView({ block: field ? "center" : "nearest" });
  }
}

form.addEventListener("input", forgive);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  fromDraft((doc) => designFirst({ ...doc, request: requestFrom(doc.request, state.language) }));
});
byId("request-reset").addEventListener("click", () => {
  forgive();
  forgetTyping();
  const { request, lesson } = draft.doc;
  /** @param {Partial<Doc>} parts */
  const choose = (parts) => changeEntry(draft, ({ doc }) => ({ doc: { ...doc, ...parts } }));
  choose({ request: only(request, IN_SIGHT), lesson: NO_LESSON });
  const run = () => choose({ request, lesson });
  say(gettext("The choices were reset."), { label: gettext("Bring back"), run });
});
byId("request-words").addEventListener("click", () => chooseWords(draft));
onPress("from-classic", () =>
  fromDraft(async () => showEntry(await adopt((await setup()).classic))),
);
onPress("from-empty", () =>
  fromDraft(async ({ request }) => {
    const size = String(request.size ?? "").match(/\d+/g) ?? [10, 10];
    const { board } = await readBoard(new Blob([`size: ${size.join("x")}`]));
    showEntry(await adopt(board));
  }),
);

// The languages are known only after the page has begun.
onUpdate(() => {
  if (printedLanguage.length === 1) printedLanguage.append(...languageOptions());
  if (state.screen === "start") describe(draft.doc);
});
const forgetTyping = bindFields(fields, "request", {
  owner: () => (state.screen === "start" ? draft : null),
  shown: (chosen) => withQuestions(withUsual(chosen)),
});

let sampled = "";

onUpdate(async () => {
  if (state.screen !== "start") return;
  const look = only(requestFrom(draft.doc.request, state.language), ["world", "language"]);
  const printing = onScreen(draft.doc.printing);
  const wanted = JSON.stringify([printing, look, state.server === "lost"]);
  if (wanted === sampled) return;
  sampled = wanted;
  try {
    const request = { board: { ...(await setup()).classic, ...look, name: undefined }, printing };
    const { picture } = await fetchView(request);
    if (picture && sampled === wanted)
      Object.assign(byId("sample"), { src: addressOf(picture), hidden: false });
  } catch (error) {
    showFailure(error);
  }
});
