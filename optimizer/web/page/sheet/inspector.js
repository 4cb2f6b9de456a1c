/** Everything that can be done on one square. */

import {
  byId,
  element,
  fill,
  find,
  fromTemplate,
  inputNamed,
  setText,
  setVariables,
} from "../core/dom.js";
import { gettext } from "../core/language.js";
import { onFilesChosen, showFailure } from "../core/notices.js";
import { showPicture } from "../core/pictures.js";
import { isEditable, onUpdate, state, update } from "../core/state.js";
import { jumpsOf } from "../document/boards.js";
import { contentsOf, newId } from "../document/lesson.js";
import { edit } from "../work/editing.js";
import { describeJump, nounsOf } from "../work/nouns.js";
import { pictureFrom } from "../work/photos.js";
import { gripFrom, gripOn, jumpEdit, pickUp } from "./holding.js";
import { readSpecial, writeSpecial } from "./special.js";
import { buttonOf } from "./squares.js";

/** @import {Board, Contents, Edit, Entry, Jump, View} from "../core/types.js" */

const inspector = byId("inspector");
const failure = byId("inspector-error");
const [wordsForm, specialForm] = [byId("inspector-words"), byId("inspector-special")];
const answerForm = byId("inspector-answer");
const fields = { text: inputNamed("text", wordsForm), answer: inputNamed("answer", answerForm) };
specialForm.append(fromTemplate("special-template"));

/** @typedef {{entry: Entry, board: number, square: number}} Place */
/** @type {Place | null} */
let open = null;
/** @type {Set<HTMLInputElement>} Those that were typed in since they were last sent. */
const typed = new Set();

/**
 * @param {Place} place
 * @param {Contents} contents
 * @returns {Edit}
 */
function contentsEdit({ board, square }, contents) {
  return { kind: "square", board, square, contents, row: newId() };
}

export function closeInspector() {
  const square = state.chosen;
  if (!square) return;
  update({ chosen: null });
  buttonOf(square)?.focus({ preventScroll: true });
}

/**
 * The key that was pressed then goes into the field.
 * @param {number} square
 */
export function typeOn(square) {
  update({ chosen: square });
  fields.text.focus();
}

/**
 * @param {Edit} change
 * @returns {Promise<boolean>} Whether it was taken.
 */
async function send(change, from = open) {
  if (!from) return false;
  failure.replaceChildren();
  try {
    await edit(from.entry, change);
    return true;
  } catch (error) {
    showFailure(error, open === from ? failure : undefined);
    return false;
  }
}

async function sendWords(from = open) {
  const sent = [...typed];
  if (!from || !sent.length) return true;
  typed.clear();
  const contents = Object.fromEntries(sent.map(({ name, value }) => [name, value.trim()]));
  const taken = await send(contentsEdit(from, contents), from);
  if (!taken && open === from) for (const field of sent) typed.add(field);
  return taken;
}

function sendSpecial() {
  const what = readSpecial(specialForm);
  if (what === undefined) inputNamed("steps", specialForm).reportValidity();
  else if (open) send({ kind: "special", board: open.board, square: open.square, what });
}

/**
 * @param {Board} board
 * @param {Jump} jump
 */
function jumpControls(board, jump) {
  const [{ name, moves }, [start]] = [describeJump(board, jump), jump];
  const remove = () => {
    send(jumpEdit(jump, null));
    closeInspector();
  };
  const toggle = () =>
    send({ kind: "pin", board: state.number, start, pinned: pin.ariaPressed !== "true" });
  /** @type {HTMLButtonElement} */
  const pin = element(
    "button",
    { className: "pin", onclick: toggle },
    // Translators: a verb. A pinned jump stays where it is when the rest are redesigned.
    gettext("Pin"),
  );
  pin.dataset.start = String(start);
  const buttons = [
    ...moves.map((move, end) =>
      element("button", { onclick: () => pickUp(gripOn(jump, end === 0)) }, move),
    ),
    pin,
    element("button", { onclick: remove }, gettext("Remove")),
  ];
  const title = element("legend", {}, name);
  return element("fieldset", {}, title, element("p", { className: "row fill" }, ...buttons));
}

/**
 * @param {Entry} entry
 * @param {View} view
 * @param {number} square
 */
function describe(entry, { board, problems }, square) {
  const jumps = jumpsOf(board).filter((jump) => jump.includes(square));
  const taken = square === board.goal || jumps.some(([start]) => start === square);
  const amiss = problems.filter(({ squares }) => squares.includes(square));
  setText(byId("inspector-title"), gettext("Square {square}", { square }));
  setText(byId("inspector-problems"), amiss.map((problem) => problem.text).join(" "));
  fill(byId("inspector-jumps"), [board.world, jumps], () =>
    jumps.map((j) => jumpControls(board, j)),
  );
  const pinned = entry.doc.boards[state.number]?.pinned ?? [];
  for (const pin of inspector.querySelectorAll("button")) {
    const { start } = pin.dataset;
    if (start) pin.ariaPressed = String(pinned.includes(Number(start)));
  }
  byId("inspector-add").hidden = taken || square in (board.specials ?? {});
  setText(byId("add-ladder"), nounsOf(board).up.add);
  setText(byId("add-snake"), nounsOf(board).down.add);
  byId("add-snake").hidden = square === 1;
  specialForm.hidden = taken;
  wordsForm.hidden = square > board.squares;
  answerForm.hidden = wordsForm.hidden || !(board.answers || board.labels?.[square]);
  byId("inspector-picture").hidden = wordsForm.hidden;
  const thumbnail = find(".thumbnail", HTMLImageElement, inspector);
  const contents = contentsOf(board, square);
  byId("picture-remove").hidden = showPicture(thumbnail, contents.picture ?? "").hidden;
  if (open && (entry.pending.length || state.stale)) return;
  for (const part of /** @type {const} */ (["text", "answer"])) {
    const [field, value] = [fields[part], contents[part] ?? ""];
    if (!typed.has(field) && field.value.trim() !== value) field.value = value;
  }
}

/**
 * On the side that hides less of the board.
 * @param {number} square
 */
function openBeside(square) {
  const [box, stage] = [buttonOf(square), inspector.parentElement].map((e) =>
    e?.getBoundingClientRect(),
  );
  if (!box || !stage) return;
  const room = document.documentElement.clientWidth - inspector.offsetWidth;
  const sides = [box.left - 8 - inspector.offsetWidth, box.right + 8];
  if (box.left + box.right > stage.left + stage.right) sides.reverse();
  const left = sides.find((side) => side > 0 && side < room) ?? room / 2;
  const top = Math.min(box.top, Math.min(stage.bottom, innerHeight) - inspector.offsetHeight - 16);
  setVariables(inspector, { left: `${left - stage.left}px`, top: `${top - stage.top}px` });
  const hiddenBy = box.bottom + 12 - inspector.getBoundingClientRect().top;
  if (getComputedStyle(inspector).position === "fixed" && hiddenBy > 0) scrollBy(0, hiddenBy);
  inspector.focus({ preventScroll: true });
}

byId("inspector-close").addEventListener("click", closeInspector);
byId("add-ladder").addEventListener("click", () => open && pickUp(gripFrom(open.square, 1)));
byId("add-snake").addEventListener("click", () => open && pickUp(gripFrom(open.square, -1)));
onFilesChosen(
  byId("picture-choose"),
  async (file) => {
    if (!open) return;
    const from = open;
    await edit(from.entry, contentsEdit(from, { picture: await pictureFrom(file) }));
  },
  failure,
);
byId("picture-remove").addEventListener("click", () => {
  byId("picture-choose").focus();
  if (open) send(contentsEdit(open, { picture: "" }));
});
addEventListener("pagehide", () => sendWords());
for (const field of Object.values(fields)) field.addEventListener("input", () => typed.add(field));
for (const form of [wordsForm, answerForm]) {
  form.addEventListener("focusout", () => sendWords());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const from = open;
    if ((await sendWords()) && open === from) closeInspector();
  });
}
specialForm.addEventListener("change", sendSpecial);
specialForm.addEventListener("submit", (event) => event.preventDefault());
addEventListener("click", (event) => {
  const within = [inspector, byId("sheet")].some((part) => event.composedPath().includes(part));
  if (state.chosen && !within) update({ chosen: null });
});

onUpdate(() => {
  const { entry, number, view } = state;
  const square = isEditable() ? state.chosen : null;
  if (open && (open.square !== square || open.entry !== entry)) {
    const left = open;
    open = null;
    sendWords(left);
  }
  inspector.hidden = !square;
  if (!square || !entry || !view) return;
  describe(entry, view, square);
  if (open) return;
  open = { entry, board: number, square };
  writeSpecial(specialForm, view.board.specials?.[square] ?? "");
  failure.replaceChildren();
  openBeside(square);
});
