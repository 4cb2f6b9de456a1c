"""How far boards are from their style, with the parts that rest on play and not on looks."""

import numpy as np

from objectives import LEAST_P5_SHARE, Batch, backfire_miss, backfiring, p5_share, short_cut_miss
from optimizer.layouts._layout import Layout
from optimizer.layouts._style import PART_WEIGHT, style_faults, style_rules
from optimizer.layouts._workspace import PARTS, workspace_for
from snl.analysis import Analysis
from snl.markov import Tables, table_of, table_with
from snl.runtime import Floats, Integers

_TURNS_FOR_A_FALL = 15
_MISS_WEIGHT = 5  # Faults for a miss of 1 in a part of play.
_BACKFIRE_WEIGHT = 0.3  # It is easily mended, so boards do better if they may stray further.
_FEW = 0.1  # Jumps, added to both counts so that their ratio is finite.


class StyleJudge:
    """Any thread may ask it."""

    def __init__(self, layout: Layout) -> None:
        self._work = workspace_for(layout, np.random.default_rng(0))
        self._layout, self._rules = layout, style_rules(layout)
        self._kept = table_with(dict(layout.kept), layout.squares)[0]

    def faults(self, tables: Tables) -> Integers:
        """[board, part], for the parts of its looks."""
        return style_faults(self._work, self._rules, tables)

    def play_miss(self, batch: Batch) -> Floats:
        """0 just where the parts of play hold, and sloping from there."""
        return sum(self._play_misses(batch).values(), np.zeros(len(batch)))

    def distance(self, batch: Batch) -> Floats:
        """0 just where all of the style holds."""
        play = (_MISS_WEIGHT * miss for miss in self._play_misses(batch).values())
        faults = np.column_stack([self.faults(batch.tables), *play])
        return np.asarray((faults + PART_WEIGHT * (faults > 0)).sum(axis=1))

    def broken_parts(self, analysis: Analysis) -> list[str]:
        """By the exact figures. What the kept jumps break by themselves is not asked for."""
        (faults,) = self.faults(table_of(analysis.board, as_drawn=True))
        broken = [part for part, fault in zip(PARTS, faults, strict=True) if fault]
        if (play := self._broken_in_play(analysis)) and self._layout.kept:
            excused = self._broken_in_play(Analysis(analysis.board.with_jumps(self._layout.kept)))
            play = [part for part in play if part == "balance" or part not in excused]
        return broken + play

    def _broken_in_play(self, analysis: Analysis) -> list[str]:
        if not self._asks_for_play:
            return []
        board = analysis.board
        batch = Batch(table_of(board, as_drawn=True), specials=board.specials, **board.play)
        broken = {
            "short_cut": p5_share(analysis) < LEAST_P5_SHARE,
            "backfire": backfiring(analysis, self._kept),
            **{part: miss[0] for part, miss in self._gentle_misses(batch).items()},
        }
        return [part for part, fault in broken.items() if fault]

    @property
    def _asks_for_play(self) -> bool:
        return self._rules.asked and self._layout.movable > 0

    def _play_misses(self, batch: Batch) -> dict[str, Floats]:
        if not self._asks_for_play:
            return {}
        backfire = _BACKFIRE_WEIGHT * backfire_miss(batch, self._kept)
        fair = {"short_cut": short_cut_miss(batch), "backfire": backfire}
        return fair | self._gentle_misses(batch)

    def _gentle_misses(self, batch: Batch) -> dict[str, Floats]:
        if not self._rules.gentle:
            return {}
        ratios = {"falls": _TURNS_FOR_A_FALL * batch.snakes_taken / batch.mean}
        if self._layout.ladders:
            ratios["balance"] = (batch.snakes_taken + _FEW) / (batch.ladders_taken + _FEW)
        return {part: np.log(np.maximum(ratio, 1)) for part, ratio in ratios.items()}
