/** Telling of what went wrong, of what is being waited for, and of what was just done. */

import { isAbort, Lost, Refusal } from "./api.js";
import { byId, element, find } from "./dom.js";
import { gettext } from "./language.js";
import { onUpdate, state } from "./state.js";

const TOAST_MS = 9000;
const toast = byId("toast");
let timer = 0;

/**
 * @param {string} text
 * @param {{label: string, run: () => void}} [action]
 */
export function say(text, action) {
  const dismiss = () => toast.replaceChildren();
  const onclick = () => {
    dismiss();
    action?.run();
  };
  const button = element("button", { onclick }, action?.label ?? gettext("OK"));
  toast.replaceChildren(element("span", {}, text), button);
  clearTimeout(timer);
  timer = setTimeout(dismiss, TOAST_MS);
}

/**
 * Shows a failure in `place`, or else in passing. The banner tells of a lost server.
 * @param {unknown} error
 * @param {HTMLElement} [place]
 */
export function showFailure(error, place) {
  if (isAbort(error)) return;
  if (!(error instanceof Refusal)) throw error;
  if (place) place.textContent = error.message;
  else if (!(error instanceof Lost)) say(error.message);
}

/**
 * A button that shows it is at work, and takes no second click meanwhile.
 * @param {HTMLElement} button
 * @param {() => Promise<unknown>} work
 * @param {HTMLElement} [place] For a failure.
 */
export async function whileBusy(button, work, place) {
  if (button.classList.contains("busy")) return;
  button.classList.add("busy");
  place?.replaceChildren();
  try {
    await work();
  } catch (error) {
    showFailure(error, place);
  } finally {
    button.classList.remove("busy");
  }
}

/**
 * @param {string} id
 * @param {() => Promise<unknown>} work
 */
export function onPress(id, work) {
  const button = byId(id);
  button.addEventListener("click", () => whileBusy(button, work));
}

/**
 * Wires a button to the hidden file field beside it, whose own words are in the browser's language.
 * The field is emptied, so that a file can be chosen again once it is corrected.
 * @param {HTMLElement} button
 * @param {(...files: File[]) => Promise<unknown>} use
 * @param {HTMLElement} failure
 */
export function onFilesChosen(button, use, failure) {
  const chooser = find(`#${button.id} + input`, HTMLInputElement);
  button.addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    const files = [...(chooser.files ?? [])];
    chooser.value = "";
    if (files.length) whileBusy(button, () => use(...files), failure);
  });
}

onUpdate(() => {
  byId("starting").hidden = state.server !== "starting";
  byId("lost").hidden = state.server !== "lost";
  const unsaved = state.unsaved || state.picturesUnsaved;
  byId("lost-kept").hidden = unsaved;
  byId("unsaved").hidden = !unsaved;
  byId("pictures-lost").hidden = !state.picturesLost;
});

addEventListener("error", () =>
  say(gettext("Something went wrong. Reload the page: your boards are kept.")),
);
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
