"""Cards on paper."""

import io
from dataclasses import replace

import pytest
from pypdf import PdfReader

from snl import Board, Card
from snl.drawing import Drawing, render
from tests.pictures import swatch
from tests.snl.drawing.reading import MM, Rectangle, pdf

STORY = (
    "Ann has 24 sheep and buys 18 more. On the way home 7 get through a hedge. How many are left?"
)
PACKS = {
    "prompts": [Card(f"Describe room {n}.") for n in range(40)],
    "a quiz": [Card(f"What is {n} + 1?", (str(n + 1), "none", "many"), "none") for n in range(20)],
    "stories": [Card(STORY, (STORY[:60], "35", "42", "17"), "35"), Card("Why?")] * 3,
}


def with_cards(cards, **more):
    return Board(36, {3: 14}, {27: 16}, labels={5: "?"}, cards=cards, name="Owls", **more)


def card_sheets(board, **options):
    return [sheet for sheet in pdf(board, **options) if "Cards to cut out" in sheet.text]


@pytest.mark.sweep
@pytest.mark.parametrize("paper", ["a5", "a4", "letter"])
@pytest.mark.parametrize("cards", PACKS.values(), ids=PACKS)
def test_each_card_is_whole_numbered_readable_and_of_one_size(cards, paper):
    sheets, found = card_sheets(with_cards(cards), paper=paper), []
    for number, sheet in enumerate(sheets, 1):
        assert f"sheet {number} of {len(sheets)}: Owls" in sheet.text
        room = Rectangle(6 * MM * (1 + 1j), sheet.size - 6 * MM * (1 + 1j))
        assert all(room.holds(*words.corners) for words in sheet.words)
        frames = [tile for tile in sheet.tiles if tile.size.imag > 30 * MM]
        found += [(f, [w for w in sheet.words if f.holds(*w.corners)]) for f in frames]
    assert len({(round(frame.size.real), round(frame.size.imag)) for frame, _ in found}) == 1
    for number, (card, (_, words)) in enumerate(zip(cards, found, strict=True), 1):
        lettered = [
            f"{letter} {choice}" for letter, choice in zip("ABCD", card.choices, strict=False)
        ]
        assert " ".join(w.text for w in words) == " ".join([f"{number} Owls", card.text, *lettered])
        assert all(w.size >= 12 for w in words[2:] if w.text not in "ABCD")


def test_the_pupils_pages_are_the_same_whichever_choice_is_right():
    def pages(answer):
        board = with_cards([Card("Which flies?", ("fox", "owl"), answer), Card("Why?", (), answer)])
        reader = PdfReader(io.BytesIO(render([board], "pdf", Drawing(kit=True))))
        return [page.get_contents().get_data() for page in reader.pages], reader.pages[-1]

    (*first, _), key = pages("owl")
    (*second, _), _ = pages("fox")
    assert len(first) == 3 and first == second
    assert "B: owl" in key.extract_text()


def test_a_picture_is_on_its_card_and_in_the_key():
    board = with_cards([Card("", answer="red", picture=swatch(1))])
    _, pack, key = PdfReader(io.BytesIO(render([board], "pdf"))).pages
    assert all(b" Do" in page.get_contents().get_data() for page in (pack, key))


def test_only_a_board_with_cards_tells_of_them():
    board = with_cards([Card("Sing.")])
    sheet, _, kit = pdf(board, kit=True)
    assert all("take the top card" in page.text for page in (sheet, kit))
    assert "read them aloud" not in kit.text and "page of answers" not in kit.text
    assert not any("card" in page.text for page in pdf(replace(board, cards=()), kit=True))


def test_cards_are_in_the_boards_language():
    pages = pdf(with_cards(PACKS["a quiz"][:1], language="de"), kit=True)
    assert len(pages) == 4 and all("Karte" in page.text for page in pages)
    assert not any("card" in page.text.lower() for page in pages)
