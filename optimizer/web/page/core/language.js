/**
 * The page's words, in the language of `state`. Templates are extracted from index.html, and from
 * the calls of `gettext` and `ngettext`, which must therefore be given plain literals.
 */

import { update } from "./state.js";

/** @import {Catalogue} from "./types.js" */
/** @typedef {Record<string, string | number>} Fields */

const WORDED_ATTRIBUTES = ["aria-label", "title", "placeholder", "alt", "label"];

/** @type {Catalogue["messages"]} */
let messages = {};
let formats = formatsOf("en");
/** @type {WeakMap<Node, string>} What index.html says in each text node and attribute. */
const english = new WeakMap();

/** @param {string} code */
function formatsOf(code) {
  /** @param {Intl.NumberFormatOptions} options */
  const numbers = (options) => new Intl.NumberFormat(code, { numberingSystem: "latn", ...options });
  return {
    plain: numbers({ useGrouping: "min2" }),
    threeDigits: numbers({ maximumSignificantDigits: 3 }),
    scientific: numbers({ notation: "scientific", maximumFractionDigits: 1 }),
    percent: numbers({ style: "percent" }),
    plurals: new Intl.PluralRules(code),
  };
}

export const localFormats = () => formats;

/** @param {Catalogue} catalogue */
export function speak(catalogue) {
  const { code, direction, languages } = catalogue;
  [messages, formats] = [catalogue.messages, formatsOf(code)];
  Object.assign(document.documentElement, { lang: code, dir: direction });
  wordedNodes(document).forEach(translate);
  update({ language: code, languages });
}

/**
 * @param {string} template
 * @param {Fields} [fields]
 */
export const gettext = (template, fields = {}) => filled(formOf(template, 1) ?? template, fields);

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count It is also the field of that name.
 * @param {Fields} [fields]
 */
export function ngettext(singular, plural, count, fields = {}) {
  const template = formOf(singular, count) ?? (count === 1 ? singular : plural);
  return filled(template, { count, ...fields });
}

/**
 * Takes all the words under `root` for English from index.html, to follow the language from now on.
 * @param {Node} root
 */
export function translated(root) {
  for (const node of wordedNodes(root)) {
    if (node.nodeValue?.trim()) english.set(node, node.nodeValue);
    translate(node);
  }
  return root;
}

/**
 * @param {string} key
 * @param {number} count
 */
function formOf(key, count) {
  const found = Object.hasOwn(messages, key) ? messages[key] : undefined;
  return typeof found === "object" ? (found[formats.plurals.select(count)] ?? found.other) : found;
}

/**
 * @param {string} template
 * @param {Fields} fields
 */
function filled(template, fields) {
  return template.replace(/\{(\w+)\}/g, (whole, name) => {
    const value = fields[name] ?? whole;
    return typeof value === "number" ? formats.plain.format(value) : value;
  });
}

/** @param {Node} node */
function translate(node) {
  const source = english.get(node)?.replace(/\s+/g, " ");
  if (source) node.nodeValue = source.replace(source.trim(), (text) => formOf(text, 1) ?? text);
}

/**
 * @param {Node} node
 * @returns {Node[]}
 */
function wordedNodes(node) {
  if (node instanceof Text) return [node];
  if (node instanceof Element && node.matches("[translate=no], noscript")) return [];
  const attributes = node instanceof Element ? [...node.attributes] : [];
  return [
    ...attributes.filter(({ name }) => WORDED_ATTRIBUTES.includes(name)),
    ...[...node.childNodes].flatMap(wordedNodes),
  ];
}

translated(document);
