/** Reading a board's object. */

/** @import {Board, Entry, Options, Words} from "../core/types.js" */

/** @type {Words} */
export const NO_WORDS = { squares: {}, words: [], ladders: [], snakes: [] };

export const newSeed = () => Math.floor(Math.random() * 1e9);

/** @param {Board} board */
export const jumpsOf = (board) => [...board.ladders, ...board.snakes];

/** @param {Board} board */
export const sizeOf = (board) => `${Math.ceil(board.squares / board.columns)}x${board.columns}`;

/**
 * @param {Board} board
 * @returns {Options}
 */
export function settingsOf({ name, players, seconds_per_turn, rules }) {
  return { name: name ?? "", players, seconds_per_turn, ...rules };
}

/** @param {Entry} entry */
export const pinnedJumps = ({ board, pinned }) =>
  jumpsOf(board).filter(([start]) => pinned.includes(start));

/** @param {Words} words */
export const textsOf = ({ squares, words, ladders, snakes }) =>
  [Object.values(squares), words, ...ladders, ...snakes].flat();

/**
 * A board's labels as a list that could be dealt again: what was typed on a square stays there,
 * and what was dealt and has been rubbed out since is gone.
 * @param {Entry} entry
 * @returns {Words}
 */
export function wordsOf({ board, words }) {
  const placed = Object.entries(board.labels ?? {});
  const list = words ?? NO_WORDS;
  /**
   * @param {string[]} texts
   * @returns {string | undefined} The square that the first was lifted from.
   */
  const lift = (texts) => {
    const found = texts.map((text) =>
      placed.find(([square, label]) => label === text && list.squares[square] !== text),
    );
    if (found.includes(undefined)) return undefined;
    for (const label of new Set(found)) if (label) placed.splice(placed.indexOf(label), 1);
    return found[0]?.[0];
  };
  const [ladders, snakes] = [list.ladders.filter(lift), list.snakes.filter(lift)];
  const dealt = list.words.flatMap((word) => lift([word]) ?? []);
  const answered = Object.entries(board.answers ?? {});
  return {
    squares: Object.fromEntries(placed),
    words: dealt.map((square) => board.labels?.[square] ?? ""),
    ladders,
    snakes,
    answers: dealt.map((square) => board.answers?.[square] ?? ""),
    square_answers: Object.fromEntries(answered.filter(([at]) => placed.some(([s]) => s === at))),
  };
}
