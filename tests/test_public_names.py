"""What is public is kept for good, so it changes only on purpose."""

import subprocess
import sys

import pytest

import objectives
import optimizer
import snl

PUBLIC = {
    snl: "Analysis Board Card InputError Labels Rules analyze batch_moments deal_labels export "
    "load load_labels save simulate survey",
    objectives: "Batch Objective Steady Target Thrill",
    optimizer: "Result design design_many explore pareto_front report suggest_board tune",
}


@pytest.mark.parametrize("package", PUBLIC, ids=lambda package: package.__name__)
def test_public_names(package):
    assert package.__all__ == PUBLIC[package].split()
    for name in package.__all__:
        assert getattr(package, name).__doc__


def test_help_imports_nothing_heavy():
    script = (
        "import sys; from optimizer.cli import run; run(['design', '--help']); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "--minutes" in loaded
    assert not {"numpy", "numba", "matplotlib", "optuna", "rich", "scipy"} & set(loaded)
