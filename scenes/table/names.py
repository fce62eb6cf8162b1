"""Finds the names of cards and places in the log's sentences, and what each of them names. Phones use it too.

A name is the title of a card in the game's gallery, or of a piece on the table, or one of the scene's
`aliases` for these. A name of one word must have its capital, so that "hand" is not taken for the piece
called "Hand".
"""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from scenes.kit.exhibits import Exhibit
from scenes.kit.game_scene import AnyGameScene
from sprites.look import Look
from sprites.piece import Piece

_WORD = re.compile(r"\w+")
_ARTICLE_OR_REMARK = re.compile(r"^An? |(: |, | \().*")
_MOST_WORDS = 6


class Mention(NamedTuple):
    """A name in a sentence, at `text[start:end]`."""

    start: int
    end: int
    name: str


class Named(NamedTuple):
    title: str
    help: str
    look: Look | None
    pieces: list[Piece]  # wherever it can be seen on the table


class Names:
    def __init__(self, scene: AnyGameScene, cards: object) -> None:
        self.scene, self._cards = scene, cards
        self._pieces: Sequence[Piece] = ()
        self._by_name: dict[str, list[Piece]] | None = None

    def look_among(self, pieces: Sequence[Piece]) -> None:
        """These are the pieces that the reader of the log can see."""
        self._pieces, self._by_name = pieces, None

    def mentions(self, text: str) -> tuple[Mention, ...]:
        """The names in a sentence, from left to right. The longest name wins."""
        found: list[Mention] = []
        for start, end, words in _phrases(text):
            name = self._aliases.get(words, words)
            if (not found or start >= found[-1].end) and (
                name in self._gallery or name in self._on_the_table
            ):
                found.append(Mention(start, end, name))
        return tuple(found)

    def named(self, name: str) -> Named | None:
        pieces = self._on_the_table.get(name, [])
        if card := self._gallery.get(name):
            return Named(card.title, card.help, card.look, pieces)
        if not pieces:
            return None
        piece = min(reversed(pieces), key=lambda each: len(each.title))  # "Asia", before "Asia: a grant"
        return Named(
            piece.title, piece.help, piece.enlarged or (piece.look if piece.look.depth else None), pieces
        )

    @cached_property
    def _gallery(self) -> dict[str, Exhibit]:
        return {_name_in(card.title): card for card in self.scene.gallery(self._cards)}

    @cached_property
    def _aliases(self) -> dict[str, str]:
        return {
            _spelling(_WORD.findall(words)): _name_in(title)
            for words, title in self.scene.aliases(self._cards).items()
        }

    @property
    def _on_the_table(self) -> dict[str, list[Piece]]:
        if self._by_name is None:
            self._by_name = {}
            for piece in self._pieces:
                if piece.title and piece.title not in self.scene.names:
                    self._by_name.setdefault(_name_in(piece.title), []).append(piece)
        return self._by_name


@lru_cache(maxsize=2048)
def _name_in(title: str) -> str:
    """'A red acorn' is named 'red acorn', and 'Cloud 3: Taiga' is named 'cloud 3'."""
    return _spelling(_WORD.findall(_ARTICLE_OR_REMARK.sub("", title)))


@lru_cache(maxsize=128)
def _phrases(text: str) -> tuple[Mention, ...]:
    """Every run of a few words, from left to right, and the longest first."""
    words = list(_WORD.finditer(text))
    return tuple(
        Mention(first.start(), words[last].end(), _spelling([each[0] for each in words[index : last + 1]]))
        for index, first in enumerate(words)
        for last in reversed(range(index, min(len(words), index + _MOST_WORDS)))
    )


def _spelling(words: list[str]) -> str:
    return words[0] if len(words) == 1 else " ".join(words).lower()
