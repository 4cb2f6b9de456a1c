"""Dealing words and pictures over the squares where they are clear to see and likely to be met."""

import random
from dataclasses import replace

import numpy as np

from snl.analysis._analysis import Analysis
from snl.analysis._orders import with_orders
from snl.analysis._shuffling import with_answers_spread
from snl.analysis._spreading import best_first, one_in_three, repeated
from snl.game import (
    CARD_SIGN,
    Board,
    Card,
    Labels,
    as_played,
    cards_of,
    checked_labels,
    fixed_squares,
    pairs_of,
    texts_of,
)
from snl.inputs import InputError, switch
from snl.runtime import Floats, seed_or_new
from snl.text import Message, option, shown

_LONG = 20  # Characters. Such a text is in small type, and most needs a clear square.


def deal_labels(
    board: Board,
    labels: Labels,
    *,
    seed: int | None = None,
    fill: bool = False,
    cards: bool = False,
) -> Board:
    """`board` with `labels`, their answers and their pictures in place of its own.

    The first pair goes to the longest jump. Words go to any square but the first, the last, the
    specials and the jumps' starts: first to those that no jump covers, spread over the rows, where
    tokens most often stop. `fill` repeats them over all the rest. The seed says which goes where.

    With `cards`, or if they have choices, the words go on cards, and a third of those squares are
    labelled "?": all of them, with `fill`. The seed shuffles choices whose order tells the answer.

    A text that is wholly an order becomes that special square. Answers or cards bring the rule
    `questions="squares"`, unless the board has another.
    """
    board, labels = as_played(board), checked_labels(labels, cards)
    dealt, left = _deal(board, labels, seed, switch(fill, option("fill")))
    for kind, pairs, spare in (
        ("ladder", labels.ladders, left.ladders),
        ("snake", labels.snakes, left.snakes),
    ):
        if spare:
            room = len(pairs) - len(spare)
            raise InputError(Message("too_many_pairs", pairs=len(pairs), room=room, kind=kind))
    if left.words:
        room = len(labels.words) - len(left.words)
        kind = "too_many_words" if room else "no_free_square"
        raise InputError(Message(kind, words=len(labels.words), room=room))
    return dealt


def deal_what_fits(
    board: Board, labels: Labels, seed: int, fill: bool = False
) -> tuple[Board, list[Message]]:
    """For a board that a search has found, and that an error would lose. A note tells the rest."""
    dealt, left = _deal(board, labels, seed, fill)
    texts = texts_of(left)
    first = next(map(shown, filter(None, texts)), Message("a_picture"))
    return dealt, [Message("texts_left_out", count=len(texts), first=first)] if texts else []


def ready_for(board: Board, labels: Labels, seed: int) -> tuple[Board, Labels]:
    """The board without its words, and with the special squares and the rule that `labels` bring;
    and `labels` with their orders on those squares."""
    if (last := max(fixed_squares(labels), default=0)) > board.squares:
        raise InputError(Message("label_past_board", square=last, squares=board.squares))
    board, labels = with_orders(board, labels, seed)
    is_quiz = labels.answers or labels.square_answers or (labels.cards and labels.words)
    if is_quiz and board.rules.questions is None:
        board = replace(board, rules=replace(board.rules, questions="squares"))
    return board, labels


def _deal(board: Board, labels: Labels, seed: int | None, fill: bool) -> tuple[Board, Labels]:
    """The board with its labels, and those that found no room."""
    board, labels = ready_for(board, labels, seed := seed_or_new(seed))
    analysis, rng, fixed = Analysis(board), random.Random(seed), fixed_squares(labels)
    shown, left = dict[int, Card](), {}
    for kind, jumps in (("ladder", board.ladders), ("snake", board.snakes)):
        waiting = pairs_of(labels, kind)
        for ends in sorted(jumps.items(), key=lambda ends: -abs(ends[1] - ends[0])):
            vacant = ends[1] <= board.squares and fixed.union(shown).isdisjoint(ends)
            if waiting and vacant and ends[1] not in board.jumps:
                shown.update(zip(ends, waiting.pop(0), strict=True))
        left[kind] = tuple((start.text, end.text) for start, end in waiting)

    taken, in_use = {*shown, *fixed}, {*board.jumps, *board.specials}
    free = [s for s in range(2, board.squares) if s not in taken and s not in in_use]
    if labels.cards and labels.words and free:
        marked = free if fill else one_in_three(best_first(board, free, taken, _stops(analysis)))
        dealt, pack = dict.fromkeys(marked, Card(CARD_SIGN)), cards_of(labels)
        words: tuple[str, ...] = ()
    else:
        cards, pack = rng.sample(cards_of(labels), len(labels.words)), []
        cards.sort(key=lambda card: len(card.text) < _LONG)
        if 0 < len(cards) <= len(free):
            free = best_first(board, free, taken, _stops(analysis))
        dealt = dict(zip(free, cards, strict=False))
        words = tuple(card.text for card in cards[len(free) :])
        if fill and 0 < len(cards) < len(free):
            faces = [(card.text, card.picture) for card in cards]
            dealt = {s: cards[n] for s, n in repeated(faces, free, board.columns, rng).items()}
    dealt |= shown
    return replace(
        board,
        cards=with_answers_spread(pack, rng),
        labels={**labels.squares, **{s: c.text for s, c in dealt.items() if c.text}},
        answers={**labels.square_answers, **{s: c.answer for s, c in dealt.items() if c.answer}},
        pictures={
            **labels.square_pictures,
            **{s: c.picture for s, c in dealt.items() if c.picture},
        },
    ), Labels({}, words, left["ladder"], left["snake"])


def _stops(analysis: Analysis) -> Floats:
    """How often a token begins a turn on each square; all alike if the game may never end."""
    if analysis.length.mean == float("inf"):
        return np.ones(analysis.board.goal + 1)
    solved = analysis.solved
    return solved.rolls.states.by_square(solved.visits).round(12)
