import os

import pytest
from hypothesis import settings

from sprites.frame_pacer import FRAME_PACER

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")

pytest.register_assert_rewrite("tests.kit")


def pytest_addoption(parser):
    parser.addoption("--rerecord", action="store_true", help="write the recorded playthroughs afresh")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a real player's files."""
    monkeypatch.setenv("NINEFOLD_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def unhurried():
    """No test inherits another's pacing of frames."""
    yield
    FRAME_PACER.stop()
