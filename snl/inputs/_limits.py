"""Every stated limit. docs/limits.md explains them."""

SQUARES = 10_000
DESIGN_SQUARES = 1_024  # Also for tuning and printing.
DICE = 10
HIGHEST_ROLL = 200
WEIGHT = 1_000_000  # Of a die's face. The least is its inverse.
SPECIALS = 200
ROLLS_IN_TURN = 5_000  # Beyond which a turn is not followed.
PLAYERS = 100
SECONDS_PER_TURN = 3_600
NAME_LENGTH = 200
LABEL_LENGTH = 500
FILE_BYTES = 2_000_000
UNPACKED_BYTES = 10_000_000  # Of an .xlsx file.
ITEMS = 100_000  # Lines in a file, cells in a sheet, or values in brackets.
NESTING = 16
POSTER_CM = 500
POSTER_SHEETS = 1_000  # In one file.
BLEED_MM = 10
DPI = 1_200
PNG_PIXELS = 80_000_000  # Four bytes each while drawing. A3 at 600 dpi is within it.
SEED = 2**53 - 1  # The largest integer that every JSON reader keeps exactly.
THREADS = 256
COUNT = 100
TARGET = 100_000  # For minutes, and for turns.
MAX_TAIL = 1_000
EFFORT = 10_000
TIME_LIMIT = 10_000_000  # Seconds.
TRIALS = 100_000
GAMES = 10_000_000
SIMULATED_TURNS = 5_000_000_000
SIMULATED_LENGTH = 100_000  # For one player's mean and standard deviation.
HORIZON = 1_000_000  # One player's turns, beyond which the distribution is not followed.
WATCHED_TURNS = 2_000  # One player's mean length, times the players.

# The page's server, which many may share.
WEB_REQUEST_BYTES = 2 * FILE_BYTES
WEB_COUNT = 30
WEB_EFFORT = 10
WEB_SEARCH_SECONDS = 60
WEB_SECONDS_PER_BOARD = 6  # For a set, where that comes to more.
WEB_EDIT_SECONDS = 20
WEB_FILE_SECONDS = 90
WEB_WAITING_SEARCHES = 40
WEB_WAITING_FILES = 40
WEB_WAITING_EDITS = 200
WEB_WATCHED_PLAYERS = 6
