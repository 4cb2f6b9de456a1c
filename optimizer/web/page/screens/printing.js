/** Paper, theme, footer, logo and the rest. A new board takes those that were last chosen. */

import { byId, find, setText } from "../core/dom.js";
import { fieldsIn, readFields } from "../core/forms.js";
import { gettext } from "../core/language.js";
import { onFilesChosen, showFailure } from "../core/notices.js";
import { showPicture } from "../core/pictures.js";
import { onUpdate, state } from "../core/state.js";
import { edit } from "../work/editing.js";
import { draft } from "../work/entries.js";
import { bindFields } from "../work/fields.js";
import { pictureFrom } from "../work/photos.js";

const [choices, failure] = [byId("printing"), byId("printing-error")];
const fields = fieldsIn(choices).filter(({ type }) => type !== "file");
const owner = () => state.entry ?? draft;

/** A field that is out of sight is disabled too, or a fault in it would stop a button unseen. */
function showWhatApplies() {
  const { paper, footer_kind } = readFields(fields);
  const applying = { "paper-size": paper === "custom", "footer-words": footer_kind === "own" };
  for (const [id, applies] of Object.entries(applying)) {
    byId(id).hidden = !applies;
    for (const field of fieldsIn(byId(id))) field.disabled = !applies;
  }
}

choices.addEventListener("input", showWhatApplies);
bindFields(fields, "printing", { owner, failure });
onFilesChosen(
  byId("logo-choose"),
  async (file) => {
    const entry = owner();
    await edit(entry, { kind: "printing", changes: { logo: await pictureFrom(file, true) } });
  },
  failure,
);
byId("logo-remove").addEventListener("click", () => {
  byId("logo-choose").focus();
  edit(owner(), { kind: "printing", changes: { logo: null } }).catch(showFailure);
});

onUpdate(() => {
  const home = byId(state.screen === "start" ? "request-printing" : "workbench-printing");
  if (choices.parentElement !== home) home.append(choices);
  showWhatApplies();
  const { poster, kit, logo } = owner().doc.printing;
  const image = showPicture(find("#logo", HTMLImageElement), String(logo ?? ""));
  byId("logo-remove").hidden = image.hidden;
  const parts = [
    ...["paper", "theme"].map(
      (name) => find(`[name=${name}]`, HTMLSelectElement, choices).selectedOptions[0]?.text,
    ),
    poster && gettext("poster"),
    kit && gettext("rules and tokens"),
  ];
  setText(byId("printing-summary"), parts.filter(Boolean).join(" · "));
});
