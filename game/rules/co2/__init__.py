"""CO₂."""

from collections.abc import Sequence

from game.ai.effort import Budget
from game.chance import Chance
from game.options import ON_OR_OFF, HouseRule, Option, Settings
from game.outcome import Score
from game.rules.co2 import dealing, events, headlines, pace, scoring
from game.rules.co2.ai import evaluation, hard, normal
from game.rules.co2.moves import Co2Move, SellGoal
from game.rules.co2.pieces import Cards
from game.rules.co2.state import Co2State
from game.rules.co2.view import Co2View
from game.state import Event, Tell
from game.trained_rules import TrainedRules


class Co2Rules(TrainedRules[Co2State, Co2View, Co2Move, Cards]):
    id = "co2"
    title = "CO₂"
    min_players = 1
    max_players = 5
    minutes = 120
    blurb = "Run an energy company, turn the world's power green, and stop short of 500 ppm together."
    credit = "An unofficial adaptation of the game by Vital Lacerda."
    summary = (
        (
            "The aim",
            "Score most, chiefly by building green plants. But if pollution reaches 500 ppm, everyone loses.",
        ),
        (
            "One action a turn",
            "Propose a project for a grant; install any proposed project, for 1 permit; or build a plant on "
            "any installed project, for coins, cubes and enough expertise. Projects belong to nobody.",
        ),
        (
            "Free moves",
            "Once each a turn: move a scientist; drag a permit from the market, or to it; and play a lobby "
            "card or claim a UN goal.",
        ),
        (
            "Expertise",
            "As your turn ends, one scientist on a project earns you a step on its track. From a project, "
            "scientists can go to a summit, which gives more steps once it is full.",
        ),
        (
            "Each decade",
            "Leaders on each track earn the number on their space. Every region without a green plant for "
            "the decade burns fossil fuel. From 350 ppm, disasters strike.",
        ),
        (
            "Control",
            "Build the most different sources in a region to control it. You may spend its permits, and "
            "must pay one for each new fossil plant there.",
        ),
        (
            "The end",
            "After the last decade, or one that closes with two regions all green or with pollution back "
            "below 350. Permits are sold and income is paid. Add your secret company goal, a point for "
            "every 2 coins, and 3 each for most cubes and most UN goals.",
        ),
    )
    options = (
        Option("draft", "Lobby draft", "Keep one lobby card at a time, and pass the rest left.", ON_OR_OFF),
        Option("auction", "Start auction", "From the second decade, bid to be the start player.", ON_OR_OFF),
        HouseRule(
            "builders_learn",
            "Builders learn",
            "Your scientist earns 1 expertise for going home when you build, as it does when a rival builds.",
            on_in_old_saves=True,
        ),
    )
    first_seat_starts = False
    score_caveat = (
        f"A company goal is secret, so it counts as {scoring.LEAST_FOR_A_GOAL}, the least that it can bring. "
        "Coins include the sale of permits."
    )
    attention = 0.85  # a game has so many decisions that, with less, easy hardly ever wins
    state_type = Co2State
    cards_type = Cards
    evaluation_type = evaluation.Co2Evaluation
    policy_type = normal.Co2Policy
    search = hard.SEARCH
    narrate = staticmethod(events.narrate)
    headline = staticmethod(headlines.headline)
    acts_in_the_open = staticmethod(pace.acts_in_the_open)
    obvious_move = staticmethod(pace.obvious_move)

    def set_up(self, players: int, chance: Chance, cards: Cards, settings: Settings, tell: Tell) -> Co2State:
        return dealing.set_up(players, chance.below(players), chance, cards, settings, tell)

    def imagine(self, view: Co2View, seed: int) -> Co2State:
        return dealing.imagine(view, Chance.seeded(seed))

    def card_names(self, cards: Cards) -> list[str]:
        return [card.name for deck in (cards.lobbies, cards.un_goals, cards.company_goals) for card in deck]

    def card_used(self, event: Event, cards: Cards) -> tuple[int, str] | None:
        match event:
            case events.Lobbied(seat, card):
                return seat, cards.lobbies[card].name
            case events.Claimed(seat, goal):
                return seat, cards.un_goals[goal].name
            case events.ScoredGoal(seat, goal):
                return seat, cards.company_goals[goal].name
        return None

    def score_so_far(self, view: Co2View, seat: int) -> Score:
        return scoring.score_so_far(view.world, seat)

    def starter(self, view: Co2View) -> int:
        return view.world.first

    def holds_secrets(self, view: Co2View) -> bool:
        return view.goal is not None

    def moves_for_easy(self, view: Co2View, legal: Sequence[Co2Move]) -> Sequence[Co2Move]:
        """The company goal can be sold at every decision, so chance alone would sell it in every game."""
        return [move for move in legal if not isinstance(move, SellGoal)]

    def ponder(self, view: Co2View, legal: Sequence[Co2Move], chance: Chance, budget: Budget) -> Co2Move:
        assert isinstance(self.policy, normal.Co2Policy)
        assert isinstance(self.evaluation, evaluation.Co2Evaluation)
        return hard.ponder(self.policy, self.evaluation, view, legal, chance, budget)

    def with_fresh_luck(self, state: Co2State, seed: int) -> Co2State:
        world, chance = state.copy(), Chance.seeded(seed)
        for pile in (world.fossil_pile, world.summit_pile, world.event_deck):
            chance.shuffle(pile)
        return world


RULES = Co2Rules()
