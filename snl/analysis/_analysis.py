"""Every exact figure of one board, each worked out when it is first asked for."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from snl.analysis._encounters import (
    affordable,
    groups_met,
    means_without,
    squares_by_word,
    times_taken,
)
from snl.analysis._figures import Drama, Game, Jump, Length, Turns, pace_of
from snl.analysis._json import to_json
from snl.analysis._orders import label_hints
from snl.analysis._questions import Tally, different_questions, listed_questions
from snl.analysis._solved import SolvedBoard
from snl.analysis._traps import explain_traps
from snl.game import Board, Rules, as_played
from snl.inputs import InputError, limits, positive, whole
from snl.markov import (
    Distribution,
    Duel,
    landings,
    longest_game,
    shortest_game,
    sources,
)
from snl.runtime import Floats, Pictured
from snl.text import Message, option

_QUANTILES = (0.05, 0.5, 0.95)
_MOST_STEPPING = 4e9  # Multiplications for `positions`: a few seconds.
_OVERRUN = 10  # Times that, where a short mean hides a few very long games.


def analyze(
    board: Board,
    rules: Rules | None = None,
    *,
    players: int | None = None,
    seconds_per_turn: float | None = None,
    seconds_per_question: float | None = None,
    after: int | None = None,
) -> "Analysis":
    """The exact figures of `board`. Rules, players and pace default to the board's own.

    Args:
        after: Also give each square's chance after this many turns, as `after`.
    """
    if after is not None:
        after = whole(after, option("after"), 0, limits.HORIZON)
    played = as_played(
        board,
        rules=rules,
        players=players,
        seconds_per_turn=seconds_per_turn,
        seconds_per_question=seconds_per_question,
    )
    return Analysis(played, after)


@dataclass(frozen=True)
class Analysis(Pictured):
    """What `analyze` returns. The attributes mirror `snl analyze --json`.

    `board` carries the rules, players and pace that the figures are for.
    """

    board: Board
    _after_turns: int | None = field(default=None, repr=False)

    @cached_property
    def winnable(self) -> bool:
        """False if a token can reach a square from which it can never reach the goal."""
        return self.solved.winnable

    @cached_property
    def length(self) -> Length:
        """The turns that one player needs."""
        solved, lengths = self.solved, self.solved.distribution
        best = shortest_game(solved.table, solved.rolls)
        p5, median, p95 = _quantiles(lengths, 1)
        return Length(
            mean=solved.mean,
            variance=solved.solution.variance,
            sd=math.sqrt(solved.solution.variance),
            min=best.turns if best else None,
            min_probability=best.chance if best else None,
            max=longest_game(solved.chain, solved.rolls.start),
            mode=lengths.mode() if lengths else None,
            p5=p5,
            median=median,
            p95=p95,
            min_rolls=best.rolls if best else None,
        )

    @cached_property
    def game(self) -> Game:
        """The turns and minutes of a whole game, and each seat's chance of winning it."""
        players, race = self.board.players, self.game_for(self.board.players)
        if not (self.board.rules.plays_on and (whole_game := self.solved.whole_game)):
            return race
        turns = Turns(players * self.solved.mean, *_quantiles(*whole_game))
        return Game.of(self.board, players, turns, race.win_chance, players * self.solved.questions)

    @property
    def pace(self) -> float:
        """The seconds that a game's turns take on average, with their questions."""
        return pace_of(self.board, self.game.turns, self.game.questions)

    @cached_property
    def thrill(self) -> float | None:
        """How far the snakes and ladders swing the odds of a two-player game."""
        if self.winnable and not self.board.jumps_in_play:
            return 0.0
        return self._duel.thrill() if self._duel else None

    @cached_property
    def drama(self) -> Drama | None:
        """What a two-player game is like, in figures that can be pictured."""
        if not (duel := self._duel):
            return None
        turns, rolls = duel.visits.sum(axis=1), duel.rolls
        landed = landings(duel.table, rolls, turns[None])
        return Drama(
            jumps=sum(times_taken(self.board, landed).values(), 0.0),
            big_moments=duel.big_moments(),
            comeback=duel.comeback(),
            close_finish=duel.close_finish(),
            stuck_turns=float(turns[rolls.states.ready[:-1]] @ rolls.overshoots),
        )

    @cached_property
    def jumps(self) -> tuple[Jump, ...]:
        """How often each jump is taken, and what removing it does."""
        solved, rows = self.solved, []
        finite = solved.mean < math.inf
        taken = times_taken(self.board, solved.landings) if finite else {}
        without = means_without(solved) if finite else {}
        for start, end in self.board.jumps_in_play.items():
            change = without[start] - solved.mean if start in without else None
            if change is not None and abs(change) < 1e-12 * solved.mean:
                change = 0.0
            backfires = change is not None and change * (end - start) < 0
            up, down = ("forward", "back") if start in self.board.specials else ("ladder", "snake")
            rows.append(
                Jump(up if end > start else down, start, end, taken.get(start), change, backfires)
            )
        return tuple(rows)

    @cached_property
    def thrill_shares(self) -> dict[int, float]:
        """Each jump's share of the thrill, by its start; empty where that costs too much. A turn
        that takes several jumps counts for the one that starts lowest."""
        starts = sorted(self.board.jumps_in_play)
        if not (self.thrill and self._duel and affordable(len(starts), self.solved, solves_each=0)):
            return {}
        shares = np.diff([0, *map(self._duel.thrill, starts)]) / self.thrill
        return dict(zip(starts, shares.tolist(), strict=True))

    @property
    def turns_left(self) -> Floats:
        """The expected turns left from each square, from 0 to the goal."""
        return self.solved.turns_left[self.solved.rolls.states.ready]

    @cached_property
    def after(self) -> Floats | None:
        """`positions` after the turns that `analyze` was given, if any."""
        return None if self._after_turns is None else self.positions(self._after_turns)

    @cached_property
    def labels_met(self) -> float | None:
        """How many different labelled squares one player lands on in a game."""
        return groups_met(self.solved, [[square] for square in self.board.labels])

    @cached_property
    def words_met(self) -> float | None:
        """How many different words or pictures one player lands on; a repeated one counts once."""
        groups = squares_by_word(self.board)
        if groups == [[square] for square in self.board.labels]:
            return self.labels_met
        return groups_met(self.solved, groups)

    @cached_property
    def different_questions(self) -> float | None:
        """How many different questions of the board's list a whole game asks."""
        return different_questions(self.solved, self.game, lambda: self._tally)

    @cached_property
    def notes(self) -> tuple[Message, ...]:
        """Why each figure that is infinite or left out is so, and which labels give an order that
        the figures do not follow. Each note is a string."""
        if not self.winnable:
            return (explain_traps(self.solved),)
        length, notes = self.length, []
        if length.variance == math.inf:
            notes.append(
                Message("mean_overflows" if length.mean == math.inf else "variance_overflows")
            )
        if None in (length.p95, length.mode, self.game.minutes, self.game.p95_minutes):
            stepped = self.solved.distribution
            horizon = len(stepped.chance) - 1 if stepped and not stepped.hazard else limits.HORIZON
            notes.append(Message("past_horizon", turns=horizon))
        if length.max is None:
            notes.append(Message("no_longest_game"))
        met = [getattr(self, name) for name in lesson_figures(self.board)]
        costly = [
            (Message("figure_thrill"), self.thrill is None),
            (Message("figure_drama"), self.drama is None),
            (Message("figure_comeback"), self.drama is not None and self.drama.comeback is None),
            (Message("figure_labels_met"), None in met),
            (Message("figure_removal"), any(jump.removal is None for jump in self.jumps)),
        ]
        if left_out := [figure for figure, missing in costly if missing]:
            notes.append(Message("too_costly", figures=left_out))
        if needed := [jump.start for jump in self.jumps if jump.removal == math.inf]:
            notes.append(Message("needed_jumps", starts=needed))
        return (*notes, *label_hints(self.board))

    def distribution(self, turns: int | None = None) -> Floats:
        """The chance that one player needs exactly t turns, for t from 0 to `turns`.

        By default it runs until less than 1e-12 is left, or to the horizon.
        """
        if not (lengths := self.solved.distribution):
            raise InputError(self.why_unwinnable or Message("mean_overflows"))
        if turns is None:
            known = limits.HORIZON if lengths.hazard else len(lengths.chance) - 1
            turns = lengths.quantile(1) or known
        return lengths.exactly(np.arange(whole(turns, "turns", 0, limits.HORIZON) + 1))

    def finished_within(self, minutes: float) -> float:
        """The chance that a game has ended after so many minutes; NaN if that is not known. Each
        game's own questions are timed, and not the average."""
        seconds = positive(minutes, "minutes", limits.TARGET) * 60 * (1 + 1e-12)
        if self._tally:
            return self._tally.finished_within(seconds)
        if not (whole_game := self.solved.whole_game) or math.isnan(self.pace):
            return math.nan
        lengths, seats = whole_game
        return 1 - float(lengths.game_beyond(int(min(seconds / self.pace, 1e18)), seats))

    def positions(self, turns: int) -> Floats:
        """The chance of each square, from 0 to the goal, after one player has had `turns`."""
        left = whole(turns, "turns", 0, limits.HORIZON)
        solved = self.solved
        most = int(_MOST_STEPPING / len(solved.chain.to))
        hopeful = left <= most or 50 * solved.mean < most  # It may be all but over sooner.
        if not hopeful or (chances := solved.chances_after(left, _OVERRUN * most)) is None:
            raise InputError(Message("too_many_steps", most=most))
        return solved.rolls.states.by_square(chances)

    def transition_matrix(self) -> Floats:
        """[from, to]: the chances of one turn, for squares 0 to the goal, which absorbs.

        After those comes a state for each miss-a-turn square: a token that is waiting there.
        """
        chain, states = self.solved.chain, self.solved.rolls.states
        row_of = np.argsort(states.squares_first)
        matrix = np.zeros((len(row_of),) * 2)
        matrix[row_of[sources(chain)], row_of[chain.to]] = chain.chance
        matrix[self.board.goal, self.board.goal] = 1
        return matrix

    def fundamental_matrix(self) -> Floats:
        """[from, on]: the expected turns begun on each square before the goal.

        Waiting states follow, as in `transition_matrix`. The row of a square from which
        a token may never finish is infinite.
        """
        solution, states = self.solved.solution, self.solved.rolls.states
        order = np.delete(states.squares_first, self.board.goal)
        matrix = np.full((len(order),) * 2, np.inf)
        for row in np.flatnonzero(np.isfinite(solution.turns_left[order])):
            matrix[row] = solution.visits(order[row])[order]
        return matrix

    def to_dict(self) -> dict[str, Any]:
        """The object that `snl analyze --json` prints."""
        names = ["board", "winnable", "length", "game", "thrill", "drama", "jumps", "turns_left"]
        names += ["after"] * (self.after is not None) + lesson_figures(self.board)
        return {name: to_json(getattr(self, name)) for name in [*names, "notes"]}

    @cached_property
    def solved(self) -> SolvedBoard:
        """The chain and the sums behind the figures."""
        return SolvedBoard(self.board)

    @property
    def _duel(self) -> Duel | None:
        return self.solved.duel

    @cached_property
    def _tally(self) -> Tally | None:
        return Tally.of(self.solved)

    def for_twin(self, board: Board) -> "Analysis":
        """The analysis of a board that plays just as this one does, keeping what is worked out."""
        known = {"solved", "winnable", "length", "game", "thrill", "_tally"} & vars(self).keys()
        twin = Analysis(board)
        vars(twin).update({name: vars(self)[name] for name in known})
        return twin

    @property
    def why_unwinnable(self) -> Message | None:
        if self.winnable:  # Its notes would cost every figure.
            return None
        return next(note for note in self.notes if note.kind == "unwinnable")

    def game_for(self, players: int) -> Game:
        """A game of any number of players that ends with its winner, whatever the rules say."""
        lengths = self.solved.distribution
        race = lengths.game(players) if lengths else None
        mean, win_chance, questions = race or (None, None, None if self.board.rules.asks else 0.0)
        turns = Turns(mean, *_quantiles(lengths, players))
        return Game.of(self.board, players, turns, win_chance, questions)

    def minutes_outlasted(self, risk: float, *, by_clock: bool = False) -> float:
        """The least minutes that a game outlasts with at most this chance; inf if not known. They
        are at its average pace, unless each game's own questions are timed `by_clock`."""
        if by_clock and self._tally:
            return self._tally.seconds_outlasted(risk) / 60
        whole_game = self.solved.whole_game
        turns = whole_game and whole_game[0].quantile(1 - risk, whole_game[1])
        return turns * self.pace / 60 if turns and self.pace > 0 else math.inf


def lesson_figures(board: Board) -> list[str]:
    """The names of the figures that only a board with words or pictures has."""
    names = ["labels_met"] * bool(board.labels) + ["words_met"] * bool(squares_by_word(board))
    return names + ["different_questions"] * bool(listed_questions(board))


def _quantiles(lengths: Distribution | None, players: int) -> list[int | None]:
    return [lengths.quantile(q, players) if lengths else None for q in _QUANTILES]
