"""Package exports that import their module on first use."""

import ast
import inspect
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module


def lazy_exports(package: str) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """The `__getattr__` and `__dir__` of a package that imports its names under `TYPE_CHECKING`.

    Those imports are read from its source, so that the type checker, the import linter and the
    running program all see one list.
    """

    def get(name: str) -> object:
        if name not in sys.modules[package].__all__:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(_homes(package)[name]), name)

    return get, lambda: sorted(sys.modules[package].__all__)


@cache
def _homes(package: str) -> dict[str, str]:
    """The module that each name is imported from."""
    tree = ast.parse(inspect.getsource(sys.modules[package]))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    return {alias.name: node.module or package for node in imports for alias in node.names}
