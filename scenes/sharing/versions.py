"""The version of a game that --cards names: its cards, and the board and art that go with them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import maps
from game.ruleset import AnyRules
from game.storage import card_files, variant_files, variants
from game.storage.variants import Variant
from scenes import own_files
from scenes.sharing import importing


class Version(NamedTuple):
    """Some cards, with a variant's board and art. The built-in ones stand in for whatever is None."""

    rules: AnyRules
    variant: Variant | None
    cards_path: Path | None
    name: str | None = None  # if it has one that would mean something to a friend
    paper: str = "a4"  # for a PDF

    def cards(self) -> object:
        return card_files.read(self.rules, self.cards_path) if self.cards_path else self.rules.cards

    def board(self) -> maps.Board:
        path = self.variant and self.variant.board_path
        bare = own_files.read_board(path, self.rules.id) if path else maps.of(self.rules.id)
        folder = self.pictures_folder()
        return own_files.with_pictures(bare, own_files.sound_pictures(folder)) if folder else bare

    def pictures_folder(self) -> Path | None:
        """The one beside its cards, if there is one, and otherwise its variant's."""
        if self.cards_path and (beside := self.cards_path.parent / variants.PICTURES).is_dir():
            return beside
        return self.variant.pictures_folder if self.variant else None


@contextmanager
def named(rules: AnyRules, cards: str | None) -> Iterator[Version]:
    """None is the variant in use, which also lends its board to a file of cards alone.

    A .ninefold stays unpacked until the block ends.
    """
    in_use = variants.in_use(rules.id)
    source = in_use if cards is None else card_files.source_of(rules, cards)
    if not isinstance(source, Path):
        yield _whole(rules, source) if source else Version(rules, None, None)
    elif source.suffix.lower() != variant_files.SUFFIX:
        yield Version(rules, in_use, source)
    else:
        with variant_files.unpacked(source) as variant:
            card_files.check_game(variant, rules)
            importing.try_board(variant)
            yield _whole(rules, variant)


def _whole(rules: AnyRules, variant: Variant) -> Version:
    name = None if variant.name == variants.MY_OWN else variant.name  # everybody has one called that
    return Version(rules, variant, variant.cards_path, name)
