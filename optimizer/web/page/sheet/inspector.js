/** Everything that can be done on one square. */

import { byId, element, fill, find, inputNamed, setText, setVariables } from "../core/dom.js";
import { gettext } from "../core/language.js";
import { onFileChosen, showFailure } from "../core/notices.js";
import { showPicture } from "../core/pictures.js";
import { isEditable, onUpdate, state, update } from "../core/state.js";
import { jumpsOf, pictureOn } from "../work/boards.js";
import { edit, togglePin } from "../work/editing.js";
import { describeJump, nounsOf } from "../work/nouns.js";
import { pictureFrom } from "../work/photos.js";
import { gripFrom, gripOn, pickUp } from "./holding.js";
import { buttonOf } from "./squares.js";

/** @import {Edit, Entry, Jump, View} from "../core/types.js" */

const inspector = byId("inspector");
const failure = byId("inspector-error");
const [wordsForm, specialForm] = [byId("inspector-words"), byId("inspector-special")];
const [text, steps] = [inputNamed("text", wordsForm), inputNamed("steps", specialForm)];
const answerForm = byId("inspector-answer");
const answer = inputNamed("answer", answerForm);
const special = find("select", HTMLSelectElement, specialForm);

/** @type {{entry: Entry, square: number, sent: string} | null} With the words last sent. */
let open = null;

const written = () => ({ text: text.value, answer: answer.value });
const writtenNow = () => JSON.stringify(written());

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
  text.focus();
}

/**
 * @param {Edit} change
 * @returns {Promise<boolean>} Whether it was taken.
 */
async function send(change) {
  const from = open;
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

async function sendWords() {
  const from = open;
  if (!from || writtenNow() === from.sent) return true;
  const earlier = from.sent;
  from.sent = writtenNow();
  const taken = await send({ kind: "label", square: from.square, ...written() });
  if (!taken) from.sent = earlier;
  return taken;
}

function sendSpecial() {
  const direction = Number(special.value);
  byId("inspector-steps").hidden = !direction;
  if (!open || (direction && !steps.reportValidity())) return;
  const what = direction ? direction * steps.valueAsNumber : special.value || null;
  send({ kind: "special", square: open.square, what });
}

/**
 * @param {Entry} entry
 * @param {Jump} jump
 */
function jumpControls(entry, jump) {
  const [{ name, moves }, [start]] = [describeJump(entry.board, jump), jump];
  const remove = () => {
    send({ kind: "jump", lifted: start, laid: null });
    closeInspector();
  };
  const pin = element(
    "button",
    { className: "pin", onclick: () => togglePin(entry, start) },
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
  fill(byId("inspector-jumps"), [entry.id, entry.board.world, jumps], () =>
    jumps.map((j) => jumpControls(entry, j)),
  );
  for (const pin of inspector.querySelectorAll("button")) {
    const { start } = pin.dataset;
    if (start) pin.ariaPressed = String(entry.pinned.includes(Number(start)));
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
  byId("picture-remove").hidden = showPicture(thumbnail, pictureOn(board, square)).hidden;
}

/**
 * @param {Entry} entry
 * @param {number} square
 */
function begin(entry, square) {
  const what = entry.board.specials?.[square] ?? "";
  text.value = entry.board.labels?.[square] ?? "";
  answer.value = entry.board.answers?.[square] ?? "";
  open = { entry, square, sent: writtenNow() };
  special.value = typeof what === "number" ? String(Math.sign(what)) : what;
  if (typeof what === "number") steps.valueAsNumber = Math.abs(what);
  byId("inspector-steps").hidden = typeof what !== "number";
  failure.replaceChildren();
  openBeside(square);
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
onFileChosen(
  byId("picture-choose"),
  async (file) => {
    if (!open) return;
    const { entry, square } = open;
    await edit(entry, { kind: "picture", square, picture: await pictureFrom(file) });
  },
  failure,
);
byId("picture-remove").addEventListener("click", () => {
  byId("picture-choose").focus();
  if (open) send({ kind: "picture", square: open.square, picture: null });
});
addEventListener("pagehide", sendWords);
for (const form of [wordsForm, answerForm]) {
  form.addEventListener("focusout", sendWords);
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
  const { entry, view } = state;
  const square = isEditable() ? state.chosen : null;
  if (open && (open.square !== square || open.entry !== entry)) {
    const { entry: left, square: at, sent } = open;
    open = null;
    if (writtenNow() !== sent)
      edit(left, { kind: "label", square: at, ...written() }).catch(showFailure);
  }
  inspector.hidden = !square;
  if (!square || !entry || !view) return;
  describe(entry, view, square);
  if (!open) begin(entry, square);
});
