"""Autumn Empires."""

from collections.abc import Sequence

from game.chance import Chance
from game.options import HouseRule, Settings
from game.outcome import Score
from game.rules.autumn import dealing, ending, events, pace
from game.rules.autumn.ai.evaluation import AutumnEvaluation
from game.rules.autumn.ai.hard import SEARCH
from game.rules.autumn.ai.normal import AutumnPolicy
from game.rules.autumn.moves import AutumnMove, Recycle
from game.rules.autumn.pieces import Cards
from game.rules.autumn.state import AutumnState
from game.rules.autumn.view import AutumnView
from game.state import Event, Tell
from game.trained_rules import TrainedRules


class AutumnRules(TrainedRules[AutumnState, AutumnView, AutumnMove, Cards]):
    id = "autumn"
    title = "Autumn Empires"
    min_players = 2
    max_players = 4
    minutes = 25
    blurb = "Explore, build and make war, and be the strongest left when four catastrophes have struck."
    credit = "Adapted from rules that name no designer."
    first_seat_starts = False
    attention = 0.65
    options = (
        HouseRule(
            "truce", "Opening truce", "Nobody may attack in the first two rounds.", on_in_old_saves=True
        ),
        HouseRule(
            "lost_draws",
            "Interrupted draws",
            "When a card's instruction draws a catastrophe, any further draws that it promised are lost.",
            on_in_old_saves=True,
        ),
    )
    summary = (
        ("Each turn", "Take up to two actions: draw, play a card to your tableau, attack, recycle or pass."),
        (
            "Draw and play",
            "Worlds are always open. In your tableau, a World or Expansion opens Resources, a Resource opens "
            "Military, and a World with a Military opens Expansions. Cards in hand open nothing.",
        ),
        (
            "Stores",
            "Goods (the cube) pay for cards, and food (the grain) feeds your army. Most come from Resources.",
        ),
        (
            "Recycle",
            "Drag a card from your hand or tableau to its deck, which is shuffled. Many pay you for it.",
        ),
        (
            "Attack",
            "Set your Military against a rival's Defensive cards. Win, and they give up a card, and each of "
            "your Military cards eats or deserts. Lose, and you discard half your Military.",
        ),
        (
            "Catastrophes",
            "One lies third from the bottom of each deck, until a discard shuffles that deck. It hits "
            "everyone, and whoever is left with no tableau has fallen.",
        ),
        (
            "Time passes",
            "Unless a round ends with fewer cards in the decks than any before it, time takes a card from "
            "the thinnest deck that hides a catastrophe. It may be the catastrophe.",
        ),
        (
            "End",
            "Be the last one standing, or have the highest score after the fourth catastrophe: "
            "your tableau's values and bonuses, and your glory.",
        ),
    )
    state_type = AutumnState
    cards_type = Cards
    evaluation_type = AutumnEvaluation
    policy_type = AutumnPolicy
    search = SEARCH
    narrate = staticmethod(events.narrate)
    headline = staticmethod(events.headline)
    acts_in_the_open = staticmethod(pace.acts_in_the_open)
    obvious_move = staticmethod(pace.obvious_move)
    warning = staticmethod(pace.warning)

    def set_up(
        self, players: int, chance: Chance, cards: Cards, settings: Settings, tell: Tell
    ) -> AutumnState:
        state = dealing.deal(players, chance, cards, settings)
        tell(events.Dealt(state.order))
        return state

    def imagine(self, view: AutumnView, seed: int) -> AutumnState:
        return dealing.imagine(view, Chance.seeded(seed))

    def with_fresh_luck(self, state: AutumnState, seed: int) -> AutumnState:
        return dealing.with_fresh_luck(state, Chance.seeded(seed))

    def card_names(self, cards: Cards) -> list[str]:
        return [design.name for design in cards.designs]

    def card_used(self, event: Event, cards: Cards) -> tuple[int, str] | None:
        match event:
            case events.Played(seat, card):
                return seat, cards.name(card)
            case events.Recycled(seat, card) if cards.effects["recycle"][card]:
                return seat, cards.name(card)
        return None

    def score_so_far(self, view: AutumnView, seat: int) -> Score:
        return ending.score(view.cards, view.realms[seat])

    def knocked_out(self, view: AutumnView) -> list[int]:
        return [seat for seat, realm in enumerate(view.realms) if realm.fallen]

    def holds_secrets(self, view: AutumnView) -> bool:
        return bool(view.hand or view.offered or view.omens)

    def starter(self, view: AutumnView) -> int | None:
        return None if view.step == "pick" else view.order[0]

    def moves_for_easy(self, view: AutumnView, legal: Sequence[AutumnMove]) -> Sequence[AutumnMove]:
        """Not even a beginner recycles the only card in their tableau."""
        tableau = view.realms[view.to_act].tableau
        return [move for move in legal if not (isinstance(move, Recycle) and tableau == (move.card,))]


RULES = AutumnRules()
