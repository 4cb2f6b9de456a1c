"""The built-in boards, played as another board is, to set beside it."""

from snl.analysis._analysis import Analysis
from snl.game import BUILTIN, Board, as_played
from snl.inputs import InputError
from snl.text import Message

Baselines = dict[str, Analysis | None]


def baselines_for(board: Board) -> Baselines:
    """The built-in boards, played as `board` is; None where its rules do not fit them."""

    def played(baseline: Board) -> Analysis | None:
        try:
            return Analysis(as_played(baseline, **board.play))
        except InputError:
            return None

    return {name: played(baseline) for name, baseline in BUILTIN.items()}


def baseline_notes(baselines: Baselines) -> list[Message]:
    return [
        Message("baseline_unwinnable" if analysis else "baseline_unplayable", name=name)
        for name, analysis in baselines.items()
        if not (analysis and analysis.winnable)
    ]
