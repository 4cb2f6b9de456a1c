/** Paper, theme, poster and kit. They belong to the printer, so one choice holds for every board. */

import { byId, setText } from "../core/dom.js";
import { fieldsIn, readFields, writeFields } from "../core/forms.js";
import { gettext } from "../core/language.js";
import { onUpdate, state, update } from "../core/state.js";
import { recall, store } from "../core/storage.js";

// Where offices use Letter, by Unicode's locale data. The rest of the world uses A4.
const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

const choices = byId("printing");
const fields = fieldsIn(choices);

function usualPaper() {
  const { region = "" } = new Intl.Locale(navigator.language.replace(/[@_].*/, "")).maximize();
  return LETTER_REGIONS.includes(region) ? "letter" : "a4";
}

writeFields(fields, recall("printing") ?? { paper: usualPaper() });
state.printing = readFields(fields);

choices.addEventListener("change", () => {
  if (!fields.every((field) => field.reportValidity())) return;
  update({ printing: readFields(fields) });
  store("printing", state.printing);
});

onUpdate(() => {
  const home = byId(state.screen === "start" ? "request-printing" : "workbench-printing");
  if (choices.parentElement !== home) home.append(choices);
  const lists = fields.filter((field) => field instanceof HTMLSelectElement);
  const { poster, kit } = state.printing;
  const parts = [
    ...lists.map((list) => list.selectedOptions[0]?.text),
    poster && gettext("poster"),
  ];
  setText(
    byId("printing-summary"),
    [...parts, kit && gettext("rules and tokens")].filter(Boolean).join(" · "),
  );
});
