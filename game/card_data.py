"""The base for the types that read a `cards.toml`, which players may edit."""

from typing import Annotated, ClassVar

import msgspec

Name = Annotated[str, msgspec.Meta(min_length=1, max_length=24)]


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One table of a card file. Subclass it with `frozen=True`, and give it a field for each key.

    An unknown key is refused, so that a misspelling cannot silently leave a field at its default. Put limits
    on the fields with `msgspec.Meta`, and raise `ValueError` in `__post_init__` for anything else that could
    not be played or drawn. The player is shown the message, with the file and the place.

        class Suit(Record, frozen=True):
            name: Name
            copies: Annotated[int, msgspec.Meta(ge=1, le=20)] = 1
    """

    # The fields that the app fills in for one match, such as the decks that people picked. They are no part
    # of the design, so they are not listed when two sets of cards are compared.
    chosen_in_play: ClassVar[tuple[str, ...]] = ()
