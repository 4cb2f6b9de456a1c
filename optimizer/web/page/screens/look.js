/** The world of the document on the workbench, and the language that it is printed in. */

import { byId, fill, find, fromTemplate } from "../core/dom.js";
import { fieldsIn } from "../core/forms.js";
import { isEditable, onUpdate, state } from "../core/state.js";
import { bindFields } from "../work/fields.js";
import { languageOptions } from "./language.js";

const form = find("#look", HTMLFormElement);
form.prepend(fromTemplate("worlds-template"));
const fields = fieldsIn(form);

onUpdate(() => {
  fill(find("select", HTMLSelectElement, form), state.languages, languageOptions);
  for (const field of fields) field.disabled = !isEditable();
});
bindFields(fields, "request", { owner: () => state.entry, failure: byId("look-error") });
