"""A program written against a release keeps working: things may be added, but never taken away."""

import json
from pathlib import Path

import pytest

import snl
from tests.released import surface

RELEASES = {
    path.parent.name: json.loads(path.read_text("utf-8"))
    for path in sorted(Path(__file__).parent.glob("*/surface.json"))
}
each_release = pytest.mark.parametrize("released", RELEASES.values(), ids=RELEASES)
POSITIONAL, KEYWORDS = "POSITIONAL_OR_KEYWORD", "VAR_KEYWORD"


def breaks(old, new):
    """The arguments that would make a call written for `old` fail, or mean something else."""
    moved = [a for n, a in enumerate(old) if a[1] == POSITIONAL and new[n : n + 1] != [a]]
    changed = [a for a in old if a not in new]
    demanded = [a for a in new if a not in old and a[2] is None and a[1] != KEYWORDS]
    return moved + changed + demanded


def test_the_first_release_is_pinned():
    assert "42323a9" in RELEASES


@pytest.mark.parametrize(
    ("function", "broken"),
    [
        (lambda a, b=1, *, c=2, d=3: None, False),
        (lambda b, a=1, *, c=2: None, True),
        (lambda a, b=1, *, c=3: None, True),
        (lambda a, b=1: None, True),
        (lambda a, d=0, b=1, *, c=2: None, True),
        (lambda a, b=1, *, c=2, d: None, True),
    ],
)
def test_a_broken_signature_is_noticed(function, broken):
    old = surface.arguments(lambda a, b=1, *, c=2: None)
    assert bool(breaks(old, surface.arguments(function))) == broken


@each_release
def test_names_and_arguments(released):
    today = surface.signatures()
    assert not released["signatures"].keys() - today.keys()
    for name, old in released["signatures"].items():
        assert not breaks(old, today[name]), name
    assert issubclass(snl.InputError, ValueError)
    assert snl.InputError("my own words").args == ("my own words",)


@each_release
def test_attributes(released):
    assert not set(released["attributes"]) - set(surface.attributes())


@each_release
def test_flags(released):
    today = surface.flags()
    assert not set(released["flags"]) - set(today)
    commands = {flag.split()[1] for flag in released["flags"]}
    added = set(today) - set(released["flags"])
    assert not [flag for flag in added if flag.endswith("required") and flag.split()[1] in commands]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "output"),
    [
        pytest.param(line, output, id=f"{commit} {line}")
        for commit, released in RELEASES.items()
        for line, output in released["commands"].items()
    ],
)
def test_statuses_json_keys_and_files(line, output):
    assert not set(output) - set(surface.output_of(line))
