/** A lesson's rows, and how they come to stand on a board's squares and cards, and back. */

/** @import {Board, Contents, Lesson, Places, Row} from "../core/types.js" */

export const CARD_SIGN = "?";
/** @type {Lesson} */
export const NO_LESSON = { rows: [], cards: false, fill: false };
export const PARTS = /** @type {const} */ (["text", "answer", "picture"]);

export const newId = () => Math.random().toString(36).slice(2, 9);

/** @param {Row} row */
export const isPair = ({ place }) => typeof place === "string";

/** @param {Partial<Row>} row */
export const hasPicture = (row) => Boolean(row.picture || row.second_picture);

/** @param {Partial<Row>} row */
export const isFilled = (row) => Boolean(row.text || row.second) || hasPicture(row);

/**
 * @template {object} T
 * @param {T} row
 * @returns {T} Without its empty parts.
 */
export const trimmed = (row) =>
  /** @type {T} */ (Object.fromEntries(Object.entries(row).filter(([, part]) => part)));

/**
 * @param {Lesson} lesson
 * @param {Places} places An order is on a square, and not on a card.
 */
export function packOf({ rows, cards }, places = {}) {
  const placed = new Set(Object.values(places));
  return cards ? rows.filter(({ id, place }) => !place && !placed.has(id)) : [];
}

/** @param {Lesson} lesson */
export const isQuiz = (lesson) =>
  packOf(lesson).length > 0 || lesson.rows.some((row) => row.answer);

/** @param {Lesson} lesson All that it prints. */
export const textsOf = ({ rows }) =>
  rows.flatMap(({ text, second, answer, choices = [] }) => [text, second, answer, ...choices]);

/** @param {Lesson} lesson For a request that only finds squares for it. */
export const outlineOf = (lesson) => ({
  ...lesson,
  rows: lesson.rows.map(({ id, place, text, answer, choices }) =>
    trimmed({ id, place, text, answer: answer || choices ? CARD_SIGN : "" }),
  ),
});

/**
 * A pair's are in the order of its two texts.
 * @param {Pick<Row, "id" | "place">} row
 * @param {Places} places
 */
export function squaresOf({ id, place }, places) {
  const squares = Object.keys(places).filter((square) => places[square] === id);
  return (place === "snake" ? squares.reverse() : squares).map(Number);
}

/**
 * Those for which a board has no room.
 * @param {Lesson} lesson
 * @param {Places} places
 */
export function spareRows({ rows, cards }, places) {
  const placed = new Set(Object.values(places));
  return rows.filter(
    ({ id, place }) =>
      typeof place !== "number" && !placed.has(id) && !(cards && !place && placed.has(CARD_SIGN)),
  );
}

/**
 * The keys of a board file that a lesson fills. A repeated picture is the number of its first
 * square or card.
 * @param {Lesson} lesson
 * @param {Places} places
 * @returns {Pick<Board, "labels" | "answers" | "pictures" | "cards">}
 */
export function printed(lesson, places) {
  const [byId, pack] = [new Map(lesson.rows.map((row) => [row.id, row])), packOf(lesson, places)];
  /** @type {Record<string, Contents>} */
  const squares = {};
  for (const [square, id] of Object.entries(places)) {
    const row = byId.get(id);
    const isEnd = row && isPair(row) && squaresOf(row, places)[0] !== Number(square);
    if (row) squares[square] = isEnd ? { text: row.second, picture: row.second_picture } : row;
    else if (id === CARD_SIGN && pack.length) squares[square] = { text: id };
  }
  for (const row of lesson.rows) {
    if (typeof row.place === "number") squares[row.place] = { ...squares[row.place], ...row };
  }
  /** @type {Record<string, Record<string, string | number>>} */
  const keys = {};
  const firstSquare = firstOnly();
  for (const [square, { text, answer, picture }] of Object.entries(squares)) {
    const parts = {
      labels: text,
      answers: answer,
      pictures: picture && firstSquare(picture, +square),
    };
    for (const [key, part] of Object.entries(trimmed(parts))) (keys[key] ??= {})[square] = part;
  }
  const firstCard = firstOnly();
  const cards = pack.map(({ text = "", choices, answer, picture }, place) => ({
    text,
    ...trimmed({ choices, answer, picture: picture && firstCard(picture, place + 1) }),
  }));
  return cards.length ? { ...keys, cards } : keys;
}

/** @returns {(picture: string, place: any) => any} A picture once, and then the place that it had. */
export function firstOnly() {
  const first = new Map();
  return (picture, place) => first.get(picture) ?? (first.set(picture, place) && picture);
}

/**
 * @param {Board} board
 * @param {number | string} square
 * @returns {Contents}
 */
export function contentsOf({ labels, answers, pictures }, square) {
  const found = pictures?.[square];
  const picture = String((typeof found === "number" ? pictures?.[found] : found) ?? "");
  return trimmed({ text: labels?.[square], answer: answers?.[square], picture });
}

/**
 * The inverse of `printed`. The board has the last word on what each square says: `known` and
 * `dealt` tell only which rows those are. Whatever else is on a square belongs there.
 * @param {Board} board
 * @param {Lesson} known
 * @param {Places} dealt
 * @returns {{lesson: Lesson, places: Places}}
 */
export function lessonOn(board, known = NO_LESSON, dealt = {}) {
  const filled = Object.keys({ ...board.labels, ...board.answers, ...board.pictures });
  const left = new Map(filled.map((square) => [Number(square), contentsOf(board, square)]));
  /** @type {Places} */
  const places = {};
  /** @param {number} square @param {string} id @param {boolean} withPicture */
  const take = (square, id, withPicture) => {
    const { text, picture, answer } = left.get(square) ?? {};
    left.set(square, trimmed({ answer, picture: withPicture ? "" : picture }));
    places[square] = id;
    return { text, picture };
  };
  const { cards = [] } = board;
  const loose = known.rows.filter(({ place }) => !place);
  const pack = packOf({ ...known, cards: cards.length > 0 }, dealt);
  /** @type {Row[]} */
  const rows = cards.map(({ picture, ...card }, place) => ({
    ...{ id: `c${place}`, ...pack[place], ...card },
    picture: String((typeof picture === "number" ? cards[picture - 1]?.picture : picture) ?? ""),
  }));
  for (const [square, { text }] of cards.length ? left : []) {
    if (text === CARD_SIGN) take(square, CARD_SIGN, false);
  }
  for (const row of loose.filter((each) => !pack.includes(each))) {
    const squares = squaresOf(row, dealt).filter((square) => left.has(square));
    const first = left.get(squares[0] ?? 0);
    const same = squares.filter((s) => JSON.stringify(left.get(s)) === JSON.stringify(first));
    for (const square of same) places[square] = row.id;
    for (const square of same) left.delete(square);
    rows.push({ ...row, ...first });
  }
  for (const row of known.rows.filter(isPair)) {
    const [start, end] = squaresOf(row, dealt).map((square) => take(square, row.id, true));
    rows.push({
      ...row,
      ...trimmed({ ...start, second: end?.text, second_picture: end?.picture }),
    });
  }
  for (const [place, contents] of left) {
    const {
      id = `f${place}`,
      source,
      own_picture,
    } = known.rows.find((r) => r.place === place) ?? {};
    rows.push({ id, place, source, own_picture, ...contents });
  }
  const kept = rows.filter((row) => isFilled(row) || row.answer).map(trimmed);
  return { lesson: { rows: kept, cards: cards.length > 0, fill: known.fill }, places };
}
