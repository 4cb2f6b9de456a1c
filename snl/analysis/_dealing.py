"""Dealing a list of words over the squares where a player is likeliest to meet them."""

import random
from dataclasses import replace

from snl.analysis._analysis import Analysis, solved_board
from snl.game import Board, Labels
from snl.inputs import InputError
from snl.runtime import seed_or_new
from snl.text import Message


def deal_labels(board: Board, labels: Labels, *, seed: int | None = None) -> Board:
    """`board` with `labels` in place of its own.

    Pairs go to the jumps that are taken most, and words to the squares where tokens most often
    stop, other than the first, the last, the specials and the jumps' starts. The seed says which
    goes where.
    """
    if (last := max(labels.squares, default=0)) > board.squares:
        raise InputError(Message("label_past_board", square=last, squares=board.squares))
    analysis, rng = Analysis(board), random.Random(seed_or_new(seed))
    placed, in_use = dict(labels.squares), {*board.jumps, *board.specials}

    for kind, pairs in (("ladder", labels.ladders), ("snake", labels.snakes)):
        waiting = rng.sample(pairs, len(pairs))
        for jump in sorted(analysis.jumps if pairs else (), key=lambda jump: -(jump.taken or 0)):
            ends = (jump.start, jump.end)
            vacant = jump.end <= board.squares and placed.keys().isdisjoint(ends)
            if waiting and jump.kind == kind and vacant:
                placed.update(zip(ends, waiting.pop(), strict=True))
        if waiting:
            room = len(pairs) - len(waiting)
            raise InputError(Message("too_many_pairs", pairs=len(pairs), room=room, kind=kind))

    free = [s for s in range(2, board.squares) if s not in placed and s not in in_use]
    if len(labels.words) > len(free):
        raise InputError(Message("too_many_words", words=len(labels.words), room=len(free)))
    if labels.words and analysis.length.mean < float("inf"):
        solved = solved_board(analysis)
        stops = solved.rolls.states.by_square(solved.visits).round(12)
        free.sort(key=lambda square: -stops[square])
    placed.update(zip(free, rng.sample(labels.words, len(labels.words)), strict=False))
    return replace(board, labels=placed)
