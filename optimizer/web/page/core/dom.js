/** Finding and making elements. Text only ever goes in as text. */

import { translated } from "./language.js";
import { state } from "./state.js";

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} at ${selector}`);
  return found;
}

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/** @param {string} id */
export const buttonById = (id) => find(`#${id}`, HTMLButtonElement);

/**
 * @param {string} name
 * @param {ParentNode} within
 */
export const inputNamed = (name, within) => find(`[name="${name}"]`, HTMLInputElement, within);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Text that has not changed is left alone, or a screen reader would say it again.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Only those that differ: to set `tabIndex` at all can make the browser lay out the whole page.
 * @template {Element} T
 * @param {T} target
 * @param {Partial<T>} properties
 */
export function setProperties(target, properties) {
  for (const [name, value] of Object.entries(properties)) {
    if (Reflect.get(target, name) !== value) Reflect.set(target, name, value);
  }
}

/**
 * @param {HTMLElement} target
 * @param {Record<string, string | number>} values
 */
export function setVariables(target, values) {
  for (const [name, value] of Object.entries(values)) {
    target.style.setProperty(`--${name}`, String(value));
  }
}

/** @type {WeakMap<Element, string>} */
const contents = new WeakMap();

/**
 * Makes the children anew only for new `data` or a new language, so that none loses the focus.
 * @param {Element} parent
 * @param {unknown} data
 * @param {() => (Node | string)[]} children
 */
export function fill(parent, data, children) {
  const key = JSON.stringify([data, state.language]);
  if (contents.get(parent) !== key) parent.replaceChildren(...children());
  contents.set(parent, key);
}

/** @param {string} id */
export const fromTemplate = (id) =>
  translated(document.importNode(find(`#${id}`, HTMLTemplateElement).content, true));
