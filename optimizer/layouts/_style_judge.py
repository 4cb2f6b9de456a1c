"""How far boards are from their style, with the one part that rests on play and not on looks."""

import numpy as np

from objectives import Batch
from optimizer.layouts._layout import Layout
from optimizer.layouts._style import PART_WEIGHT, style_faults, style_rules
from optimizer.layouts._workspace import PARTS, workspace_for
from snl.game import Board
from snl.markov import Tables, table_of
from snl.runtime import Floats, Integers

_BALANCE_WEIGHT = 5  # Faults for taking e times as many snakes as ladders.
_FEW = 0.1  # Jumps, added to both counts so that their ratio is finite.


class StyleJudge:
    """Any thread may ask it.

    Attributes:
        wants_balance: Whether a player must expect at least as many ladders as snakes.
    """

    def __init__(self, layout: Layout) -> None:
        self._work, self._rules = (
            workspace_for(layout, np.random.default_rng(0)),
            style_rules(layout),
        )
        self.wants_balance = self._rules.gentle and min(layout.ladders, layout.movable) > 0

    def faults(self, tables: Tables) -> Integers:
        """[board, part], but for the balance."""
        return style_faults(self._work, self._rules, tables)

    def imbalance(self, batch: Batch) -> Floats:
        """0 where the balance holds or is not asked for, and sloping from there."""
        if not self.wants_balance:
            return np.zeros(len(batch))
        return np.log(np.maximum((batch.snakes_taken + _FEW) / (batch.ladders_taken + _FEW), 1))

    def distance(self, batch: Batch) -> Floats:
        """0 just where all of the style holds."""
        faults = np.column_stack(
            [self.faults(batch.tables), _BALANCE_WEIGHT * self.imbalance(batch)]
        )
        return np.asarray((faults + PART_WEIGHT * (faults > 0)).sum(axis=1))

    def broken_parts(self, board: Board) -> list[str]:
        batch = Batch(table_of(board, as_drawn=True), specials=board.specials, **board.play)
        faults = [*self.faults(batch.tables)[0], *self.imbalance(batch)]
        return [part for part, fault in zip((*PARTS, "balance"), faults, strict=True) if fault]
