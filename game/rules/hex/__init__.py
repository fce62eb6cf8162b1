"""A Hex on Both Your Houses."""

from collections.abc import Sequence

from game.ai.effort import Budget
from game.chance import Chance
from game.options import ON_OR_OFF, HouseRule, Option, Settings
from game.outcome import Score
from game.rules.hex import events, pace
from game.rules.hex.ai import evaluation, hard, normal
from game.rules.hex.moves import HexMove
from game.rules.hex.pieces import DECAY, FEW_MINES, HOMES, Cards, House, Mine
from game.rules.hex.state import HexState, score
from game.rules.hex.view import HexView
from game.state import Tell
from game.trained_rules import TrainedRules

_STARTERS = ("castle", "maine")


class HexRules(TrainedRules[HexState, HexView, HexMove, Cards]):
    id = "hex"
    title = "A Hex on Both Your Houses"
    min_players = max_players = 2
    minutes = 20
    blurb = "Two dynasties mine the stars for spice, until the mines fail and only raiding is left."
    credit = "An unofficial adaptation of the tabletop game A Hex on Both Your Houses."
    summary = (
        (
            "Goal",
            "Your ship costs 1 spice every turn: the excise. Be the house that can still pay it when the "
            "other cannot.",
        ),
        (
            "Each turn",
            "Each of your mines gains 1 spice, while the supply of 100 lasts. Pay the excise, from any mine "
            "or from your ship's hold. Then either explore or attack.",
        ),
        (
            "Explore",
            "Draw a tile and lay it beside your ship, or as near as there is room. Then move to an empty "
            "tile beside you, and build a mine there.",
        ),
        (
            "Attack",
            "Move onto a neighbouring enemy mine, unless the enemy ship is there, and destroy it. Its owner "
            "either runs, and its spice goes to your hold, or pays 1 to burn that spice.",
        ),
        ("Decay", "One of the last nine tiles is Decay. Once it is drawn, no mine yields again."),
    )
    options = (
        Option(
            "three_mines",
            "Three mines",
            "Each house has only three mines, and gets a destroyed one back.",
            ON_OR_OFF,
        ),
        Option(
            "first",
            "First turn",
            "Starting is an advantage, so a rematch swaps it.",
            {"lot": "By lot", "castle": "Castle", "maine": "Maine"},
        ),
        HouseRule(
            "no_room_no_tile",
            "No room, no tile",
            "A ship with a tile on every side explores without drawing one, so Decay comes less often.",
            on_in_old_saves=True,
        ),
    )
    first_seat_starts = False
    score_caveat = "Only running out of spice ends the game, and mines go on yielding until Decay."
    attention = 0.6  # one wasted turn often decides this game
    state_type = HexState
    cards_type = Cards
    evaluation_type = evaluation.HexEvaluation
    policy_type = normal.HexPolicy
    search = hard.SEARCH
    narrate = staticmethod(events.narrate)
    headline = staticmethod(events.headline)
    obvious_move = staticmethod(pace.obvious_move)
    routines = staticmethod(pace.routines)
    warning = staticmethod(pace.warning)

    def set_up(self, players: int, chance: Chance, cards: Cards, settings: Settings, tell: Tell) -> HexState:
        tiles = chance.shuffled(cards.space_tiles())
        stock = FEW_MINES if settings["three_mines"] else cards.mines_for_each_house
        first = chance.below(2) if settings["first"] == "lot" else _STARTERS.index(str(settings["first"]))
        state = HexState(
            cards=cards,
            mines_return=bool(settings["three_mines"]),
            first=first,
            cells=HOMES,
            tiles=tuple(tiles[:2]),
            pile=_with_decay(cards, tiles[2:], chance),
            houses=[House(home, stock - 1, (Mine(home, 0),), cards.starting_spice) for home in HOMES],
            supply=cards.spice_in_the_supply,
            mines_lost=[0, 0],
            explores_afar=not settings["no_room_no_tile"],
        )
        tell(events.Starts(first))
        state.begin_turn(tell)
        return state

    def imagine(self, view: HexView, seed: int) -> HexState:
        chance = Chance.seeded(seed)
        seen = (*view.tiles, view.drawn)
        unseen = chance.shuffled(tile for tile in view.cards.space_tiles() if tile not in seen)
        return HexState(
            cards=view.cards,
            mines_return=view.mines_return,
            first=view.first,
            cells=view.cells,
            tiles=view.tiles,
            pile=tuple(unseen) if view.decayed else _with_decay(view.cards, unseen, chance),
            houses=list(view.houses),
            supply=view.supply,
            mines_lost=list(view.mines_lost),
            spent=view.spent,
            turn=view.turn,
            step=view.step,
            drawn=view.drawn,
            decayed=view.decayed,
            explores_afar=view.explores_afar,
        )

    def score_so_far(self, view: HexView, seat: int) -> Score:
        return score(view.houses[seat])

    def holds_secrets(self, view: HexView) -> bool:
        return False

    def moves_for_easy(self, view: HexView, legal: Sequence[HexMove]) -> Sequence[HexMove]:
        """A beginner is given the table's obvious moves, and heeds its warning."""
        if obvious := pace.obvious_move(view, legal):
            return [obvious]
        return [move for move in legal if not pace.warning(view, move)]

    def ponder(self, view: HexView, legal: Sequence[HexMove], chance: Chance, budget: Budget) -> HexMove:
        assert isinstance(self.evaluation, evaluation.HexEvaluation)
        return hard.ponder(self.policy, self.evaluation, view, legal, chance, budget)

    def rematch_settings(self, view: HexView, settings: Settings) -> Settings:
        return {**settings, "first": _STARTERS[1 - view.first]}


def _with_decay(cards: Cards, shuffled: list[int], chance: Chance) -> tuple[int, ...]:
    """The draw pile, with decay anywhere in what is left of the bottom tiles that may be it."""
    place = chance.below(min(cards.tiles_that_may_be_decay, len(shuffled) + 1))
    return (*shuffled[:place], DECAY, *shuffled[place:])


RULES = HexRules()
