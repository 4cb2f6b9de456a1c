/** Reading a board's object. */

/** @import {Board, Entry, Options, Words} from "../core/types.js" */

/** @type {Words} */
export const NO_WORDS = { squares: {}, words: [], ladders: [], snakes: [] };

const CARD_SIGN = "?";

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
export function withoutPictures(board) {
  const cards = board.cards?.filter(({ text }) => text);
  return {
    ...board,
    pictures: undefined,
    cards: cards?.map((card) => ({ ...card, picture: undefined })),
  };
}

/** @param {Board} board */
export function withoutAnswers(board) {
  const cards = board.cards?.map((card) => ({ ...card, answer: undefined }));
  return { ...board, answers: undefined, cards };
}

/** @param {Board} board */
export const hasPictures = ({ pictures, cards }) =>
  Boolean(pictures ?? cards?.some((card) => card.picture));

/** @param {Board} board */
export const hasAnswers = ({ answers, cards }) =>
  Boolean(answers ?? cards?.some((card) => card.answer));

/**
 * @param {Board} board
 * @param {number | string} square
 */
export function pictureOn({ pictures = {} }, square) {
  const found = pictures[square];
  return String((typeof found === "number" ? pictures[found] : found) ?? "");
}

/** @param {Words} words How many texts and pictures there are. */
export function countOf({ squares, square_pictures, words, ladders, snakes }) {
  const fixed = Object.keys({ ...squares, ...square_pictures });
  return [fixed, words, ...ladders, ...snakes].flat().length;
}

/**
 * A board's labels, pictures and cards as a list that could be dealt again: what was put on a square
 * stays there, and what was dealt and has been rubbed out since is gone.
 * @param {Entry} entry
 * @returns {Words}
 */
export function wordsOf({ board, words }) {
  const list = words ?? NO_WORDS;
  const squares = Object.keys({ ...board.labels, ...board.pictures }).map((square) => ({
    square,
    text: board.cards && board.labels?.[square] === CARD_SIGN ? "" : (board.labels?.[square] ?? ""),
    answer: board.answers?.[square] ?? "",
    picture: pictureOn(board, square),
  }));
  /** @typedef {(typeof squares)[number]} Held */
  const fixed = { ...list.square_pictures, ...list.squares };
  const loose = new Set(
    squares.filter((held) => fixed[held.square] !== (held.text || held.picture)),
  );
  /** @type {Set<Held>} */
  const lifted = new Set();
  /** @param {(held: Held) => unknown} test */
  const allThat = (test) => [...loose].filter((held) => !lifted.has(held) && test(held));

  /** @param {string[]} pair */
  const liftPair = (pair) => {
    const found = pair.map((text) => allThat((held) => held.text === text)[0]);
    if (found.includes(undefined)) return false;
    for (const held of found) if (held) held.text = "";
    return true;
  };
  const [ladders, snakes] = [list.ladders.filter(liftPair), list.snakes.filter(liftPair)];
  const dealt = (board.cards ? [] : list.words).flatMap((text, place) => {
    const picture = list.pictures?.[place] ?? "";
    const same = allThat((held) => held.text === text && held.picture === picture);
    const found = same[0] ?? allThat((held) => text && held.text === text)[0];
    if (!found) return [];
    for (const held of list.fill ? [found, ...same] : [found]) lifted.add(held);
    return [found];
  });

  /** @param {"text" | "answer" | "picture"} part */
  const staying = (part) =>
    Object.fromEntries(
      squares
        .filter((held) => !lifted.has(held) && held[part])
        .map((held) => [held.square, held[part]]),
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
    ...(board.cards && packOf(board.cards)),
  };
}

/** @param {NonNullable<Board["cards"]>} cards */
function packOf(cards) {
  return {
    cards: true,
    words: cards.map(({ text }) => text),
    choices: cards.some(({ choices }) => choices) ? cards.map(({ choices = [] }) => choices) : [],
    answers: cards.map(({ answer = "" }) => answer),
    pictures: cards.map(({ picture = "" }) =>
      String(typeof picture === "number" ? cards[picture - 1]?.picture : picture),
    ),
  };
}
