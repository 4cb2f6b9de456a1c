/** The full report, in a frame where nothing can run. */

import { askForFile } from "../core/api.js";
import { buttonById, byId, element } from "../core/dom.js";
import { gettext } from "../core/language.js";
import { onPress, showFailure } from "../core/notices.js";
import { state } from "../core/state.js";
import { boardOf } from "../document/boards.js";
import { saveAs, titleOf } from "../work/downloads.js";
import { settledEntry } from "../work/editing.js";
import { Dialog } from "./dialog.js";

const [holder, waiting, saveButton] = [
  byId("report-frame"),
  byId("report-wait"),
  buttonById("report-save"),
];
const dialog = new Dialog("report-dialog", async () => save());
let save = () => {};

onPress("open-report", async () => {
  const { doc } = await settledEntry();
  const [board, title] = [boardOf(doc, state.number), titleOf(doc, state.number)];
  [waiting.hidden, saveButton.hidden] = [false, true];
  const signal = dialog.open();
  try {
    const report = await askForFile("report", { board }, signal);
    const frame = element("iframe", {
      title: gettext("Full report"),
      src: URL.createObjectURL(report),
    });
    frame.setAttribute("sandbox", "");
    holder.replaceChildren(frame);
    // Translators: the name of a file.
    save = () => saveAs(report, gettext("{title} report", { title }), "html");
    saveButton.hidden = false;
    signal.addEventListener("abort", () => {
      URL.revokeObjectURL(frame.src);
      frame.remove();
    });
  } catch (error) {
    showFailure(error, dialog.failure);
  }
  waiting.hidden = true;
});
