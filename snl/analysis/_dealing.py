"""Dealing a list of words over the squares where a player is likeliest to meet them."""

import random
from dataclasses import replace
from itertools import zip_longest

from snl.analysis._analysis import Analysis, solved_board
from snl.game import Board, Labels, as_played, checked_labels, texts_of
from snl.inputs import InputError
from snl.runtime import seed_or_new
from snl.text import Message, shown


def deal_labels(board: Board, labels: Labels, *, seed: int | None = None) -> Board:
    """`board` with `labels` and their answers in place of its own.

    Pairs go to the jumps that are taken most, and words to the squares where tokens most often
    stop, other than the first, the last, the specials and the jumps' starts. The seed says which
    goes where.
    """
    dealt, left = _deal(as_played(board), checked_labels(labels), seed)
    for kind, pairs, spare in (
        ("ladder", labels.ladders, left.ladders),
        ("snake", labels.snakes, left.snakes),
    ):
        if spare:
            room = len(pairs) - len(spare)
            raise InputError(Message("too_many_pairs", pairs=len(pairs), room=room, kind=kind))
    if left.words:
        room = len(labels.words) - len(left.words)
        raise InputError(Message("too_many_words", words=len(labels.words), room=room))
    return dealt


def deal_what_fits(board: Board, labels: Labels, seed: int) -> tuple[Board, list[Message]]:
    """For a board that a search has found, and that an error would lose. A note tells the rest."""
    dealt, left = _deal(board, labels, seed)
    texts = texts_of(left)
    notes = [Message("texts_left_out", count=len(texts), first=shown(texts[0]))] if texts else []
    return dealt, notes


def _deal(board: Board, labels: Labels, seed: int | None) -> tuple[Board, Labels]:
    """The board with its labels, and those that found no room."""
    if (last := max(labels.squares, default=0)) > board.squares:
        raise InputError(Message("label_past_board", square=last, squares=board.squares))
    analysis, rng = Analysis(board), random.Random(seed_or_new(seed))
    placed, in_use = dict(labels.squares), {*board.jumps, *board.specials}

    left = {}
    for kind, pairs in (("ladder", labels.ladders), ("snake", labels.snakes)):
        left[kind] = waiting = rng.sample(pairs, len(pairs))
        for jump in sorted(analysis.jumps if pairs else (), key=lambda jump: -(jump.taken or 0)):
            ends = (jump.start, jump.end)
            vacant = jump.end <= board.squares and placed.keys().isdisjoint(ends)
            if waiting and jump.kind == kind and vacant:
                placed.update(zip(ends, waiting.pop(), strict=True))

    free = [s for s in range(2, board.squares) if s not in placed and s not in in_use]
    if 0 < len(labels.words) <= len(free) and analysis.length.mean < float("inf"):
        solved = solved_board(analysis)
        stops = solved.rolls.states.by_square(solved.visits).round(12)
        free.sort(key=lambda square: -stops[square])
    cards = list(zip_longest(labels.words, labels.answers))
    cards, answers = rng.sample(cards, len(cards)), dict(labels.square_answers)
    for square, (word, answer) in zip(free, cards, strict=False):
        placed[square] = word
        answers |= {square: answer} if answer else {}
    words = tuple(word for word, _ in cards[len(free) :])
    spare = Labels({}, words, tuple(left["ladder"]), tuple(left["snake"]))
    return replace(board, labels=placed, answers=answers), spare
