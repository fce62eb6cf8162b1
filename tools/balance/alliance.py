"""How the battles of Alliance and Empire go: how many are lost at set-up, and how much the sides fight."""

from collections.abc import Iterator, Sequence
from typing import cast

from game.match import Match
from game.rules.alliance.events import Fought
from game.rules.alliance.pieces import ALLIANCE, SIDE_NAMES, SIDES
from game.rules.alliance.view import AllianceView

_SET_UP_ROUNDS = 2
_LONG_BATTLE = 7  # in rounds


def _attacks(match: Match) -> list[Fought]:
    return [event for event in match.events("open", since=0) if isinstance(event, Fought)]


def figures(matches: Sequence[Match]) -> Iterator[str]:
    views = [cast(AllianceView, match.view(None)) for match in matches]
    results = [view.campaign.results[0] for view in views]
    decided = [result for result in results if result.winner is not None]
    won = sum(result.winner == ALLIANCE for result in decided)
    yield f"The Alliance won {won} of {len(decided)} decided battles."
    won_first = sum(view.campaign.results[0].winner == view.battle.first for view in views)
    yield f"The side that went first won {won_first}."
    early = sum(result.rounds <= _SET_UP_ROUNDS for result in decided)
    yield f"{early} of {len(results)} battles were lost by round {_SET_UP_ROUNDS}."
    halfway = [cast(AllianceView, match.rewound(match.move_count // 2).view(None)) for match in matches]
    leads = [(view.side_ahead(), result.winner) for view, result in zip(halfway, results, strict=True)]
    held = [ahead == winner for ahead, winner in leads if ahead is not None]
    yield f"A side was marked as ahead halfway through {len(held)} battles, and won {sum(held)}."

    attacks = [_attacks(match) for match in matches]
    kills = [attack.clash for each in attacks for attack in each if attack.clash.target_falls]
    trades = sum(clash.attacker_falls for clash in kills)
    yield f"Of {len(kills)} attacks that destroyed a unit, {trades} destroyed the attacker too."
    side_of = views[0].campaign.side_of
    long = [each for each, result in zip(attacks, results, strict=True) if result.rounds >= _LONG_BATTLE]
    for side in SIDES:
        idle = sum(all(side_of(attack.seat) != side for attack in each) for each in long)
        battles = f"{len(long)} battles of {_LONG_BATTLE} rounds or more"
        yield f"In {idle} of the {battles}, {SIDE_NAMES[side]} never attacked."
