"""Figures as sentences, for the terminal and for reports alike."""

from typing import TYPE_CHECKING

from snl.analysis import Analysis, Baselines, baseline_notes, why_unwinnable
from snl.descriptions import describe_duration
from snl.simulation import Simulation
from snl.text import ENGLISH, Language, Message, listed

if TYPE_CHECKING:
    from optimizer.results import Change

ABOUT_THRILL = (
    "Thrill is how far the snakes and ladders swing the odds in a game: more is livelier."
)


def headline(analysis: Analysis, language: Language = ENGLISH) -> str:
    if reason := why_unwinnable(analysis):
        return reason
    if not analysis.game.minutes:
        return language.gettext("It is too long a game to work out.")
    duration = describe_duration(analysis, language)
    # Translators: {duration} is "about 15 minutes for two, at 10 seconds a turn; 19 games in ...".
    return language.gettext("A game takes {duration}.", duration=duration)


def about_baselines(baselines: Baselines) -> list[str]:
    """What the boards beside a result are, and why any of them has no figures."""
    return [
        "To compare: classic is the Milton Bradley board from the shops, specific is one family's "
        "slightly different copy of it, and trivial has no snakes or ladders.",
        *baseline_notes(baselines),
    ]


def verdict(simulation: Simulation) -> str:
    validation, exact = simulation.validation, simulation.exact.length.mean
    failed = [f"the {check.of}'s {check.figure}" for check in simulation.checks if not check.agrees]
    outcome = (
        f"DISAGREE with the exact figures on {listed(failed)}"
        if failed
        else "agree with the exact figures"
    )
    return (
        f"{validation.games:,} simulated games {outcome}: one player took {validation.mean:,.2f} "
        f"turns (standard error {validation.standard_error:.2g}), against {exact:,.2f}."
    )


def describe_change(change: "Change", *, printed: bool = True) -> Message:
    """A jump that is `printed` cannot be removed, only covered."""
    before, after = change.before, change.after
    jump = before or after
    assert jump
    start, end = jump
    if before and after:
        moved = int(start == after[0])
        ends = ("move_foot", "move_top") if end > start else ("move_head", "move_tail")
        return Message(ends[moved], start=start, end=end, square=after[moved])
    what = "add_jump" if after else "cover_jump" if printed else "remove_jump"
    return Message(what, kind="ladder" if end > start else "snake", start=start, end=end)
