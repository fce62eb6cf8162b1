"""Oak Acres."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec.structs import replace

from game.chance import Chance
from game.options import HouseRule, Settings
from game.outcome import Score
from game.rules.oak import events, pace, sampling, scoring
from game.rules.oak.ai import evaluation, hard, normal
from game.rules.oak.moves import OakMove
from game.rules.oak.pieces import ICON_NAMES, Cards
from game.rules.oak.state import OakState
from game.rules.oak.view import OakView
from game.state import Event, Tell
from game.trained_rules import TrainedRules

# How many ways the leaves can be arranged on the table. Everyone sees which one was drawn, so there are too
# few for that to give away the deal.
_SCATTERS = 1000


class OakRules(TrainedRules[OakState, OakView, OakMove, Cards]):
    id = "oak"
    title = "Oak Acres"
    min_players = 2
    max_players = 6
    minutes = 20
    blurb = "Hunt for acorns under the fallen leaves. Keep yours safe, and set the wind on everyone else's."
    credit = "Adapted from an untitled set of rules that does not name its author."
    summary = (
        (
            "Goal",
            "Three of the leaves hide an acorn of your colour. Each scores at the end, "
            "unless it has been covered or discarded.",
        ),
        (
            "Each turn",
            "Do one thing: look under your leaf in secret, move, or turn it over and go back to the tree.",
        ),
        (
            "Moving",
            "From the tree, hop to any free green leaf. From a leaf, hop to one with the same flower, "
            "or climb the tree.",
        ),
        (
            "Under a leaf",
            "The wind blows brown leaves onto another leaf, or into the pond for good. A tree draws three "
            "new leaves. A grey squirrel turns a leaf of its colour, and eats any acorn there.",
        ),
        (
            "Acorns",
            "One that is turned up is at the mercy of the wind. Move onto yours from a flower of your own "
            "colour to hide it in the pile again.",
        ),
        (
            "End",
            "A leaf falls each round, and one more for each rescue. When the pile runs out, uncovered leaves "
            "are turned. The most visible acorns wins.",
        ),
        (
            "Ties",
            "Whoever has fewest acorns in the pond wins a tie. If that is level too, it goes to whoever "
            "turned up most acorns, of any colour.",
        ),
        (
            "A good start",
            "Look before you turn. Remember where a wind lies, and use it once you have found a rival's "
            "acorn. On your own flower, you are one hop from a rescue.",
        ),
    )
    score_caveat = "An acorn that nobody has turned up counts, though it may lie under a covered leaf."
    options = (
        HouseRule(
            "finish_round",
            "Finish the round",
            "When a tree empties the pile, the round is played out, so that everyone has had as many turns.",
            on_in_old_saves=True,
        ),
    )
    attention = 0.45

    state_type = OakState
    cards_type = Cards
    evaluation_type = evaluation.OakEvaluation
    policy_type = normal.OakPolicy
    search = hard.SEARCH
    narrate = staticmethod(events.narrate)
    headline = staticmethod(events.headline)
    acts_in_the_open = staticmethod(pace.acts_in_the_open)

    def set_up(self, players: int, chance: Chance, cards: Cards, settings: Settings, tell: Tell) -> OakState:
        pile = tuple(sampling.other_leaves(cards, (), chance))
        state = OakState(
            cards=cards,
            scatter=chance.below(_SCATTERS),
            chance=chance,
            pile=pile,
            ground=[()] * cards.leaves,
            squirrels=[None] * players,
            finishes_round=bool(settings["finish_round"]),
        )
        state.drop_leaves(cards.scattered)
        tell(events.Scattered(cards.scattered))
        return state

    def imagine(self, view: OakView, seed: int) -> OakState:
        chance = Chance.seeded(seed)
        ground, pile = sampling.fill_in(view, chance)
        return OakState(
            cards=view.cards,
            chance=chance,
            scatter=view.scatter,
            pile=pile,
            ground=ground,
            squirrels=list(view.squirrels),
            discards=view.discards,
            fallen=view.fallen,
            rescued=view.rescued,
            rescues_this_round=view.rescues_this_round,
            finders=view.finders,
            seat=view.to_act,
            round=view.round,
            step=view.step,
            turned=view.turned,
            just_looked=view.just_looked,
            finishes_round=view.finishes_round,
            actions_taken=view.actions_taken,
        )

    def card_names(self, cards: Cards) -> Iterable[str]:
        return ICON_NAMES.values()

    def card_used(self, event: Event, cards: Cards) -> tuple[int, str] | None:
        match event:
            case events.Blew(seat):
                return seat, ICON_NAMES["wind"]
            case events.Drew(seat):
                return seat, ICON_NAMES["tree"]
            case events.Raided(seat):
                return seat, ICON_NAMES["grey"]
            case events.RescuedAcorn(seat):
                return seat, ICON_NAMES["acorn"]
        return None

    def score_so_far(self, view: OakView, seat: int) -> Score:
        _, covered, lost = view.acorns(seat)
        return scoring.score(view.cards.acorns, covered, lost)

    def holds_secrets(self, view: OakView) -> bool:
        return any(view.seat in stack[0].seen_by for stack in view.ground if stack)

    def weights_for_normal(self, moves: dict[str, float]) -> dict[str, float]:
        return {name: weight for name, weight in moves.items() if name not in normal.FINER_POINTS}

    @cached_property
    def _normal_policy(self) -> normal.OakPolicy:
        return normal.OakPolicy(self.weights_for_normal(self.weights.moves), self.imagine)

    def choose(self, view: OakView, legal: Sequence[OakMove], chance: Chance) -> OakMove:
        """Return the policy's best move without its finer points, which only `hard` and the hints mind."""
        return self._normal_policy.choose(view, legal, chance)

    def with_fresh_luck(self, state: OakState, seed: int) -> OakState:
        """A review shows what the leaves on the ground hide, so they keep their icons. The pile is shuffled.

        Which of two leaves that look alike a player picks is luck too. The policy always picks by their
        spots, so those are shuffled as well, which no rule notices.
        """
        chance = Chance.seeded(seed)
        order = chance.shuffled(range(len(state.ground)))
        new_spots: dict[int | None, int] = {old: new for new, old in enumerate(order)}
        return replace(
            state,
            chance=chance,
            pile=tuple(chance.shuffled(state.pile)),
            ground=[state.ground[old] for old in order],
            squirrels=[new_spots.get(spot) for spot in state.squirrels],
            turned=new_spots.get(state.turned),
        )


RULES = OakRules()
