"""The manual says what the product does: its commands, its Python and its examples all run."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

HOME = Path(__file__).parents[1]
PAGES = [HOME / "README.md", *sorted(HOME.glob("docs/*.md"))]
ENVIRONMENT = os.environ | {
    "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
}


def blocks(page, language):
    """Blocks marked `console` need something that a test cannot give, such as other machines,
    or never end."""
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


def run(command, folder):
    done = subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.manual
@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "sh")], ids=lambda p: p.name)
def test_commands(page, tmp_path):
    script = "".join(blocks(page, "sh")).replace("python3 run.py test", ": test")
    assert run(["bash", "-ec", script.replace("run.py", f"'{HOME / 'run.py'}'")], tmp_path)


@pytest.mark.manual
@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_python(page, tmp_path):
    run([sys.executable, "-c", "".join(blocks(page, "python"))], tmp_path)


@pytest.mark.manual
@pytest.mark.parametrize("script", sorted(HOME.glob("examples/*.py")), ids=lambda p: p.name)
def test_examples(script, tmp_path):
    assert run([sys.executable, script], tmp_path)


@pytest.mark.manual
def test_the_example_in_each_help(tmp_path):
    commands = re.findall(r"^  (\w+)  ", run(["snl", "--help"], tmp_path), re.MULTILINE)
    commands.remove("web")  # It runs until it is stopped, and has tests of its own.
    assert len(commands) == 8
    for command in commands:
        example = re.search(
            rf"Example: (snl {command}.*)", run(["snl", command, "--help"], tmp_path)
        )
        run(example[1].split(), tmp_path)


@pytest.mark.manual
def test_the_benchmarks_run(tmp_path):
    assert run([sys.executable, "-m", "benchmarks", "--quick"], HOME).count("\n|") > 20


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
