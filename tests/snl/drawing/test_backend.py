"""A notebook passes its `MPLBACKEND` to whatever it starts, which may lack that backend."""

import os
import subprocess
import sys

import pytest

from tests.optimizer.web.serving import Server

pytestmark = pytest.mark.slow
INLINE = "module://matplotlib_inline.backend_inline"


def python(backend, folder, *arguments):
    variables = os.environ | {"MPLBACKEND": backend}
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("backend", [INLINE, "nonesuch"])
def test_a_design_gets_its_pdf(tmp_path, backend):
    line = "design --size 4x4 --minutes 2 --objective target --seed 1 --out made"
    python(backend, tmp_path, "-m", "optimizer", *line.split())
    assert (tmp_path / "made/board.pdf").read_bytes().startswith(b"%PDF")


def test_the_pages_workers_draw(classic):
    with Server(env=os.environ | {"MPLBACKEND": INLINE}) as server:
        file = server.post("download", boards=[classic.to_dict()], format="pdf")
    assert file.content.startswith(b"%PDF") and "Traceback" not in server.log


@pytest.mark.parametrize(
    "first_use",
    [
        "snl.export(board, 'board.png')",
        "board._repr_html_()",
        "from optimizer.reports import _plots; _plots.odds([(0.5, 1), (1, 0)])",
    ],
)
def test_a_caller_can_draw_and_keeps_its_environment(tmp_path, first_use):
    script = f"import os, snl; board = snl.Board(4); {first_use}; print(os.environ['MPLBACKEND'])"
    assert python(INLINE, tmp_path, "-c", script) == f"{INLINE}\n"


@pytest.mark.parametrize(
    ("backend", "before", "kept"),
    [
        ("svg", "", "svg"),
        ("module://nonesuch", "", "module://nonesuch"),
        ("svg", "import matplotlib; matplotlib.use('ps')", "ps"),
    ],
)
def test_a_caller_keeps_its_backend(tmp_path, backend, before, kept):
    script = (
        f"{before}\nimport snl; snl.export(snl.Board(4), 'board.pdf')\n"
        "import matplotlib; print(matplotlib.get_backend(auto_select=False))"
    )
    assert python(backend, tmp_path, "-c", script) == f"{kept}\n"
