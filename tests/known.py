"""Boards whose figures are known from a plain dense solve made apart from this code.

`althoen` is the board of Althoen, King and Schilling (1993), and `ibm-2020` a published answer to
IBM's Ponder This for February 2020.
"""

import json
from pathlib import Path

import snl

_KNOWN = json.loads(Path(__file__).with_name("known_figures.json").read_text())
BOARDS = {name: snl.Board(**board) for name, board in _KNOWN["boards"].items()}
CASES = _KNOWN["cases"]
