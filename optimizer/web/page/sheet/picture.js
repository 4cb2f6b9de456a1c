/** The sheet as it prints, and a handle on each end of each jump. */

import { buttonById, byId, element, fill, find, setText, setVariables } from "../core/dom.js";
import { gettext } from "../core/language.js";
import { isEditable, onUpdate, state } from "../core/state.js";
import { jumpsOf } from "../document/boards.js";
import { addressOf } from "../work/views.js";
import { place } from "./geometry.js";

/** @import {Board, Picture} from "../core/types.js" */

const [sheet, zoom] = [byId("sheet"), buttonById("zoom")];
const image = find("#picture", HTMLImageElement);

/**
 * @param {Board} board
 * @param {Picture} picture
 * @param {number[]} pinned
 */
function grips(board, picture, pinned) {
  return jumpsOf(board).flatMap(([start]) =>
    ["start", "end"].map((end, number) => {
      const grip = element("span", { className: "grip" });
      Object.assign(grip.dataset, { start, end });
      grip.classList.toggle("pinned", pinned.includes(start));
      place(grip, picture.ends[start]?.[number], picture);
      return grip;
    }),
  );
}

zoom.addEventListener("click", () => {
  zoom.ariaPressed = String(byId("easel").classList.toggle("zoomed"));
});

onUpdate(() => {
  const { view, entry } = state;
  const picture = view?.picture;
  sheet.classList.toggle("editable", isEditable());
  sheet.classList.toggle("holding", state.holding !== null);
  sheet.classList.toggle("waiting", state.stale || Boolean(entry?.pending.length));
  image.hidden = zoom.disabled = !picture;
  const awaited = state.search || state.stale ? gettext("Your board is on its way.") : "";
  const why = view ? gettext("This board is too large to draw. Its figures are exact.") : awaited;
  setText(byId("no-picture"), picture ? "" : why);
  const pinned = entry?.doc.boards[state.number]?.pinned;
  fill(byId("grips"), [picture?.ends, pinned], () =>
    picture && pinned ? grips(view.board, picture, pinned) : [],
  );
  if (!picture) return;
  if (image.src !== addressOf(picture)) image.src = addressOf(picture);
  const { contents, rules } = view.figures;
  image.alt = [gettext("The board as it prints: {contents}.", { contents }), rules].join(" ");
  setVariables(sheet, {
    ratio: picture.width / picture.height,
    side: picture.side / picture.width,
  });
});
