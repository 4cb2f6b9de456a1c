"""What import-linter cannot see of the folders, and that its own contract can fail."""

import importlib
import re

import pytest

from tests.structure.source import FOLDERS, HOME, PACKAGES, reaches_past

PUBLIC = {name for package in PACKAGES for name in importlib.import_module(package).__all__}


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda path: path.relative_to(HOME).as_posix())
def test_a_folder_is_small_and_has_an_interface(folder):
    files = [path for path in folder.iterdir() if path.is_file()]
    assert len(files) <= 20
    assert all(path.name.startswith("_") for path in files if path.suffix == ".py")
    package = importlib.import_module(".".join(folder.relative_to(HOME).parts))
    assert package.__doc__
    assert all(getattr(package, name) is not None for name in package.__all__)
    assert folder.name not in PUBLIC


@pytest.mark.parametrize(
    ("importer", "imported", "fault"),
    [
        ("a.x._one", "a.x._two", False),
        ("a.x._one", "a.x.deep", False),
        ("b.z._one", "a.x", False),
        ("b.z._one", "numpy", False),
        ("a.y._one", "a.x._two", True),
        ("a.xy._one", "a.x._two", True),
        ("a.y._one", "a.x.deep", True),
        ("a.x._one", "a.x.deep._two", True),
        ("b.z._one", "a._loose", True),
    ],
)
def test_what_counts_as_reaching_past_an_interface(importer, imported, fault):
    folders = {"a", "a.x", "a.x.deep", "a.xy", "a.y", "b", "b.z"}
    assert reaches_past(importer, imported, folders) == fault


def test_the_architecture_names_every_folder_and_only_paths_that_exist():
    page = (HOME / "docs/architecture.md").read_text("utf-8")
    assert all(f"{folder.name}/" in page for folder in FOLDERS)
    paths = re.findall(r"`((?:snl|objectives|optimizer|tests)/[\w/.]*)`", page)
    assert len(paths) > 20
    assert [path for path in paths if not (HOME / path).exists()] == []
