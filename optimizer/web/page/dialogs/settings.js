/** The title, the players, the pace and the rules of the board on the workbench. */

import { byId, fromTemplate, inputNamed } from "../core/dom.js";
import { fieldsIn, readFields, writeFields } from "../core/forms.js";
import { onPress } from "../core/notices.js";
import { settingsOf } from "../work/boards.js";
import { edit, settledEntry } from "../work/editing.js";
import { nounsOf } from "../work/nouns.js";
import { Dialog } from "./dialog.js";

const choices = byId("settings-fields");
const dialog = new Dialog("settings-dialog", async () => {
  await edit(await settledEntry(), { kind: "settings", settings: readFields(fieldsIn(choices)) });
});

onPress("edit-settings", async () => {
  const { board } = await settledEntry();
  choices.replaceChildren(fromTemplate("settings-template"), fromTemplate("rules-template"));
  writeFields(fieldsIn(choices), settingsOf(board));
  inputNamed("name", choices).placeholder = nounsOf(board).title;
  dialog.open().addEventListener("abort", () => choices.replaceChildren());
});
