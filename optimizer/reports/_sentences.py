"""Figures as sentences, for the terminal and for reports alike."""

from typing import TYPE_CHECKING

from optimizer.reports._tables import percent
from snl.analysis import Analysis, why_unwinnable
from snl.descriptions import describe_duration, describe_jump
from snl.simulation import Simulation
from snl.text import counted, listed, rough, spelled

if TYPE_CHECKING:
    from optimizer.results import Change


def headline(analysis: Analysis) -> str:
    if reason := why_unwinnable(analysis):
        return reason
    return f"{'A game takes' if analysis.game.minutes else 'It is'} {describe_duration(analysis)}."


def facts(analysis: Analysis) -> list[str]:
    """What the tables leave out."""
    length, game, said = analysis.length, analysis.game, []
    if length.min and length.min_rolls:
        rolls = ", ".join(map(str, length.min_rolls[:40])) + ", ..." * (len(length.min_rolls) > 40)
        chance = length.min_probability or 0
        odds = f"1 game in {rough(1 / chance)}" if chance > 1e-300 else "all but impossible"
        said.append(f"The quickest win takes {counted(length.min, 'turn')} ({odds}): roll {rolls}.")
    if length.max:
        said.append(f"No player needs more than {counted(length.max, 'turn')}.")
    if game.win_chance and game.players > 1:
        chances = listed(percent(chance, 1) for chance in game.win_chance)
        said.append(
            f"In order of play, the {spelled(game.players)} players win {chances} of games."
        )
    return said + words_met(analysis)


def words_met(analysis: Analysis) -> list[str]:
    if not analysis.board.labels or analysis.labels_met is None:
        return []
    labels = counted(len(analysis.board.labels), "text")
    return [
        f"Playing to the finish, a player meets about {rough(analysis.labels_met)} of the {labels}."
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


def describe_change(change: "Change", *, printed: bool = True) -> str:
    """A jump that is `printed` cannot be removed, only covered."""
    before, after = change.before, change.after
    if before and after:
        names = ("foot", "top") if before[1] > before[0] else ("head", "tail")
        end = int(before[0] == after[0])
        return f"Move the {names[end]} of the {describe_jump(*before)} to square {after[end]}."
    if before and not printed:
        return f"Remove the {describe_jump(*before)}."
    if before:
        return f"Cover the {describe_jump(*before)}: put a sticker on square {before[0]}."
    assert after
    return f"Add a {'ladder' if after[1] > after[0] else 'snake'} from {after[0]} to {after[1]}."
