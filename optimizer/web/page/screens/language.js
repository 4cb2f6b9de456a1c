/** Choosing the page's language: the one that was last chosen, or else the browser's. */

import { ask } from "../core/api.js";
import { byId, element, fill, find } from "../core/dom.js";
import { speak } from "../core/language.js";
import { showFailure } from "../core/notices.js";
import { onUpdate, state } from "../core/state.js";
import { recall, store } from "../core/storage.js";

/** @import {Catalogue} from "../core/types.js" */

const select = find("#page-language", HTMLSelectElement);
let shown = "";

/**
 * @param {string} code
 * @returns {Promise<Catalogue>}
 */
const fetchCatalogue = (code) => ask(`language?code=${encodeURIComponent(code)}`, undefined);

export async function chooseFirstLanguage() {
  const asked = navigator.languages.map((tag) => tag.toLowerCase().replace(/[^a-z].*/, ""));
  for (const code of new Set([recall("language"), ...asked, "en"].filter(Boolean))) {
    const catalogue = await fetchCatalogue(code).catch(() => null);
    if (catalogue) return speak(catalogue);
  }
  speak({ code: "en", direction: "ltr", languages: [], messages: {} });
}

select.addEventListener("change", async () => {
  const code = select.value;
  try {
    const catalogue = await fetchCatalogue(code);
    if (select.value !== code) return;
    for (const said of document.querySelectorAll("#toast, .error")) said.replaceChildren();
    speak(catalogue);
    store("language", code);
  } catch (error) {
    select.value = state.language;
    showFailure(error);
  }
});

onUpdate(() => {
  byId("switch").hidden = !state.languages.length;
  fill(select, state.languages, languageOptions);
  if (shown !== state.language) select.value = shown = state.language;
});

/** Each is named in itself. */
export const languageOptions = () =>
  state.languages.map(({ code, name }) => element("option", { value: code, lang: code }, name));
