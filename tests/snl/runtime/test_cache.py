import os
import tempfile

import pytest

from snl.runtime._jit import _private_folder

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs Unix permissions")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return tmp_path / f"snl-designer-{os.getuid()}"


def test_the_last_resort_for_the_cache_is_a_private_folder(folder):
    assert _private_folder() == str(folder)
    assert folder.stat().st_mode & 0o777 == 0o700


def test_a_folder_that_others_can_write_is_not_trusted(folder):
    folder.mkdir()
    folder.chmod(0o777)
    assert _private_folder() is None


def test_nor_is_a_link(folder, tmp_path):
    (tmp_path / "elsewhere").mkdir(0o700)
    folder.symlink_to(tmp_path / "elsewhere")
    assert _private_folder() is None
