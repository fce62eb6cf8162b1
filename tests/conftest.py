import os
import sys

import pytest
from hypothesis import settings

from sprites import cache, own_art
from sprites.frame_pacer import FRAME_PACER

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

# Containers often turn bytecode off, and then each process that a test starts compiles the whole app anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

NO_CHROMIUM = "neither Chromium nor Chrome is on the PATH"

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")

pytest.register_assert_rewrite("tests.kit")


def pytest_addoption(parser):
    parser.addoption("--rerecord", action="store_true", help="write the recorded playthroughs afresh")


def pytest_configure():
    from tests.kit import economies

    economies.keep_rendered_drawings()


def pytest_terminal_summary(terminalreporter):
    skipped = [
        each for each in terminalreporter.stats.get("skipped", ()) if NO_CHROMIUM in str(each.longrepr)
    ]
    if skipped:
        terminalreporter.write_line(
            f"{len(skipped)} browser tests of the phones were skipped: {NO_CHROMIUM}."
        )


@pytest.fixture(scope="module")
def browser():
    from tests.kit.browser import chromium, chromium_path

    if chromium_path() is None:
        pytest.skip(NO_CHROMIUM)
    with chromium() as each:
        yield each


@pytest.fixture(scope="module", autouse=True)
def quick_collections():
    from tests.kit import economies

    economies.set_aside_what_lasts()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a real player's files."""
    monkeypatch.setenv("NINEFOLD_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    """What the app asked the system to open. No test opens a real folder or browser."""
    paths = []
    monkeypatch.setattr("scenes.sdl.open_in_system", lambda path: paths.append(path) is None)
    return paths


@pytest.fixture(autouse=True)
def unhurried():
    """No test inherits another's pacing of frames, its limit on pictures, or its own art."""
    yield
    FRAME_PACER.stop()
    own_art.use(own_art.OwnArt())
    cache.allow_for((1280, 720))
