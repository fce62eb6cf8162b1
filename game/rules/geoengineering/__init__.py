"""Geoengineering 101."""

from collections.abc import Sequence

from game.ai.effort import Budget
from game.chance import Chance
from game.options import HouseRule, Settings
from game.outcome import Score
from game.piles import dealt_in_order
from game.rules.geoengineering import events, sampling, scoring
from game.rules.geoengineering.ai import evaluation, hard, normal
from game.rules.geoengineering.moves import GeoMove
from game.rules.geoengineering.pieces import Cards
from game.rules.geoengineering.state import GeoState
from game.rules.geoengineering.view import GeoView
from game.state import Event, Tell
from game.trained_rules import TrainedRules


class GeoRules(TrainedRules[GeoState, GeoView, GeoMove, Cards]):
    id = "geoengineering"
    title = "Geoengineering 101"
    min_players = 2
    max_players = 6
    minutes = 30
    blurb = "Launch secret, untested schemes to fix the climate, and be the last with anywhere to live."
    credit = "An unofficial adaptation of the card game Geoengineering 101."
    summary = (
        (
            "Goal",
            "You lead four regions. Each is lost for good when a marker in its zone reaches one of its "
            "flags. The last player with a region wins.",
        ),
        (
            "Setup",
            "Twice, everyone puts a program face down in the queue. Each batch is shuffled, so nobody learns "
            "who played which.",
        ),
        (
            "Each turn",
            "Turn over the first program in the queue and carry it out. Add one of yours to the end, "
            "secretly choosing its zone, and draw. Then every temperature rises by 1.",
        ),
        (
            "Think ahead",
            "Your program runs about two rounds later, in a warmer world. Point at one to see its range "
            "on the tracks. Each time the deck runs out, the warming grows by 1.",
        ),
        (
            "Programs",
            "You choose which is the “one zone”. Cooler and warmer move the temperature, wetter and drier "
            "the rain, and stormier and calmer the storm. A die means a roll.",
        ),
        (
            "Twists",
            "The lines under a card's bar count only if the bar is true when it runs. Gold means true "
            "so far. Some bars ask for a family of cards: sky, space, sea or land.",
        ),
    )
    options = (
        HouseRule(
            "signed_setup",
            "Signed setup",
            "When a shuffled program is turned over, everyone learns whose it was.",
            on_in_old_saves=True,
        ),
    )
    scores_add_up = False
    attention = 0.35
    state_type = GeoState
    cards_type = Cards
    evaluation_type = evaluation.GeoEvaluation
    policy_type = normal.GeoPolicy
    search = hard.SEARCH
    narrate = staticmethod(events.narrate)
    headline = staticmethod(events.headline)

    def set_up(self, players: int, chance: Chance, cards: Cards, settings: Settings, tell: Tell) -> GeoState:
        region_deck, deck = chance.shuffled(range(len(cards.regions))), chance.shuffled(cards.deck)
        regions = [dealt_in_order(region_deck, cards.regions_dealt(players)) for _ in range(players)]
        hands = [dealt_in_order(deck, cards.hand_size) for _ in range(players)]
        tell(events.Dealt())
        climate, signed = cards.start(players).climate, bool(settings["signed_setup"])
        warming = cards.starting_warming
        return GeoState(
            cards, chance, climate, regions, hands, tuple(deck), warming=warming, signed_setup=signed
        )

    def imagine(self, view: GeoView, seed: int) -> GeoState:
        chance = Chance.seeded(seed)
        deck = chance.shuffled(sampling.unseen(view))
        hands = [
            view.hand if seat == view.seat else dealt_in_order(deck, n)
            for seat, n in enumerate(view.hand_sizes)
        ]
        queue = sampling.fill_in_queue(
            view, lambda _: sampling.with_random_zone(view, deck.pop(), chance), chance
        )
        return GeoState(
            cards=view.cards,
            chance=chance,
            climate=view.climate,
            regions=list(view.regions),
            hands=hands,
            deck=tuple(deck),
            queue=tuple(queue),
            resolved=view.resolved,
            history=view.history,
            last=view.last,
            losses=view.losses,
            out=view.out,
            warming=view.warming,
            seat=view.to_act,
            round=view.round,
            step=view.step,
            signed_setup=view.signed_setup,
        )

    def card_names(self, cards: Cards) -> list[str]:
        return [program.name for program in cards.programs]

    def card_used(self, event: Event, cards: Cards) -> tuple[int, str] | None:
        """A program counts when it runs, and for whoever queued it. An anonymous one counts for nobody."""
        if isinstance(event, events.Ran) and event.run.owner is not None:
            return event.run.owner, cards.programs[event.run.program].name
        return None

    def score_so_far(self, view: GeoView, seat: int) -> Score:
        return scoring.score(view.regions, view.out, seat)

    def ahead(self, view: GeoView) -> tuple[int, ...]:
        """Those with the most regions, unless that is more than half of the players who are left."""
        most, alive = max(map(len, view.regions)), sum(map(bool, view.regions))
        seats = tuple(seat for seat, held in enumerate(view.regions) if len(held) == most)
        return seats if len(seats) <= alive / 2 else ()

    def acts_in_the_open(self, view: GeoView) -> bool:
        return view.step == "reveal"

    def knocked_out(self, view: GeoView) -> list[int]:
        return [seat for seats in view.out for seat in seats]

    def holds_secrets(self, view: GeoView) -> bool:
        return bool(view.hand)

    def ponder(self, view: GeoView, legal: Sequence[GeoMove], chance: Chance, budget: Budget) -> GeoMove:
        return hard.Planner(self.policy, self.evaluation, view, chance).choose(legal, budget)

    def with_fresh_luck(self, state: GeoState, seed: int) -> GeoState:
        """The hands and the queue stay as they were."""
        world = state.copy()
        world.chance = Chance.seeded(seed)
        world.deck = tuple(world.chance.shuffled(sorted(state.deck)))
        return world


RULES = GeoRules()
