"""The records that a finished game has broken, in words."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from game.prose import figure, listed
from game.storage.history import LADDER, Entrant, Result

_LEAST_STREAK = 3


def broken_by(latest: Result, earlier: Sequence[Result]) -> list[str]:
    """Return a sentence for each record, scores first. `earlier` has the games before, latest first."""
    same_game = [each for each in earlier if each.game == latest.game]
    winners = [each for each in latest.people if each.won]
    return [
        *_scores(latest, [each for each in same_game if len(each.entrants) == len(latest.entrants)]),
        *filter(None, (_first_win(person, latest, same_game) for person in winners)),
        *filter(None, (_streak(person, earlier) for person in winners)),
    ]


def _scores(latest: Result, comparable: Sequence[Result]) -> Iterator[str]:
    """Scores are compared only between games of the same number of players."""
    before = [
        (each.score, each.name) for game in comparable for each in game.people if each.score is not None
    ]
    now = sorted(((each.score, each.name) for each in latest.people if each.score is not None), reverse=True)
    if not before:
        return
    size = f"{len(latest.entrants)}-player"
    record, holder = max(reversed(before), key=lambda each: each[0])
    bests = []
    for score, name in now:
        own_best = max((each for each, by in before if by == name), default=0)
        if score > record and score == now[0][0]:
            whose = "their own" if holder == name else f"{holder}'s"
            yield f"{name}'s {figure(score)} is a {size} record, beating {whose} {figure(record)}."
        elif score > own_best > 0:  # to do better than nothing is no news
            bests.append((name, score, own_best))
    if len(bests) > 1:
        yield f"New personal bests for {listed(f'{name} ({score})' for name, score, _ in bests)}."
    elif bests:
        [(name, score, own_best)] = bests
        yield f"{name}'s {score} is their {size} best, up from {own_best}."


def _first_win(person: Entrant, latest: Result, same_game: Sequence[Result]) -> str | None:
    played = _games_of(person, same_game)
    beaten = {game.strongest_rival(each) for game, each in played if each.won}
    if (level := latest.strongest_rival(person)) and beaten.isdisjoint(LADDER[LADDER.index(level) :]):
        return f"{person.name} beats the {level} computer at this game for the first time."
    if played and not beaten:
        return f"{person.name} wins this game for the first time, after {len(played) + 1} tries."
    return None


def _streak(person: Entrant, earlier: Sequence[Result]) -> str | None:
    wins = 1 + len(list(takewhile(lambda each: each[1].won, _games_of(person, earlier))))
    return f"{person.name} has won {wins} games in a row." if wins >= _LEAST_STREAK else None


def _games_of(person: Entrant, games: Sequence[Result]) -> list[tuple[Result, Entrant]]:
    return [(game, each) for game in games for each in game.people if each.name == person.name]
