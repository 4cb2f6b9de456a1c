"""An argument of the wrong type is an InputError, whichever it is."""

import inspect
import io
from contextlib import suppress

import pytest

import objectives
import optimizer
import snl
from optimizer.jobs import DesignJob, ExploreJob, TuneJob

BOARD = snl.Board(16, {2: 7}, {14: 3})
WRONG = [5, 5.5, True, "cat", b"x", ["cat"], [None], [[1, 2, 3]], {"a": 1}, object()]
PLACES = ("path", "out")  # Text is right for these, and would write a file.
CALLS = {
    snl.Board: {},
    snl.Rules: {},
    snl.Labels: {},
    snl.analyze: {"board": BOARD},
    snl.simulate: {"board": BOARD, "games": 100},
    snl.deal_labels: {"board": BOARD, "labels": snl.Labels(words=["a"])},
    snl.load: {"source": b"3 22"},
    snl.load_labels: {"source": b"a;b\nc;d"},
    snl.save: {"board": BOARD, "path": io.BytesIO()},
    snl.batch_moments: {"tables": [list(range(17))]},
    objectives.Target: {},
    objectives.Thrill: {},
    optimizer.design: {},
    optimizer.design_many: {"count": 2},
    optimizer.tune: {"board": BOARD, "minutes": 3},
    optimizer.explore: {"minutes": (3, 5)},
}


class AcceptedError(Exception):
    pass


@pytest.mark.parametrize("function", CALLS, ids=lambda function: function.__name__)
def test_no_other_error_is_raised(function, monkeypatch, tmp_path):
    def accept(*_):
        raise AcceptedError

    monkeypatch.chdir(tmp_path)
    for job in (DesignJob, TuneJob, ExploreJob):
        monkeypatch.setattr(job, "run", accept)
    refused = 0
    for name, parameter in inspect.signature(function).parameters.items():
        for value in WRONG if parameter.kind != parameter.VAR_KEYWORD else ():
            with suppress(AcceptedError):
                try:
                    if not (name in PLACES and isinstance(value, str)):
                        function(**CALLS[function] | {name: value})
                except snl.InputError:
                    refused += 1
    assert refused >= len(WRONG) - 3


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"keep": 5}, "keep must be a start and an end"),
        ({"labels": ["cat"]}, r"labels must be an snl\.Labels"),
        ({"progress": "cat"}, "progress must be a function"),
    ],
)
def test_design_names_the_argument(given, message):
    with pytest.raises(snl.InputError, match=message):
        optimizer.design(**given)
