"""One board's figures under any rules: moments, distributions, extremes and thrill."""

from snl.markov.exact._distribution import Distribution, convolved
from snl.markov.exact._extremes import longest_game, reachable, shortest_game
from snl.markov.exact._race import winning_chances
from snl.markov.exact._solved import SolvedBoard
from snl.markov.exact._solver import general_moments, solve
from snl.markov.exact._stepping import NO_CHAINS, Walk, backward, follow, forward, take_up, walk_for
from snl.markov.exact._thrill import Duel

__all__ = [
    "NO_CHAINS",
    "Distribution",
    "Duel",
    "SolvedBoard",
    "Walk",
    "backward",
    "convolved",
    "follow",
    "forward",
    "general_moments",
    "longest_game",
    "reachable",
    "shortest_game",
    "solve",
    "take_up",
    "walk_for",
    "winning_chances",
]
