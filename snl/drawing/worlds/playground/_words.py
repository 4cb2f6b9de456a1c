"""What this world calls its jumps."""

from snl.descriptions import WorldWords
from snl.text import N_

WORDS = WorldWords(
    # Translators: A board's title. These are a playground's slides.
    title=N_("Slides and Ladders"),
    up=N_("If you land at the foot of a ladder, climb to its top."),
    down=N_("If you land at the top of a slide, under its little roof, slide down to its end."),
)
