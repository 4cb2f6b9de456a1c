/** Sharing a link, and opening one that was followed. */

import { Refusal } from "../core/api.js";
import { byId, inputNamed } from "../core/dom.js";
import { gettext } from "../core/language.js";
import { onPress, say, showFailure } from "../core/notices.js";
import { hasAnswers, hasPictures } from "../work/boards.js";
import { settledEntry } from "../work/editing.js";
import { isLink, linkTo, openLink } from "../work/links.js";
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
  const entry = await settledEntry();
  field.value = await linkTo(entry);
  byId("link-pictures").hidden = !hasPictures(entry.board);
  byId("link-answers").hidden = !hasAnswers(entry.board);
  byId("link-whole").hidden = hasPictures(entry.board) || hasAnswers(entry.board);
  byId("link-local").hidden = !["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  byId("link-long").hidden = field.value.length <= SAFE_LENGTH;
  dialog.open();
  field.select();
});

/** The link leaves the address, so that a reload shows the board with any later changes. */
export async function openFollowedLink() {
  const link = location.hash;
  if (!isLink(link)) return;
  history.replaceState(history.state, "", location.pathname);
  await openLink(link).catch(showFailure);
}

addEventListener("hashchange", openFollowedLink);
