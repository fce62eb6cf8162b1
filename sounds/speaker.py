"""Plays sound clips by name."""

import os
import random
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

_CLIPS = Path(__file__).parent / "clips"
_CLOSE_AFTER = 45  # seconds of silence
_TRY_AGAIN_AFTER = 3  # seconds, since looking for a device that is not there holds up a frame


def names() -> set[str]:
    """Return the name of every sound. Each has one or more takes, in files called NAME.TAKE.wav."""
    return {clip.name.partition(".")[0] for clip in _CLIPS.glob("*.wav")}


class Speaker:
    """Plays sounds once `switch_on` has been called. With no audio device, it stays silent until one appears.

    An open device keeps a laptop awake, so it is closed after a silence and opened again for the next sound.
    """

    def __init__(self) -> None:
        self.volume = 1.0
        self.working = False  # whether there was a device at the last try
        self._switched_on = self._open = False
        self._silent_for = self._since_last_try = 0.0
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}

    def switch_on(self) -> None:
        self._switched_on = True
        self._open_device()

    def advance(self, seconds: float) -> None:
        """Let time pass."""
        self._silent_for += seconds
        self._since_last_try += seconds
        if self._open and self._silent_for > _CLOSE_AFTER:
            self._takes.clear()  # they were converted for this device
            pygame.mixer.quit()
            self._open = False

    def look_for_device(self) -> None:
        """Open the device if it is closed, unless a try has only just failed."""
        if self._switched_on and not self._open and (self.working or self._since_last_try > _TRY_AGAIN_AFTER):
            self._open_device()

    def _open_device(self) -> None:
        self._silent_for = self._since_last_try = 0.0
        try:
            with _stderr_closed():
                pygame.mixer.init(buffer=512)
        except (pygame.error, NotImplementedError):
            self.working = False
            return
        pygame.mixer.set_num_channels(16)
        self.working = self._open = True

    def play(self, name: str) -> None:
        if not self.volume:
            return
        self.look_for_device()
        if not self._open:
            return
        self._silent_for = 0.0
        if name not in self._takes:
            self._takes[name] = [pygame.mixer.Sound(clip) for clip in _CLIPS.glob(f"{name}.*.wav")]
        take = random.choice(self._takes[name])
        take.set_volume(self.volume * random.uniform(0.8, 1.0))
        take.play()


@contextmanager
def _stderr_closed() -> Iterator[None]:
    """Discard stderr for a while, since ALSA prints a page of errors when it finds no sound card."""
    try:
        kept = os.dup(2)
    except OSError:  # started with no terminal at all
        yield
        return
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
            yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
