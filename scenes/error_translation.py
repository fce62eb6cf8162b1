"""The layers below cannot share an error type, so theirs become one here."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.errors import Mistakes
from maps import BadMap
from sprites.images import BadImage


@contextmanager
def as_bad_input() -> Iterator[None]:
    try:
        yield
    except (BadMap, BadImage) as error:
        raise Mistakes(*error.args) from error
