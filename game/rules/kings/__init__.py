"""The Last Age of Kings."""

from collections import Counter
from collections.abc import Iterable

from game.chance import Chance
from game.options import HouseRule, Option, Settings
from game.outcome import Score
from game.rules.kings import empires, events, pace, scoring
from game.rules.kings.ai import evaluation, hard, normal
from game.rules.kings.moves import KingsMove
from game.rules.kings.pieces import MOST_PLAYERS, Cards
from game.rules.kings.realm import Realm
from game.rules.kings.state import KingsState
from game.rules.kings.view import KingsView
from game.state import Event, Tell
from game.trained_rules import TrainedRules


class KingsRules(TrainedRules[KingsState, KingsView, KingsMove, Cards]):
    id = "kings"
    title = "The Last Age of Kings"
    min_players = 2
    max_players = MOST_PLAYERS
    minutes = 40
    blurb = "Your empire is failing, a card at a time. Spend what is left of it on a place in history."
    credit = "An adaptation of a design that gives the frame of the game and two example turns."
    summary = (
        (
            "The aim",
            "Score the most from great works, lineage, technology and lore, before an empire falls.",
        ),
        (
            "Each turn",
            "Draw five cards and play any of them. Click a played card to pay for its power. Resources last "
            "for the turn, and gold stands in for any other.",
        ),
        (
            "Legacy",
            "Build great works, climb the technology track, and have a Historian record sets of different "
            "Family Members. Once a turn you may discard a card for 1 lore.",
        ),
        (
            "Taking",
            "Played cards stay out until their owner's next turn. Discard the 1 or 2 cards printed on one "
            "to take it into your hand and your empire.",
        ),
        ("Removal", "End your turn by removing from the game one played card, or all your unplayed ones."),
        (
            "End",
            "The game ends when someone cannot draw five. Each card that you still own scores 1, but −1 "
            "if you have the most.",
        ),
        ("Record", "Drag a Family Member from your hand to your Lineage."),
        ("Summon", "A Family Member, picked by lot from your deck and discards, joins your hand."),
        ("Keep", "Spare one card when you remove all your unplayed ones, even if it is the only one."),
        ("Take free", "Your next take this turn costs nothing."),
        ("Guard", "While it is on your table, rivals must take it before any other card."),
    )
    options = (
        Option(
            "decks",
            "Empires",
            "Choose a preset each, be dealt a fixed core and a random rest, or pick every card.",
            {"preset": "Preset", "random": "Semi-random", "built": "Built"},
        ),
        HouseRule(
            "always_lose",
            "Always lose a card",
            "A Library cannot save a lone unplayed card, so a played one must go.",
            on_in_old_saves=True,
        ),
    )
    first_seat_starts = False  # lots are drawn, so a rematch leaves everyone in their seat, with their deck
    attention = 0.87  # a turn is many decisions, and one slip can waste it
    state_type = KingsState
    cards_type = Cards
    evaluation_type = evaluation.KingsEvaluation
    policy_type = normal.KingsPolicy
    search = hard.SEARCH
    narrate = staticmethod(events.narrate)
    headline = staticmethod(events.headline)
    obvious_move = staticmethod(pace.obvious_move)
    routines = staticmethod(pace.routines)
    warning = staticmethod(pace.warning)

    def set_up(
        self, players: int, chance: Chance, cards: Cards, settings: Settings, tell: Tell
    ) -> KingsState:
        allotted = empires.allot(cards, players, settings["decks"], chance)
        first, works = chance.below(players), tuple(chance.shuffled(cards.works))
        realms = [
            Realm(empire.name, lore=cards.head_start[players - 2] * ((seat - first) % players))
            for seat, empire in enumerate(allotted)
        ]
        for seat, realm in enumerate(realms):
            tell(events.Crowned(seat, realm.name, realm.lore))
        decks = [tuple(chance.shuffled(empire.pile)) for empire in allotted]
        market, to_come = works[: cards.market_size], works[cards.market_size :]
        state = KingsState(cards, chance, decks, realms, market, to_come, first, first)
        state.always_lose = bool(settings["always_lose"])
        state.begin_turn(tell)
        return state

    def imagine(self, view: KingsView, seed: int) -> KingsState:
        chance, hand, unseen = Chance.seeded(seed), view.hand, list(view.unseen)
        if view.seat != view.to_act:
            shown = view.turn.shown
            rest = tuple(chance.shuffled((Counter(unseen[view.to_act]) - Counter(shown)).elements()))
            hidden = view.hand_size - len(shown)
            hand, unseen[view.to_act] = tuple(sorted(shown + rest[:hidden])), rest[hidden:]
        return KingsState(
            cards=view.cards,
            chance=chance,
            decks=[tuple(chance.shuffled(pile)) for pile in unseen],
            realms=list(view.realms),
            market=view.market,
            works=tuple(chance.shuffled(view.unseen_works())),
            first=view.first,
            seat=view.to_act,
            round=view.round,
            hand=hand,
            turn=view.turn,
            always_lose=view.always_lose,
            turns_without_loss=view.turns_without_loss,
        )

    def card_names(self, cards: Cards) -> Iterable[str]:
        return [*map(cards.name, cards.kinds), *(work.name for work in cards.works.values())]

    def card_used(self, event: Event, cards: Cards) -> tuple[int, str] | None:
        match event:
            case events.Played(seat, card) | events.Recorded(seat, card):
                return seat, cards.name(card)
            case events.Built(seat, work):
                return seat, cards.works[work].name
        return None

    def score_so_far(self, view: KingsView, seat: int) -> Score:
        return scoring.final_scores(view.cards, view.realms, view.sizes)[seat]

    def side_names(self, view: KingsView) -> list[str]:
        return [realm.name for realm in view.realms]

    def holds_secrets(self, view: KingsView) -> bool:
        return bool(view.hand)


RULES = KingsRules()
