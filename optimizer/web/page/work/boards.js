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

/** @param {Board} board */
export const lookOf = ({ language = "en", world = "garden" }) => ({ language, world });

/** @param {Board} board For a request that has no use for them. */
export const withoutPictures = (board) => ({ ...board, pictures: undefined });

/**
 * @param {Board} board
 * @param {number | string} square
 */
export function pictureOn({ pictures = {} }, square) {
  const found = pictures[square];
  return String((typeof found === "number" ? pictures[found] : found) ?? "");
}

/** @param {Words} words How many squares they take, unless they are repeated. */
export function countOf({ squares, square_pictures, words, ladders, snakes }) {
  const fixed = Object.keys({ ...squares, ...square_pictures });
  return [fixed, words, ...ladders, ...snakes].flat().length;
}

/**
 * A board's labels and pictures as a list that could be dealt again: what was put on a square stays
 * there, and what was dealt and has been rubbed out since is gone.
 * @param {Entry} entry
 * @returns {Words}
 */
export function wordsOf({ board, words }) {
  const list = words ?? NO_WORDS;
  const cards = Object.keys({ ...board.labels, ...board.pictures }).map((square) => ({
    square,
    text: board.labels?.[square] ?? "",
    answer: board.answers?.[square] ?? "",
    picture: pictureOn(board, square),
  }));
  /** @typedef {(typeof cards)[number]} Card */
  const fixed = { ...list.square_pictures, ...list.squares };
  const loose = new Set(cards.filter((card) => fixed[card.square] !== (card.text || card.picture)));
  /** @type {Set<Card>} */
  const lifted = new Set();
  /** @param {(card: Card) => unknown} test */
  const allThat = (test) => [...loose].filter((card) => !lifted.has(card) && test(card));

  /** @param {string[]} pair */
  const liftPair = (pair) => {
    const found = pair.map((text) => allThat((card) => card.text === text)[0]);
    if (found.includes(undefined)) return false;
    for (const card of found) if (card) card.text = "";
    return true;
  };
  const [ladders, snakes] = [list.ladders.filter(liftPair), list.snakes.filter(liftPair)];
  const dealt = list.words.flatMap((text, place) => {
    const picture = list.pictures?.[place] ?? "";
    const same = allThat((card) => card.text === text && card.picture === picture);
    const found = same[0] ?? allThat((card) => text && card.text === text)[0];
    if (!found) return [];
    for (const card of list.fill ? [found, ...same] : [found]) lifted.add(card);
    return [found];
  });

  /** @param {"text" | "answer" | "picture"} part */
  const staying = (part) =>
    Object.fromEntries(
      cards
        .filter((card) => !lifted.has(card) && card[part])
        .map((card) => [card.square, card[part]]),
    );
  return {
    squares: staying("text"),
    square_answers: staying("answer"),
    square_pictures: staying("picture"),
    words: dealt.map(({ text }) => text),
    answers: dealt.map(({ answer }) => answer),
    pictures: dealt.map(({ picture }) => picture),
    ladders,
    snakes,
    fill: list.fill,
  };
}
