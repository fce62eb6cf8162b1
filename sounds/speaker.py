"""Plays sound clips by name."""

import os
import random
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

_CLIPS = Path(__file__).parent / "clips"


def names() -> set[str]:
    """Return the name of every sound. Each has one or more takes, in files called NAME.TAKE.wav."""
    return {clip.name.partition(".")[0] for clip in _CLIPS.glob("*.wav")}


class Speaker:
    """Plays sounds once `switch_on` has been called. With no audio device, it stays silent."""

    def __init__(self) -> None:
        self.volume = 1.0
        self.working = False
        self._takes: dict[str, list[pygame.mixer.Sound]] = {}

    def switch_on(self) -> None:
        try:
            with _stderr_closed():
                pygame.mixer.init(buffer=512)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(16)
        self.working = True

    def play(self, name: str) -> None:
        if not (self.volume and self.working):
            return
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
