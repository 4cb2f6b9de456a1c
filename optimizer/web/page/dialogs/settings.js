/** The rest of a document's request: the title, the rules, the limits and how boards are designed. */

import { byId, find, fromTemplate, inputNamed } from "../core/dom.js";
import { fieldsIn, readFields, writeFields } from "../core/forms.js";
import { onPress } from "../core/notices.js";
import { withQuestions } from "../document/request.js";
import { edit, settledEntry } from "../work/editing.js";
import { nounsOf } from "../work/nouns.js";
import { Dialog } from "./dialog.js";

const choices = byId("settings-fields");
const dialog = new Dialog("settings-dialog", () => apply());
let apply = async () => {};

onPress("edit-settings", async () => {
  const entry = await settledEntry();
  choices.replaceChildren(fromTemplate("settings-template"));
  for (const name of ["rules", "questions", "layout", "limits", "designers"]) {
    find(`[data-${name}]`, HTMLElement, choices).replaceWith(fromTemplate(`${name}-template`));
  }
  const fields = fieldsIn(choices);
  writeFields(fields, withQuestions(entry.doc.request));
  const { title, counting } = nounsOf(entry.doc.request);
  inputNamed("name", choices).placeholder = title;
  find(".hint", HTMLElement, choices).append(counting);
  const before = readFields(fields);
  apply = () => {
    const now = readFields(fields);
    const names = fields.map(({ name }) => name).filter((name) => now[name] !== before[name]);
    const changes = Object.fromEntries(names.map((name) => [name, now[name] ?? null]));
    return edit(entry, { kind: "request", changes });
  };
  dialog.open().addEventListener("abort", () => choices.replaceChildren());
});
