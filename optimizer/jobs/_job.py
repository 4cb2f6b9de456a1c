"""What every job has in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from optimizer.control import Monitor
from snl.analysis import Analysis, deal_labels
from snl.drawing import (
    Drawing,
    check_card_count,
    check_poster,
    check_text,
    notes_on_size,
    offer_of_cards,
)
from snl.game import Board, Labels, texts_and_answers
from snl.text import Message

BOARD_FILE, BOARD_PDF = "board.json", "board.pdf"


@dataclass(frozen=True, kw_only=True)
class Outcome(ABC):
    """What a job made. `files` are by relative name, with / between folders."""

    files: dict[str, bytes] = field(default_factory=dict, repr=False)

    @property
    def answered(self) -> bool:
        """False where the request was sound but has no answer, as for an unwinnable board."""
        return True

    @property
    def warnings(self) -> list[Message]:
        """What to tell the user beside the result."""
        return []

    @abstractmethod
    def to_dict(self) -> dict[str, Any]:
        """The object that `--json` prints, less where the files went."""


class Job(ABC):
    """A frozen dataclass whose fields are the whole request. Making it refuses what it can at once.

    A job opens no user's file, prints nothing and handles no signal. So any front can run one, on
    any thread and beside any other.
    """

    @property
    def file_names(self) -> list[str]:
        """The files that it may make, so that a front can check their places before any work."""
        return []

    @abstractmethod
    def run(self, monitor: Monitor) -> Outcome:
        """Do the work. It raises `InputError` or `Cancelled`, but an unmet target is an outcome."""


def unwinnable_notes(*analyses: Analysis) -> list[Message]:
    return [reason for analysis in analyses if (reason := analysis.why_unwinnable)]


def with_labels(board: Board, labels: Labels | None, seed: int | None, fill: bool) -> Board:
    """Without a seed, a board that exists always gets the same deal."""
    return deal_labels(board, labels, seed=seed or 0, fill=fill) if labels else board


def check_drawing(boards: Sequence[Board], labels: Labels | None, drawing: Drawing) -> None:
    """Refuse before a search what could not be drawn after it. `labels` replace the boards' own."""
    board = boards[0]
    texts = texts_and_answers(labels) if labels else board.printed_texts
    check_card_count(len(boards) * len(labels.words) if labels and labels.cards else 0)
    check_text([board.name, *texts], drawing, board.language)
    check_poster(boards, drawing)


def paper_notes(board: Board, labels: Labels | None, drawing: Drawing | None) -> list[Message]:
    """Those on its size; and the offer of cards, if `labels` were just dealt and are too long."""
    if not drawing:
        return []
    offer = offer_of_cards(board, drawing) if labels and not labels.cards else []
    return [*offer, *notes_on_size(board, drawing)]
