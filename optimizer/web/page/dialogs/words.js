/** Words for the squares, with what was understood of them shown before they are used. */

import { ask, contentOf, Refusal } from "../core/api.js";
import { buttonById, byId, element, find, inputNamed } from "../core/dom.js";
import { fieldsIn, readFields } from "../core/forms.js";
import { gettext, ngettext } from "../core/language.js";
import { showFailure } from "../core/notices.js";
import { isolated } from "../core/wording.js";
import { Dialog } from "./dialog.js";
import { EncodingChoice } from "./encoding.js";

/** @import {Reading, Words} from "../core/types.js" */

const PAUSE_MS = 250; // After the last key.
const MOST_SHOWN = 1024;

const dialog = new Dialog("words-dialog", () => use(understood));
const chooser = inputNamed("file", dialog.form);
const text = find("textarea", HTMLTextAreaElement, dialog.form);
const choices = byId("words-choices");
const encoding = new EncodingChoice(dialog.form);

/** @type {(words: Words | null) => Promise<unknown>} */
let use;
/** @type {Words | null} */
let understood = null;
let reading = new AbortController();

/**
 * @param {Words | null} current
 * @param {(words: Words | null) => Promise<unknown>} onUse Gets null to remove them all.
 */
export function chooseWords(current, onUse) {
  use = onUse;
  byId("words-remove").hidden = !current;
  dialog.open();
  if (text.value || chooser.value) read(0);
  else show(current);
}

/**
 * @param {Words | null} words
 * @param {string[]} [notes]
 */
function show(words, notes = []) {
  understood = words;
  buttonById("words-use").disabled = byId("words-understood").hidden = !words;
  if (!words) return;
  const dealt = words.words.map((word, place) => [word, words.answers?.[place]]);
  const fixed = Object.entries(words.squares).map(([square, label]) => [
    `${square}: ${label}`,
    words.square_answers?.[square],
  ]);
  /** @param {[string, string][]} pairs */
  const joined = (pairs) => pairs.map((pair) => [pair.join(" → ")]);
  byId("words-understood").replaceChildren(
    ...notes.map((note) => element("p", {}, note)),
    ...group(dealt, (n) =>
      ngettext("{count} text to deal over the board", "{count} texts to deal over the board", n),
    ),
    ...group(fixed, (n) =>
      ngettext("{count} text with a square given", "{count} texts with a square given", n),
    ),
    ...group(joined(words.ladders), (n) =>
      ngettext(
        "{count} pair for a ladder’s foot and top",
        "{count} pairs for a ladder’s foot and top",
        n,
      ),
    ),
    ...group(joined(words.snakes), (n) =>
      ngettext(
        "{count} pair for a snake’s head and tail",
        "{count} pairs for a snake’s head and tail",
        n,
      ),
    ),
  );
}

/** @param {(string | undefined)[]} text A label, and any answer. */
function item([label = "", answer]) {
  const aside = answer
    ? [" ", element("small", {}, gettext("answer: {answer}", { answer: isolated(answer) }))]
    : [];
  return element("li", {}, element("bdi", {}, label), ...aside);
}

/**
 * @param {(string | undefined)[][]} texts
 * @param {(count: number) => string} heading
 */
function group(texts, heading) {
  if (!texts.length) return [];
  const items = texts.slice(0, MOST_SHOWN).map(item);
  return [element("h3", {}, heading(texts.length)), element("ul", {}, ...items)];
}

/** @param {string[]} columns Each one's heading, or its first cell. */
function offerColumns(columns) {
  for (const group of choices.querySelectorAll("optgroup")) {
    const select = group.closest("select");
    const chosen = select?.value ?? "";
    group.replaceChildren(
      ...columns.map((name, place) =>
        element("option", { value: `${place + 1}` }, `${place + 1}${name && ": "}${name}`),
      ),
    );
    if (select) select.value = chosen;
    if (select && select.selectedIndex < 0) select.selectedIndex = 0;
  }
  choices.hidden &&= !columns.length && !chooser.value;
}

/** @param {number} pause */
async function read(pause) {
  reading.abort();
  const { signal } = (reading = new AbortController());
  buttonById("words-use").disabled = true;
  await new Promise((wake) => setTimeout(wake, pause));
  const file = chooser.files?.[0] ?? (text.value.trim() ? new Blob([text.value]) : null);
  try {
    signal.throwIfAborted();
    dialog.failure.replaceChildren();
    if (!file) return show(null);
    const chosen = readFields([...fieldsIn(choices), encoding.select]);
    const header = chosen.header && chosen.header === "yes";
    const request = { content: await contentOf(file), ...chosen, header };
    /** @type {Reading} */
    const { account, doubts, columns, ...words } = await ask("words", request, signal);
    show(words, [account, ...doubts.map((doubt) => doubt.text)]);
    encoding.offerFor(doubts);
    offerColumns(columns);
  } catch (error) {
    if (!signal.aborted) show(null);
    if (error instanceof Refusal) {
      encoding.offerFor([error]);
      if (choices.hidden) offerColumns(["", "", ""]); // A choice may settle it.
    }
    showFailure(error, dialog.failure);
  }
}

function forgetChoices() {
  for (const field of fieldsIn(choices)) field.value = "";
  choices.hidden = true;
  encoding.reset();
}

for (const part of [choices, encoding.select]) part.addEventListener("change", () => read(0));
text.addEventListener("input", () => {
  if (chooser.value || !text.value) forgetChoices();
  chooser.value = "";
  read(PAUSE_MS);
});
chooser.addEventListener("change", () => {
  text.value = "";
  forgetChoices();
  read(0);
});
byId("words-remove").addEventListener("click", () => {
  dialog.form.reset();
  forgetChoices();
  use(null).then(
    () => dialog.close(),
    (error) => showFailure(error, dialog.failure),
  );
});
