"""Whether Autumn Empires has several ways to build, choices in hand, and wars and catastrophes that matter.

`python -m tools.balance autumn` prints the `figures` of games among equal players.
`python -m tools.balance.autumn [--games N] [--seed N] [--styles NAME ...]` plays each style against `normal`.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import inf

from game.ai.weighing import best
from game.chance import Chance
from game.lab import simulation
from game.match import Match
from game.rules.autumn import RULES, events
from game.rules.autumn.ai.normal import AutumnPolicy, sensible
from game.rules.autumn.ai.turn import Outlook
from game.rules.autumn.moves import Attack, AutumnMove, Draw, Pick, Play, Recycle
from game.rules.autumn.pieces import KINDS, Cards, Kind
from game.rules.autumn.realm import Realm
from game.rules.autumn.state import AutumnState
from game.rules.autumn.view import AutumnView

Player = Callable[[AutumnView, Sequence[AutumnMove], Chance], AutumnMove]

_LIKING = 1.0  # what a specialist adds to the score of a draw from its own deck, which is about a point


# Games among equal players


def figures(matches: Sequence[Match]) -> Iterator[str]:
    yield _catastrophes(matches)
    yield _wars(matches)
    yield _choices(matches)
    yield _ways(matches)


def _catastrophes(matches: Sequence[Match]) -> str:
    struck = costly = fallen = 0
    for match in matches:
        counted = False
        for event in match.events("open", since=0):
            if isinstance(event, events.Struck):
                struck, counted = struck + 1, False
            elif isinstance(event, events.Discarded) and event.cause == "catastrophe" and not counted:
                costly, counted = costly + 1, True
            elif isinstance(event, events.Fell):
                fallen += 1
    return f"{costly / struck:.0%} of {struck} catastrophes cost somebody a card, and {fallen} seats fell."


def _wars(matches: Sequence[Match]) -> str:
    victories = [
        sum(
            isinstance(event, events.Attacked) and event.battle.takes > 0
            for event in match.events("open", since=0)
        )
        for match in matches
    ]
    games = len(matches)
    return (
        f"A game had {sum(victories) / games:.1f} victories, and {victories.count(0) / games:.0%} had none."
    )


def _choices(matches: Sequence[Match]) -> str:
    """A use of the hand is playing a card, or recycling one for its reward."""
    uses = chosen = between_cards = 0
    for match in matches:
        for made, move in enumerate(match.moves):
            if isinstance(move, Play | Recycle):
                state = match.position_after(made)
                view = state.view(state.to_act())
                moves = sensible(view, state.legal_moves())
                in_hand = [
                    each for each in moves if isinstance(each, Play | Recycle) and each.card in view.hand
                ]
                if move in in_hand:
                    uses += 1
                    chosen += len(in_hand) > 1
                    between_cards += len({each.card for each in in_hand}) > 1
    return (
        f"When a card in hand was used, the hand offered another use {chosen / uses:.0%} of the time, "
        f"and another card {between_cards / uses:.0%}."
    )


def _way_of(realm: Realm, cards: Cards) -> Kind:
    """The kind of card that scored most for a realm. Glory counts for the Military cards, which won it."""
    points = {kind: realm.points(cards, kind) for kind in KINDS}
    points["military"] += realm.glory
    return max(KINDS, key=lambda kind: points[kind])


def _ways(matches: Sequence[Match]) -> str:
    ways: Counter[Kind] = Counter()
    for match in matches:
        outcome, state = match.outcome(), match.position_after(match.move_count)
        assert outcome is not None
        assert isinstance(state, AutumnState)
        ways.update(_way_of(state.realms[seat], state.cards) for seat in outcome.winners)
    shares = ", ".join(f"{kind.title()} {ways[kind] / ways.total():.0%}" for kind in KINDS)
    return f"The kind that scored most for the winner: {shares}."


# Styles of play. Each is `normal` with one difference, and knows of that difference when it weighs a card.


class _Defenceless(AutumnPolicy):
    """Sees no worth in holding a Defensive card."""

    def outlook(self, cards: Cards, turns: int) -> Outlook:
        outlook = super().outlook(cards, turns)
        pairs = zip(cards.designs, outlook.promise, strict=True)
        return outlook._replace(promise=[-inf if design.defensive else worth for design, worth in pairs])


_WEIGHTS = RULES.policy.weights
_FOR_ATTACKING = ("victory_rewards", "army", "victories_ahead", "spoils_ahead", "finds_army", "finds_food")
_PACIFIST = AutumnPolicy(_WEIGHTS | dict.fromkeys(_FOR_ATTACKING, 0), RULES.imagine)
_DEFENCELESS = _Defenceless(_WEIGHTS | {"finds_defence": 0}, RULES.imagine)


def never_attacks(view: AutumnView, legal: Sequence[AutumnMove], chance: Chance) -> AutumnMove:
    """Makes no attack. It still plays Military cards for their value and their defence."""
    return _PACIFIST.choose(view, [move for move in legal if not isinstance(move, Attack)], chance)


def never_defends(view: AutumnView, legal: Sequence[AutumnMove], chance: Chance) -> AutumnMove:
    """Picks and plays no Defensive card, if it has the choice. It still attacks, and recycles such cards."""
    moves = [
        move
        for move in legal
        if not (isinstance(move, Pick | Play) and view.cards.designs[move.card].defensive)
    ]
    return _DEFENCELESS.choose(view, moves or legal, chance)


def specialist(kind: Kind, view: AutumnView, legal: Sequence[AutumnMove], chance: Chance) -> AutumnMove:
    """Prefers to draw from one deck."""
    scores = RULES.policy.scores(view, legal, chance)
    liked = [score + _LIKING if move == Draw(kind) else score for move, score in scores.items()]
    return best([*scores], liked, chance)


# Each style with its opponent. The last is a control: it shows what shunning Defensive cards costs in peace.
DUELS: dict[str, tuple[Player, Player]] = {
    "never-attacks": (never_attacks, RULES.choose),
    "never-defends": (never_defends, RULES.choose),
    **{kind: (partial(specialist, kind), RULES.choose) for kind in KINDS},
    "never-defends-v-never-attacks": (never_defends, never_attacks),
}


def duel(style: Player, opponent: Player, games: int, seed: int) -> tuple[int, int]:
    """The games that each of two players wins alone. They change seats after every game."""
    wins: Counter[tuple[int, ...]] = Counter()
    for number in range(games):
        deal = simulation.seating(RULES.id, ("normal", "normal"), seed, {}, number).seed
        state, chance, own = RULES.start(2, deal), Chance.seeded(seed, number), number % 2
        while (outcome := state.outcome()) is None:
            seat = state.to_act()
            player = style if seat == own else opponent
            state.apply(player(state.view(seat), state.legal_moves(), chance))
        wins[tuple(0 if winner == own else 1 for winner in outcome.winners)] += 1
    return wins[0,], wins[1,]


def main() -> None:
    parser = argparse.ArgumentParser(description="Play styles of Autumn Empires against `normal`.")
    parser.add_argument("--styles", nargs="+", choices=DUELS, default=list(DUELS))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for name in args.styles:
        won, lost = duel(*DUELS[name], args.games, args.seed)
        print(f"{name}: won {won} and lost {lost} of {args.games} games.", flush=True)


if __name__ == "__main__":
    main()
