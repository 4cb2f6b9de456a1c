/** What every dialog has: a form, a place for a failure, and work that ends when it is closed. */

import { find } from "../core/dom.js";
import { whileBusy } from "../core/notices.js";

export class Dialog {
  #opening = new AbortController();

  /**
   * @param {string} id
   * @param {() => Promise<unknown>} submit The dialog closes when this succeeds.
   */
  constructor(id, submit) {
    this.element = find(`#${id}`, HTMLDialogElement);
    this.form = find("form", HTMLFormElement, this.element);
    this.failure = find(".error", HTMLElement, this.element);
    const button = find("button:not([type=button])", HTMLButtonElement, this.form);
    find("[data-close]", HTMLElement, this.form).addEventListener("click", () => this.close());
    this.element.addEventListener("close", () => this.element.open || this.#opening.abort());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      whileBusy(button, () => submit().then(() => this.close()), this.failure);
    });
  }

  /** @returns {AbortSignal} Aborted when the dialog closes. */
  open() {
    this.#opening.abort();
    this.#opening = new AbortController();
    this.failure.replaceChildren();
    this.element.showModal();
    return this.#opening.signal;
  }

  close() {
    this.element.close();
  }
}
