"""What `snl/runtime` takes from numba's internals. If one of these fails, mend it there."""

import os
import subprocess
import sys

import numba
import numpy as np
import pytest

from snl.runtime import step
from snl.runtime._jit import _OPTIONS

KERNEL = """
from snl.runtime import kernel, on_compile
from callee import answer

@kernel
def ask():
    return answer()

with on_compile(lambda: print("compiled")):
    print(ask())
"""


@pytest.mark.slow
def test_a_kernel_is_cached_until_a_step_in_another_file_changes(tmp_path):
    def run(answer):
        callee = f"from snl.runtime import step\n@step\ndef answer():\n    return {answer}\n"
        (tmp_path / "callee.py").write_text(callee)
        variables = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        command = [sys.executable, "-B", "main.py"]
        return subprocess.check_output(command, cwd=tmp_path, env=variables, text=True).split()

    (tmp_path / "main.py").write_text(KERNEL)
    outputs = [run(1), run(1), run(2)]
    assert outputs == [["compiled", "1"], ["1"], ["compiled", "2"]], (
        "numba no longer asks a dispatcher's _cache, or stores compiled code in another way"
    )


def test_a_kernel_counts_no_references():
    def calls_to_the_runtime(**options):
        compiled = numba.njit(**options)(lambda array: array)
        compiled.compile((numba.float64[::1],))
        return compiled.inspect_llvm(compiled.signatures[0]).count("call void @NRT_incref")

    assert calls_to_the_runtime() > 0 == calls_to_the_runtime(**_OPTIONS), (
        "numba's _nrt option no longer turns reference counting off"
    )


def test_a_kernel_cannot_allocate():
    with pytest.raises(Exception, match="NRT"):
        step(lambda: np.zeros(3)[0]).compile(())
