/** A lesson's rows as a table in which every cell can be changed. */

import { byId, element } from "../core/dom.js";
import { gettext } from "../core/language.js";
import { showPicture } from "../core/pictures.js";
import { isPair } from "../document/lesson.js";

/** @import {Row} from "../core/types.js" */

const MOST_LETTERS = 500;

/**
 * @param {string} label
 * @param {string | undefined} value
 * @param {(text: string) => void} [use]
 */
function cell(label, value = "", use) {
  const properties = { value, dir: "auto", maxLength: MOST_LETTERS, rows: 1 };
  const field = element("textarea", { ...properties, ariaLabel: label, placeholder: label });
  field.addEventListener("input", () => use?.(field.value.trim()));
  return field;
}

/**
 * @param {string | undefined} picture
 * @param {HTMLElement} text
 */
function pictured(picture = "", text) {
  const image = element("img", { className: "thumbnail", alt: gettext("Picture") });
  return element("div", {}, showPicture(image, picture), text);
}

/** @param {Row} row */
function where(row) {
  // Translators: where a pair of texts goes: on a ladder or the like, or on a snake or the like.
  const [up, down] = [gettext("Way up"), gettext("Way down")];
  if (isPair(row)) return element("span", {}, row.place === "ladder" ? up : down);
  const field = element("input", {
    type: "number",
    min: "1",
    max: "10000",
    value: String(row.place ?? ""),
  });
  Object.assign(field, { ariaLabel: gettext("Square"), placeholder: "–" });
  field.disabled = Boolean(row.choices);
  field.addEventListener("input", () => (row.place = field.valueAsNumber || undefined));
  return field;
}

/**
 * An answer is the right choice's own text, and where several are right each is on its own line.
 * @param {Row} row
 * @param {string[]} choices
 */
function choiceList(row, choices) {
  const answer = row.answer ?? "";
  const right = choices.includes(answer) ? [answer] : answer.split("\n");
  const ticks = choices.map((choice) =>
    element("input", { type: "checkbox", checked: right.includes(choice) }),
  );
  const texts = choices.map((choice) => cell(gettext("Choice"), choice));
  const items = ticks.map((tick, at) => {
    tick.ariaLabel = tick.title = gettext("This choice is right");
    return element("li", {}, tick, texts[at] ?? "");
  });
  const list = element("ol", {}, ...items);
  list.addEventListener("input", () => {
    const written = texts.map(({ value }) => value.trim());
    row.choices = written.filter(Boolean);
    row.answer = written.filter((text, at) => text && ticks[at]?.checked).join("\n");
  });
  return list;
}

/**
 * @param {Row} row
 * @param {() => void} remove
 */
function line(row, remove) {
  const text = cell(gettext("Text"), row.text, (value) => (row.text = value));
  const beside = row.choices
    ? choiceList(row, row.choices)
    : isPair(row)
      ? pictured(
          row.second_picture,
          cell(gettext("Text at its end"), row.second, (value) => (row.second = value)),
        )
      : cell(gettext("Answer"), row.answer, (value) => (row.answer = value));
  const label = gettext("Remove this item");
  const cross = element("button", { type: "button", ariaLabel: label, title: label }, "✕");
  Object.assign(cross, { className: "icon quiet", onclick: remove });
  return element("li", {}, where(row), pictured(row.picture, text), beside, cross);
}

/** @type {WeakMap<Row, HTMLElement>} A row that stays keeps its line, and so the focus. */
const lines = new WeakMap();

/**
 * What is typed goes straight into the rows.
 * @param {Row[]} rows
 * @param {(row: Row) => void} remove
 */
export function showRows(rows, remove) {
  const list = byId("words-rows");
  for (const row of rows) lines.set(row, lines.get(row) ?? line(row, () => remove(row)));
  const wanted = new Set(rows.flatMap((row) => lines.get(row) ?? []));
  for (const old of [...list.children]) if (!wanted.has(/** @type {any} */ (old))) old.remove();
  for (const [at, each] of [...wanted].entries()) {
    if (list.children[at] !== each) list.insertBefore(each, list.children[at] ?? null);
  }
  byId("words-table").hidden = !rows.length;
}
