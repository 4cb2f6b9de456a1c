/** The choice of an alphabet, which is offered for a file that is not Unicode. */

import { element, find } from "../core/dom.js";

const ENCODINGS = {
  "": "Western European",
  auto: "Let the program guess",
  cp1256: "Arabic",
  cp1257: "Baltic",
  cp1250: "Central European",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  cp1251: "Cyrillic",
  cp1253: "Greek",
  cp1255: "Hebrew",
  cp932: "Japanese",
  cp949: "Korean",
  cp874: "Thai",
  cp1254: "Turkish",
  cp1258: "Vietnamese",
  "mac-roman": "Western European, from a Mac",
};

export class EncodingChoice {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    this.select = find("[name=encoding]", HTMLSelectElement, form);
    this.label = find("label:has([name=encoding])", HTMLLabelElement, form);
    for (const [value, name] of Object.entries(ENCODINGS)) {
      this.select.append(element("option", { value }, name));
    }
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
