"""What holds where a user says nothing. Signatures and `--help` both read these."""

SQUARES = 100
PLAYERS = 2
SECONDS_PER_TURN = 10.0
SECONDS_PER_QUESTION = 10.0
RIGHT = 0.8

SIZE = "10x10"
LAYOUT = "tidy"
LADDERS, SNAKES = 9, 10  # For each 100 squares, as on the classic board.
GENTLE_SNAKES = 6
TOLERANCE = "1%"
OBJECTIVE = "thrill"
MAX_TAIL = 2.0  # The classic board's.
EFFORT = 1.0

TRIALS = 60
WORKERS = 1
GAMES = 200_000


LANGUAGE = "en"
WORLD = "garden"
PAPER = "a4"
THEME = "colour"
DPI = 200

HOST = "127.0.0.1"
PORT = 8642
