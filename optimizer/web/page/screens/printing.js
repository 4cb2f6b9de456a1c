/** Paper, theme, footer, logo, background and the rest. A new board takes those that were last chosen. */

import { byId, find, setText } from "../core/dom.js";
import { fieldsIn, readFields } from "../core/forms.js";
import { gettext } from "../core/language.js";
import { onFilesChosen, showFailure } from "../core/notices.js";
import { showPicture } from "../core/pictures.js";
import { onUpdate, state } from "../core/state.js";
import { BACKGROUND } from "../document/request.js";
import { edit } from "../work/editing.js";
import { draft } from "../work/entries.js";
import { bindFields } from "../work/fields.js";
import { backgroundFrom, pictureFrom } from "../work/photos.js";

/** @import {Options} from "../core/types.js" */

/** @type {Record<string, {keys: string[], read: (file: File) => Promise<Options>}>} */
const PICTURES = {
  logo: { keys: ["logo"], read: async (file) => ({ logo: await pictureFrom(file, "logo") }) },
  background: { keys: BACKGROUND, read: backgroundFrom },
};

const [choices, failure] = [byId("printing"), byId("printing-error")];
const fields = fieldsIn(choices).filter(({ type }) => type !== "file");
const owner = () => state.entry ?? draft;

/** A field that is out of sight is disabled too, or a fault in it would stop a button unseen. */
function showWhatApplies() {
  const { paper, footer_kind, kit } = readFields(fields);
  const applying = {
    "paper-size": paper === "custom",
    "footer-words": footer_kind === "own",
    "kit-rules": kit,
  };
  for (const [id, applies] of Object.entries(applying)) {
    byId(id).hidden = !applies;
    for (const field of fieldsIn(byId(id))) field.disabled = !applies;
  }
}

choices.addEventListener("input", showWhatApplies);
bindFields(fields, "printing", { owner, failure });
for (const [name, { keys, read }] of Object.entries(PICTURES)) {
  const choose = async (/** @type {File} */ file) =>
    edit(owner(), { kind: "printing", changes: await read(file) });
  onFilesChosen(byId(`${name}-choose`), choose, failure);
  byId(`${name}-remove`).addEventListener("click", () => {
    byId(`${name}-choose`).focus();
    const changes = Object.fromEntries(keys.map((key) => [key, null]));
    edit(owner(), { kind: "printing", changes }).catch(showFailure);
  });
}

onUpdate(() => {
  const home = byId(state.screen === "start" ? "request-printing" : "workbench-printing");
  if (choices.parentElement !== home) home.append(choices);
  showWhatApplies();
  const { poster, kit, logo, background_preview: background } = owner().doc.printing;
  for (const [name, reference] of Object.entries({ logo, background })) {
    const image = showPicture(find(`#${name}`, HTMLImageElement), String(reference ?? ""));
    byId(`${name}-remove`).hidden = image.hidden;
  }
  const parts = [
    ...["paper", "theme"].map(
      (name) => find(`[name=${name}]`, HTMLSelectElement, choices).selectedOptions[0]?.text,
    ),
    poster && gettext("poster"),
    kit && gettext("rules and tokens"),
  ];
  setText(byId("printing-summary"), parts.filter(Boolean).join(" · "));
});
