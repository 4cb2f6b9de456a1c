/** The first screen: the request for a board, and the boards that one can start from. */

import { Refusal, setup } from "../core/api.js";
import { byId, find, fromTemplate, inputNamed, setText } from "../core/dom.js";
import { fieldsIn, only, readFields, reveal, without, writeFields } from "../core/forms.js";
import { gettext, ngettext } from "../core/language.js";
import { onPress, showFailure } from "../core/notices.js";
import { onUpdate, state, update } from "../core/state.js";
import { recall, store } from "../core/storage.js";
import { chooseWords } from "../dialogs/words.js";
import { countOf } from "../work/boards.js";
import { design } from "../work/designing.js";
import { aimOf } from "../work/entries.js";
import { nounsOf } from "../work/nouns.js";
import { openBoard } from "../work/opening.js";
import { addressOf, fetchView, viewRequest } from "../work/views.js";
import { languageOptions } from "./language.js";

/** @import {Board, Options, Words} from "../core/types.js" */

const IN_SIGHT = ["minutes", "players", "audience", "world"];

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
byId("request-rules").append(fromTemplate("rules-template"));
byId("request-worlds").replaceWith(fromTemplate("worlds-template"));
const printedLanguage = find("[name=language]", HTMLSelectElement, form);
const fields = fieldsIn(form);
const ruleNames = fieldsIn(byId("request-rules")).map(({ name }) => name);

/** @type {Words | null} */
let words = null;

/** The style, the pace and the finish that suit those who are playing. */
function audience() {
  const { dataset } = find("[name=audience]:checked", HTMLInputElement, form);
  return /** @type {Record<string, string>} */ ({ ...dataset });
}

/** The world and the printed language of a new board. */
export function chosenLook() {
  const { world = "garden", language = state.language } = readFields(fields);
  return { world: String(world), language: String(language) };
}

/** @param {Options} options */
function choose(options) {
  writeFields(fields, { world: "garden", ...options });
  describe();
}

function describe() {
  const options = readFields(fields);
  const pace = ngettext(
    "{count} second a turn",
    "{count} seconds a turn",
    Number(options.seconds_per_turn ?? 0),
  );
  const parts = [phrases()[String(options.style)], pace, phrases()[String(options.finish)]];
  setText(byId("request-summary"), parts.join(" · "));
  const { title, counting } = nounsOf(chosenLook());
  inputNamed("name", form).placeholder = title;
  setText(byId("request-counting"), counting);
  const usual = audience();
  const others = Object.entries(without(options, IN_SIGHT));
  const changed = others.filter(([name, value]) => String(value) !== usual[name]).length;
  const count = changed + Number(words !== null);
  byId("more-count").hidden = !count;
  // Translators: how many of the further choices are not as usual.
  setText(byId("more-count"), ngettext("{count} changed", "{count} changed", count));
  setText(byId("request-words-summary"), words ? summaryOf(words) : "");
}

function remember() {
  update();
  failure.replaceChildren();
  for (const field of fields) field.removeAttribute("aria-invalid");
  store("request", { options: readFields(fields), words });
}

/** @param {unknown} error */
function refuse(error) {
  if (state.screen !== "start") return showFailure(error);
  showFailure(error, failure);
  const field = fields.find(({ name }) => error instanceof Refusal && name === error.option);
  if (field) reveal(field);
  field?.setAttribute("aria-invalid", "true");
  (field ?? failure).scrollIntoView({ block: field ? "center" : "nearest" });
}

/**
 * A board that exists, played as the form says.
 * @param {Partial<Board>} board
 */
async function startFrom(board) {
  const options = readFields(fields);
  const rules = without(only(options, ruleNames), ["seconds_per_turn"]);
  const played = {
    ...board,
    ...chosenLook(),
    ...only(options, ["name", "players", "seconds_per_turn"]),
    rules,
  };
  if (form.reportValidity()) await openBoard(/** @type {Board} */ (played), aimOf(options));
}

form.addEventListener("input", ({ target }) => {
  const chosen = target instanceof HTMLInputElement && target.name === "audience";
  if (chosen) choose({ ...readFields(fields), ...audience() });
  remember();
});
form.addEventListener("invalid", ({ target }) => target instanceof Element && reveal(target), true);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  remember();
  const options = { size: "auto", ...without(readFields(fields), ["audience"]), ...chosenLook() };
  design({ options, words, unlike: null }).catch(refuse);
});
byId("request-reset").addEventListener("click", () => {
  words = null;
  choose({ ...only(readFields(fields), IN_SIGHT), ...audience() });
  remember();
});
/** @param {Words} chosen */
function summaryOf(chosen) {
  return chosen.cards
    ? ngettext("{count} card", "{count} cards", chosen.words.length || countOf(chosen))
    : ngettext("For {count} square", "For {count} squares", countOf(chosen));
}

byId("request-words").addEventListener("click", () =>
  chooseWords(words, chosenLook().language, async (chosen) => {
    words = chosen;
    remember();
  }),
);
onPress("from-classic", async () => {
  const { ladders, snakes } = (await setup()).classic;
  await startFrom({ ladders, snakes }).catch(refuse);
});
onPress("from-empty", async () => {
  const size = String(readFields(fields).size ?? "");
  const [rows = 0, columns = 0] = size.match(/\d+/g)?.map(Number) ?? [];
  const shape = columns ? { squares: rows * columns, columns } : {};
  await startFrom({ ladders: [], snakes: [], ...shape }).catch(refuse);
});

const stored = recall("request");
words = stored?.words ?? null;
choose(stored?.options ?? { ...readFields(fields), ...audience() });

let sampled = "";

// The languages are known only after the stored choices have been read.
onUpdate(() => {
  if (printedLanguage.length === 1 && state.languages.length) {
    printedLanguage.append(...languageOptions());
    writeFields([printedLanguage], stored?.options ?? {});
  }
  describe();
});

onUpdate(async () => {
  const wanted = JSON.stringify([state.printing, chosenLook(), state.server === "lost"]);
  if (state.screen !== "start" || wanted === sampled) return;
  sampled = wanted;
  try {
    const board = { ...(await setup()).classic, ...chosenLook(), name: undefined };
    const { picture } = await fetchView(viewRequest({ board }));
    if (picture && sampled === wanted)
      Object.assign(byId("sample"), { src: addressOf(picture), hidden: false });
  } catch (error) {
    showFailure(error);
  }
});
