"""What there is to say of a finished game: something that each seat did well, and where the game turned."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game import catalogue
from game.guide import Feat, Story
from game.match import Match
from game.prose import counted
from game.review import TurningPoint, WinGraph


class Highlight(NamedTuple):
    sentence: str
    best: bool  # whether no other seat did as much of it


def of_each_seat(match: Match) -> list[Highlight]:
    """Return a highlight for every seat. Seats get different kinds of feat, where the game allows."""
    groups = list(_feats(match))
    ranked = []
    for kind, group in enumerate(groups):
        for feat in group.values():
            best_rival = max((each.amount for each in group.values() if each.seat != feat.seat), default=0)
            # An outright lead comes first, in the game's order of interest, and then whatever came closest.
            closeness = 2 if feat.amount > best_rival else feat.amount / best_rival
            ranked.append((-closeness, kind, feat))
    ranked.sort()
    chosen: dict[int, Highlight] = {}
    used: set[int] = set()
    for repeats_allowed in (False, True):
        for distance, kind, feat in ranked:
            if feat.seat not in chosen and (repeats_allowed or kind not in used):
                chosen[feat.seat] = Highlight(feat.sentence, distance < -1)
                used.add(kind)
    moves = Counter(match.movers)
    return [
        chosen.get(seat) or Highlight(f"Made {counted(moves[seat], 'move')}.", False)
        for seat in range(len(match.seats))
    ]


def _feats(match: Match) -> Iterator[dict[int, Feat]]:
    """Each seat's greatest feat of each kind. A game that declares none has those of its score sheet."""
    story = Story(match.events("open", 0), match.cards, [seat.name for seat in match.seats])
    whole_story = match.stored()[0] is None  # a game that was taken up from a position lacks its early events
    groups = [list(group) for group in catalogue.guide(match.rules.id).feats(story)] if whole_story else []
    for group in groups if any(groups) else _from_the_score_sheet(match):
        yield {feat.seat: feat for feat in sorted(group) if feat.amount > 0}


def _from_the_score_sheet(match: Match) -> list[list[Feat]]:
    outcome, by_label = match.outcome(), dict[str, list[Feat]]()
    for seat, score in enumerate(outcome.scores if outcome else ()):
        for label, points in score.items:
            by_label.setdefault(label, []).append(Feat(seat, points, f"{label}: {points}."))
    return list(by_label.values())


def turning_point(match: Match, graph: WinGraph) -> tuple[int, list[str]] | None:
    """Return the move at which the game swung most towards its result, and a few sentences about it."""
    outcome = match.outcome()
    if outcome is None or not graph.turning_points:
        return None

    def importance(point: TurningPoint) -> tuple[bool, bool, float]:
        # The last turn always leaps to 0 or 100%, whether or not it mattered, so any other is preferred.
        before_the_last_turn = any(seat != point.seat for seat in match.movers[point.move :])
        borne_out = (point.after > point.before) == (point.seat in outcome.winners)
        return before_the_last_turn or 0 < point.after < 1, borne_out, abs(point.after - point.before)

    point = max(graph.turning_points, key=importance)
    name, change = match.seats[point.seat].name, "rose" if point.after > point.before else "fell"
    lines = match.rewound(point.move + 1).log(None, since=point.move)
    chances = f"{name}'s chances {change} from {point.before:.0%} to {point.after:.0%}."
    return point.move, [chances, *(line.text for line in lines)]
