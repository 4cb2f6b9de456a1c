"""A world is all of the art, and nothing but the art."""

from snl import Board
from snl.drawing.worlds import GARDEN, World
from tests.snl.drawing.reading import pdf, svg

BOARD = Board(16, {2: 9}, {14: 4}, name="Bare")


def test_a_world_without_art_leaves_the_words_and_the_track(monkeypatch):
    (garden,) = pdf(BOARD)
    nothing = World(
        words=GARDEN.words, ladder=lambda *_: [], snake=lambda *_: [], scenery=lambda *_: []
    )
    monkeypatch.setattr("snl.drawing.board._style.GARDEN", nothing)
    (bare,), groups = pdf(BOARD), svg(BOARD).groups
    assert bare.words == garden.words
    assert all(bare.square(square) == garden.square(square) for square in range(1, 17))
    assert groups["ladder-2-9"] == groups["snake-14-4"] == []
    assert len(bare.paths) < len(garden.paths) / 2
