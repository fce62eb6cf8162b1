"""What the seats' sheets and the piles hold at one moment, for the overview and for phones."""

from functools import cached_property

from game.outcome import Score, highest
from game.prose import figure
from game.ruleset import AnyRules
from game.snapshot import Snapshot
from game.state import View
from game.turns import latest_first
from scenes.kit.game_scene import AnyGameScene, Stat
from scenes.kit.piles import OpenPile


class Sheets:
    """Facts and scores come from `public`, an onlooker's view. Piles come from the reader's view."""

    def __init__(self, rules: AnyRules, scene: AnyGameScene, snapshot: Snapshot, public: View) -> None:
        self._rules, self._scene, self._snapshot, self._public = rules, scene, snapshot, public
        self.names, self.seats = scene.names, range(len(scene.names))
        self.emblems = scene.emblems
        self.has_total = rules.scores_add_up
        # A game that ends by resignation or agreement has no score sheet.
        self._final = snapshot.outcome.scores if snapshot.outcome and snapshot.outcome.scores[0].items else ()
        self.score_heading = "The final score" if self._final else "If the game ended now"
        self.score_caveat = "" if self._final else rules.score_caveat

    @cached_property
    def piles(self) -> list[OpenPile]:
        # A seat with no secrets on the table is shown to everybody, but its piles may hold what it once saw.
        return list(self._scene.piles(self._public if self._snapshot.reader is None else self._snapshot.view))

    def piles_of(self, seat: int | None) -> list[OpenPile]:
        return [pile for pile in self.piles if pile.seat == seat]

    def facts(self, seat: int) -> tuple[Stat, ...]:
        facts = self._scene.facts(self._public, seat)
        return tuple(fact._replace(figure=str(fact.figure)) for fact in facts)

    def about(self, seat: int) -> str:
        """What the seat plays, who plays it, and what it last did."""
        each, turns = self._snapshot.seats[seat], latest_first(self._snapshot.log)
        last = next((f"Last turn: {turn.headline.text}" for turn in turns if turn.mover == seat), "")
        player = "" if each.human else f"Computer player: {each.player}"
        return "  ·  ".join(filter(None, [self._scene.role(seat, len(self.names)), player, last]))

    @cached_property
    def _scores(self) -> tuple[Score, ...]:
        so_far = (self._rules.score_so_far(self._public, seat) for seat in self.seats)
        return self._final or tuple(score for score in so_far if score is not None)

    def total(self, seat: int) -> str:
        return figure(self._scores[seat].total) if self._scores and self.has_total else ""

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats that are ahead. None are before play, while most are level, or if the game is silent."""
        if self._snapshot.outcome:
            return self._snapshot.outcome.winners
        if not self._snapshot.moves_made:
            return ()
        if (declared := self._rules.ahead(self._public)) is not None:
            return declared
        ahead = highest(self._scores) if self._scores and self.has_total else ()
        return ahead if len(ahead) <= len(self.seats) / 2 else ()

    @cached_property
    def score_rows(self) -> tuple[tuple[str, ...], ...]:
        """Each item's label and every seat's points for it, and then the totals if they add up."""
        points = [{label: figure(number) for label, number in score.items} for score in self._scores]
        labels = dict.fromkeys(label for each in points for label in each)
        rows = [(label, *(each.get(label, "–") for each in points)) for label in labels]
        if rows and self.has_total:
            rows.append(("Total", *map(self.total, self.seats)))
        return tuple(rows)
