"""Long random sequences of real actions, against a plain model of what was chosen.

The model knows what a user knows. It takes from the page only what the page is free to choose: a
new board's jumps, and the squares that words are dealt to.
"""

import copy
import itertools
import random
from contextlib import suppress
from dataclasses import dataclass, field

import pytest
from playwright.sync_api import expect

from tests.optimizer.web.page.maker import Maker, picture
from tests.snl.drawing.reading import MM

STEPS = 60
PAPERS = {"A4": 210, "A3": 297, "A5": 148}
FINISHES = {"Land exactly": "exact", "Reach or pass": "over", "Bounce back": "bounce"}


@dataclass
class OneBoard:
    jumps: dict
    pins: set = field(default_factory=set)
    specials: dict = field(default_factory=dict)


@dataclass
class Chosen:
    boards: list
    title: str = "Ours"
    players: int = 2
    finish: str = "exact"
    world: str = "garden"
    minutes: int = 4
    paper: str = "A4"
    dealt: set = field(default_factory=set)
    written: dict = field(default_factory=dict)
    photos: set = field(default_factory=set)


class NoRoomError(Exception):
    """The action would crowd the board, or has nothing to act on."""


def skip_if(condition):
    if condition:
        raise NoRoomError


class User:
    """Each action changes the page and the model alike."""

    def __init__(self, maker, address, seed, count):
        self.maker, self.address, self.rng = maker, address, random.Random(seed)
        self.words = map("".join, itertools.product("bdfg", "aeiou", "lmnp"))
        self.count, self.number, self.past, self.future = count, 0, [], []
        maker.hurry()
        maker.unfold("Title and words", "Size, snakes", "A class set")
        maker.fill({"Title": "Ours", "Minutes": 4, "Size": "7x7", "Boards in the set": count})
        maker.fill({"Look for": "The first that fits", "Seed": seed, "Tolerance": "30%"})
        maker.make()
        self.chosen = Chosen([OneBoard(board.jumps) for board in self.all_boards()])
        self.check()

    def all_boards(self):
        return self.maker.saved_set() if self.count > 1 else [self.maker.saved_board()]

    @property
    def own(self):
        return self.chosen.boards[self.number]

    def check(self):
        chosen, self.boards = self.chosen, self.all_boards()
        for number, (board, own) in enumerate(zip(self.boards, chosen.boards, strict=True), 1):
            assert board.name == chosen.title + f": Board {number}" * (self.count > 1)
            assert (board.players, board.rules.finish) == (chosen.players, chosen.finish)
            assert (board.world, board.jumps, board.specials) == (
                chosen.world,
                own.jumps,
                own.specials,
            )
            assert board.labels.items() >= chosen.written.items()
            assert sorted(board.labels.values()) == sorted(
                [*chosen.dealt, *chosen.written.values()]
            )
            assert board.pictures.keys() == chosen.photos
        page = self.maker.page
        pins = page.locator(".pinned[data-end=start]").evaluate_all(
            "a => a.map(g => +g.dataset.start)"
        )
        assert {*pins} == self.own.pins
        expect(self.maker.field("Aim for")).to_have_value(str(chosen.minutes))
        expect(page.locator("#printing-summary")).to_contain_text(chosen.paper)
        self.maker.shows_figures_of(self.boards[self.number])

    def other(self, options, now):
        return self.rng.choice([each for each in options if each != now])

    def empty_square(self):
        board = self.boards[self.number]
        used = {*board.labels, *board.pictures, *board.specials, *board.jumps}
        return self.rng.choice(sorted({*range(2, 49)} - used - {*board.jumps.values()}))

    def a_jump(self):
        """One whose ends no other jump shares."""
        ends = [*itertools.chain(*self.own.jumps.items())]
        return self.rng.choice([j for j in self.own.jumps.items() if max(map(ends.count, j)) == 1])

    def add_words(self):
        skip_if(len(self.chosen.dealt) > 8)
        self.maker.add_words(*(words := [next(self.words), next(self.words)]))
        self.chosen.dealt |= {*words}

    def correct_a_word(self):
        skip_if(not self.chosen.dealt)
        old, new = self.rng.choice(sorted(self.chosen.dealt)), next(self.words)
        if self.rng.random() < 0.5:
            labels = self.boards[self.number].labels
            self.maker.write(next(square for square in labels if labels[square] == old), new)
        else:
            self.maker.press("Words")
            self.maker.cell(old).fill(new := self.rng.choice([new, ""]))
            self.maker.confirm("Use these words")
        self.chosen.dealt = (self.chosen.dealt | {new}) - {old, ""}

    def write(self):
        skip_if(len(self.chosen.written) > 3)
        self.maker.write(square := self.empty_square(), text := next(self.words))
        self.chosen.written[square] = text

    def drop_a_photo(self):
        skip_if(len(self.chosen.photos) > 2)
        self.maker.square(square := self.empty_square()).scroll_into_view_if_needed()
        with self.maker.page.expect_request("**/deal?*"):
            self.maker.drop({"a.png": picture((square, 0, 0))}, self.maker.point(square))
        self.chosen.photos.add(square)

    def move_a_start(self):
        (start, end), square = self.a_jump(), self.empty_square()
        self.maker.drag(start, square)
        self.own.jumps[square] = self.own.jumps.pop(start)
        self.own.pins = {square if pin == start else pin for pin in self.own.pins}
        assert self.own.jumps[square] == end

    def pin(self):
        start, _ = self.a_jump()
        skip_if(len(self.own.pins ^ {start}) > 2)
        self.maker.pin(start)
        self.own.pins ^= {start}

    def make_special(self):
        skip_if(len(self.own.specials) > 1)
        self.maker.choose(square := self.empty_square())
        self.maker.fill({"Landing here": "Miss a turn"})
        self.maker.press("Close")
        self.own.specials[square] = "miss"

    def change_the_rules(self):
        chosen, finish = self.chosen, self.rng.choice([*FINISHES])
        chosen.title, chosen.players = next(self.words), self.rng.randint(2, 3)
        chosen.finish = FINISHES[finish]
        self.maker.change({"Title": chosen.title, "Players": chosen.players, "Finish": finish})

    def change_the_world(self):
        self.chosen.world = self.other(["garden", "space", "playground"], self.chosen.world)
        self.maker.fill({self.chosen.world.title(): True})

    def change_the_aim(self):
        self.chosen.minutes = self.other([4, 5, 6], self.chosen.minutes)
        self.maker.fill({"Aim for": self.chosen.minutes})
        self.maker.keys("Enter")

    def change_the_paper(self):
        self.chosen.paper = self.other(PAPERS, self.chosen.paper)
        self.maker.unfold("Paper and printing")
        self.maker.fill({"Paper": self.chosen.paper})
        self.maker.unfold("Paper and printing")

    def another(self):
        self.maker.search()
        pinned = {(start, self.own.jumps[start]) for start in self.own.pins}
        jumps = self.all_boards()[self.number].jumps
        assert jumps != self.own.jumps and pinned <= jumps.items()
        self.own.jumps = jumps
        if self.count == 1:
            self.begin_anew()

    def begin_anew(self):
        self.past, self.future, self.before = [], [], None

    def reopen_the_file(self):
        self.maker.reopen(self.maker.download("Save board"))
        self.number = 0
        self.begin_anew()

    def retrace(self, button, origin, onward):
        self.before = None
        expect(self.maker.button(button)).to_be_enabled(enabled=bool(origin))
        if origin:
            self.maker.press(button)
            onward.append(self.chosen)
            self.chosen = origin.pop()
            self.maker.settle()
            self.show(self.number)

    def undo(self):
        self.retrace("Undo", self.past, self.future)

    def redo(self):
        self.retrace("Redo", self.future, self.past)

    def show(self, number):
        if self.count > 1:
            self.maker.page.locator("#set-boards button").nth(number).click()
        self.number = number

    def show_another_board(self):
        self.show(self.rng.randrange(self.count))

    def reload(self):
        self.maker.page.reload()

    def move_to_a_new_tab(self):
        old, self.maker = self.maker, Maker(self.maker.page.context.new_page(), self.address)
        old.page.close()
        assert old.faults == []
        self.number = 0

    def act(self):
        action = self.rng.choice(
            [
                *(self.add_words, self.correct_a_word, self.write, self.drop_a_photo),
                *(self.move_a_start, self.pin, self.make_special, self.another),
                *(self.change_the_rules, self.change_the_world, self.change_the_aim),
                *(self.change_the_paper, self.undo, self.undo, self.redo, self.reload),
                *(self.show_another_board, self.reopen_the_file, self.move_to_a_new_tab),
            ]
        )
        print(action.__name__)
        self.before = copy.deepcopy(self.chosen)
        with suppress(NoRoomError):
            action()
        if self.before not in (None, self.chosen):
            self.past, self.future = [*self.past, self.before], []
        self.check()


@pytest.mark.parametrize(("seed", "count"), [(1, 1), (2, 2)])
def test_nothing_that_was_chosen_is_lost(maker, server, seed, count):
    user = User(maker, server.address, seed, count)
    for _ in range(STEPS):
        user.act()
    chosen, pages = user.chosen, user.maker.pdf()
    assert len(pages) == count and user.maker.faults == []
    for page in pages:
        assert page.mediabox.width == pytest.approx(PAPERS[chosen.paper] * MM, abs=0.1)
        assert all(word in page.extract_text() for word in [chosen.title, *chosen.dealt])
