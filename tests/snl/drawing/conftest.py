import sys

import pytest
from matplotlib import font_manager


@pytest.fixture
def system(tmp_path, monkeypatch):
    """A folder that holds all the computer's fonts."""
    real = font_manager.findSystemFonts
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(font_manager, "findSystemFonts", lambda at=None: real(at or [tmp_path]))
    return tmp_path
