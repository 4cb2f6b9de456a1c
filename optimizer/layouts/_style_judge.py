"""How far boards are from their style, with the parts that rest on play and not on looks."""

import numpy as np

from objectives import LEAST_P5_SHARE, Batch, backfire_miss, backfiring, p5_share, short_cut_miss
from optimizer.layouts._layout import Layout
from optimizer.layouts._style import PART_WEIGHT, style_faults, style_rules
from optimizer.layouts._workspace import PARTS, workspace_for
from snl.analysis import Analysis
from snl.game import Board
from snl.markov import Tables, table_of, table_with
from snl.runtime import Floats, Integers

_TURNS_FOR_A_FALL = 15
_MISS_WEIGHT = 5  # Faults for a miss of 1 in a part of play.
_BACKFIRE_WEIGHT = 0.3  # It is easily mended, so boards do better if they may stray further.
_FEW = 0.1  # Jumps, added to both counts so that their ratio is finite.


class StyleJudge:
    """For boards of a layout that are played as `blank` is. Any thread may ask it."""

    def __init__(self, layout: Layout, blank: Board) -> None:
        self._work = workspace_for(layout, np.random.default_rng(0))
        self._rules, self._kept = style_rules(layout), table_with(dict(layout.kept), blank.goal)[0]
        self._play = ["short_cut", "backfire"] if self._rules.asked and layout.movable else []
        if self._play and self._rules.gentle:
            self._play += ["falls"] + ["balance"] * bool(layout.ladders)
        if layout.kept:  # What those break by themselves is not asked for, unless ladders mend it.
            ruled_out = set(self._broken_in_play(Analysis(blank))) - {"balance"}
            self._play = [part for part in self._play if part not in ruled_out]

    def faults(self, tables: Tables) -> Integers:
        """[board, part], for the parts of its looks."""
        return style_faults(self._work, self._rules, tables)

    def play_miss(self, batch: Batch) -> Floats:
        """0 just where the parts of play hold, and sloping from there."""
        return sum((self._miss(part, batch) for part in self._play), np.zeros(len(batch)))

    def distance(self, batch: Batch) -> Floats:
        """0 just where all of the style holds."""
        play = (_MISS_WEIGHT * self._miss(part, batch) for part in self._play)
        faults = np.column_stack([self.faults(batch.tables), *play])
        return np.asarray((faults + PART_WEIGHT * (faults > 0)).sum(axis=1))

    def broken_parts(self, analysis: Analysis) -> list[str]:
        """By the exact figures."""
        (faults,) = self.faults(table_of(analysis.board, as_drawn=True))
        looks = [part for part, fault in zip(PARTS, faults, strict=True) if fault]
        return looks + self._broken_in_play(analysis)

    def _broken_in_play(self, analysis: Analysis) -> list[str]:
        board = analysis.board
        batch = Batch.like(board, table_of(board, as_drawn=True))

        def is_broken(part: str) -> bool:
            if part == "short_cut":
                return p5_share(analysis) < LEAST_P5_SHARE
            if part == "backfire":
                return bool(backfiring(analysis, self._kept))
            return bool(self._miss(part, batch)[0])

        return list(filter(is_broken, self._play))

    def _miss(self, part: str, batch: Batch) -> Floats:
        if part == "short_cut":
            return short_cut_miss(batch)
        if part == "backfire":
            return _BACKFIRE_WEIGHT * backfire_miss(batch, self._kept)
        if part == "falls":
            return np.log(np.maximum(_TURNS_FOR_A_FALL * batch.snakes_taken / batch.mean, 1))
        return np.log(np.maximum((batch.snakes_taken + _FEW) / (batch.ladders_taken + _FEW), 1))
