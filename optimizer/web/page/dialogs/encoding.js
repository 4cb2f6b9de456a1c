/** The choice of an alphabet, which is offered for a file that is not Unicode. */

import { find, fromTemplate } from "../core/dom.js";

export class EncodingChoice {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.select = find("[name=encoding]", HTMLSelectElement, form);
    this.label = find("label:has([name=encoding])", HTMLLabelElement, form);
    this.select.append(fromTemplate("encodings-template"));
  }

  reset() {
    this.select.value = "";
    this.label.hidden = true;
  }

  /**
   * @param {{option?: string | null}[]} doubts Or refusals.
   * @returns {boolean} Whether it is on offer now.
   */
  offerFor(doubts) {
    if (doubts.some(({ option }) => option === "encoding")) this.label.hidden = false;
    return !this.label.hidden;
  }
}
