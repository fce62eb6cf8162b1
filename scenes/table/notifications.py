"""What the table says for a moment: tips, refusals, banners, and the sounds of a move."""

from collections.abc import Callable, Iterable, Sequence

from scenes.kit.game_scene import BANNER_TIME, Cue
from scenes.table.panels import Banner, Tip
from sprites.compositor import Blit, centred
from sprites.look import Look, picture
from sprites.units import Point, Rect
from sprites.widgets import Notice

_TIP_DELAY = 0.45
_SOUND_GAP = 0.16
_SECONDS_A_LETTER = 0.05

Subject = tuple[Tip, Rect]  # a tip, and the pixels of what it explains


class Notifications:
    def __init__(self, sound: Callable[[str], None]) -> None:
        self._sound = sound
        self._subject: Subject | None = None
        self._notice: tuple[str, Point] | None = None
        self._banners: list[str] = []
        self._sounds: list[str] = []
        self._tip_in = self._notice_left = self._banner_left = self._sound_in = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._notice or self._banners or self._sounds or (self._subject and self._tip_in > 0))

    @property
    def banner(self) -> str | None:
        return next(iter(self._banners), None)

    @property
    def notice(self) -> str | None:
        return self._notice[0] if self._notice else None

    def explain(self, subject: Subject | None, at_once: bool = False) -> None:
        if subject != self._subject:
            already_reading = self._subject is not None and self._tip_in <= 0
            self._subject, self._tip_in = subject, _TIP_DELAY / 3 if already_reading else _TIP_DELAY
        if at_once:
            self._tip_in = 0

    def warn(self, text: str, pixel: Point) -> None:
        self._notice, self._notice_left = (text, pixel), 2 + len(text) * _SECONDS_A_LETTER

    def hush(self) -> None:
        self._notice = self._subject = None

    def announce(self, cues: Iterable[Cue]) -> None:
        cues = list(cues)
        self._sounds, self._sound_in = list(dict.fromkeys(cue.sound for cue in cues)), 0.0
        if banners := [cue.banner for cue in cues if cue.banner]:
            self._banners, self._banner_left = banners, BANNER_TIME

    def withdraw(self, banner: str) -> None:
        """Take down a banner that no longer holds."""
        self._banners = [each for each in self._banners if each != banner]

    @property
    def still_announcing(self) -> bool:
        return len(self._banners) > 1

    def skip(self) -> None:
        self._banner_left = 0.0

    def advance(self, seconds: float) -> None:
        self._tip_in -= seconds
        self._notice_left -= seconds
        self._banner_left -= seconds
        self._sound_in -= seconds
        if self._notice_left <= 0:
            self._notice = None
        if self._banner_left <= 0:
            self._banners, self._banner_left = self._banners[1:], BANNER_TIME
        if self._sounds and self._sound_in <= 0:
            self._sound(self._sounds.pop(0))
            self._sound_in = _SOUND_GAP

    def blits(
        self, scale: float, window: tuple[int, int], banner_at: Point, keep_clear: Sequence[Blit]
    ) -> list[Blit]:
        def kept_inside(look: Look, pixel: Point) -> Blit:
            half = [(side / 2 + 6) * scale for side in look.size()]
            x, y = (max(half[axis], min(window[axis] - half[axis], pixel[axis])) for axis in (0, 1))
            return centred(picture(look, scale), (x, y))

        blits = [kept_inside(Banner(text), banner_at) for text in self._banners[:1]]
        if self._notice:
            text, (x, y) = self._notice
            notice = Notice(text, 300 if len(text) < 130 else 620)
            blits.append(kept_inside(notice, (x, y - (notice.size()[1] / 2 + 30) * scale)))
        elif self._subject and self._tip_in <= 0:
            tip, (left, top, width, height) = self._subject
            reach = (tip.size()[0] / 2 + 14) * scale
            # Beside what it explains, or else over the log.
            sides = [x for x in (left + width + reach, left - reach) if reach < x < window[0] - reach]
            places = [kept_inside(tip, pixel) for pixel in (*((x, top + height / 2) for x in sides), window)]
            areas = [surface.get_rect(topleft=at) for surface, at in keep_clear]
            clear = (each for each in places if each[0].get_rect(topleft=each[1]).collidelist(areas) < 0)
            blits.append(next(clear, places[-1]))
        return blits
