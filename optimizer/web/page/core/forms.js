/** Fields to options and back. A field that is empty or unticked gives no option. */

import { gettext } from "./language.js";

/** @import {Field, Options} from "./types.js" */

/** @param {ParentNode} within */
export function fieldsIn(within) {
  return [...within.querySelectorAll("[name]")].filter(
    (field) =>
      field instanceof HTMLInputElement ||
      field instanceof HTMLSelectElement ||
      field instanceof HTMLTextAreaElement,
  );
}

/** @param {Field[]} fields */
export function readFields(fields) {
  /** @type {Options} */
  const options = {};
  for (const field of fields) {
    const text = field.value.trim();
    const type = field.dataset.type ?? field.type;
    if (isTick(field)) {
      if (field.checked) options[field.name] = type === "checkbox" || text;
    } else if (text && type === "list") {
      options[field.name] = text.split(/\s*[,;،，、]\s*/).filter(Boolean);
    } else if (text && type === "decimal") {
      options[field.name] = plainNumber(text);
    } else if (text && type === "percent") {
      options[field.name] = +(Number(text) / 100).toFixed(11);
    } else if (text) {
      options[field.name] = type === "number" && !isNaN(Number(text)) ? Number(text) : text;
    }
  }
  return options;
}

/**
 * @param {Field[]} fields
 * @param {Options} options
 */
export function writeFields(fields, options) {
  for (const field of fields) {
    const value = options[field.name] ?? "";
    field.setCustomValidity("");
    if (isTick(field)) field.checked = value === true || value === field.value;
    else if (value && field.dataset.type === "percent")
      field.value = `${+(100 * +value).toFixed(9)}`;
    else field.value = Array.isArray(value) ? value.join(", ") : String(value);
    if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
  }
}

/**
 * Opens whatever hides a field.
 * @param {Element} field
 */
export function reveal(field) {
  for (let at = field.closest("details"); at; at = at.parentElement?.closest("details") ?? null) {
    at.open = true;
  }
}

/**
 * @param {Options} options
 * @param {string[]} names
 * @returns {Options}
 */
export const only = (options, names) =>
  Object.fromEntries(Object.entries(options).filter(([name]) => names.includes(name)));

/**
 * @template T
 * @param {Record<string, T>} options
 * @param {string[]} names
 */
export const without = (options, names) =>
  Object.fromEntries(Object.entries(options).filter(([name]) => !names.includes(name)));

/**
 * @param {Element} field
 * @returns {field is HTMLInputElement & {type: "checkbox" | "radio"}}
 */
function isTick(field) {
  return field instanceof HTMLInputElement && ["checkbox", "radio"].includes(field.type);
}

/** @param {string} text With a decimal comma, or the digits of an Arabic or a Hindi keyboard. */
function plainNumber(text) {
  const western = text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  return western
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - "०".charCodeAt(0)))
    .replace(/[,٫]/g, ".");
}

// A browser in English passes over a comma that is typed, and so takes 7,5 for 75.
addEventListener("beforeinput", (event) => {
  const { target, data } = event;
  if (!(target instanceof HTMLInputElement) || target.type !== "number" || !data) return;
  if (plainNumber(data) === data) return;
  event.preventDefault();
  document.execCommand("insertText", false, plainNumber(data));
});

/** @param {HTMLInputElement} field */
function complaintAbout({ validity, min, max }) {
  const range = { least: Number(min), most: Number(max) };
  if (validity.stepMismatch) return gettext("Give a whole number.");
  if (max) return gettext("Give a number from {least} to {most}.", range);
  return gettext("Give a number of at least {least}.", range);
}

// The browser's own complaint would be in its language, and not the page's.
addEventListener(
  "invalid",
  ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    if (!target.validity.customError) target.setCustomValidity(complaintAbout(target));
    reveal(target);
  },
  true,
);
addEventListener(
  "input",
  ({ target }) => target instanceof HTMLInputElement && target.setCustomValidity(""),
  true,
);
