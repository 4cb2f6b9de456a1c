"""What this world calls its jumps."""

from snl.descriptions import WorldWords
from snl.text import N_

WORDS = WorldWords(
    # Translators: The game's usual name, as a board's title.
    title=N_("Snakes and Ladders"),
    up=N_("If you land at the foot of a ladder, climb to its top."),
    down=N_("If you land on a snake’s head, slide down to the tip of its tail."),
)
