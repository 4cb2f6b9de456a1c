"""What this world calls its jumps."""

from snl.descriptions import WorldWords
from snl.text import N_

WORDS = WorldWords(title=N_("Rockets and Comets"))
