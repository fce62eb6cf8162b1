"""One seat's table for its phone: where each piece lies, which are in the hand, and what can be used."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil
from typing import Any

from game.seats import Seat
from game.snapshot import Snapshot
from game.state import Move
from scenes import games
from scenes.board.camera import Camera
from scenes.kit.gestures import Button, Drag, Offer, pieces_of
from scenes.phones.requests import Screen
from scenes.phones.server.choices import Choice, choices_of, numbers_of
from scenes.phones.server.pictures import CLOSE_SCALE, Picture, Pictures, table_scale
from scenes.phones.updates import TableSetting
from scenes.table.marks import Layouts
from scenes.table.names import Names
from sprites.look import Look
from sprites.outline import Glow
from sprites.pairing import pair_up
from sprites.piece import Piece
from sprites.units import Lens, Rect, centre_of

Json = dict[str, Any]

_ENLARGED_PIXELS = 900  # along its longer side
_THUMBNAIL = 44  # CSS pixels along its longer side
_LARGEST_HAND = 1.6  # CSS pixels to a unit, as in page/hand.js
_CLICK = re.compile(r"\b([Cc])lick(s?)\b")


@lru_cache(2000)
def for_touch(text: str) -> str:
    """A game's sentences are written for a mouse."""
    return _CLICK.sub(lambda found: ("Tap" if found[1] == "C" else "tap") + found[2], text)


class SharedTable:
    """What all the phones of one game have in common."""

    def __init__(self, setting: TableSetting, pictures: Pictures) -> None:
        self.setting, self.pictures = setting, pictures
        self._backdrops: dict[tuple[Rect, float], Picture] = {}

    def backdrop(self, area: Rect, scale: float) -> Picture:
        if (area, scale) not in self._backdrops:
            self._backdrops[area, scale] = self.pictures.backdrop(self.setting.board, area, scale)
        return self._backdrops[area, scale]


class Layout:
    """It is kept for one phone, so that each new layout can be told as a change from the last."""

    def __init__(self, shared: SharedTable, seats: Sequence[Seat]) -> None:
        self.shared, self._pictures, board = shared, shared.pictures, shared.setting.board
        self.scene = games.scene_for(shared.setting.game).for_seats(board, seats)
        self._area = board.zone("table").rect
        self._camera = Camera(self._area, (0, 0, *self._area[2:]))
        self._grows = False
        self.offer = Offer()
        self._choices: list[Choice] = []
        self._table: dict[str, Piece] = {}  # bottom first, with the hand's pieces where the table has them
        self._hand: dict[str, Piece] = {}
        self.before: list[Piece] = []  # the table of the position that was shown before this one
        self._was: dict[str, Piece] = {}
        self._records: dict[str, tuple[Piece, Lens, Json]] = {}
        self._screen = Screen()
        self.names = Names(self.scene, shared.setting.cards)
        self.stages = Layouts(self.scene)

    def suit(self, screen: Screen) -> None:
        if screen != self._screen:
            self._screen, self._records = screen, {}

    def show(self, snapshot: Snapshot) -> None:
        view, scene = snapshot.view, self.scene
        gestures = list(scene.gestures(view)) if snapshot.legal_moves else []
        self.offer = Offer(gestures, snapshot.legal_moves)
        framing = scene.framing(view)
        self._grows = framing is not None
        self._camera.follow(framing)
        self._camera.settle()
        pieces = sorted(
            scene.pieces(view), key=lambda piece: (piece.pinned, piece.above and not piece.pinned)
        )
        self.before = self.pieces
        self._was = pair_up(self.before, pieces)
        self._table = {piece.key: piece for piece in pieces}
        self._hand = {piece.key: piece for piece in scene.hand(view)}
        self.names.look_among(pieces)
        self._choices = choices_of(gestures, self.offer, self._table | self._hand, self._hand)

    @property
    def pieces(self) -> list[Piece]:
        return list(self._table.values())

    def piece(self, key: str) -> Piece | None:
        return self._hand.get(key) or self._table.get(key)

    def place_of(self, piece: Piece) -> list[float]:
        """Where a piece lies on the phone's table, whichever plane it is on."""
        return _rounded(self._camera.lens_of(piece).pixel(piece.at))

    def sized(self, look: Look, css_pixels_a_unit: float) -> Picture:
        """A picture that is sharp on this phone at that size."""
        return self._pictures.close_up(look, self._close_scale(css_pixels_a_unit))

    def as_json(self) -> Json:
        everything, choices = self._table | self._hand, self._choices
        self._records = {key: self._record(piece) for key, piece in self._table.items()}
        return {
            "size": self._area[2:],
            "backdrop": self._backdrop(),
            "pieces": [record for _, _, record in self._records.values()],
            "moved": {key: old.key for key, old in self._was.items() if old.key != key},
            "hand": [self._hand_record(piece) for piece in self._hand.values()],
            "choices": [self._choice_record(choice) for choice in choices],
            "numbers": numbers_of(choices),
            "glows": self._glows(choices),
            "thumbnails": self._thumbnails(choices),
            "touchable": [key for key in everything if key in self.offer],
        }

    # What the phone may ask for

    def gesture_for(self, move: Move) -> list[str]:
        """The keys that a hint marks, from among the choices that the phone has. One tap is best."""
        one_tap_first = sorted(self._choices, key=lambda choice: not (choice.at_once and choice.listed))
        keys = (choice.key for choice in one_tap_first)
        gestures = (each for key in keys for each in (*self.offer.drags(key), self.offer.meaning(key, None)))
        return list(pieces_of(next(each for each in gestures if each and each.move == move)))

    def enlarged(self, look: Look | None) -> Picture | None:
        if not look or look.cover == "none":
            return None
        return self._pictures.close_up(look, round(min(6, _ENLARGED_PIXELS / max(look.size())), 1))

    def preview(self, key: str, target: str | None) -> list[Json]:
        """What would come of a gesture, as pieces to lay over the table."""
        piece, gesture = self.piece(key), self.offer.meaning(key, target)
        shown = piece.preview if piece else ()
        if isinstance(gesture, Drag | Button) and self.offer.allows(gesture):
            shown += gesture.preview
        return [self._new_record(each, self._camera.lens_of(each)) for each in shown]

    # Pieces

    def _record(self, piece: Piece) -> tuple[Piece, Lens, Json]:
        lens, old = self._camera.lens_of(piece), self._records.get(piece.key)
        if old and old[0] == piece and old[1] == lens:
            return old
        return piece, lens, self._new_record(piece, lens)

    def _new_record(self, piece: Piece, lens: Lens) -> Json:
        return _without_blanks(
            **self._about(piece),
            picture=self._pictures.on_the_table(piece.look, self._scale(lens)),
            at=_rounded(lens.pixel(piece.at)),
            zoom=round(lens.scale, 3),
            angle=round(piece.angle, 1),
            travels=piece.look.depth > 0,
            sink=piece.sink,
        )

    def _scale(self, lens: Lens) -> float:
        return table_scale(lens.scale * self._screen.table_width / self._area[2])

    def _close_scale(self, css_pixels_a_unit: float) -> float:
        return min(CLOSE_SCALE, ceil(10 * css_pixels_a_unit * self._screen.density) / 10)

    def _hand_record(self, piece: Piece) -> Json:
        picture = self.sized(piece.look, _LARGEST_HAND)
        return _without_blanks(**self._about(piece), picture=picture, travels=piece.look.depth > 0)

    def _about(self, piece: Piece) -> Json:
        return {
            "key": piece.key,
            "handle": piece.handle,
            "size": _rounded(piece.look.size()),
            "title": piece.title,
            "help": for_touch(piece.help),
            "source": piece.source,
            "previews": bool(piece.preview),
        }

    def _backdrop(self) -> Json:
        """A board that grows is seen at many sizes, so all of its map is sent."""
        area = (0, 0, *self.shared.setting.board.size) if self._grows else self._area
        lens = self._camera.lens
        at = _rounded(lens.pixel(centre_of(area)))
        picture = self.shared.backdrop(area, self._scale(self._camera.frame))
        return {"picture": picture, "at": at, "zoom": round(lens.scale, 3)}

    # Choices

    def _choice_record(self, choice: Choice) -> Json:
        record = choice._asdict() | {"targets": [target._asdict() for target in choice.targets]}
        for target in record["targets"]:
            target["note"] = for_touch(target["note"])
        if isinstance(button := self.offer.meaning(choice.key, None), Button):
            lens = self._camera.frame if button.pinned else self._camera.lens
            record |= {"note": for_touch(button.help), "at": _rounded(lens.pixel(button.at))}
        return record

    def _glows(self, choices: list[Choice]) -> dict[str, dict[str, Picture]]:
        ready = [choice.key for choice in choices]
        targets = [target.key for choice in choices for target in choice.targets if target.key]
        return {"ready": self._glowing(ready, "ready"), "target": self._glowing(targets, "target")}

    def _glowing(self, keys: Iterable[str], glow: Glow) -> dict[str, Picture]:
        on_the_table = (key for key in dict.fromkeys(keys) if key in self._table and key not in self._hand)
        scale = self._scale(self._camera.frame)
        return {key: self._pictures.glow(self._table[key].look, glow, scale) for key in on_the_table}

    def _thumbnails(self, choices: list[Choice]) -> dict[str, Picture]:
        keys = [choice.key for choice in choices if choice.key not in self._hand]
        keys += [
            target.key for choice in choices for target in choice.targets if target.key and target.listed
        ]
        looks = {key: look for key in dict.fromkeys(keys) if (look := self._standing_for(key))}
        return {key: self.sized(look, _THUMBNAIL / max(look.size())) for key, look in looks.items()}

    def _standing_for(self, key: str) -> Look | None:
        """A piece's own look if it is a thing, and otherwise that of what lies on it, if anything does."""
        own = self._table.get(key)
        if own and own.look.depth:
            return own.look
        things = [piece for piece in self._table.values() if piece.handle == key and piece.look.depth]
        candidates = [*(piece for piece in reversed(things) if piece.title), own, *reversed(things)]
        return next((piece.look for piece in candidates if piece and piece.look.cover != "none"), None)


def _rounded(numbers: Iterable[float]) -> list[float]:
    return [round(number, 1) for number in numbers]


def _without_blanks(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}
