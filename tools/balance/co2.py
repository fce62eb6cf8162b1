"""How long a game of CO₂ lasts, and how near the planet comes to being lost."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.match import Match
from game.rules.co2.events import DecadeBegan, Ended, Polluted, ScoredGoal

_ALARMING_PPM = 450


def _highest_ppm(match: Match) -> int:
    return max(event.level for event in match.events("open", since=0) if isinstance(event, Polluted))


def _last_decade(match: Match) -> int:
    return max(event.decade for event in match.events("open", since=0) if isinstance(event, DecadeBegan))


def _ending(match: Match) -> str:
    return next(event.ending for event in match.events("open", since=0) if isinstance(event, Ended))


def figures(matches: Sequence[Match]) -> Iterator[str]:
    games, endings = len(matches), Counter(map(_ending, matches))
    alarming = sum(_highest_ppm(match) >= _ALARMING_PPM for match in matches)
    long = sum(_last_decade(match) >= 5 for match in matches)
    yield f"Of {games} games, {long} reached decade 5, and {alarming} touched {_ALARMING_PPM} ppm."
    yield (
        f"The planet was lost in {endings['lost']}. Pollution fell back to end {endings['safe']}, "
        f"and two green regions ended {endings['green']}."
    )
    kept = sum(isinstance(event, ScoredGoal) for match in matches for event in match.events("open", since=0))
    yield f"Of {sum(len(match.seats) for match in matches)} company goals, {kept} were kept and scored."
