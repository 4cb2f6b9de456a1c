/** Fields that show a part of a document, and change it. No choice lives in a field alone for long. */

import { isAbort, Refusal } from "../core/api.js";
import { readFields, writeFields } from "../core/forms.js";
import { onUpdate, state } from "../core/state.js";
import { edit, settledEntry } from "./editing.js";
import { draft } from "./entries.js";

/** @import {Entry, Field, Options} from "../core/types.js" */

/** @type {Field[]} */
const bound = [];

/**
 * A value that is refused stays in its field, marked, until it is mended.
 * @param {Field[]} fields
 * @param {"request" | "printing"} kind
 * @param {object} how
 * @param {() => Entry | null} how.owner
 * @param {HTMLElement} [how.failure]
 * @param {(chosen: Options) => Options} [how.shown]
 * @returns {() => void} To drop what is typed but was not taken.
 */
export function bindFields(fields, kind, { owner, failure, shown = (chosen) => chosen }) {
  /** @type {Map<string, Field>} Those whose value the document does not have yet. */
  const unsent = new Map();
  /** @type {Entry | null} */
  let entry = null;
  let { language } = state;
  /** @param {Field} field */
  const valueOf = (field) => readFields([field])[field.name] ?? null;

  function forgive() {
    for (const field of fields) field.setCustomValidity("");
    failure?.replaceChildren();
  }

  function forget() {
    unsent.clear();
    forgive();
  }

  function send() {
    const valid = [...unsent.values()].filter((field) => field.validity.valid);
    const changes = Object.fromEntries(valid.map((field) => [field.name, valueOf(field)]));
    const asSent = () => valid.filter((field) => `${valueOf(field)}` === `${changes[field.name]}`);
    if (!entry || !valid.length) return;
    edit(entry, { kind, changes }).then(
      () =>
        asSent().forEach((field) => unsent.get(field.name) === field && unsent.delete(field.name)),
      (error) => {
        if (isAbort(error)) return;
        if (!(error instanceof Refusal)) throw error;
        for (const field of asSent()) field.setCustomValidity(error.message);
        failure?.replaceChildren(error.message);
      },
    );
  }

  for (const field of fields) {
    for (const type of ["input", "change"]) {
      field.addEventListener(type, () => {
        unsent.set(field.name, field);
        forgive();
        if (type === "change" || (entry === draft && kind === "request")) send();
      });
    }
  }
  bound.push(...fields);

  onUpdate(() => {
    if (entry !== owner()) forget();
    if (language !== state.language) {
      language = state.language;
      forgive();
      queueMicrotask(send); // To be refused again, in the new language.
    }
    if (!(entry = owner())) return;
    const awaited = entry.pending.map((change) => change.kind === kind && change.changes);
    const options = shown(Object.assign({}, entry.doc[kind], ...awaited));
    const differs = (/** @type {Field} */ field) =>
      field.type === "radio" ||
      field.validity.badInput ||
      `${valueOf(field)}` !== `${options[field.name] ?? null}`;
    writeFields(
      fields.filter((field) => !unsent.has(field.name) && differs(field)),
      options,
    );
  });
  return forget;
}

/**
 * For a button that uses what the fields show: one that is amiss stops it, and is pointed out.
 * @param {Element} screen
 * @param {Entry | null} [entry]
 */
export async function checkedEntry(screen, entry) {
  const settled = await settledEntry(entry);
  const amiss = bound.find((f) => screen.contains(f) && f.willValidate && !f.validity.valid);
  if (!amiss) return settled;
  amiss.reportValidity();
  throw new DOMException("A field is not valid", "AbortError");
}
