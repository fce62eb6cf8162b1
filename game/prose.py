"""Small pieces of English that every game's sentences need."""

from collections import Counter
from collections.abc import Iterable


def counted(number: int, thing: str, things: str = "") -> str:
    """'1 card', '3 cards'."""
    return f"{number} {thing if number == 1 else things or thing + 's'}"


def with_article(words: str) -> str:
    """'a tree', 'an Earl'."""
    return f"{'an' if words[0].lower() in 'aeiou' else 'a'} {words}"


def tallied(names: Iterable[str]) -> list[str]:
    """Each name once: ['Mine ×2', 'King']."""
    return [name if count == 1 else f"{name} ×{count}" for name, count in Counter(names).items()]


def figure(number: int, signed: bool = False) -> str:
    """With a true minus sign; and if `signed`, a plus."""
    return format(number, "+" if signed else "").replace("-", "−")


def plain(text: str) -> str:
    """With nothing in it that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"
