"""Small pieces of English that every game's sentences need."""

from collections import Counter
from collections.abc import Iterable


def counted(number: int, thing: str, things: str = "") -> str:
    """Return a number with its noun, as in '1 card' or '3 cards'.

    The plural adds an 's', unless `things` gives another: `counted(2, "leaf", "leaves")`.
    """
    return f"{number} {thing if number == 1 else things or thing + 's'}"


def in_words(number: int) -> str:
    """Write a number from one to twenty as a word, and any other in figures."""
    words = (
        "one two three four five six seven eight nine ten "
        "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
    )
    return dict(enumerate(words.split(), start=1)).get(number, str(number))


def times(number: int) -> str:
    """Return how often something happened: 'once', 'twice' or '3 times'."""
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def with_article(words: str) -> str:
    """Put 'a' or 'an' before some words, as in 'a tree' or 'an Earl'.

    It goes by the first letter alone, so it is wrong for 'hour' and 'unit'. Raises `IndexError` for empty
    text.
    """
    return f"{'an' if words[0].lower() in 'aeiou' else 'a'} {words}"


def tallied(names: Iterable[str]) -> list[str]:
    """Return each name once, with a count if it is repeated: `['Mine ×2', 'King']`."""
    return [name if count == 1 else f"{name} ×{count}" for name, count in Counter(names).items()]


def figure(number: int, signed: bool = False) -> str:
    """Write a number with a true minus sign (−). With `signed`, zero and above get a plus sign."""
    return format(number, "+" if signed else "").replace("-", "−")


def plain(text: str) -> str:
    """Replace each unprintable character with a space, so that the text is safe to print in a terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """Join items as in a sentence: 'a', 'a and b' or 'a, b and c'. No items give an empty string.

    Pass `joiner="or"` for alternatives.
    """
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def ordinal(number: int) -> str:
    """Return a place in a row, counted from 1: 'first', 'seventh' or '12th'. It is right up to 20."""
    words = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
    return words[number - 1] if number <= len(words) else f"{number}th"
