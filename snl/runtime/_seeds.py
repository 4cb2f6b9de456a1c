"""Seeds: given by the user, or drawn and reported so that the run can be repeated."""

import secrets

from snl.inputs import limits, whole
from snl.text import Message


def seed_or_new(seed: int | None) -> int:
    return (
        secrets.randbelow(10**9)
        if seed is None
        else whole(seed, Message("the_seed"), 0, limits.SEED)
    )
