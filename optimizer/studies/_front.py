"""The boards of a study that no other beats."""

from optuna import Study
from optuna.trial import FrozenTrial, TrialState

from optimizer.studies._plan import outside, record_of
from snl.analysis import Analysis
from snl.files import board_from_dict
from snl.inputs import InputError


def pareto_front(study: Study) -> list[Analysis]:
    """The boards in the study's latest range of minutes that no other beats on all three figures,
    from the shortest game to the longest."""
    if (record := record_of(study)) is None:
        raise InputError("the study was not made by explore")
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
    return [Analysis(board_from_dict(trial.user_attrs["board"])) for trial in front]
