"""The product's source files, for tests that read them."""

from pathlib import Path

HOME = Path(__file__).parents[2]
PACKAGES = ("snl", "objectives", "optimizer")
FILES = [path for package in PACKAGES for path in sorted((HOME / package).rglob("*.py"))]
FOLDERS = sorted({path.parent for path in FILES})


def reaches_past(importer, imported, folders):
    """Whether an import passes the `__init__` of a folder that the importer is not in.

    The three packages' own `__init__`s are for users, so their folders may be named.
    """
    home = imported.rpartition(".")[0]
    if home in folders and "." not in home and imported in folders:
        return False
    return home in folders and not f"{importer}.".startswith(f"{home}.")
