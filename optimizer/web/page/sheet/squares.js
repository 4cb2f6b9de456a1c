/** A button over each square. It shows what is amiss there, and what a drop there would do. */

import { byId, element, fill, setProperties, setText } from "../core/dom.js";
import { gettext } from "../core/language.js";
import { isEditable, onUpdate, state } from "../core/state.js";
import { describeMinutes, figure, listed } from "../core/wording.js";
import { jumpsOf } from "../document/boards.js";
import { describeJump } from "../work/nouns.js";
import { place } from "./geometry.js";

/** @import {Drop, Picture, View} from "../core/types.js" */

const layer = byId("squares");
/** The one square that Tab stops on. */
let tabStop = 1;
/** @type {Picture | null} To place every square at every update would slow a drop. */
let placedOn = null;

/** @param {number} square */
function squareButton(square) {
  const button = element("button", {}, element("span"));
  button.dataset.square = String(square);
  return button;
}

/** @param {number} square */
export function buttonOf(square) {
  const button = layer.children[square - 1];
  return button instanceof HTMLElement ? button : null;
}

/** @param {EventTarget | null} target */
export function squareOf(target) {
  return (
    (target instanceof HTMLElement && Number(target.closest("button")?.dataset.square)) || null
  );
}

/** @param {Drop} drop */
export function describeDrop({ minutes, effect, on_target }) {
  if (minutes === null) return gettext("the game could never end");
  // Translators: of the game, after a change.
  const compared = { shorter: gettext("shorter"), longer: gettext("longer") }[effect];
  const aim = on_target ? [gettext("on target")] : [];
  return listed([describeMinutes(minutes), compared ?? gettext("no change"), ...aim]);
}

/** @param {string | number} what */
function describeSpecial(what) {
  if (what === "start") return gettext("Back to the start");
  if (typeof what === "string")
    return what === "miss" ? gettext("Miss a turn") : gettext("Roll again");
  const steps = Math.abs(what);
  return what > 0
    ? gettext("Go forward {steps}", { steps })
    : gettext("Go back {steps}", { steps });
}

/**
 * What lies on each square, for those who cannot see the picture.
 * @param {View} view
 */
function contents({ board, problems }) {
  const said = Array.from({ length: board.goal + 1 }, (_, square) => [
    gettext("Square {square}", { square }),
  ]);
  for (const jump of jumpsOf(board)) {
    for (const square of jump) said[square]?.push(describeJump(board, jump).name);
  }
  for (const [square, what] of Object.entries(board.specials ?? {})) {
    said[Number(square)]?.push(describeSpecial(what));
  }
  for (const [square, text] of Object.entries(board.labels ?? {})) {
    said[Number(square)]?.push(`“${text}”`);
  }
  for (const square of Object.keys(board.pictures ?? {}))
    said[Number(square)]?.push(gettext("Picture"));
  for (const { kind, squares } of problems.filter((problem) => problem.kind !== "note")) {
    const fault = kind === "untidy" ? gettext("untidy") : gettext("unwinnable");
    for (const square of squares) said[square]?.push(fault);
  }
  return said;
}

layer.addEventListener("focusin", ({ target }) => {
  buttonOf(tabStop)?.setAttribute("tabindex", "-1");
  tabStop = squareOf(target) ?? 1;
  buttonOf(tabStop)?.setAttribute("tabindex", "0");
});

onUpdate(() => {
  const { view, holding, chosen } = state;
  const drops = holding && state.drops;
  const picture = isEditable() ? view?.picture : null;
  const centres = picture?.centres.slice(1) ?? [];
  fill(layer, centres.length, () => centres.map((_, index) => squareButton(index + 1)));
  if (!view || !picture) return void (placedOn = null);
  if (tabStop > centres.length) tabStop = 1;
  for (const [square, said] of contents(view).entries()) {
    const button = buttonOf(square);
    if (!button?.firstElementChild) continue;
    const drop = drops?.[square];
    const problem = view.problems.find(({ squares }) => squares.includes(square));
    const effect = drop?.on_target ? "target" : (drop?.effect ?? (drops && "closed"));
    const marked = (holding ? holding.over : chosen) === square && "chosen";
    setProperties(button, {
      className: ["square", holding ? effect : problem?.kind, marked].filter(Boolean).join(" "),
      tabIndex: square === tabStop ? 0 : -1,
      title: holding ? "" : (problem?.text ?? ""),
      ariaLabel: listed([...new Set(said), ...(drop ? [describeDrop(drop)] : [])]),
    });
    setText(button.firstElementChild, drop?.minutes ? figure(drop.minutes) : "");
    if (placedOn !== picture) place(button, picture.centres[square], picture);
  }
  placedOn = picture;
});
