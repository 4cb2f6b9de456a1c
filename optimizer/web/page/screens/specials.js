/** The first screen's own special squares, a row of fields for each. */

import { byId, element, find, fromTemplate, inputNamed } from "../core/dom.js";
import { onUpdate } from "../core/state.js";
import { specialText } from "../document/request.js";
import { readSpecial, writeSpecial } from "../sheet/special.js";
import { edit } from "../work/editing.js";
import { draft } from "../work/entries.js";

const list = byId("request-specials");
/** The request's own, as the rows last had them. */
let shown = "";

/** @param {Element} row */
const squareIn = (row) => find("input", HTMLInputElement, row);

function send() {
  const special = [...list.children].flatMap((row) => {
    const [square, what] = [squareIn(row).value, readSpecial(row)];
    return square && what ? [specialText(square, what)] : [];
  });
  shown = String(special);
  edit(draft, { kind: "request", changes: { special: special.length ? special : null } });
}

function addRow(text = ":miss") {
  const row = element("li", { className: "row" }, fromTemplate("special-row-template"));
  const remove = find("button", HTMLButtonElement, row);
  remove.before(fromTemplate("special-template"));
  remove.addEventListener("click", () => {
    row.remove();
    byId("add-special").focus();
    send();
  });
  const what = text.match(/miss|again|start|[-+]?\d+\s*$/i)?.[0].toLowerCase() ?? "miss";
  find("option", HTMLOptionElement, row).remove();
  writeSpecial(row, Number(what) || what);
  inputNamed("square", row).value = text.match(/^\s*(\d+)/)?.[1] ?? "";
  list.append(row);
  return row;
}

list.addEventListener("input", send);
byId("add-special").addEventListener("click", () => squareIn(addRow()).focus());
byId("request-reset").addEventListener("click", () => list.replaceChildren()); // Blank rows too.

onUpdate(() => {
  const special = [draft.doc.request.special ?? []].flat().map(String);
  if (String(special) === shown) return;
  shown = String(special);
  list.replaceChildren();
  for (const text of special) addRow(text);
});
