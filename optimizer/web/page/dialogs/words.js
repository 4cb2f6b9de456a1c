/** Words for the squares, with what was understood of them shown before they are used. */

import { ask, contentOf } from "../core/api.js";
import { buttonById, byId, element, find, inputNamed } from "../core/dom.js";
import { showFailure } from "../core/notices.js";
import { counted } from "../core/wording.js";
import { Dialog } from "./dialog.js";

/** @import {Words} from "../core/types.js" */

const PAUSE_MS = 250; // After the last key.
const MOST_SHOWN = 1024;

const dialog = new Dialog("words-dialog", () => use(understood));
const chooser = inputNamed("file", dialog.form);
const text = find("textarea", HTMLTextAreaElement, dialog.form);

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

/** @param {Words | null} words */
function show(words) {
  understood = words;
  buttonById("words-use").disabled = byId("words-understood").hidden = !words;
  if (!words) return;
  const fixed = Object.entries(words.squares).map(([square, label]) => `${square}: ${label}`);
  /** @param {[string, string][]} pairs */
  const joined = (pairs) => pairs.map((pair) => pair.join(" → "));
  byId("words-understood").replaceChildren(
    ...group(words.words, "text", "to deal over the board"),
    ...group(fixed, "text", "with a square given"),
    ...group(joined(words.ladders), "pair", "for a ladder’s foot and top"),
    ...group(joined(words.snakes), "pair", "for a snake’s head and tail"),
  );
}

/**
 * @param {string[]} texts
 * @param {string} noun
 * @param {string} purpose
 */
function group(texts, noun, purpose) {
  if (!texts.length) return [];
  const items = texts.slice(0, MOST_SHOWN).map((each) => element("li", { dir: "auto" }, each));
  return [
    element("h3", {}, `${counted(texts.length, noun)} ${purpose}`),
    element("ul", {}, ...items),
  ];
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
    show(file && (await ask("words", { content: await contentOf(file) }, signal)));
    dialog.failure.replaceChildren();
  } catch (error) {
    if (!signal.aborted) show(null);
    showFailure(error, dialog.failure);
  }
}

text.addEventListener("input", () => {
  chooser.value = "";
  read(PAUSE_MS);
});
chooser.addEventListener("change", () => {
  text.value = "";
  read(0);
});
byId("words-remove").addEventListener("click", () => {
  dialog.form.reset();
  use(null).then(
    () => dialog.close(),
    (error) => showFailure(error, dialog.failure),
  );
});
