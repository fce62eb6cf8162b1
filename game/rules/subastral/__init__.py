"""Subastral."""

from collections.abc import Iterable

from game.chance import Chance
from game.options import Settings
from game.outcome import Score
from game.piles import dealt
from game.rules.subastral import events, pace, scoring
from game.rules.subastral.ai import evaluation, hard, normal
from game.rules.subastral.moves import SubastralMove
from game.rules.subastral.pieces import CLOUDS, Card, Cards, Pile
from game.rules.subastral.state import SubastralState, sorted_hand
from game.rules.subastral.view import SubastralView
from game.state import Event, Tell
from game.trained_rules import TrainedRules


class SubastralRules(TrainedRules[SubastralState, SubastralView, SubastralMove, Cards]):
    id = "subastral"
    title = "Subastral"
    min_players = 2
    max_players = 5
    minutes = 25
    blurb = "Gather notes on eight biomes from the passing clouds, and keep the finest field journal."
    credit = "An unofficial adaptation of the game by Ben Pinchback and Matt Riddle."
    summary = (
        ("Each turn", "Play a card onto the cloud with its number. Then take the pile from any other cloud."),
        (
            "Left or right",
            "A pile to the left goes to your hand, with one more card from the deck. A pile to the right "
            "goes to your journal. After a 1 or a 6, the far cloud may go to either.",
        ),
        ("Journal", "Each biome has one pile, numbered 1 to 8 in the order you start them."),
        (
            "Score",
            "In your two largest piles, each card scores its pile's number; of equal piles, the one "
            "further left counts. Sets, taken a card a pile from "
            "the left up to the first gap, score 1, 3, 6, 10, 15, 21, 28 or 36.",
        ),
        ("End", "When the game-end card appears, finish the round and play one more."),
    )
    state_type = SubastralState
    cards_type = Cards
    evaluation_type = evaluation.SubastralEvaluation
    policy_type = normal.SubastralPolicy
    search = hard.SEARCH
    narrate = staticmethod(events.narrate)
    headline = staticmethod(events.headline)
    obvious_move = staticmethod(pace.obvious_move)

    def set_up(
        self, players: int, chance: Chance, cards: Cards, settings: Settings, tell: Tell
    ) -> SubastralState:
        deck = chance.shuffled(cards.in_play(players).elements())
        clouds = _fill_clouds(deck, chance)
        hands = [sorted_hand(dealt(deck, cards.starting_hand)) for _ in range(players)]
        tell(events.Dealt(first=0))
        return SubastralState(
            cards=cards,
            deck=tuple(deck),
            under_end=cards.deal(players).under_end,
            clouds=clouds,
            hands=hands,
            seen=[()] * players,
            journals=[()] * players,
        )

    def imagine(self, view: SubastralView, seed: int) -> SubastralState:
        known = view.known_hands
        deck = Chance.seeded(seed).shuffled(view.unseen().elements())
        hands = [
            sorted_hand(held + dealt(deck, size - len(held)))
            for held, size in zip(known, view.hand_sizes, strict=True)
        ]
        return SubastralState(
            cards=view.cards,
            deck=tuple(deck),
            under_end=view.under_end,
            clouds=list(view.clouds),
            hands=hands,
            seen=list(view.seen),
            journals=list(view.journals),
            seat=view.to_act,
            round=view.round,
            last_round=view.last_round,
            step=view.step,
            played_on=view.played_on,
            taken_from=view.taken_from,
            waiting=view.waiting,
        )

    def with_fresh_luck(self, state: SubastralState, seed: int) -> SubastralState:
        """A review shows every hand, so only the deck is shuffled. Sorting it forgets its real order."""
        world = state.copy()
        world.deck = tuple(Chance.seeded(seed).shuffled(sorted(state.deck)))
        return world

    def card_names(self, cards: Cards) -> Iterable[str]:
        return map(cards.name, cards.in_play(self.max_players))

    def card_used(self, event: Event, cards: Cards) -> tuple[int, str] | None:
        return (event.seat, cards.name(event.card)) if isinstance(event, events.Played) else None

    def score_so_far(self, view: SubastralView, seat: int) -> Score:
        return scoring.score(view.pile_sizes(seat))

    def holds_secrets(self, view: SubastralView) -> bool:
        return bool(view.hand)


def _fill_clouds(deck: list[Card], chance: Chance) -> list[Pile]:
    """Deals one card to each cloud, then two more, with different numbers, to the clouds that they match."""
    clouds = [dealt(deck, 1) for _ in range(CLOUDS)]
    first = deck.pop()
    second = next(card for card in reversed(deck) if card.number != first.number)
    deck.remove(second)
    chance.shuffle(deck)  # because everyone saw any cards that were passed over
    for card in (first, second):
        clouds[card.number - 1] += (card,)
    return clouds


RULES = SubastralRules()
