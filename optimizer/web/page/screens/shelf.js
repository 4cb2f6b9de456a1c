/** Every board and set that was made in this browser, to choose from. */

import { Lost } from "../core/api.js";
import { byId, element, find, setProperties, setText } from "../core/dom.js";
import { gettext, ngettext } from "../core/language.js";
import { say } from "../core/notices.js";
import { onUpdate, state } from "../core/state.js";
import { describeFigures } from "../core/wording.js";
import { isSet, sheetOf, sizeOf } from "../document/boards.js";
import { stopSearch } from "../work/designing.js";
import { removeEntry, shelve, showEntry } from "../work/entries.js";
import { addressOf, fetchView, keyOf, viewRequest } from "../work/views.js";

/** @import {Entry, View} from "../core/types.js" */

const LAG_MS = 200;

const list = byId("shelf-list");

/** @type {Map<Entry, HTMLElement>} */
const items = new Map();
/** @type {WeakMap<Element, string>} The request that each item shows the answer to. */
const drawn = new WeakMap();
/** @type {WeakSet<Element>} */
const inSight = new WeakSet();
let drawing = false;

const watcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes)
    inSight[isIntersecting ? "add" : "delete"](target);
  drawNext();
});

/** @type {Entry[]} Those that the notice on show can bring back. */
let removed = [];

/** @param {Entry} entry */
function remove(entry) {
  if (state.search?.entry === entry) stopSearch();
  removeEntry(entry);
  const all = (removed = byId("toast").hasChildNodes() ? [...removed, entry] : [entry]);
  const run = () => {
    removed = [];
    all.forEach(shelve);
    showEntry(entry);
  };
  const said = ngettext(
    "{count} board was removed.",
    "{count} boards were removed.",
    boardsIn(all),
  );
  say(said, { label: gettext("Bring back"), run });
}

/** @param {Entry[]} entries */
const boardsIn = (entries) => entries.flatMap(({ doc }) => doc.boards).length;

/** @param {Entry} entry */
function itemFor(entry) {
  const parts = [
    element("img", { alt: "" }),
    element("b", { dir: "auto" }),
    element("small"),
    element("small"),
  ];
  const open = element("button", { className: "open", onclick: () => showEntry(entry) }, ...parts);
  // A double-click's second half would land on the next board, which has moved up.
  /** @param {MouseEvent} click */
  const onclick = ({ detail }) => detail > 1 || remove(entry);
  const cross = { className: "remove", onclick };
  const item = element("li", {}, open, element("button", cross, "×"));
  watcher.observe(item);
  return item;
}

/**
 * @param {HTMLElement} item
 * @param {View} view
 */
function draw(item, { picture, figures }) {
  const image = find("img", HTMLImageElement, item);
  if (picture && image.src !== addressOf(picture)) image.src = addressOf(picture);
  setText(
    find("small", HTMLElement, item),
    figures.winnable ? describeFigures(figures) : gettext("unwinnable"),
  );
}

/**
 * After the workbench has painted the same picture, so as not to hold that up.
 * @param {HTMLElement} item
 * @param {View} view
 */
function drawSoon(item, view) {
  drawn.delete(item);
  setTimeout(() => view === state.view && draw(item, view), LAG_MS);
}

/** One at a time, and only those in sight, so that a long shelf never holds up an edit. */
async function drawNext() {
  if (drawing || state.server === "lost") return;
  for (const [entry, item] of items) {
    const request = viewRequest(entry.doc, 0);
    const key = inSight.has(item) && entry !== state.entry && keyOf(request);
    if (!key || drawn.get(item) === key) continue;
    drawing = true;
    drawn.set(item, key);
    await fetchView(request).then(
      (view) => draw(item, view),
      (error) => error instanceof Lost && drawn.delete(item),
    );
    drawing = false;
    return drawNext();
  }
}

onUpdate(() => {
  const label = gettext("Remove this board");
  byId("shelf").hidden = !state.entries.length;
  byId("shelf-note").hidden = state.persistent;
  for (const [entry, item] of items) {
    if (state.entries.includes(entry)) continue;
    items.delete(entry);
    watcher.unobserve(item);
    item.remove();
  }
  for (const [place, entry] of state.entries.entries()) {
    const item = items.get(entry) ?? itemFor(entry);
    items.set(entry, item);
    if (list.children[place] !== item) list.insertBefore(item, list.children[place] ?? null);
    const { doc } = entry;
    const count = ngettext("A set of {count} board", "A set of {count} boards", doc.boards.length);
    setText(find("b", HTMLElement, item), String(doc.request.name ?? sizeOf(sheetOf(doc, 0))));
    setText(find("small + small", HTMLElement, item), isSet(doc) ? count : "");
    setProperties(find(".remove", HTMLElement, item), { ariaLabel: label, title: label });
    find(".open", HTMLElement, item).ariaCurrent = String(entry === state.entry);
    if (entry === state.entry && state.view && !state.stale) drawSoon(item, state.view);
  }
  drawNext();
});
