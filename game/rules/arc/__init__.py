"""ARC."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import ClassVar

from game.ai.effort import Budget
from game.chance import Chance
from game.options import HouseRule, Settings
from game.routine import Routine
from game.rules.arc import ending, events, headlines, pace
from game.rules.arc.ai import evaluation, hard, normal
from game.rules.arc.moves import ArcMove
from game.rules.arc.pieces import MOST_PLAYERS, Cards, Tile
from game.rules.arc.ship import Ship
from game.rules.arc.state import ArcState
from game.rules.arc.view import ArcView
from game.state import Event, Tell
from game.trained_rules import TrainedRules


class ArcRules(TrainedRules[ArcState, ArcView, ArcMove, Cards]):
    id = "arc"
    title = "ARC"
    min_players = 2
    max_players = MOST_PLAYERS
    minutes = 40
    blurb = "Your colony ship is breaking up. Explore for parts or raid your rivals, and outlast them all."
    credit = "Made from a short rule text, with the gaps filled and the deck completed by this project."
    summary = (
        ("Goal", "Be the last ARC with a tile left and crew aboard. Every round has three phases."),
        ("Designation", "Each crew member may move once, to any tile with room, or swap with another."),
        (
            "Orders",
            "Each crew member may act once: pay the usage of their tile, and resolve its event. The Hangar "
            "finds new tiles, and hazards too. Weapons take a rival's tiles or stores.",
        ),
        (
            "Maintenance",
            "Give up a tile. Pay 1 supply, or lose a crew member if you have none. Then gain 1 energy.",
        ),
        (
            "Cargo",
            "Most tiles gather cargo as each round begins, for up to three rounds. An order there takes it. "
            "So does a rival whose weapon costs you the tile.",
        ),
        ("Hazards", "Pay the damage, or give up a tile if you cannot. Then follow the hazard's event."),
        (
            "Defence",
            "A shield stops one attack by a rival, but no hazard. A damaged tile takes no orders until "
            "crew on the Bridge or in a Workshop repair it.",
        ),
        (
            "Breaking up",
            "Crew go with a lost tile, and tiles cut off from the Bridge drift away. With no Bridge, "
            "the largest section flies on.",
        ),
    )
    options = (
        HouseRule(
            "bridge_last",
            "The Bridge goes last",
            "The Bridge cannot be given up while an ARC has any other tile.",
            on_in_old_saves=True,
        ),
    )
    first_seat_starts = False
    scores_add_up: ClassVar[bool] = False
    score_caveat = (
        "These are not points: the last ARC wins. The one whose tiles would last longest is marked as ahead."
    )
    attention = 0.75
    state_type = ArcState
    cards_type = Cards
    evaluation_type = evaluation.ArcEvaluation
    policy_type = normal.ArcPolicy
    search = hard.SEARCH
    narrate = staticmethod(events.narrate)
    headline = staticmethod(headlines.headline)
    score_so_far = staticmethod(ending.score_so_far)
    ahead = staticmethod(ending.ahead)
    obvious_move = staticmethod(pace.obvious_move)
    warning = staticmethod(pace.warning)

    def set_up(self, players: int, chance: Chance, cards: Cards, settings: Settings, tell: Tell) -> ArcState:
        deck = chance.shuffled(cards.deck().elements())
        bridge_last = bool(settings["bridge_last"])
        ships = [Ship.launched(cards, _draw_structures(deck, cards), bridge_last) for _ in range(players)]
        chance.shuffle(deck)  # this mixes in the hazards that were passed over
        for seat, ship in enumerate(ships):
            tell(events.Launched(seat, ship.dock))
        first = chance.below(players)
        tell(events.PhaseBegan(first, 1, "launch"))
        return ArcState(cards, ships, tuple(deck), (0,) * players, first, active=first, deciding=first)

    def imagine(self, view: ArcView, seed: int) -> ArcState:
        unseen = Chance.seeded(seed).shuffled((view.in_deck() - Counter(view.glimpse)).elements())
        return ArcState(
            cards=view.cards,
            ships=list(view.ships),
            deck=(*view.glimpse, *unseen),
            scanned=view.scanned,
            first=view.first,
            active=view.active,
            deciding=view.to_act,
            discard=view.discard,
            round=view.round,
            phase=view.phase,
            step=view.step,
            working=view.working,
            hazard=view.hazard,
            standings=view.standings,
        )

    def card_names(self, cards: Cards) -> Iterable[str]:
        return (tile.name for tile in cards.structures.values() if tile.has_order)

    def card_used(self, event: Event, cards: Cards) -> tuple[int, str] | None:
        return (event.seat, cards.name(event.tile)) if isinstance(event, events.Ordered) else None

    def knocked_out(self, view: ArcView) -> list[int]:
        return [seat for seat, ship in enumerate(view.ships) if ship.out_in is not None]

    def holds_secrets(self, view: ArcView) -> bool:
        return bool(view.glimpse)

    def moves_for_easy(self, view: ArcView, legal: Sequence[ArcMove]) -> Sequence[ArcMove]:
        return [move for move in legal if not pace.warning(view, move)] or legal

    def routines(self, view: ArcView, legal: Sequence[ArcMove]) -> Iterable[Routine]:
        return pace.routines(view)

    def ponder(self, view: ArcView, legal: Sequence[ArcMove], chance: Chance, budget: Budget) -> ArcMove:
        if self.evaluation.progress(self.imagine(view, 0)) >= self.search.to_the_end_from:
            return super().ponder(view, legal, chance, budget)
        assert isinstance(self.policy, normal.ArcPolicy)
        return hard.look_ahead(self.policy, view, legal, chance, budget)


def _draw_structures(deck: list[Tile], cards: Cards) -> tuple[Tile, ...]:
    drawn = tuple([tile for tile in deck if tile in cards.structures][: cards.structures_drawn_at_launch])
    for tile in drawn:
        deck.remove(tile)
    return drawn


RULES = ArcRules()
