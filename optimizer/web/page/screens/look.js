/** The world of the board on the workbench, and the language that it is printed in. */

import { fill, find, fromTemplate } from "../core/dom.js";
import { fieldsIn, readFields, writeFields } from "../core/forms.js";
import { showFailure } from "../core/notices.js";
import { isEditable, onUpdate, state } from "../core/state.js";
import { lookOf } from "../work/boards.js";
import { edit } from "../work/editing.js";
import { languageOptions } from "./language.js";

const form = find("#look", HTMLFormElement);
const select = find("select", HTMLSelectElement, form);
form.prepend(fromTemplate("worlds-template"));
const fields = fieldsIn(form);

form.addEventListener("change", () => {
  if (state.entry) edit(state.entry, { kind: "look", ...readFields(fields) }).catch(showFailure);
});

onUpdate(() => {
  const { entry } = state;
  fill(select, state.languages, languageOptions);
  for (const field of fields) field.disabled = !isEditable();
  const awaited = entry?.pending.findLast((change) => change.kind === "look");
  if (entry) writeFields(fields, { ...lookOf(entry.board), ...awaited });
});
