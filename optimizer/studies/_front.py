"""The boards in a study's latest range of minutes that no other beats on all three figures."""

from optuna import Study
from optuna.trial import FrozenTrial, TrialState

from optimizer.studies._plan import outside
from optimizer.studies._record import record_of
from snl.analysis import Analysis
from snl.files import board_from_dict
from snl.inputs import InputError
from snl.text import Message


def front_of(study: Study) -> dict[int, Analysis]:
    """By their trials' numbers, from the shortest game to the longest."""
    if (record := record_of(study)) is None:
        raise InputError(Message("foreign_study"))
    trials = study.get_trials(deepcopy=False, states=[TrialState.COMPLETE])
    trials = [trial for trial in trials if not outside(trial.values[0], record["minutes"])]
    trials.sort(key=lambda trial: (trial.values[0], -trial.values[1], trial.values[2]))
    front: list[FrozenTrial] = []
    for trial in trials:  # Only a shorter game, which came earlier, can beat it.
        _, thrill, sd = trial.values
        if not any(
            best.values[1] >= thrill - 1e-9 and best.values[2] <= sd + 1e-9 for best in front
        ):
            front.append(trial)
    return {trial.number: Analysis(board_from_dict(trial.user_attrs["board"])) for trial in front}
