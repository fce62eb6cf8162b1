"""What the types that read a `cards.toml` are built from. Players edit those files."""

from typing import Annotated

import msgspec

Name = Annotated[str, msgspec.Meta(min_length=1, max_length=24)]


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A table of a card file. A misspelt key is refused, or its default would quietly stand in."""
