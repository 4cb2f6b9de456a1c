"""Jumps as people type them or save them from a spreadsheet."""

import pytest

from snl import Board, load
from tests.refusals import refused
from tests.snl.files.conftest import Write

BOARD = Board(100, {3: 22, 8: 30}, {27: 5})

FORMS = {
    "spaces": "3 22\n27 5\n8 30",
    "commas": "3,22\n8,30\n27,5\n",
    "semicolons and quotes": '"3";"22"\n"8";"30"\n"27";"5"',
    "arrows": "3 → 22, 8 => 30 and 27 to 5",
    "dashes": "3–22\n8 — 30\n27 ~ 5",
    "arrows that point back": "22 <- 3\n30 ← 8\n5 <- 27",
    "other digits": "３，２２\n८ - ३०\n٢٧ ٥",
    "decimals": "3.0,22.0\n8.00,30\n27,5.0",
    "one line": "3 22 8 30 27 5",
    "grouped by separators": "3,22 8,30 27,5",
    "brackets": "(3,22), (8,30), (27,5)",
    "bullets": "• 3 - 22\n- 8 - 30\n* 27 - 5",
    "a numbered list": "1. 3-22\n2) 8-30\n3. 27-5",
    "numbered jumps": "Ladder 1: 3-22\nLadder #2: 8-30\nSnake 1: 27-5",
    "headings": "LADDERS\n3 22\n8 30\n\nchutes:\n27 5",
    "headings in one line": "Ladders: 3-22, 8-30; Snakes: 27-5",
    "a heading with an order": "Snakes (tail, head):\n5 27\nLadders:\n3 22\n8 30",
    "kinds after pairs": "3-22 (ladder), 8-30 (ladder), 27-5 (snake)",
    "initials": "L 3 22\nL 8 30\nS 27 5",
    "counts": "2\n3 22\n8 30\n1\n27 5",
    "counted headings": "Ladders (2):\n3-22\n8-30\n1 snake: 27-5",
    "comments": "# 9 99 was too kind\n3 22  # 1 of 2\n// 50 1\n8 30\n27 5",
    "a title": "Room 12 board, 15/01/2031\n======\nAges 5-7\n3 22\n8 30\n27 5",
    "the game's name": "Snakes and Ladders 2031\n3 22\n8 30\n27 5",
    "a header": "From,To\n3,22\n8,30\n27,5",
    "a swapped header": "End square\tStart square (1-100)\n22\t3\n30\t8\n5\t27",
    "a header with spaces": "to from\n22 3\n30 8\n5 27",
    "a header in a comment": "# to,from\n22,3\n30,8\n5,27",
    "a header in German": "Nach;Von\n22;3\n30;8\n5;27",
    "a square and where it leads": "Land on,Go to\n3,22\n8,30\n27,5",
    "titles above a header": "Class 3;;\nBlue group\n2031\n;;\nfrom;to\n3;22\n;\n8;30\n27;5",
    "a declared separator": "sep=:\nto:from\n22:3\n30:8\n5:27",
    "an index column": "#,from,to\n1,3,22\n2,8,30\n3,27,5",
    "an index without a name": ",from,to\n0,3,22\n1,8,30\n2,27,5",
    "lengths that agree": "from,to,length\n3,22,19\n8,30,22\n27,5,-22",
    "notes": "from,to,note\n3,22,was 21\n8,30,\n27,5,4",
    "tops and bottoms": "kind,top,bottom\nLadder,22,3\nladder,30,8\nSNAKE,27,5",
    "side by side": "snakeTail,snakeHead,,ladder_foot,ladder_top\n5,27,,3,22\n,,,8,30",
    "Markdown": "```\n| to | from |\n|---|---|\n| 22 | 3 |\n| 30 | 8 |\n| 5 | 27 |\n```",
    "YAML": "ladders:\n  - [3, 22]\n  - [8, 30]\nsnakes:\n  27: 5",
    "INI": "[Ladders]\n3=22\n8=30\n[Snakes]\n27=5",
}
# Each could be read only by guessing at one line by itself.
GUESSES = {
    "decimal commas": "3,0;22,0\n8,0;30,0\n27,0;5,0",
    "an index without a header": "1,3,22\n2,8,30\n3,27,5",
    "sentences": "A ladder goes from 3 to 22.\nIf you land on 8 go to 30\nGo to 5 from 27",
    "totals": "100 squares, 2 ladders, 1 snake\n3-22\n8-30\n27-5",
    "rows unlike their header": "to,from\n22;3\n30;8\n5;27",
    "a new position": "New position,Position\n22,3\n30,8\n5,27",
    "a table for each kind": "Ladder,Top,Bottom\n1,22,3\n2,30,8\nSnake,Top,Bottom\n1,27,5",
    "a spreadsheet's own header": "Column1,Column2\n3,22\n8,30\n27,5\nPage 1 of 1",
    "pictures": "🪜 3-22\n8 🪜 30\n🐍 27-5",
    "two header rows": "Ladders,,Snakes,\nbottom,top,bottom,top\n3,22,5,27\n8,30,,",
    "pairs in cells": "Ladders,Snakes\n3-22,27-5\n8-30,",
    "a pair with a space under a header": "from,to\n3,22\n8 30\n27 5",
    "words that only describe": "3 to 22 is a ladder\n8 -> 30: Up\n27 -> 5 (head to tail)",
    "a jump above the header": "Ladder 3 to 22\nfrom,to\n8,30\n27,5",
}


@pytest.mark.parametrize("text", GUESSES.values(), ids=GUESSES)
def test_a_file_that_no_format_reads_wholly_is_refused_with_a_line(write, text):
    with refused(match=r"sample.txt, line \d: "):
        load(write(text))


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
@pytest.mark.filterwarnings("ignore:.*Passed over")
def test_every_form_gives_the_same_board(write: Write, text: str) -> None:
    assert load(write(text)) == BOARD


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ('from,to,label\n3,22,"Hid, twice"\n8,30,\n27,5,12', {3: "Hid, twice", 27: "12"}),
        ("Why;From;To\nPlayers;3;22\nFed 2 hens;8;30\n;27;5", {3: "Players", 8: "Fed 2 hens"}),
        ('from,to,text\n3,22,"Two\nlines"\n8,30\n27,5,#1', {3: "Two\nlines", 27: "#1"}),
        ("from,to,start text,end text\n3,22,Sums,Mean\n8,30\n27,5", {3: "Sums", 22: "Mean"}),
        ("3,22,Fed 2 hens\n8,30\nsnake,27,5,Sulked", {3: "Fed 2 hens", 27: "Sulked"}),
        ('3 -> 22 Swept\n8-30: "6 to 7"\n27 5 (Hid)', {3: "Swept", 8: "6 to 7", 27: "Hid"}),
        ("27 -> 5: Slide down\n8 30: go up\n3 22", {27: "Slide down", 8: "go up"}),
        ("27,5,Back to start\n8,30,Climb up\n3,22", {27: "Back to start", 8: "Climb up"}),
        ('[[27, 5, "Go back"], [8, 30], [3, 22]]', {27: "Go back"}),
        ("Ladder 3 to 22: Helped\n8,30\n27,5", {3: "Helped"}),
    ],
)
def test_labels_are_kept(write: Write, text: str, labels: dict[int, str]) -> None:
    board = load(write(text))
    assert (board.jumps, board.labels) == (BOARD.jumps, labels)


@pytest.mark.parametrize(
    "size",
    [
        "Squares: 40\nColumns = 8",
        "5x8",
        "Board size: 5 × 8",
        "Rows: 5, Columns: 8",
        "size;5X8;",
        "Bild=a.png\rZeilen=5\rSpalten=8",
        "Größe: 5x8",
    ],
)
@pytest.mark.filterwarnings("ignore:.*Passed over. .Bild=")
def test_a_line_gives_the_size(write: Write, size: str) -> None:
    board = load(write(f"{size}\nfrom,to\n3,22"))
    assert (board.squares, board.columns) == (40, 8)


def test_lines_give_the_name_and_the_rules(write: Write) -> None:
    board = load(write("Name: Try 2, day 3\nFinish: Bounce\nDice: 2D6\nChain: yes\n3 22"))
    assert board.name == "Try 2, day 3"
    assert (board.rules.finish, board.rules.dice, board.rules.chain) == ("bounce", "2d6", True)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "text",
    [
        "World: space\nLanguage: de\n3 22",
        "World: space\nLanguage: German\n3 22",
        "World: space\nLanguage: deutsch\n3 22",
        "3 22\nWorld = Space, language = de-AT",
        "world,space\nlanguage,DE\nfrom,to\n3,22",
        "from,to\n3,22\nworld,space\nLanguage: de",
    ],
)
def test_lines_give_the_world_and_the_language(write: Write, text: str) -> None:
    assert load(write(text)) == Board(100, {3: 22}, world="space", language="de")


@pytest.mark.parametrize(
    "text",
    ["0 0 4\n0 0 0\n0 -3 0", "Day 2\n0,0,+4,0,0,0,0,−3,0,", "moves = [0,0,4,0,0,0,0,-3,0]"],
)
def test_a_move_for_every_square(write: Write, text: str) -> None:
    assert load(write(text)) == Board(9, {3: 7}, {8: 5})


def test_an_arrow_shows_that_a_pair_does_not_count_the_others(write: Write) -> None:
    assert load(write("1 -> 2\n3,22\n27,5 40,9")).ladders == {1: 2, 3: 22}


@pytest.mark.parametrize(
    ("text", "passed_over"),
    [
        ("Theme: ink\n3 22", "'Theme: ink' on line 1"),
        ("World: Europe\nfrom,to\n3,22", "'World: Europe' on line 1"),
        ("from,to\n3,22\nLanguage: Welsh", "'Language: Welsh' on line 3"),
        ("from,to,who,why\n3,22,Ann,Swept", "2 unused columns .'who' and 'why'"),
    ],
)
def test_what_might_matter_is_not_passed_over_in_silence(write, text, passed_over) -> None:
    with pytest.warns(UserWarning, match=f"Passed over: {passed_over}"):
        assert load(write(text)) == Board(100, {3: 22})


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "line", ["Author: Ann", "Date: 15/01/2031", "Our jumps:", "Snakes and Ladders: in winter"]
)
def test_a_note_or_a_title_is_not_taken_for_a_setting(write: Write, line: str) -> None:
    assert load(write(f"{line}\n3 22")) == Board(100, {3: 22})


REFUSED = [
    ("from,to\n3,22\n27,\n8,30", "line 3: 27 has no end"),
    ("from,to\n3,22\n,5", "line 3: 5 has no start"),
    ("3 22\n\n27\n8 30", "line 3: 27 has no end"),
    ('from,to,label\n3,22,"a\nb"\n27', "line 4: 27 has no end"),
    ("3 22\n90 130", "line 2: .*square 130.*--squares"),
    ("3 22\n100 7", "line 2: .*square 100: a jump cannot start on the goal"),
    ("3 22\n3 9", "line 2: square 3 starts two jumps.*line 1"),
    ("Snakes: 27-5, 8-30", "line 1: the snake 8 to 30 goes up"),
    ("# Ladders\n27 5", "line 2: the ladder 27 to 5 goes down"),
    ("7 7", "goes nowhere"),
    ("3.5 22", "not 3.5"),
    ("1.000 22", "could be 1 or 1000"),
    ("3\n3 22\n8 30", "line 1: 3 has no end, nor does it count the 2 pairs"),
    ("3 ladders\n3 22\n8 30", "line 1: this says 3 ladders, but there are 2"),
    ("3,22,19\n8,30,22", "line 1: '19' could be a label or more squares"),
    ("1 22 8\n27 5", "line 1: '1 22 8' is not understood"),
    ("3,8,40,27\n22,30,60,5", "line 1: cannot tell how these numbers pair up"),
    ("Ladders: 3, 8, 40, 51", "cannot tell how these numbers pair up"),
    ("3, 8-30, 27", "line 1: .* is not understood"),
    ("27 -5", "'27 -5' is not understood"),
    ("3 up 19", "'3 up 19' is not understood"),
    ("square,move\n3,19", "line 1: name a column for each end"),
    ("top,bottom\n22,3", "line 2: say whether 22 and 3"),
    ("Ladders,Snakes\n3,27", "line 1: 'Ladders,Snakes' is not understood"),
    ("from,to,points\n3,22,10", "line 2: '10' in the column 'points' would go unused"),
    ("from,to,length\n3,22,18", "would go unused"),
    ("from,to\n3,22,8", "line 2: '8' in the column 3 would go unused"),
    ("name,from,to\nOak,3,22\nTotal,11,52", "line 3: 'Total' .* would go unused"),
    ("type,from,to\nRope,3,22", "expected ladder or snake, not 'Rope'"),
    ("from,to\n#REF!,22\n8,30", "line 2: a number in '#REF!,22' would go unused"),
    ("#VALUE!,22\n8,30", "line 1: a number in"),
    ("label,from,to\n# of hens,3,22", "a comment or a row"),
    ("3,22,Swept\nfrom,to,label\n8,30,Hid", "line 1: this row stands above the header"),
    ("Laders: 3-22\nSnakes: 27-5", "line 1: 'Laders: 3-22' is not understood"),
    ("start 3, end 22, Swept\n8 30", "line 1"),
    ("three to 22\n8 30", "line 1: what could be a rule"),
    ("3-4 Blue class\n8 30", "line 1: .* is not understood"),
    ("8 30\n3-22 players", "line 2: what could be a rule"),
    ("To Sam, from Gran\n3,22", "line 1: .* is not understood"),
    ("3 22\n8 3l", "line 2: .* is not understood"),
    ("3-22 or 23", "line 1: .* is not understood"),
    ("22-Mar\n8-30", "line 1: '22-Mar' looks like a pair that a spreadsheet took for a date"),
    ("jumps = {3: 22, 8: 3", "line 1: .* is not understood"),
    ("{3: 22, 8: 3", "never closed"),
    ("Squares: 40\nSquares: 50", "line 2: squares is 50 here, but line 1 says 40"),
    ("Squares: 10001", "line 1: squares must be .* 10,000"),
    ("0,0,22-3,0,0,0\n0,0,0,0,0,0", "line 1: this mixes pairs with lone numbers"),
    ("0,0,4,0,0,0,0,2,0,0,0,0", "could be a move up or a snake's end"),
    ("0,0,0,4,0,0,0,0,-3,0", "remove the first if it is for square 0"),
    ("0,0,,4,0,0,0,-3,0", "one move for every square"),
    ("Bild=a.png\nRijen=4\n3 22", "line 2: a number in 'Rijen=4' would go unused"),
    ("Vakjes;30\nfrom;to\n3;22", "line 1: .*could be a square or the board's size"),
    ("Tablero de 64 casillas\n3 22", "line 1: .*could be a square or the board's size"),
    ("Rijen 4\nKolommen 7\n3 22", "line 1: .*could be a square or the board's size"),
    ("3 22\nПоле 6x6", "line 2: .*could be a square or the board's size"),
    ("Rows,Columns\n4,7\n3,22", "line 1: .* is not understood"),
    ("1,2\n3,22\n27,5 40,9", "two ways: as counted pairs .* or as pairs .* 1 -> 2"),
    ("1 Leiter 2 Schlangen\n3 22\n27 5\n40 9", "line 1: .* is not understood"),
    ("36 2\n3 22\n27 5", "two ways: .* 36 -> 2"),
    ("1\n3 22\n1\n27 5\n1\n8 30", "line 5: this counts a section whose meaning is unknown"),
    ("1\n3 22\n2\nRed\nBlue", "line 4: 'Red' is not understood"),
    ("[[-1,-1,6],[-1,-1,-1],[2,-1,-1]]", "line 1: this looks like a grid of squares.* 4 -> 14"),
    ("4-14 Helped\nfrom,to\n9,31", "line 1: '4-14 Helped' is not understood"),
    ("od 4 do 14\nfrom,to\n9,31", "line 1: 'od 4 do 14' is not understood"),
    ("27 -> 5: Slide down, 8 -> 30", "a label or more squares"),
    ("Miss a turn:\n7, 12\nLadders:\n3 22", "line 1: what could be a rule .*'Miss a turn:'"),
    ("Trapdoors:\n7, 12", "line 1: 'Trapdoors:' is not understood"),
    ("3 22\n7, 12: miss a turn", "line 2: what could be a rule"),
    ("Start: 1, End: 100\n3 22", "line 1: "),
    ("1-100\n3 22", "line 1: what could be a rule"),
    ("3 22\nSix rolls again\nFinish exactly", "line 2: .*on line 3; write a rule like"),
    ("Ages 5-7\n2-4 players\n3 22", "line 2: what could be a rule"),
    ("3 22\nPlayers = three", "line 2: what could be a rule"),
    ("Squares: 100\nTablero de 64\n3 22", "line 2: a number in 'Tablero de 64'"),
    ("Van,Naar\n3,22", "line 1: 'Van,Naar' is not understood"),
    ("from,to\n9,31\n80 100", "line 3: "),
    ("3 22\nl8 30", "line 2: "),
    ("[[0,0,6],[0,0,0],[2,0,0]]", "line 1: this looks like a grid of squares"),
    ("Dear diary", "found no jumps"),
]


@pytest.mark.parametrize(("text", "message"), REFUSED)
def test_what_is_wrong_or_ambiguous_is_refused(write: Write, text: str, message: str) -> None:
    with refused(match=f"sample.txt.*{message}"):
        load(write(text))
