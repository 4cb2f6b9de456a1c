/** Paper, theme, footer, logo and the rest. They are the user's own, and hold for every board. */

import { byId, find, setText } from "../core/dom.js";
import { fieldsIn, only, readFields, writeFields } from "../core/forms.js";
import { gettext } from "../core/language.js";
import { onFileChosen } from "../core/notices.js";
import { showPicture } from "../core/pictures.js";
import { onUpdate, state, update } from "../core/state.js";
import { recall, store } from "../core/storage.js";
import { pictureFrom } from "../work/photos.js";

// Where offices use Letter, by Unicode's locale data. The rest of the world uses A4.
const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

const choices = byId("printing");
const fields = fieldsIn(choices).filter(({ type }) => type !== "file");

function usualPaper() {
  const { region = "" } = new Intl.Locale(navigator.language.replace(/[@_].*/, "")).maximize();
  return LETTER_REGIONS.includes(region) ? "letter" : "a4";
}

/** A field that is out of sight is disabled too, or a fault in it would stop the form unseen. */
function showWhatApplies() {
  const { paper, footer_kind } = readFields(fields);
  const applying = { "paper-size": paper === "custom", "footer-words": footer_kind === "own" };
  for (const [id, applies] of Object.entries(applying)) {
    byId(id).hidden = !applies;
    for (const field of fieldsIn(byId(id))) field.disabled = !applies;
  }
}

/** @returns {import("../core/types.js").Options} As the server takes them. */
function printing() {
  const chosen = readFields(fields);
  const { paper, short_side, long_side, footer_kind, footer = "" } = chosen;
  return {
    ...only(chosen, ["paper", "theme", "poster", "kit", "bleed"]),
    ...(paper === "custom" && { paper: `${short_side}x${long_side}mm` }),
    ...(footer_kind && { footer: footer_kind === "own" ? footer : "" }),
    ...(logo && { logo }),
  };
}

function takeChoices() {
  showWhatApplies();
  if (!fields.every((field) => field.reportValidity())) return;
  update({ printing: printing() });
  store("printing", { ...readFields(fields), logo });
}

const stored = recall("printing");
/** @type {string} */
let logo = stored?.logo ?? "";
writeFields(fields, { ...readFields(fields), paper: usualPaper(), ...stored });
showWhatApplies();
state.printing = printing();

choices.addEventListener("change", takeChoices);
onFileChosen(
  byId("logo-choose"),
  async (file) => {
    logo = await pictureFrom(file, true);
    takeChoices();
  },
  byId("logo-error"),
);
byId("logo-remove").addEventListener("click", () => {
  logo = "";
  byId("logo-choose").focus();
  takeChoices();
});

onUpdate(() => {
  const home = byId(state.screen === "start" ? "request-printing" : "workbench-printing");
  if (choices.parentElement !== home) home.append(choices);
  byId("logo-remove").hidden = showPicture(find("#logo", HTMLImageElement), logo).hidden;
  const { poster, kit } = state.printing;
  const parts = [
    ...["paper", "theme"].map(
      (name) => find(`[name=${name}]`, HTMLSelectElement, choices).selectedOptions[0]?.text,
    ),
    poster && gettext("poster"),
    kit && gettext("rules and tokens"),
  ];
  setText(byId("printing-summary"), parts.filter(Boolean).join(" · "));
});
