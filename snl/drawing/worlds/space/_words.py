"""What this world calls its jumps."""

from snl.descriptions import WorldWords
from snl.text import N_

WORDS = WorldWords(
    # Translators: A board's title.
    title=N_("Rockets and Comets"),
    up=N_("If you land on a launch pad, follow the trail of smoke up to its rocket."),
    down=N_("If you land on a black hole, follow the comet’s tail down to its head."),
)
