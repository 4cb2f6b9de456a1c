"""Figures as sentences, for the terminal and for reports alike."""

from typing import TYPE_CHECKING

from optimizer.reports._names import board_name
from snl.analysis import Analysis, Baselines, baseline_notes
from snl.descriptions import describe_duration
from snl.simulation import Simulation
from snl.text import ENGLISH, N_, Language, Message

if TYPE_CHECKING:
    from optimizer.search import Change

ABOUT_THRILL = (
    "Thrill is how far the snakes and ladders swing the odds in a game: more is livelier."
)
_CHECKED = {
    # Translators: {figure} is such as "mean", of the turns that one player needs.
    "length": N_("the length's {figure}"),
    # Translators: {figure} is such as "mean", of the turns in a game with all its players.
    "game": N_("the game's {figure}"),
}
# The simulator's checks, by the names that it gives them.
_CHECKS = (
    N_("mean"),
    N_("variance"),
    N_("5% point"),
    N_("median"),
    N_("95% point"),
    # Translators: The fewest turns in any simulated game.
    N_("shortest"),
    # Translators: The most turns in any simulated game.
    N_("longest"),
    # Translators: The widest gap between the simulated and the exact distribution.
    N_("distribution gap"),
    N_("first seat wins"),
    N_("questions"),
)


def headline(analysis: Analysis, language: Language = ENGLISH) -> str:
    if reason := analysis.why_unwinnable:
        return reason
    if not analysis.game.minutes:
        return language.gettext("It is too long a game to work out.")
    duration = describe_duration(analysis, language)
    # Translators: {duration} is "about 15 minutes for two, at 10 seconds a turn; usually ...".
    return language.gettext("A game takes {duration}.", duration=duration)


def about_baselines(baselines: Baselines, language: Language = ENGLISH) -> list[str]:
    """What the boards beside a result are, and why any of them has no figures."""
    return [
        # Translators: Call the boards as you do in "Classic", "Specific" and "Trivial".
        language.gettext(
            "To compare: classic is the Milton Bradley board from the shops, specific is one "
            "family's slightly different copy of it, and trivial has no snakes or ladders."
        ),
        *(
            Message(note.kind, name=board_name(note.fields["name"], language))
            for note in baseline_notes(baselines)
        ),
    ]


def verdict(simulation: Simulation, language: Language = ENGLISH) -> str:
    validation, gettext = simulation.validation, language.gettext
    figures = {
        "games": validation.games,
        "mean": language.with_own_marks(f"{validation.mean:,.2f}"),
        "error": language.with_own_marks(f"{validation.standard_error:.2g}"),
        "exact": language.with_own_marks(f"{simulation.exact.length.mean:,.2f}"),
    }
    if failed := [check for check in simulation.checks if not check.agrees]:
        checks = (gettext(_CHECKED[check.of], figure=gettext(check.figure)) for check in failed)
        # Translators: {games} is 100 or more. {checks} is a list such as "the length's mean".
        return gettext(
            "{games} simulated games DISAGREE with the exact figures on {checks}: one player took "
            "{mean} turns (standard error {error}), against {exact}.",
            checks=language.listed(checks),
            **figures,
        )
    # Translators: {games} is 100 or more. {mean} and {exact} are averages, such as 39.60.
    return gettext(
        "{games} simulated games agree with the exact figures: one player took {mean} turns "
        "(standard error {error}), against {exact}.",
        **figures,
    )


def describe_change(change: "Change") -> Message:
    """A jump that is printed cannot be removed, only covered."""
    before, after = change.before, change.after
    jump = before or after
    assert jump
    start, end = jump
    if before and after:
        moved = int(start == after[0])
        ends = ("move_foot", "move_top") if end > start else ("move_head", "move_tail")
        return Message(ends[moved], start=start, end=end, square=after[moved])
    what = "add_jump" if after else "cover_jump"
    return Message(what, kind="ladder" if end > start else "snake", start=start, end=end)
