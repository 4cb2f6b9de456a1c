"""Boards whose figures are known from a plain dense solve made apart from this code.

`althoen` is the board of Althoen, King and Schilling (1993), and `ibm-2020` a published answer to
IBM's Ponder This for February 2020.
"""

import json
from pathlib import Path

import snl
from snl.files import board_from_dict

_KNOWN = json.loads(Path(__file__).with_name("known_figures.json").read_text())
BOARDS = {name: board_from_dict(board) for name, board in _KNOWN["boards"].items()}
CASES = _KNOWN["cases"]


def gauntlet(gates):
    """A winnable board on which a token must roll `gates` sixes in a row, or start again."""
    snakes = {6 * gate + 1 + face: 1 for gate in range(gates) for face in range(1, 6)}
    return snl.Board(6 * gates + 1, snakes=snakes, rules=snl.Rules(start=1))
