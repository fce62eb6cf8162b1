"""What tells who will win a game of Oak Acres: where each seat's acorns lie, and how safe they are there."""

from math import sqrt
from typing import ClassVar

from game.ai.evaluation import Evaluation, Result
from game.ai.features import Features
from game.rules.oak.ai.forecast import actions_to_rescue, chance_of_calm, rounds_after_this, standings
from game.rules.oak.ground import free_greens
from game.rules.oak.state import OakState


class OakEvaluation(Evaluation[OakState]):
    features: ClassVar = {
        "in_the_pile": "the acorns in the pile, where nothing can harm them",
        "hidden": "the acorns under uncovered green leaves",
        "showing": "the acorns that are turned up and uncovered",
        "covered": "the acorns that are covered, and not yet in the pond",
        "at_risk": "the showing acorns that a wind is likely to reach before a rescue does",
        "seen_by_a_rival": "the hidden acorns that a rival has looked at",
        "seen_by_the_owner": "the hidden acorns that their owner has looked at",
        "under_a_rival": "the hidden acorns that a rival is standing on",
        "under_its_owner": "the hidden acorns that their owner is standing on, and may turn up unawares",
        "fallen_again": "the hidden acorns that were rescued, so that rivals know roughly where they fell",
        "under_attack": "being the likely victim of the wind or grey squirrel that has just been turned",
        "about_to_uncover": "having just turned a wind, with a covered acorn to blow clear",
        "finds": "the acorns that the seat has turned up",
        "standing": "the visible acorns and the tie-breaks, if the game ended now",
        "in_the_lead": "the share of the win, if the game ended now",
        "winds_seen": "the hidden winds that the seat has looked at, up to two",
        "on_a_leaf": "standing on a leaf, ready to turn it",
        "on_own_flower": "standing one hop from any rescue",
    }

    def describe(self, state: OakState) -> dict[Result, Features]:
        seats = range(len(state.squirrels))
        rounds = rounds_after_this(state.cards, len(state.pile), state.rescues_this_round)
        described = [dict.fromkeys(self.features, 0.0) for _ in seats]
        targets = _count_acorns(state, described)
        totals = standings(state, [each["covered"] for each in described])
        certainty = 1 / sqrt(1 + rounds)  # a lead says less, the longer there is to lose it in
        for seat, features in enumerate(described):
            spot = state.squirrels[seat]
            flower = None if spot is None else state.ground[spot][-1].leaf.flower
            features["finds"] = state.finders.count(seat)
            features["standing"] = certainty * totals[seat]
            if totals[seat] == max(totals):
                features["in_the_lead"] = certainty / totals.count(totals[seat])
            features["on_a_leaf"] = spot is not None
            features["on_own_flower"] = flower == seat
            if features["showing"]:
                free = [seat] if free_greens(state.ground, state.squirrels, seat) else []
                wait = min(actions_to_rescue(seat, flower, free) - 1, rounds) * (len(seats) - 1)
                wait += (seat - state.seat) % len(seats)
                features["at_risk"] = features["showing"] * (1 - chance_of_calm(state.cards) ** wait)
        if targets:
            described[max(targets, key=totals.__getitem__)]["under_attack"] = 1
        elif state.step == "wind":
            described[state.seat]["about_to_uncover"] = min(1, described[state.seat]["covered"])
        return {(seat,): features for seat, features in enumerate(described)}

    def progress(self, state: OakState) -> float:
        return 1 - len(state.pile) / (state.cards.leaves - state.cards.scattered)


def _count_acorns(state: OakState, described: list[Features]) -> list[int]:
    """Add up each seat's acorns by where they lie, and the winds that it has seen.

    Returns the owners of the acorns that the seat to act knows of, and can harm with the icon just turned.
    """
    owners, targets = dict(enumerate(described)), []
    rescued = {each.leaf for each in state.rescued}
    for _, icon, colour in state.pile:
        if icon == "acorn" and colour in owners:
            owners[colour]["in_the_pile"] += 1
    for spot, stack in enumerate(state.ground):
        for each in stack:
            flower, icon, colour = each.leaf
            if icon == "wind" and each is stack[-1]:
                for seat in each.seen_by:
                    owners[seat]["winds_seen"] = min(2, owners[seat]["winds_seen"] + 1)
            if icon != "acorn" or colour is None or colour not in owners:
                continue
            features = owners[colour]
            if each is not stack[-1]:
                features["covered"] += 1
                continue
            features["showing" if each.brown else "hidden"] += 1
            features["seen_by_a_rival"] += any(seat != colour for seat in each.seen_by)
            features["seen_by_the_owner"] += colour in each.seen_by
            features["fallen_again"] += each.leaf in rescued and not each.brown
            if spot == state.squirrels[colour]:
                features["under_its_owner"] += colour not in each.seen_by
            elif spot in state.squirrels:
                features["under_a_rival"] += 1
            elif state.turned is not None and colour != state.seat:
                raided = state.step == "grey" and flower == state.ground[state.turned][-1].leaf.colour
                seen = state.seat in each.seen_by
                if (state.step == "wind" and (each.brown or seen)) or (raided and seen):
                    targets.append(colour)
    return targets
