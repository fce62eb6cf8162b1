"""Turns messages into the frames for one phone, leaving out all that the phone already has.

A picture travels down the phone's own connection, just before the first message that names it. It has no
address that another phone could fetch.
"""

from collections.abc import Iterable

import msgspec

from scenes.phones.requests import MOST_PICTURES_KEPT
from scenes.phones.server.layout import Json
from scenes.phones.server.pictures import Picture

Frame = str  # one WebSocket message, which is JSON


class Outbox:
    def __init__(self, pictures_held: Iterable[str] = ()) -> None:
        self._held = set(pictures_held)
        self._pieces: dict[str, Json] = {}

    def frames(self, message: Json) -> list[Frame]:
        """For a message that is not a page."""
        text, pictures = _encoded(message)
        missing = {each.name: each.data_url for each in pictures if each.name not in self._held}
        self._held.update(missing)
        return [_encoded({"type": "pictures", "pictures": missing})[0], text] if missing else [text]

    def page_frames(self, page: Json) -> list[Frame]:
        forgetting: list[Frame] = []
        if len(self._held) > MOST_PICTURES_KEPT:
            self._held &= {each.name for each in _encoded(page)[1]}
            forgetting = self.frames({"type": "keep", "pictures": sorted(self._held)})
        if page["type"] != "table":
            self._pieces = {}
            return forgetting + self.frames(page)
        return forgetting + self.frames(page | self._changes(page["pieces"]))

    def _changes(self, pieces: list[Json]) -> Json:
        """A piece that is as it was is sent as its key alone."""
        changed = [piece["key"] if self._pieces.get(piece["key"]) == piece else piece for piece in pieces]
        self._pieces = {piece["key"]: piece for piece in pieces}
        return {"pieces": changed}


def _encoded(message: Json) -> tuple[str, list[Picture]]:
    pictures: dict[str, Picture] = {}

    def name_and_size(picture: Picture) -> tuple[str, float, float]:
        pictures[picture.name] = picture
        return picture.name, *picture.size

    return msgspec.json.encode(message, enc_hook=name_and_size).decode(), list(pictures.values())
