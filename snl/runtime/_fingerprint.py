"""Everything that numba freezes into a kernel's machine code, as plain data.

That is the kernel's bytecode, its arguments' types, and the value of each global that it names:
a constant, a named tuple's class, or a step, of which the same is true. They are read from the
live objects and not from files, which may have been edited since they were imported.
"""

import sys
from enum import EnumType
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np
from numba import types

# These are known by their versions, and not looked into.
_LIBRARIES = {"numba", "numpy", "llvmlite", *sys.stdlib_module_names}


def fingerprint(value: object) -> str:
    """A text that is the same in every process, unless `value` would compile differently."""
    return repr(_describe(value, (), set()))


def _describe(value: Any, names: tuple[str, ...], seen: set[object]) -> object:
    """`names` are those that the code in hand uses, and so may look up in a module."""

    def each(*values: object) -> list[object]:
        return [_describe(item, names, seen) for item in values]

    match value:
        case ModuleType() if _is_ours(value.__name__) and (value, names) not in seen:
            seen.add((value, names))
            return each(*(getattr(value, name) for name in names if name in dir(value)))
        case ModuleType():
            return value.__name__
        case FunctionType() if _is_ours(value.__module__) and value not in seen:
            seen.add(value)
            names = _names(value.__code__)
            named = (value.__globals__[name] for name in names if name in value.__globals__)
            cells = (cell.cell_contents for cell in value.__closure__ or ())
            return each(value.__code__, value.__defaults__, *named, *cells)
        case FunctionType():
            return value.__module__, value.__qualname__
        case CodeType():
            return value.co_code, value.co_names, value.co_varnames, each(*value.co_consts)
        case np.ndarray():
            return value.dtype, value.shape, value.tobytes()
        case tuple():
            return each(type(value), *value)
        case types.BaseTuple():
            return each(getattr(value, "instance_class", None), *value.types)
        case EnumType():
            return repr(list(value))
        case type() if hasattr(value, "_fields"):
            return repr(value), each(vars(value).get("_fields"), value.__new__.__defaults__)
        case _ if hasattr(value, "py_func"):
            return each(value.py_func)
    return repr(value)


def _is_ours(module: str) -> bool:
    return module.partition(".")[0] not in _LIBRARIES


def _names(code: CodeType) -> tuple[str, ...]:
    """The globals and attributes that some code uses, with those of its inner functions."""
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return sum(map(_names, inner), code.co_names)
