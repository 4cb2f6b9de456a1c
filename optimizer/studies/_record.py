"""What a study records of itself, so that it resumes only with the same game."""

import json
from typing import Any, Final

from optuna import Study
from optuna.trial import TrialState

from optimizer.studies._plan import Plan
from snl.inputs import InputError, defaults
from snl.text import Message

DIRECTIONS: Final = ("minimize", "maximize", "minimize")  # Minutes, thrill and sd.
FORMAT = 1

_USUAL_LAYOUT: dict[str, Any] = {"style": "plain", "special": []}  # Stored only where they differ.


def adopt_study(study: Study, plan: Plan) -> None:
    """Record the plan on the study, or refuse a study that was made for other games."""
    if tuple(direction.name.lower() for direction in study.directions) != DIRECTIONS:
        raise InputError(Message("wrong_directions", directions=str(list(DIRECTIONS))))
    game, stored = _game(plan), record_of(study)
    if stored is None and study.get_trials(deepcopy=False, states=[TrialState.COMPLETE]):
        raise InputError(Message("foreign_trials"))
    # A rule that a study does not name is at its default, so a new rule leaves old studies alone.
    usual = vars(type(plan.blank.rules)()) | _USUAL_LAYOUT
    usual["seconds_per_question"] = defaults.SECONDS_PER_QUESTION
    made, wanted = usual | (stored["game"] if stored else game), usual | game
    if differences := [
        Message(
            "study_difference",
            name=key,
            stored=json.dumps(made.get(key)),
            given=json.dumps(wanted.get(key)),
        )
        for key in game | made
        if made.get(key) != wanted.get(key)
    ]:
        raise InputError(Message("study_differs", differences=differences))
    study.set_user_attr("snl", {"format": FORMAT, "game": game, "minutes": list(plan.minutes)})


def record_of(study: Study) -> dict[str, Any] | None:
    record: dict[str, Any] | None = study.user_attrs.get("snl")
    if record and record["format"] > FORMAT:
        raise InputError(Message("newer_study", format=record["format"]))
    return record


def _game(plan: Plan) -> dict[str, Any]:
    """What may not change from one run to the next."""
    blank, layout = plan.blank, plan.layout.to_dict()
    game = {key: layout[key] for key in ("size", "layout", "max_drop", "keep")}
    game |= {key: layout[key] for key, usual in _USUAL_LAYOUT.items() if layout[key] != usual}
    pace = {"players": blank.players, "seconds_per_turn": blank.seconds_per_turn}
    pace |= {"seconds_per_question": blank.seconds_per_question} if blank.rules.asks else {}
    even_if_off = {"three_sixes": blank.rules.three_sixes, "enter_on": blank.rules.enter_on}
    return game | blank.rules.to_dict() | even_if_off | pace
