/** A board of one's own: a file, a typed list or a link. */

import { ask, contentOf, Refusal } from "../core/api.js";
import { byId, find, inputNamed } from "../core/dom.js";
import { readFields } from "../core/forms.js";
import { isLink, openLink } from "../work/links.js";
import { openBoard } from "../work/opening.js";
import { Dialog } from "./dialog.js";

const dialog = new Dialog("open-dialog", open);
const chooser = inputNamed("file", dialog.form);
const text = find("textarea", HTMLTextAreaElement, dialog.form);
const shape = ["squares", "columns"].map((name) => inputNamed(name, dialog.form));

async function open() {
  const file = chooser.files?.[0];
  if (!file && !text.value.trim()) throw new Refusal("Choose a file, or type a list.");
  if (isLink(text.value)) {
    await openLink(text.value);
  } else {
    const content = await contentOf(file ?? new Blob([text.value]));
    await openBoard((await ask("open", { content, ...readFields(shape) })).board);
  }
  dialog.form.reset();
}

byId("from-file").addEventListener("click", () => dialog.open());
text.addEventListener("input", () => (chooser.value = ""));
chooser.addEventListener("change", () => {
  if (!chooser.files?.length) return;
  text.value = "";
  dialog.form.requestSubmit();
});
