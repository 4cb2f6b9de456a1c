/** Sharing a link, and opening one that was followed. */

import { Lost, Refusal } from "../core/api.js";
import { byId, inputNamed } from "../core/dom.js";
import { gettext } from "../core/language.js";
import { onPress, say, showFailure } from "../core/notices.js";
import { onUpdate, state } from "../core/state.js";
import { boardAlone } from "../document/files.js";
import { hasPicture } from "../document/lesson.js";
import { wantedAlone } from "../screens/workbench.js";
import { showEntry } from "../work/entries.js";
import { checkedEntry } from "../work/fields.js";
import { entryFromLink, isLink, linkTo } from "../work/links.js";
import { Dialog } from "./dialog.js";

const SAFE_LENGTH = 2000;

const dialog = new Dialog("link-dialog", async () => {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    throw new Refusal(
      gettext("This browser will not copy it for you. The link is selected: press Ctrl+C."),
    );
  }
  say(gettext("The link is copied."));
});
const field = inputNamed("link", dialog.form);

onPress("share", async () => {
  const [{ doc }, alone] = [await checkedEntry(byId("workbench")), wantedAlone()];
  field.value = await linkTo(alone === null ? doc : boardAlone(doc, alone));
  const hasPictures =
    Boolean(doc.printing.logo || doc.printing.background) || doc.lesson.rows.some(hasPicture);
  const hasAnswers = doc.lesson.rows.some((row) => row.answer);
  byId("link-pictures").hidden = !hasPictures;
  byId("link-answers").hidden = !hasAnswers;
  byId("link-whole").hidden = hasPictures || hasAnswers;
  byId("link-local").hidden = !["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  byId("link-long").hidden = field.value.length <= SAFE_LENGTH;
  dialog.open();
  field.select();
});

let [opening, awaited] = [false, false];

/** The link stays in the address until it is opened. Then it goes, so a reload keeps any changes. */
export async function openFollowedLink() {
  const link = location.hash;
  if (!isLink(link) || opening) return;
  [opening, awaited] = [true, false];
  const forget = () => history.replaceState(history.state, "", location.pathname);
  try {
    const entry = await entryFromLink(link);
    forget();
    showEntry(entry);
  } catch (error) {
    awaited = error instanceof Lost;
    if (!awaited) forget();
    showFailure(error);
  }
  opening = false;
}

addEventListener("hashchange", openFollowedLink);
onUpdate(() => awaited && state.server !== "lost" && openFollowedLink());
