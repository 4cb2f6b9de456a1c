/** Words for the squares, with what was understood of them shown before they are used. */

import { ask, contentOf, Refusal } from "../core/api.js";
import { buttonById, byId, element, find, inputNamed } from "../core/dom.js";
import { fieldsIn, readFields } from "../core/forms.js";
import { gettext, ngettext } from "../core/language.js";
import { showFailure } from "../core/notices.js";
import { showPicture } from "../core/pictures.js";
import { isolated } from "../core/wording.js";
import { isPicture, pictureOnceFrom } from "../work/photos.js";
import { Dialog } from "./dialog.js";
import { EncodingChoice } from "./encoding.js";

/** @import {Card, Reading, Words} from "../core/types.js" */

const PAUSE_MS = 250; // After the last key.
const MOST_SHOWN = 1024;
const CARDS_SHOWN = 4;

/** @type {Dialog} */
const dialog = new Dialog("words-dialog", () =>
  use(understood && { ...understood, fill: fill.checked, cards: cards.checked }),
);
const chooser = inputNamed("file", dialog.form);
const pictureChooser = inputNamed("pictures", dialog.form);
const [fill, cards] = [inputNamed("fill", dialog.form), inputNamed("cards", dialog.form)];
const text = find("textarea", HTMLTextAreaElement, dialog.form);
const choices = byId("words-choices");
const encoding = new EncodingChoice(dialog.form);

/** @type {(words: Words | null) => Promise<unknown>} */
let use;
/** @type {Words | null} */
let understood = null;
/** That in which a list may mark its pairs. */
let language = "en";
/** What the last reading had to say. */
let said = [""];
/** Whether the user wants cards, for a list that does not need them. */
let cardsWanted = false;
let reading = new AbortController();

/**
 * @param {Words | null} current
 * @param {string} printedIn
 * @param {(words: Words | null) => Promise<unknown>} onUse Gets null to remove them all.
 */
export function chooseWords(current, printedIn, onUse) {
  [use, language] = [onUse, printedIn];
  if (current) fill.checked = Boolean(current.fill);
  if (current) cardsWanted = Boolean(current.cards && !current.choices?.length);
  byId("words-remove").hidden = !current;
  dialog.open();
  if (text.value || chooser.value || pictureChooser.value) read(0);
  else show(current);
}

/**
 * @param {Words | null} words
 * @param {string[]} [notes]
 */
function show(words, notes = []) {
  [understood, said] = [words, notes];
  buttonById("words-use").disabled = byId("words-understood").hidden = !words;
  cards.disabled = Boolean(words?.choices?.length);
  cards.checked = cards.disabled || cardsWanted;
  if (!words) return;
  let dealt = words.words.map((text, place) => ({
    text,
    answer: words.answers?.[place],
    picture: words.pictures?.[place],
    choices: words.choices?.[place],
  }));
  const lifted = cards.checked && !dealt.length;
  let fixed = Object.keys({ ...words.squares, ...words.square_pictures }).map((square) => ({
    text: `${lifted ? "" : `${square}: `}${words.squares[square] ?? ""}`,
    answer: words.square_answers?.[square],
    picture: words.square_pictures?.[square],
  }));
  /** @type {Card[]} */
  let pack = [];
  if (lifted) [pack, fixed] = [fixed, []];
  else if (cards.checked) [pack, dealt] = [dealt, []];
  const [account, ...doubts] = notes.map((note) => element("p", {}, note));
  /** @param {[string, string][]} pairs */
  const joined = (pairs) => pairs.map((pair) => ({ text: pair.join(" → ") }));
  byId("words-understood").replaceChildren(
    ...doubts,
    ...firstCards(pack),
    ...[account ?? []].flat(),
    ...group(dealt, (n) =>
      ngettext("{count} item to deal over the board", "{count} items to deal over the board", n),
    ),
    ...group(fixed, (n) =>
      ngettext("{count} item with a square given", "{count} items with a square given", n),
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

/** @param {Card} card */
function item({ text, answer, picture, choices = [] }) {
  const aside = answer
    ? [
        " ",
        element(
          "small",
          {},
          gettext("answer: {answer}", { answer: isolated(answer.replaceAll("\n", "; ")) }),
        ),
      ]
    : [];
  const image = picture
    ? [
        showPicture(
          element("img", { className: "thumbnail", alt: gettext("Picture") }),
          `${picture}`,
        ),
        " ",
      ]
    : [];
  const lettered = choices.map((choice) => element("li", {}, element("bdi", {}, choice)));
  const offered = choices.length ? [element("ol", { type: "A" }, ...lettered)] : [];
  return element("li", {}, ...image, element("bdi", {}, text), ...offered, ...aside);
}

/** @param {Card[]} pack */
function firstCards(pack) {
  if (!pack.length) return [];
  const more = pack.length > CARDS_SHOWN ? [element("li", { className: "more" }, "…")] : [];
  return [
    element("h3", {}, ngettext("{count} card", "{count} cards", pack.length)),
    element("ul", { className: "cards" }, ...pack.slice(0, CARDS_SHOWN).map(item), ...more),
  ];
}

/**
 * @param {Card[]} texts
 * @param {(count: number) => string} heading
 */
function group(texts, heading) {
  if (!texts.length) return [];
  const items = texts.slice(0, MOST_SHOWN).map(item);
  return [element("h3", {}, heading(texts.length)), element("ul", {}, ...items)];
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
  choices.hidden &&= !columns.length && !listFile();
}

const chosenFiles = () => [...(chooser.files ?? []), ...(pictureChooser.files ?? [])];
const listFile = () => chosenFiles().find((file) => !isPicture(file));

/**
 * One at a time, since a photo takes much memory while it is read.
 * @param {File[]} files
 * @param {AbortSignal} signal
 */
async function picturesFrom(files, signal) {
  const pictures = [];
  for (const file of files) {
    signal.throwIfAborted();
    const fields = { number: pictures.length + 1, total: files.length };
    byId("words-progress").textContent = gettext("Reading picture {number} of {total}…", fields);
    pictures.push(await pictureOnceFrom(file));
  }
  return pictures;
}

/**
 * Pictures alone go as a table that names them. A phone may give them all one name.
 * @param {AbortSignal} signal
 */
async function request(signal) {
  const files = chosenFiles().filter(isPicture);
  const list = listFile() ?? (text.value.trim() ? new Blob([text.value]) : null);
  if (chosenFiles().length > files.length + 1) {
    throw new Refusal(gettext("Choose one list, and any pictures that it names."));
  }
  if (!list && !files.length) return null;
  const names = files.map((file, place) => (list ? file.name : `${place}.png`));
  const references = await picturesFrom(files, signal);
  const pictures = Object.fromEntries(names.map((name, place) => [name, references[place]]));
  if (!list) return { content: btoa(["picture", ...names].join("\n")), pictures, hasList: false };
  const chosen = readFields([...fieldsIn(choices), encoding.select]);
  const header = chosen.header && chosen.header === "yes";
  return { content: await contentOf(list), ...chosen, header, pictures, language, hasList: true };
}

/** @param {number} pause */
async function read(pause) {
  reading.abort();
  const { signal } = (reading = new AbortController());
  buttonById("words-use").disabled = true;
  await new Promise((wake) => setTimeout(wake, pause));
  try {
    signal.throwIfAborted();
    dialog.failure.replaceChildren();
    const wanted = await request(signal).finally(() => byId("words-progress").replaceChildren());
    if (!wanted) return show(null);
    const { hasList, ...sent } = wanted;
    /** @type {Reading} */
    const { account, doubts, columns, ...words } = await ask("words", sent, signal);
    cardsWanted ||= Boolean(words.cards && !words.choices?.length); // As a board file has them.
    if (!hasList) return show(words);
    const notes = [account, ...doubts.map((doubt) => doubt.text)];
    const named = [words.pictures ?? [], Object.values(words.square_pictures ?? {})].flat();
    if (chosenFiles().some(isPicture) && !named.length) {
      notes.push(
        gettext("The pictures are left out, since no column headed “picture” names them."),
      );
    }
    show(words, notes);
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

for (const part of [choices, encoding.select, pictureChooser])
  part.addEventListener("change", () => read(0));
cards.addEventListener("change", () => {
  cardsWanted = cards.checked;
  if (buttonById("words-use").disabled) return;
  dialog.failure.replaceChildren();
  show(understood, said);
});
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
  cardsWanted = false;
  forgetChoices();
  use(null).then(
    () => dialog.close(),
    (error) => showFailure(error, dialog.failure),
  );
});
