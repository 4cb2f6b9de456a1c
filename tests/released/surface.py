"""The public surface as plain data: names, arguments, attributes, flags, JSON keys and files.

To pin a release, run this on its commit, and never edit what it wrote:

    python -m tests.released.surface > tests/released/COMMIT/surface.json
"""

import contextlib
import dataclasses
import inspect
import io
import json
import re
import tempfile
from pathlib import Path

import objectives
import optimizer
import snl
from optimizer.cli import run
from optimizer.cli._main import command_line

QUICK = "--size 5x5 --objective target --seed 1"
LINES = [
    "analyze classic --after 2 --out analysis",
    "analyze worded.json",
    "analyze classic --dice 2d6",
    "compare classic trivial --out comparison",
    "simulate classic --games 500 --seed 1",
    "simulate classic --dice 2d6",
    "export worded.json --out worded.svg",
    f"design {QUICK} --minutes 3 --max-minutes 9 --max-drop 20 --out designed",
    "design --size 5x5 --length 15 --sd 9 --effort 0.01 --seed 1 --keep 3:12 --three-sixes cancel",
    f"design {QUICK} --count 2 --max-minutes 9 --out set",
    "tune worded.json --length 12 --tolerance 5%",
    "explore --size 5x5 --minutes 2:4 --trials 1 --seed 1",
    "survey --seed 1",
]
WORDED = snl.Board(20, {2: 12}, {17: 4}, name="Worded", labels={5: "five"})
_PROTOCOLS = ("__len__", "__getitem__")


def arguments(function):
    """Each argument's name, kind and default, in order."""
    return [
        [p.name, p.kind.name, None if p.default is p.empty else _default(p.default)]
        for p in inspect.signature(function).parameters.values()
        if p.name != "self" and not p.name.startswith("_")
    ]


def _default(value):
    return f"{value:g}" if type(value) in (int, float) else repr(value)


def signatures():
    """The arguments of every public function, class and method, by its dotted name."""
    found = {}
    for package in (snl, objectives, optimizer):
        for name in package.__all__:
            thing, dotted = getattr(package, name), f"{package.__name__}.{name}"
            built_by_python = thing in (snl.InputError, objectives.Objective)
            found[dotted] = [] if built_by_python else arguments(thing)
            for method, function in inspect.getmembers(thing, inspect.isfunction):
                if not method.startswith("_") or method in _PROTOCOLS:
                    found[f"{dotted}.{method}"] = arguments(function)
    return found


def attributes():
    """Every attribute that can be reached from a public object, with its kind of value."""
    tuned = optimizer.tune(WORDED, length=12, tolerance="5%")
    return sorted(
        {
            *_walk("Board", WORDED),
            *_walk("Labels", snl.Labels()),
            *_walk("Analysis", snl.analyze(WORDED, after=1)),
            *_walk("simulate()", snl.simulate(WORDED, games=100, seed=1)),
            *_walk("survey()", snl.survey(seed=1)),
            *_walk("design()", optimizer.design(size="5x5", effort=0.01, seed=1)),
            *_walk("tune()", tuned),
            *_walk("Batch", objectives.Batch([list(range(21))])),
            *_walk("Target", objectives.Target(minutes=5)),
            *_walk("Thrill", objectives.Thrill()),
        }
    )


def _walk(path, value):
    if "." in path and isinstance(value, snl.Board | snl.Analysis):  # Each is listed by itself.
        yield f"{path}: {type(value).__name__}"
    elif dataclasses.is_dataclass(value) or isinstance(value, objectives.Batch):
        for name in dir(value):
            if not name.startswith("_"):
                yield f"{path}.{name}"
                yield from _walk(f"{path}.{name}", getattr(value, name))
    elif isinstance(value, dict | tuple):
        kind, items = (dict, value.values()) if isinstance(value, dict) else (tuple, value)
        yield f"{path}: {kind.__name__}"
        for item in items:
            if dataclasses.is_dataclass(item) or isinstance(item, dict):
                yield from _walk(f"{path}[]", item)


def flags():
    """Every spelling of every command's arguments and flags, and what each takes."""
    found = []
    for name, command in {"": command_line, **command_line.commands}.items():
        for p in command.params:
            takes = "nothing" if getattr(p, "is_flag", False) else p.type.name
            many = ", repeated" if p.multiple or p.nargs < 0 else ""
            needed = ", required" if p.required else ""
            spellings = [*p.opts, *p.secondary_opts] if p.opts[0][0] == "-" else [p.metavar]
            found += [f"snl {name} {flag}: {takes}{many}{needed}" for flag in spellings]
    return sorted(found)


def output_of(line):
    """A command's exit status, the keys of its JSON with their types, and the files it wrote."""
    printed = io.StringIO()
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        snl.save(WORDED, "worded.json")
        with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(io.StringIO()):
            status = run([*line.split(), "--json"])
        files = [f"file {path.as_posix()}" for path in Path().rglob("*") if path.is_file()]
    return sorted({f"status {status}", *files, *_keys("", json.loads(printed.getvalue()))})


def _keys(path, value):
    if path.endswith(("specific", "trivial", "before")):  # As `classic` is, or any analysis.
        yield path
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            yield from _keys(f"{path}.{key}", item)
    elif isinstance(value, list):
        yield f"{path}: list"
        for item in value:
            yield from _keys(f"{path}[]", item)
    elif value is not None:
        yield f"{path}: {re.sub('int|float', 'number', type(value).__name__)}"


def _without_repeats(entries):
    """A key whose type is listed needs no entry of its own."""
    typed = {entry.partition(":")[0] for entry in entries if ":" in entry}
    return [entry for entry in entries if entry not in typed]


if __name__ == "__main__":
    surface = {
        "signatures": signatures(),
        "attributes": _without_repeats(attributes()),
        "flags": flags(),
        "commands": {line: _without_repeats(output_of(line)) for line in LINES},
    }
    print(re.sub(r"\n {4,}|\n {3}(?=\])", "", json.dumps(surface, indent=1)))
