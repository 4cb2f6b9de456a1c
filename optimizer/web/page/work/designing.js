/** Searches, one board at a time. Each board is in its document from its first draft. */

import { follow, isAbort } from "../core/api.js";
import { without } from "../core/forms.js";
import { gettext } from "../core/language.js";
import { isSearching, state, update } from "../core/state.js";
import { describeWait } from "../core/wording.js";
import * as boards from "../document/boards.js";
import { withRequest, withSheet } from "../document/edits.js";
import { outlineOf } from "../document/lesson.js";
import { pairsOn } from "../document/pairs.js";
import { AIM, aimOf, countOf, LOOK, specialText, squaresIn } from "../document/request.js";
import { stepTo } from "./editing.js";
import { addEntry, changeEntry, showEntry, showStart } from "./entries.js";

/** @import {Board, Doc, Entry, Found, News, Options, Places, Said, Search, Sheet} from "../core/types.js" */
/** @typedef {{options: Options, unlike: Board[], places: Places}} Asked */

const PATIENCE_MS = 400; // A quick refusal leaves the screen as it is.

/** @type {Map<string, {said: Record<string, Said>, asked: Asked}>} By `subjectOf`. */
const remarks = new Map();

/**
 * All that a search's remarks depend on. They are true for as long as this is the same.
 * @param {Doc} doc
 * @param {Sheet} sheet
 */
const subjectOf = (doc, sheet) =>
  JSON.stringify([without(doc.request, LOOK), boards.playedBoard(doc, sheet), sheet.pinned]);

/**
 * What the search that made a board missed, and what would help.
 * @param {Doc} doc
 * @param {number} number
 */
export const remarksOn = (doc, number) => remarks.get(subjectOf(doc, boards.sheetOf(doc, number)));

/** @param {Options} request The number of each board that it asks for. */
export const numbersOf = (request) => [...Array(countOf(request)).keys()];

/** @param {Doc} doc Without boards. A seed is for this once. */
export function designFirst({ request: { seed, ...request }, ...doc }) {
  return new Run({ ...doc, request }, null).make(numbersOf(request), { seed });
}

/**
 * A set takes the new boards in place of its own. A single board stays, beside a new document.
 * @param {Entry} entry
 * @param {number[]} numbers
 * @param {boolean} anySize Whether a size that the user did not give may change.
 */
export const designAgain = (entry, numbers, anySize) =>
  new Run(entry.doc, boards.isSet(entry.doc) ? entry : null).make(numbers, { anySize });

/**
 * The same search with the same seed, which is what the advice was tried with.
 * @param {Entry} entry
 * @param {number} number
 * @param {Options} advice
 */
export function followAdvice(entry, number, advice) {
  const [{ doc }, tried] = [entry, remarksOn(entry.doc, number)?.asked];
  const numbers = [...new Set([number, ...numbersOf(doc.request)])];
  return new Run(doc, boards.isSet(doc) ? entry : null, advice).make(numbers, { tried });
}

export function stopSearch() {
  state.search?.controller.abort();
}

class Run {
  /** @type {Search} */
  search = { controller: new AbortController(), entry: null, doing: "", share: null };

  /**
   * @param {Doc} doc
   * @param {Entry | null} entry To change, or null to make a new one.
   * @param {Options} changes To the request, which take effect with the first board.
   */
  constructor(doc, entry, changes = {}) {
    this.doc = withRequest(doc, changes);
    this.changes = changes;
    this.search.entry = entry;
    this.begun = false;
  }

  /**
   * Fails with a refusal, unless it is stopped. A whole set goes no further than a first board that
   * misses the aim, since the rest would miss it too.
   * @param {number[]} numbers
   * @param {{seed?: unknown, anySize?: boolean, tried?: Asked}} how
   */
  async make(numbers, { seed, anySize = false, tried }) {
    stopSearch();
    const [{ search }, previous] = [this, state.entry];
    const patience = setTimeout(() => search.entry || showEntry(null), PATIENCE_MS);
    search.doing = gettext("Starting…");
    update({ search, chosen: null, holding: null, game: null });
    let size = tried?.options.size ?? (anySize ? "auto" : null);
    try {
      for (const [done, number] of numbers.entries()) {
        const asked = this.#asked(number, size);
        if (typeof seed === "number") asked.options.seed = seed + done;
        if (tried && !done)
          [asked.options.seed, asked.unlike] = [tried.options.seed ?? 0, tried.unlike];
        const result = await this.#find(number, asked, done, numbers.length);
        size = boards.sizeOf(result.sheet);
        if (!result.met && !done && numbers.length === countOf(this.doc.request)) break;
      }
      if (isSearching()) showEntry(search.entry, numbers[0]);
    } catch (error) {
      if (!isAbort(error)) throw error;
    } finally {
      clearTimeout(patience);
      if (state.search === search) update({ search: null });
      if (state.screen === "workbench" && !state.entry && !state.search) {
        if (previous) showEntry(previous);
        else showStart();
      }
    }
  }

  /**
   * A board keeps its pins and the special squares that the user put there, and so its size too.
   * Messages that were written on a few of its jumps do not set their number, as a file's do.
   * @param {number} number
   * @param {unknown} size Where the request gives none.
   * @returns {Asked}
   */
  #asked(number, size) {
    const { request, lesson, boards: sheets } = this.doc;
    /** @type {Options} */
    const options = { ...without(request, AIM), ...aimOf(request), seed: boards.newSeed() };
    const [sheet, model] = [sheets[number], sheets[number] ?? sheets[0]];
    const pins = sheet ? boards.pinnedJumps(sheet) : [];
    if (sheet) {
      const own = Object.entries(sheet.specials).filter(([s]) => !sheet.mixed.includes(Number(s)));
      options.keep = pins.map((jump) => jump.join(":"));
      options.special = own.map(([square, what]) => specialText(square, what));
      for (const kind of /** @type {const} */ (["ladders", "snakes"])) {
        const pairs = lesson.rows.filter(({ place }) => `${place}s` === kind);
        const isPartly = pairs.length > 0 && pairs.length < sheet[kind].length;
        if (isPartly && !pairs.some(({ source }) => source)) options[kind] ??= sheet[kind].length;
        const { length } = pins.filter((jump) => sheet[kind].includes(jump));
        if (length > Number(options[kind] ?? Infinity)) options[kind] = length;
      }
      if (pins.length + own.length && size === "auto") size = null;
    }
    options.size ??= String(size ?? (model ? boards.sizeOf(model) : "auto"));
    const unlike = sheets.map((each) => boards.playedBoard(this.doc, each));
    return { options, unlike, places: pairsOn(this.doc, number, pins) };
  }

  /**
   * @param {number} number
   * @param {Asked} asked
   * @param {number} done
   * @param {number} total
   */
  async #find(number, asked, done, total) {
    const { search } = this;
    const pinned = squaresIn(asked.options.keep);
    /** @param {Found} found @param {boolean} unfinished */
    const put = ({ board, places, mixed }, unfinished) =>
      this.#put(number, boards.sheetFrom(board, { places, mixed, pinned, unfinished }));
    /** @param {News} news */
    const hear = ({ draft, doing, share = 0, place }) => {
      if (draft) put(draft, true);
      if (place) Object.assign(search, { doing: describeWait(place), share: null });
      if (doing) {
        const fields = { number: done + 1, total, doing };
        const text = total > 1 ? gettext("Board {number} of {total}: {doing}", fields) : doing;
        Object.assign(search, { doing: `${text}…`, share: (done + share) / total });
      }
      update();
    };
    const sent = { ...asked, lesson: outlineOf(this.doc.lesson), with_advice: !done };
    /** @type {Found & {met: boolean, said: Record<string, Said>}} */
    const result = await follow("design", sent, search.controller.signal, hear);
    const sheet = put(result, false);
    remarks.set(subjectOf(this.doc, sheet), { said: result.said, asked });
    return { sheet, met: result.met };
  }

  /**
   * The whole run is one step to undo. A set keeps no record of its designs, each of which would
   * list all the other boards.
   * @param {number} number
   * @param {Sheet} found
   */
  #put(number, found) {
    const { search, begun } = this;
    const sheet = boards.isSet(this.doc) ? boards.withoutRecord(found) : found;
    const followed = search.entry ? isSearching() : true;
    if (search.entry) {
      changeEntry(search.entry, (latest) => {
        const doc = begun ? latest.doc : withRequest(latest.doc, this.changes);
        return stepTo(latest, withSheet(doc, number, sheet), begun);
      });
    }
    search.entry ??= addEntry({ ...this.doc, boards: [sheet] });
    [this.doc, this.begun] = [search.entry.doc, true];
    if (followed && (state.entry !== search.entry || state.number !== number)) {
      showEntry(search.entry, number);
    }
    return sheet;
  }
}
