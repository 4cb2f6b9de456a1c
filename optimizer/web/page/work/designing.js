/** A search for a board or a set. Each board is on the shelf from its first draft. */

import { follow, isAbort, Refusal } from "../core/api.js";
import { without } from "../core/forms.js";
import { gettext, ngettext } from "../core/language.js";
import { isSearching, state, update } from "../core/state.js";
import { describeWait, figure, percent } from "../core/wording.js";
import {
  countOf,
  jumpsOf,
  lookOf,
  newSeed,
  pinnedJumps,
  settingsOf,
  sizeOf,
  withoutPictures,
  wordsOf,
} from "./boards.js";
import { addEntry, AIM, aimOf, changeEntry, NO_VERDICT, showEntry, showStart } from "./entries.js";

/** @import {Board, Design, Entry, News, Options, Outcome, Search} from "../core/types.js" */

const PATIENCE_MS = 400; // A quick refusal leaves the screen as it is.
const OF_A_SET = ["count", "all_within"];
const RULES_WHEN_USED = ["three_sixes", "enter_on", "until"];

/**
 * Fails with a refusal, unless it is stopped.
 * @param {Design} asked
 */
export async function design(asked) {
  stopSearch();
  const request = { ...asked, options: { seed: newSeed(), ...asked.options } };
  const { fill, ...words } = request.words ?? {};
  const sent = { ...request, options: { ...request.options, fill }, words: request.words && words };
  const run = new Run(request);
  const { search } = run;
  const previous = state.entry;
  const patience = setTimeout(() => search.entries.length || showEntry(null), PATIENCE_MS);
  update({ search, chosen: null, holding: null, game: null });
  try {
    run.finish(await follow("design", sent, search.controller.signal, (n) => run.hear(n)));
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

export function stopSearch() {
  state.search?.controller.abort();
}

/**
 * A board of the same size, rules and words. It differs from this one, but for any pinned jumps
 * that it is `keeping`.
 * @param {Entry} entry
 * @param {boolean} keeping
 */
export async function designAnother(entry, keeping) {
  const { board } = entry;
  if (board.squares % board.columns || board.goal > board.squares) {
    throw new Refusal(
      gettext(
        "A new board needs full rows and a finish on its last square, which this one lacks. Move its jumps yourself, fix its length, or start a new board.",
      ),
    );
  }
  const earlier = entry.design?.options ?? { style: board.design?.style ?? "lively" };
  /** @type {Options} */
  const options = {
    ...without(earlier, [...OF_A_SET, ...AIM, ...RULES_WHEN_USED]),
    ...settingsOf(board),
    ...lookOf(board),
    ...entry.aim,
    size: sizeOf(board),
    keep: keeping ? pinnedJumps(entry).map((jump) => jump.join(":")) : [],
    seed: newSeed(),
  };
  if (keeping || !earlier.specials) {
    options.specials = 0;
    options.special = Object.entries(board.specials ?? {}).map(
      ([square, what]) => `${square}:${Number(what) > 0 ? "+" : ""}${what}`,
    );
  }
  const words = wordsOf(entry);
  await design({ options, words: countOf(words) ? words : null, unlike: withoutPictures(board) });
}

/**
 * The same search with the same seed, which is what the advice was tried with.
 * @param {Entry} entry
 * @param {Options} advice
 */
export async function followAdvice({ design: asked, board }, advice) {
  if (asked) await design({ ...asked, options: { ...asked.options, ...lookOf(board), ...advice } });
}

class Run {
  /** How many of its boards are finished. */
  #done = 0;

  /**
   * @param {Design} request
   */
  constructor(request) {
    this.request = request;
    this.count = Number(request.options.count ?? 0);
    /** @type {Search} */
    this.search = {
      controller: new AbortController(),
      entries: [],
      doing: gettext("Starting…"),
      share: null,
    };
  }

  /** @param {News} news */
  hear({ board, member, doing, share, place }) {
    const unfinished = gettext("The search was stopped early. This is the best so far.");
    if (board) this.#put(this.#done, board, { notes: [unfinished], advice: [] });
    if (member) this.#put(this.#done++, member, NO_VERDICT);
    if (place) Object.assign(this.search, { doing: describeWait(place), share: null });
    if (doing) {
      const whole = this.count ? this.#done / this.count : share;
      Object.assign(this.search, { doing: `${doing}…`, share: whole });
    }
    update();
  }

  /** @param {Outcome} outcome */
  finish({ results, all_within, limit }) {
    const ofSet = [];
    if (typeof all_within === "number" && results.length > 1) {
      ofSet.push(
        ngettext(
          "{count} game ends within {minutes} minutes with a chance of {chance}.",
          "All {count} games end within {minutes} minutes with a chance of {chance}.",
          results.length,
          { minutes: figure(limit), chance: percent(all_within) },
        ),
      );
    }
    for (const [number, { board, notes, advice }] of results.entries()) {
      this.#put(number, board, { notes: [...ofSet, ...notes], advice });
    }
    if (isSearching() && this.count) showEntry(this.search.entries[0] ?? null);
  }

  /**
   * @param {number} number
   * @param {Board} board
   * @param {Entry["verdict"]} verdict
   */
  #put(number, board, verdict) {
    const { options, words } = this.request;
    const { entries } = this.search;
    const original = options.layout === "free" ? null : jumpsOf(board);
    const known = entries[number];
    if (known) return changeEntry(known, { board, original, verdict });
    const followed = !entries.length || isSearching();
    const set = this.count ? (entries[0]?.set ?? `${Date.now()}-${options.seed}`) : null;
    const pinned = [options.keep ?? []].flat().map((jump) => parseInt(String(jump)));
    const details = { aim: aimOf(options), design: this.request, words, set, pinned };
    entries.push(addEntry(board, { ...details, original, verdict }));
    if (followed) showEntry(entries.at(-1) ?? null);
  }
}
