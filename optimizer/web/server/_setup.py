"""What the page is told before it shows its first screen."""

from snl.game import BUILTIN
from snl.inputs import defaults, limits

# Small children count each square aloud, and a class stops to read. Neither has the patience, or
# the time, to wait for an exact roll at the end.
_AUDIENCES = {
    "little": {"style": "gentle", "seconds_per_turn": 20, "finish": "over"},
    "family": {"style": "lively", "seconds_per_turn": defaults.SECONDS_PER_TURN, "finish": "exact"},
    "class": {"style": "lively", "seconds_per_turn": 15, "finish": "over"},
}

SETUP = {
    "audiences": _AUDIENCES,
    "classic": BUILTIN["classic"].to_dict(),
    "file_bytes": limits.FILE_BYTES,
}
