"""What the table says for a moment: tips, refusals, banners, and the sounds of a move."""

from collections.abc import Callable, Sequence

from scenes.board import placement
from scenes.board.camera import Camera
from scenes.kit.game_scene import BANNER_TIME, Cue
from scenes.table.panels import Banner, Tip
from sprites.compositor import Blit, centred
from sprites.look import Look, picture
from sprites.piece import Piece
from sprites.units import Point, Rect, Size, around, inset
from sprites.widgets import Notice

_TIP_DELAY = 0.45
_SOUND_GAP = 0.16
_SECONDS_A_LETTER = 0.05
_BANNER_STEP = 40  # units between the places that are tried for a banner
_A_MAT = 260  # units: a piece that is larger than this both ways is a mat, and may be covered

Subject = tuple[Tip, Rect]  # a tip, and the pixels of what it explains


class Notifications:
    def __init__(self, sound: Callable[[str], None], play_effect: Callable[[Cue], None]) -> None:
        """`play_effect` is called for a cue that has waited, as its banner goes up."""
        self._sound, self._play_effect = sound, play_effect
        self._subject: Subject | None = None
        self._notice: tuple[str, Point, Rect | None] | None = None
        self._banner_place: tuple[object, Point] = (None, (0, 0))
        self._banners: list[Cue] = []
        self._sounds: list[str] = []
        self._tip_in = self._notice_left = self._banner_left = self._sound_in = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._notice or self._banners or self._sounds or (self._subject and self._tip_in > 0))

    @property
    def banner(self) -> str | None:
        return self._banners[0].banner if self._banners else None

    @property
    def notice(self) -> str | None:
        return self._notice[0] if self._notice else None

    def explain(self, subject: Subject | None, at_once: bool = False) -> None:
        if subject != self._subject:
            already_reading = self._subject is not None and self._tip_in <= 0
            self._subject, self._tip_in = subject, _TIP_DELAY / 3 if already_reading else _TIP_DELAY
        if at_once:
            self._tip_in = 0

    def warn(self, text: str, pixel: Point, about: Rect | None = None) -> None:
        """Show a sentence near a pixel, and clear of the pixels of any piece that it is `about`."""
        self._notice, self._notice_left = (text, pixel, about), 2 + len(text) * _SECONDS_A_LETTER

    def hush(self) -> None:
        self._notice = self._subject = None

    def announce(self, cues: Sequence[Cue]) -> list[Cue]:
        """Queue the sounds and banners of a move, and return the cues that play at once."""
        banners = [cue for cue in cues if cue.banner]
        at_once = [cue for cue in cues if not (cue.waits_for_banner and cue in banners[1:])]
        self._sounds, self._sound_in = list(dict.fromkeys(cue.sound for cue in at_once)), 0.0
        if banners:
            self._banners, self._banner_left = banners, BANNER_TIME
            self._banner_place = (None, (0, 0))
        return at_once

    def withdraw(self, banner: str) -> None:
        """Take down a banner that no longer holds."""
        self._banners = [each for each in self._banners if each.banner != banner]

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
            if self._banners and (cue := self._banners[0]).waits_for_banner:
                self._sounds.append(cue.sound)
                self._play_effect(cue)
        if self._sounds and self._sound_in <= 0:
            self._sound(self._sounds.pop(0))
            self._sound_in = _SOUND_GAP

    def place_banner(self, scale: float, usual: Point, camera: Camera, changed: Sequence[Piece]) -> None:
        """Put the banner as near to its usual place as it can be without hiding what has just changed."""
        if self.banner is None or self._banner_place[0] == (setting := (self.banner, scale, camera.frame)):
            return
        size, room = _pixels(Banner(self.banner), scale), inset(camera.viewport, 6 * scale)
        step = round(_BANNER_STEP * scale)
        heights = sorted(range(int(room[1]), int(room[1] + room[3]), step), key=lambda y: abs(y - usual[1]))
        centres = [(x, y) for y in (usual[1], *heights) for x in (usual[0], room[0], room[0] + room[2])]
        place = placement.clearest(size, centres, room, [camera.bounds(piece) for piece in changed])
        self._banner_place = setting, place.center

    def blits(self, scale: float, window: tuple[int, int], keep_clear: Sequence[Blit]) -> list[Blit]:
        room = inset((0, 0, *window), 6 * scale)
        blits = [centred(picture(Banner(self.banner), scale), self._banner_place[1])] if self.banner else []
        if self._notice:
            text, pixel, about = self._notice
            notice = Notice(text, 300 if len(text) < 130 else 620)
            size = _pixels(notice, scale)
            if about is None or min(about[2:]) > _A_MAT * scale:
                about = around(pixel, (44 * scale, 44 * scale))
            place = placement.clearest(size, placement.beside(about, size, 8 * scale), room, [about])
            blits.append(centred(picture(notice, scale), place.center))
        elif self._subject and self._tip_in <= 0:
            tip, about = self._subject
            size = _pixels(tip, scale)
            above, below, right, left = placement.beside(about, size, 14 * scale)
            previews = [(*at, *surface.size) for surface, at in keep_clear]
            # The window's far corner is over the log.
            place = placement.clearest(size, (right, left, above, below, window), room, [about], previews)
            blits.append(centred(picture(tip, scale), place.center))
        return blits


def _pixels(look: Look, scale: float) -> Size:
    width, height = look.size()
    return width * scale, height * scale
