/** What each world calls its jumps. A board's file has `ladders` and `snakes` in all of them. */

import { gettext } from "../core/language.js";

/** @import {Board, Jump} from "../core/types.js" */
/** @typedef {{add: string, moves: string[], named: (ends: {start: number, end: number}) => string}} Kind */

/** @returns {Kind} */
const ladder = () => ({
  add: gettext("Add a ladder"),
  // Translators: buttons that move the foot and the top of a ladder.
  moves: [gettext("Move foot"), gettext("Move top")],
  named: (ends) => gettext("The ladder from {start} to {end}", ends),
});

// Translators: buttons that move the two ends of a rocket's, a comet's or a slide's path.
const plainMoves = () => [gettext("Move start"), gettext("Move end")];

/** @type {Record<string, () => {up: Kind, down: Kind, title: string, hint: string, counting: string}>} */
const WORLDS = {
  space: () => ({
    title: gettext("Rockets and Comets"),
    counting: gettext("Here, rockets count as ladders, and comets as snakes."),
    hint: gettext("Drag either end of a rocket or a comet, or choose a square to change it."),
    up: {
      add: gettext("Add a rocket"),
      moves: plainMoves(),
      named: (ends) => gettext("The rocket from {start} to {end}", ends),
    },
    down: {
      add: gettext("Add a comet"),
      moves: plainMoves(),
      named: (ends) => gettext("The comet from {start} to {end}", ends),
    },
  }),
  playground: () => ({
    title: gettext("Slides and Ladders"),
    counting: gettext("Here, slides count as snakes."),
    hint: gettext("Drag either end of a slide or a ladder, or choose a square to change it."),
    up: ladder(),
    down: {
      add: gettext("Add a slide"),
      moves: plainMoves(),
      named: (ends) => gettext("The slide from {start} to {end}", ends),
    },
  }),
};

const garden = () => ({
  title: gettext("Snakes and Ladders"),
  counting: "",
  hint: gettext("Drag either end of a snake or a ladder, or choose a square to change it."),
  up: ladder(),
  /** @type {Kind} */
  down: {
    add: gettext("Add a snake"),
    // Translators: buttons that move the head and the tail of a snake.
    moves: [gettext("Move head"), gettext("Move tail")],
    named: (ends) => gettext("The snake from {start} to {end}", ends),
  },
});

/** @param {{world?: unknown}} board Or a request. */
export const nounsOf = ({ world }) => (WORLDS[String(world)] ?? garden)();

/**
 * @param {Board} board
 * @param {Jump} jump
 */
export function describeJump(board, [start, end]) {
  const { named, moves } = nounsOf(board)[end > start ? "up" : "down"];
  return { name: named({ start, end }), moves };
}
