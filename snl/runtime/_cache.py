"""Compiled kernels on disk, in place of numba's own cache.

numba's watches only the kernel's own file, trusts whatever it reads, and raises when it cannot
write. Here each signature of a kernel has one file: a digest, and then the compiled code. The
digest covers both that code and the kernel's fingerprint, so a file that is old, cut short or
garbled fails the same check, and is compiled and written anew. A write may fail at no cost but
time.
"""

import hashlib
import os
import pickle
import secrets
import stat
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import llvmlite
import numba
import numpy as np
from numba.core import caching, compiler, serialize
from numba.misc.appdirs import user_cache_dir

from snl.runtime._fingerprint import fingerprint

_VERSIONS = sys.implementation.cache_tag, numba.__version__, llvmlite.__version__, np.__version__
# The options and the vector arithmetic, which reach a kernel by other ways than its globals.
_SHARED = b"".join(Path(__file__).with_name(name).read_bytes() for name in ("_jit.py", "_lanes.py"))
_DIGEST_SIZE = hashlib.sha256().digest_size


class KernelCache(caching.NullCache):  # type: ignore[misc]
    """What a dispatcher asks for a signature before it compiles, and gives the result."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._source = Path(function.__code__.co_filename)

    def load_overload(self, signature: Any, context: Any) -> Any:
        """numba's own cache would first load its whole compiler and runtime, for 0.3 s and 40 MB.
        A kernel needs neither, since it cannot allocate."""
        for path in self._paths(signature, context):
            try:
                data = path.read_bytes()
            except OSError:
                continue
            digest, code = data[:_DIGEST_SIZE], data[_DIGEST_SIZE:]
            if digest == self._digest(signature, code):
                return compiler.CompileResult._rebuild(context, *pickle.loads(code))  # noqa: SLF001
        return None

    def save_overload(self, signature: Any, result: Any) -> None:
        if result.library.has_dynamic_globals:  # It holds addresses in this process.
            return
        code = serialize.dumps(result._reduce())  # noqa: SLF001
        for path in self._paths(signature, result.target_context):
            with suppress(OSError):
                _write(path, self._digest(signature, code) + code)
                return

    def _digest(self, signature: Any, code: bytes) -> bytes:
        frozen = fingerprint((self._function, signature))
        return hashlib.sha256(_SHARED + frozen.encode() + code).digest()

    def _paths(self, signature: Any, context: Any) -> Iterator[Path]:
        """Where the file may be. Installs and processors that share a folder have one each."""
        owner = self._source, self._function.__module__, self._function.__qualname__
        variant = repr((owner, signature, _VERSIONS, context.codegen().magic_tuple()))
        tag = hashlib.sha256(variant.encode()).hexdigest()[:16]
        for folder in _folders(self._source):
            yield folder / f"{self._source.stem}.{self._function.__name__}-{tag}.nbc"


def _folders(source: Path) -> Iterator[Path]:
    if numba.config.CACHE_DIR:
        yield Path(numba.config.CACHE_DIR, "snl-designer")
    else:
        yield source.with_name("__pycache__")
        yield Path(user_cache_dir("snl-designer", appauthor=False))
    if private := _private_folder():
        yield private


def _private_folder() -> Path | None:
    """A temporary folder that only this user can write, since cached code is trusted."""
    try:
        name = f"snl-designer-{os.getuid()}"
        folder = Path(tempfile.gettempdir(), name)
        folder.mkdir(0o700, exist_ok=True)
        status = folder.lstat()
    except (OSError, AttributeError):  # Windows has no getuid.
        return None
    private = status.st_uid == os.getuid() and status.st_mode == stat.S_IFDIR | 0o700
    return folder if private else None


def _write(path: Path, data: bytes) -> None:
    """Whole or not at all. Not by `tempfile`, which on Windows keeps trying a forbidden folder."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{secrets.token_hex(8)}.tmp")
    try:
        draft.write_bytes(data)
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
