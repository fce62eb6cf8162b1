"""Works out the features of Oak's moves, which `normal.py` lists.

An unseen leaf is judged by the chance of each thing under it. Harm to a rival is counted by that rival's
*threat*, which is their share of the chance that any rival wins.
"""

from collections.abc import Mapping
from itertools import product
from math import exp, sqrt
from operator import mul

from game.ai.features import Features, weighted_sum
from game.rules.oak import moves
from game.rules.oak.ai import forecast
from game.rules.oak.ground import lifted, ways_to_lift
from game.rules.oak.moves import OakMove
from game.rules.oak.pieces import COLOURS, Fallen
from game.rules.oak.view import OakView

_ACTIONS_TO_USE_A_SECRET = 3
_ACTIONS_FOR_THE_LAST_WORD = 4  # to reach a wind, turn it and stand on the acorn, with one to spare
_ROUNDS_IN_THE_OPEN = 3  # that an acorn lies showing if its owner has made no start on a rescue
_GUSTS = 2  # the best places to blow from, and to blow onto, that are paired up
_DOUBT_AT_THE_END, _DOUBT_A_ROUND = 0.05, 0.04  # the variance of a seat's final standing, in acorns
_FINDS_DOUBT = 5  # how many times greater the variance of its finds is


class Choices:
    """Describes the moves of one decision.

    It needs the weights because turning a leaf is judged by the best use of each icon that it may show.
    """

    def __init__(self, view: OakView, weights: Mapping[str, float]) -> None:
        self._view, self._weights, self._seat, cards = view, weights, view.to_act, view.cards
        self._spot, self._rivals = view.squirrels[self._seat], len(view.squirrels) - 1
        self._hidden = forecast.HiddenLeaves(view)
        self._tops = {spot: stack[-1] for spot, stack in enumerate(view.ground) if stack}
        free = self._sort_the_ground()

        rounds = forecast.rounds_after_this(cards, view.pile, view.rescues_this_round)
        self._actions_left = (rounds + 1) * cards.actions_a_turn - view.actions_taken - 1
        self._rivals_actions = ((rounds + 1) * self._rivals - self._seat) * cards.actions_a_turn
        self._closing = self._actions_left <= _ACTIONS_FOR_THE_LAST_WORD
        self._calm = forecast.chance_of_calm(cards)
        self._standings = self._judge_standings()
        # The chance that rivals turn any one green leaf in the next round, and that they turn an own acorn.
        self._hunted = min(1, forecast.TURNINGS_AN_ACTION * self._rivals / (1 + free))
        self._danger = self._hunted * max(0, self._standings[self._seat]) * free / (1 + free + view.pile)
        self._doubt = _DOUBT_AT_THE_END + _DOUBT_A_ROUND * rounds
        odds = [exp(standing / sqrt(self._doubt)) for standing in self._standings]
        odds[self._seat] = 0.0
        self._threats = [each / sum(odds) for each in odds]
        if view.step == "act":
            self._turnings: dict[int, Features] = {}
            self._weigh_icons()
            self._weigh_finds()

    def _sort_the_ground(self) -> int:
        """Note the spots that matter. Returns how many green leaves are free."""
        view, suspects = self._view, self._hidden.suspects
        self._stacks: list[int] = []
        self._showing: list[int] = []  # the players' acorns that are turned up and uncovered
        alike, free = {}, 0  # of green leaves that are alike, one stands for all
        for spot, top in self._tops.items():
            if top.brown:
                if len(view.ground[spot]) > 1:
                    self._stacks.append(spot)
                if top.leaf.icon == "acorn" and view.owner(top.leaf) is not None:
                    self._showing.append(spot)
            elif spot not in view.squirrels:
                alike[top.leaf, top.seen_by, top.covered_by, top.number in suspects] = spot
                free += 1
        self._greens = {spot: self._tops[spot] for spot in alike.values()}
        self._flowers = {green.leaf.flower for green in self._greens.values()}
        self._own_showing = [spot for spot in self._showing if self._tops[spot].leaf.colour == self._seat]
        return free

    def _judge_standings(self) -> list[float]:
        ground = self._view.ground
        beneath = [self._hidden.under(each).acorns for spot in self._stacks for each in ground[spot][:-1]]
        covered = [*map(sum, zip(*beneath, [0.0] * len(COLOURS), strict=True))]
        return forecast.standings(self._view, covered[: self._rivals + 1])

    def _score(self, features: Features) -> float:
        return weighted_sum(features, self._weights)

    def _contested(self, fallen: Fallen) -> bool:
        """Whether a rival knows what a green leaf hides, and so can undo a wind with another wind."""
        return fallen.covered_by is not None or any(seat != self._seat for seat in fallen.seen_by)

    def worth_considering(self) -> list[OakMove]:
        """Return the moves that differ from each other and could be best. Some may not be legal."""
        view = self._view
        if view.step == "wind":
            return self._gusts()
        if view.step == "grey":
            spots = [spot for spot, green in self._greens.items() if green.leaf.flower == view.raided_flower]
            return [*map(moves.Raid, spots), moves.Decline()]
        if view.step == "tree":
            return [moves.Draw(), moves.Decline()]
        if self._spot is None:
            return [*map(moves.Hop, self._greens)]
        own = self._tops[self._spot]
        # Hopping only to a better leaf keeps a squirrel from going to and fro.
        hops = [
            moves.Hop(spot)
            for spot, green in self._greens.items()
            if green.leaf.flower == own.leaf.flower
            and (green.leaf != own.leaf or self._hidden.suspects)
            and self._appeal(spot) > self._appeal(self._spot)
        ]
        return [moves.Turn(), moves.Look(), *hops, *map(moves.Rescue, self._own_showing), moves.Climb()]

    def _appeal(self, spot: int) -> float:
        return self._score(self._best_use(spot) | self._shielding(self._tops[spot]))

    def features(self, move: OakMove) -> Features:
        """Return the features of any legal move."""
        match move:
            case moves.Hop(spot):
                then = self._put_off(self._best_use(spot)) if self._actions_left else {}
                return then | self._standing_on(spot)
            case moves.Turn() if self._spot is not None:
                return self._turning(self._spot) | self._leaving(self._spot) | {"turns": 1}
            case moves.Look() if self._spot is not None:
                return (self._looking(self._spot) or {"waits": 1}) | self._standing_on(self._spot)
            case moves.Climb() if self._spot is not None:
                return self._leaving(self._spot) | {"climbs": 1}
            case moves.Rescue():
                return {"rescues": self._risk(_ROUNDS_IN_THE_OPEN)}
            case moves.Blow(spot, onto, whole):
                return _together(self._uncovering(spot, whole), self._covering(self._tops[onto]))
            case moves.Discard(spot, whole):
                return _together(self._uncovering(spot, whole), self._sinking(spot, whole))
            case moves.Raid(spot):
                return self._harming("sinks", self._tops[spot])
            case moves.Draw():
                return self._drawing()
        return {}

    def _put_off(self, features: Features) -> Features:
        """The features of something that only the next action will do. `puts_off` takes back a share."""
        return features | {"puts_off": features.get("puts_off", 0) + self._score(features)}

    # Where the squirrel ends up

    def _risk(self, rounds: float) -> float:
        """The chance that a wind reaches a showing acorn within so many rounds, and before the game ends."""
        calm: float = self._calm ** min(rounds * self._rivals, self._rivals_actions)
        return 1 - calm

    def _readiness(self, flower: int | None) -> Features:
        """How near to a rescue it is to stand on this flower, or with None in the tree."""
        actions = forecast.actions_to_rescue(self._seat, flower, self._flowers)
        if actions > min(2, self._actions_left):
            return {}
        if self._own_showing:
            return {"nears_a_rescue": self._risk(_ROUNDS_IN_THE_OPEN) - self._risk(actions)}
        # An acorn would be turned up half a round before the seat's next turn, on average.
        saved = self._risk(_ROUNDS_IN_THE_OPEN - 0.5) - self._risk(actions - 0.5)
        return {"on_guard": self._danger * saved}

    def _standing_on(self, spot: int) -> Features:
        green = self._tops[spot]
        features = self._readiness(self._seat) if green.leaf.flower == self._seat else {}
        return features | self._shielding(green)

    def _shielding(self, green: Fallen) -> Features:
        """What standing on a leaf saves, if it is or may be the seat's own acorn."""
        suspected = green.number in self._hidden.suspects
        if green.leaf.icon != "acorn" and green.covered_by is None and not suspected:
            return {}
        if self._closing and self._rivals_actions and self._contested(green):
            danger = 1.0  # a rival who knows of it will go for it
        elif suspected or any(each.leaf == green.leaf for each in self._view.rescued):
            danger = self._risk(1)  # everyone can tell that it may be there, so any wind will be aimed at it
        else:
            danger = self._hunted * self._risk(1)
        return {"shields_own": danger * self._hidden.under(green).acorns[self._seat]}

    def _leaving(self, spot: int) -> Features:
        """From the tree, a squirrel can reach the leaves that it has seen under other flowers."""
        flower = self._tops[spot].leaf.flower
        gains = [
            self._score(self._turning(other))
            for other, green in self._greens.items()
            if green.leaf.icon != "unknown" and green.leaf.flower != flower and self._actions_left > 1
        ]
        return self._readiness(None) | {"reaches_a_seen_leaf": max([0.0, *gains])}

    # Turning and looking

    def _weigh_icons(self) -> None:
        """Work out what it would be worth to turn up each icon. Blind aim gains too little to count."""
        suspects = self._hidden.suspects
        targets = [
            green for green in self._greens.values() if green.leaf.icon == "acorn" or green.number in suspects
        ]
        if self._spot is not None and self._tops[self._spot].leaf.icon == "acorn":
            targets.append(self._tops[self._spot])  # the squirrel will have left it by then
        self._raids = [0.0] * len(COLOURS)  # by the colour of the grey squirrel
        for green in targets:
            flower = green.leaf.flower
            self._raids[flower] = max(self._raids[flower], self._score(self._harming("sinks", green)))
        self._wind = self._best_gust([*targets, *(self._tops[spot] for spot in self._showing)])
        self._tree = max(0.0, self._score(self._drawing()))

    def _best_gust(self, targets: list[Fallen]) -> float:
        """What a wind is worth. The last wind settles a contested leaf, so that counts only near the end."""
        covering = uncovering = discarding = 0.0
        for each in targets:
            if self._closing or not self._contested(each):
                covering = max(covering, self._score(self._covering(each)))
        for spot, whole in self._lifts():
            left, _ = lifted(self._view.ground[spot], whole)
            gain = self._score(self._uncovering(spot, whole))
            if left and not self._closing and self._contested(left[-1]):
                gain = min(0.0, gain)
            uncovering = max(uncovering, gain)
            discarding = max(discarding, gain + self._score(self._sinking(spot, whole)))
        return max(covering + uncovering, discarding)

    def _weigh_finds(self) -> None:
        """Work out the risk to each seat's acorn if it is turned up, and whether a find may settle a tie."""
        view, doubt = self._view, _FINDS_DOUBT * self._doubt
        self._own_risk = self._risk(forecast.actions_to_rescue(self._seat, None, self._flowers))
        self._rivals_risks, self._close_finds = [], 0.0
        finds = view.finds(self._seat) + 0.5  # halfway through making one more
        for seat, threat in enumerate(self._threats):
            under = view.underfoot(seat)
            actions = forecast.actions_to_rescue(seat, under.leaf.flower if under else None, self._flowers)
            self._rivals_risks.append(threat * self._risk(actions - 1))
            finds_apart = finds - view.finds(seat)
            acorns_apart = self._standings[self._seat] - self._standings[seat]
            self._close_finds += threat * exp(-(finds_apart**2) / (2 * doubt) - acorns_apart**2) / sqrt(doubt)

    def _turning(self, spot: int) -> Features:
        if spot in self._turnings:
            return self._turnings[spot]
        green = self._tops[spot]
        wind, tree, grey, acorns = self._hidden.under(green)
        colour = green.leaf.colour
        raid = sum(self._raids) / len(COLOURS) if colour is None else self._raids[colour]
        features = {"wind": wind * self._wind, "tree": tree * self._tree, "grey": grey * raid}
        if found := sum(acorns):
            features["find"] = found
            features["close_find"] = found * self._close_finds
            features["bares_own"] = acorns[self._seat] * self._own_risk
            features["bares_rival"] = sum(map(mul, self._threats, acorns))
            features["strands_rival"] = sum(map(mul, self._rivals_risks, acorns))
        if green.leaf.icon != "unknown" and self._actions_left >= _ACTIONS_TO_USE_A_SECRET:
            features["spends_a_seen_wind"] = wind
            features["shows_a_seen_acorn"] = features.get("bares_rival", 0)
        self._turnings[spot] = features
        return features

    def _looking(self, spot: int) -> Features:
        """After a look the leaf can still be turned, with no risk of turning up an own acorn."""
        green = self._tops[spot]
        if green.leaf.icon != "unknown" or self._actions_left < _ACTIONS_TO_USE_A_SECRET:
            return {}
        turning = self._turning(spot)
        features = self._put_off(turning | {"bares_own": 0})
        features["looks"] = 1
        features["sees_a_wind"] = self._hidden.under(green).wind
        features["sees_a_rivals_acorn"] = turning.get("bares_rival", 0)
        return features

    def _best_use(self, spot: int) -> Features:
        turning, looking = self._turning(spot), self._looking(spot)
        return looking if looking and self._score(looking) > self._score(turning) else turning

    # The icons

    def _drawing(self) -> Features:
        view, own = self._view, self._standings[self._seat]
        if not view.pile or (view.last_round and view.finishes_round):
            return {}
        lead = own - sum(map(mul, self._threats, self._standings))
        features = {"draws": 1, "hurries_ahead" if lead > 0 else "hurries_behind": min(1.0, abs(lead))}
        if view.cards.runs_out(view.pile - view.due_to_draw, view.rescues_this_round):
            features["ends_ahead" if own > sorted(self._standings)[-2] else "ends_behind"] = 1
        return features

    def _harming(self, how: str, fallen: Fallen) -> Features:
        """`how` is what happens to any acorn that the leaf hides, and begins the features' names."""
        acorns = self._hidden.under(fallen).acorns
        features = {how + "_own": acorns[self._seat], how + "_rival": sum(map(mul, self._threats, acorns))}
        if fallen.seen_by and fallen.leaf.icon == "unknown":
            # A leaf that a rival looked under and left may be their acorn. One that they covered is not.
            lookers = sum([self._threats[seat] for seat in fallen.seen_by])
            if fallen.covered_by is not None:
                features["uncovers_looked_at"] = lookers if how == "uncovers" else -lookers
            elif how == "uncovers":
                features["covers_looked_at"] = -lookers
            else:
                features[how + "_looked_at"] = lookers
        return features

    def _uncovering(self, spot: int, whole: bool) -> Features:
        left, _ = lifted(self._view.ground[spot], whole)
        return self._harming("uncovers", left[-1]) if left else {}

    def _covering(self, fallen: Fallen) -> Features:
        features = self._harming("covers", fallen)
        # To cover an acorn that is known or thought to be one's own is the reverse of uncovering it. That is
        # tried too seldom to earn a weight of its own, and `covers_own` is learnt from blind covering.
        if fallen.leaf.icon == "acorn" or fallen.number in self._hidden.suspects:
            features["uncovers_own"] = -features.pop("covers_own")
        return features

    def _sinking(self, spot: int, whole: bool) -> Features:
        _, (*beneath, top) = lifted(self._view.ground[spot], whole)
        return _together(
            self._harming("sinks", top), *(self._harming("sinks_covered", each) for each in beneath)
        )

    def _lifts(self) -> list[tuple[int, bool]]:
        """The ways to blow, as a spot and a value of `whole`, that may well move or uncover an acorn."""
        ground = self._view.ground
        spots = {spot for spot in self._stacks if any(map(self._may_matter, ground[spot][:-1]))}
        spots.update(self._showing)
        return [(spot, whole) for spot in sorted(spots) for whole in ways_to_lift(ground[spot])]

    def _may_matter(self, fallen: Fallen) -> bool:
        if fallen.leaf.icon == "unknown":
            return bool(fallen.seen_by) or fallen.number in self._hidden.suspects
        return self._view.owner(fallen.leaf) is not None

    def _gusts(self) -> list[OakMove]:
        """A wind can offer a thousand moves. These are the few that could be best."""
        assert self._view.turned is not None
        lifts = [(self._view.turned, False), *self._lifts()]
        lifts.sort(key=lambda lift: -self._score(self._uncovering(*lift)))
        landings = [
            spot
            for spot, green in self._greens.items()
            if green.leaf.icon == "unknown" or self._may_matter(green)
        ]
        landings += self._showing
        landings = [spot for spot in landings if self._view.owner(self._tops[spot].leaf) != self._seat]
        landings.sort(key=lambda spot: -self._score(self._covering(self._tops[spot])))
        pairs = product(lifts[:_GUSTS], landings[:_GUSTS])
        blows = [moves.Blow(spot, onto, whole) for (spot, whole), onto in pairs if onto != spot]
        return [*blows, *(moves.Discard(*lift) for lift in self._lifts()), moves.Decline()]


def _together(*parts: Features) -> Features:
    features: Features = {}
    for part in parts:
        for name, amount in part.items():
            features[name] = features.get(name, 0) + amount
    return features
