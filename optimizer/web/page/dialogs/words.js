/** A document's lesson: a copy of its table, to which typed lists, files and pictures add rows. */

import { Refusal } from "../core/api.js";
import { buttonById, byId, element, find, inputNamed, setText } from "../core/dom.js";
import { fieldsIn, readFields } from "../core/forms.js";
import { gettext, ngettext } from "../core/language.js";
import { onFilesChosen, showFailure } from "../core/notices.js";
import { state } from "../core/state.js";
import { isolated } from "../core/wording.js";
import { isFilled, isPair, trimmed } from "../document/lesson.js";
import { patchBetween } from "../document/patches.js";
import { edit } from "../work/editing.js";
import { draft } from "../work/entries.js";
import { readList, replaced } from "../work/lists.js";
import { isPicture } from "../work/photos.js";
import { Dialog } from "./dialog.js";
import { EncodingChoice } from "./encoding.js";
import { showRows } from "./table.js";

/** @import {Row} from "../core/types.js" */

const PAUSE_MS = 250; // After the last key.

const dialog = new Dialog("words-dialog", use);
const [fill, cards] = [inputNamed("fill", dialog.form), inputNamed("cards", dialog.form)];
const text = find("#words-text", HTMLTextAreaElement);
const [choices, notes, table] = [byId("words-choices"), byId("words-notes"), byId("words-rows")];
const useButton = buttonById("words-use");
const encoding = new EncodingChoice(dialog.form);

let [entry, opened] = [draft, draft.doc.lesson];
/** @type {Row[]} The table, without what is being added. */
let rows = [];
/**
 * What is being added. It is read again at each key, choice or picture, until it joins `rows`.
 * @type {{file: File | null, pictures: File[], table: Row[] | null}}
 */
let adding = { file: null, pictures: [], table: null };
let reading = new AbortController();

const shownRows = () => adding.table ?? rows;
const places = () => entry.doc.boards[state.number]?.places ?? {};

/**
 * @param {typeof entry} owner
 * @param {File[]} [files] To add at once.
 */
export function chooseWords(owner, files) {
  [entry, opened] = [owner, owner.doc.lesson];
  dialog.open().addEventListener("abort", () => settle([]));
  [fill.checked, cards.checked, adding.table] = [opened.fill, opened.cards, null];
  settle(structuredClone(opened.rows));
  if (files) addFiles(...files);
}

/** @param {File[]} files A list and its pictures may come together, or either may come first. */
export async function addFiles(...files) {
  const [list, ...more] = files.filter((file) => !isPicture(file));
  const refusal = new Refusal(gettext("Choose one list, and any pictures that it names."));
  if (more.length) return showFailure(refusal, dialog.failure);
  const isAnother = list && (adding.file ? adding.file.name !== list.name : text.value);
  if (isAnother && adding.table) settle();
  if (list) forgetChoices();
  adding.file = list ?? adding.file;
  adding.pictures.push(...files.filter(isPicture));
  read(0);
}

/** @param {Row[]} settled The table from now on, with nothing being added. */
function settle(settled = shownRows()) {
  reading.abort();
  [rows, adding] = [settled, { file: null, pictures: [], table: null }];
  forgetChoices();
  dialog.failure.replaceChildren();
  show(true);
}

function forgetChoices() {
  for (const field of fieldsIn(choices)) field.value = "";
  [text.value, choices.hidden] = ["", true];
  encoding.reset();
  notes.replaceChildren();
}

/** @param {Row[]} changed What could not be read yet stays, to be mended. */
function change(changed) {
  if (adding.table) return settle(changed);
  rows = changed;
  show(!useButton.disabled);
}

/** @param {boolean} usable */
function show(usable) {
  const shown = shownRows();
  useButton.disabled = !usable;
  cards.disabled = shown.some((row) => row.choices);
  cards.checked ||= cards.disabled;
  const { length } = shown;
  setText(byId("words-count"), ngettext("{count} item", "{count} items", length));
  showRows(shown, (gone) => change(shownRows().filter((row) => row !== gone)));
  const sources = new Set([...shown.map(({ source }) => source), adding.file?.name]);
  const lists = [...sources].flatMap((name) => {
    const rest = () => replaced(shownRows(), ({ source }) => source === name, [], places());
    return name ? chip(name, () => (name === adding.file?.name ? settle : change)(rest())) : [];
  });
  // A picture that was read has its row to remove.
  const unread = (dialog.failure.hasChildNodes() ? adding.pictures : []).map((file) =>
    chip(file.name, () => {
      adding.pictures = adding.pictures.filter((other) => other !== file);
      read(0);
    }),
  );
  byId("words-files").replaceChildren(...lists, ...unread);
}

/**
 * @param {string} name
 * @param {() => void} remove
 */
function chip(name, remove) {
  const ariaLabel = gettext("Remove {file}", { file: isolated(name) });
  const onclick = () => {
    byId("words-choose").focus();
    remove();
  };
  const parts = [element("bdi", { translate: false }, name), " ×"];
  return element("button", { type: "button", className: "file", ariaLabel, onclick }, ...parts);
}

/** @param {string[]} columns Each one's heading, or its first cell. */
function offerColumns(columns) {
  for (const list of choices.querySelectorAll("optgroup")) {
    const select = list.closest("select");
    if (!select) continue;
    const chosen = select.value;
    list.replaceChildren(
      ...columns.map((name, place) =>
        element("option", { value: `${place + 1}` }, `${place + 1}${name && ": "}${name}`),
      ),
    );
    select.value = chosen;
    if (select.selectedIndex < 0) select.selectedIndex = 0;
  }
  choices.hidden &&= !columns.length && !adding.file;
}

/** @param {number} pause A file takes the place of one that had its name. */
async function read(pause) {
  reading.abort();
  const { signal } = (reading = new AbortController());
  show(false);
  await new Promise((wake) => setTimeout(wake, pause));
  const [{ file, pictures }, progress] = [adding, byId("words-progress")];
  try {
    signal.throwIfAborted();
    dialog.failure.replaceChildren();
    const { header, ...chosen } = readFields([...fieldsIn(choices), encoding.select]);
    const language = entry.doc.request.language ?? state.language;
    const how = { ...chosen, header: header ? header === "yes" : null, language };
    const list = file ?? (text.value.trim() ? new Blob([text.value]) : null);
    const found = await readList(list, pictures, how, signal, (doing) => setText(progress, doing));
    signal.throwIfAborted();
    const source = file?.name;
    const fresh = found.rows.map((row) => trimmed({ ...row, source }));
    adding.table = replaced(rows, (row) => !!source && row.source === source, fresh, places());
    cards.checked ||= found.cards;
    const said = [found.account, ...found.doubts.map((doubt) => doubt.text)].filter(Boolean);
    notes.replaceChildren(...said.map((note) => element("p", {}, note)));
    encoding.offerFor(found.doubts);
    offerColumns(found.columns);
    show(true);
  } catch (error) {
    if (signal.aborted) return;
    adding.table = null;
    notes.replaceChildren();
    if (error instanceof Refusal) {
      encoding.offerFor([error]);
      if (choices.hidden) offerColumns(["", "", ""]); // A choice may settle it.
    }
    showFailure(error, dialog.failure);
    show(false);
  } finally {
    progress.replaceChildren();
  }
}

/** Only what was changed here is sent, so what another tab did meanwhile stays. */
async function use() {
  const before = new Map(opened.rows.map((row) => [row.id, row]));
  const kept = shownRows()
    .map((row) => trimmed({ ...row, choices: row.choices?.length ? row.choices : undefined }))
    .filter((row) => isFilled(row) || !patchBetween(before.get(row.id), row));
  const order = kept.map(({ id }) => id);
  const ticked = { cards: cards.checked && kept.length > 0, fill: fill.checked };
  const dealing = Object.entries(ticked).filter(([name, on]) => on !== Reflect.get(opened, name));
  await edit(entry, {
    kind: "lesson",
    order,
    changed: kept.filter((row) => patchBetween(before.get(row.id), row)),
    removed: [...before.keys()].filter((id) => !order.includes(id)),
    dealing: Object.fromEntries(dealing),
  });
}

// One stray Escape would lose a typed quiz. A browser lets a second one through.
dialog.element.addEventListener("cancel", (event) => {
  if (text.value || patchBetween(opened.rows, shownRows())) event.preventDefault();
});
onFilesChosen(byId("words-choose"), addFiles, dialog.failure);
for (const part of [choices, encoding.select]) part.addEventListener("change", () => read(0));
text.addEventListener("input", () => {
  const typed = text.value;
  if (adding.file) settle();
  else if (!typed) forgetChoices();
  if (text.value !== typed) text.value = typed;
  read(PAUSE_MS);
});
// To read the list again would undo what is typed in its rows.
table.addEventListener("input", () => adding.table && settle());
cards.addEventListener("change", () => {
  dialog.failure.replaceChildren();
  const shown = shownRows();
  if (!cards.checked || shown.some(({ place }) => !place) || !shown.length) return;
  change(shown.map((row) => (isPair(row) ? row : trimmed({ ...row, place: undefined }))));
});
byId("words-remove").addEventListener("click", () => {
  cards.checked = false;
  settle([]);
  text.focus();
});
