/** Watching a game. The server plays all of it, and this shows it roll by roll. */

import { ask } from "../core/api.js";
import { buttonById, byId, element, fill, setText, setVariables } from "../core/dom.js";
import { gettext } from "../core/language.js";
import { onPress, say } from "../core/notices.js";
import { isSettled, onUpdate, state, update } from "../core/state.js";
import { figure, percent } from "../core/wording.js";
import { newSeed, playedBoard, sheetOf } from "../document/boards.js";
import { settledEntry } from "../work/editing.js";
import { place } from "./geometry.js";

/** @import {Entry, Game} from "../core/types.js" */

const SEATS = ["red", "blue", "yellow", "green", "purple", "orange"];
const MOVE_MS = 650;

/** How many rolls have been shown, and how many stops of the last one. */
let [rolls, stops] = [0, 0];
let [playing, timer, playedOn] = [false, 0, ""];

/** @param {Entry} entry */
const boardPlayed = ({ doc }) => playedBoard(doc, sheetOf(doc, state.number));

/** @param {number} seat */
function playerAt(seat) {
  // Translators: the players, by the colours of their tokens.
  const names = [
    gettext("Red"),
    gettext("Blue"),
    gettext("Yellow"),
    gettext("Green"),
    gettext("Purple"),
    gettext("Orange"),
  ];
  return names[seat] ?? "";
}

/** @param {Game} game */
const hasStopsLeft = (game) => stops < (game.rolls[rolls - 1]?.stops.length ?? 0);
/** @param {Game} game */
const isOver = (game) => rolls === game.rolls.length && !hasStopsLeft(game);

async function begin() {
  const entry = await settledEntry();
  const board = boardPlayed(entry);
  /** @type {Game} */
  const game = await ask("game", { board, seed: newSeed() });
  if (state.entry !== entry) return;
  playedOn = JSON.stringify(board);
  if (game.chances.length < (board.players ?? 0)) {
    say(
      gettext("This shows a game for {players}, which is as many tokens as fit.", {
        players: game.chances.length,
      }),
    );
  }
  [rolls, stops, playing] = [0, 0, true];
  update({ game, chosen: null, holding: null });
  byId("bar-game").parentElement?.scrollIntoView({ block: "nearest" });
  byId("game-play").focus({ preventScroll: true });
  wait();
}

/** A roll that has begun is always finished, even in a pause. */
function wait() {
  clearTimeout(timer);
  if (state.game && (playing || hasStopsLeft(state.game))) timer = setTimeout(advance, MOVE_MS);
}

function advance() {
  const { game } = state;
  if (!game || isOver(game)) return;
  if (hasStopsLeft(game)) stops += 1;
  else [rolls, stops] = [rolls + 1, 1];
  update();
  wait();
}

/** @param {Game} game */
function caption(game) {
  const roll = game.rolls[rolls - 1];
  if (!roll) return gettext("The bar shows each player’s chance of winning.");
  // Translators: {player} is a colour, and {play} is such as "rolls 3 and moves to 7".
  if (!isOver(game))
    return gettext("{player} {play}.", { player: playerAt(roll.seat), play: roll.text });
  return gettext("{player} wins! That game took {minutes} minutes.", {
    player: playerAt(game.winner),
    minutes: figure(roll.minutes),
  });
}

onPress("watch", begin);
onPress("game-play", async () => {
  if (state.game && isOver(state.game)) return begin();
  playing = !playing;
  update();
  wait();
});
byId("game-step").addEventListener("click", () => {
  playing = false;
  advance();
});
byId("game-close").addEventListener("click", () => {
  update({ game: null });
  byId("watch").focus({ preventScroll: true });
});

onUpdate(() => {
  const { entry, game, view } = state;
  if (game && entry && JSON.stringify(boardPlayed(entry)) !== playedOn)
    return update({ game: null });
  const [tokens, bar, shares] = [byId("tokens"), byId("game-chances"), byId("game-shares")];
  const picture = view?.picture;
  const seats = SEATS.slice(0, game?.chances.length ?? 0);
  buttonById("watch").disabled = !isSettled() || !picture || !view?.figures.winnable;
  /** @param {"span" | "li"} tag */
  const perSeat = (tag) => seats.map((seat) => element(tag, { className: seat }));
  fill(tokens, seats, () => perSeat("span"));
  fill(bar, seats, () => perSeat("li"));
  fill(shares, seats, () => perSeat("span"));
  if (!game || !picture) return;

  const shown = game.rolls.slice(0, rolls);
  const chances = shown.at(hasStopsLeft(game) ? -2 : -1)?.chances ?? game.chances;
  for (const [seat, chance] of chances.entries()) {
    const [token, part, share] = [tokens, bar, shares].map(({ children }) => children[seat]);
    if (!(token instanceof HTMLElement && share instanceof HTMLElement && part)) continue;
    const last = shown.findLast((roll) => roll.seat === seat);
    const square = last?.stops.at(last === shown.at(-1) ? stops - 1 : -1) ?? game.start;
    place(token, picture.centres[square], picture);
    setVariables(token, { angle: `${(360 * seat) / seats.length}deg` });
    setVariables(share, { chance });
    setText(part, `${playerAt(seat)} ${percent(chance)}`);
  }
  byId("game-text").ariaLive = playing && !isOver(game) ? "off" : "polite";
  setText(byId("game-text"), caption(game));
  setText(
    byId("game-play"),
    isOver(game) ? gettext("Watch again") : playing ? gettext("Pause") : gettext("Play"),
  );
  buttonById("game-step").disabled = isOver(game);
});
