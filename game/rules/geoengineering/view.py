"""What one seat may know of a game of Geoengineering, and what can be worked out from that."""

from game.rules.geoengineering import weather
from game.rules.geoengineering.pieces import Cards, Loss, Queued, Run, Step
from game.rules.geoengineering.tracks import Climate, Gauge, ZoneName
from game.state import View


class GeoView(View, frozen=True, kw_only=True):
    cards: Cards
    round: int  # 0 during setup
    step: Step
    climate: Climate
    warming: int
    regions: tuple[tuple[int, ...], ...]  # by seat: those still habitable
    losses: tuple[Loss, ...]
    out: tuple[tuple[int, ...], ...]
    hand: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    queue: tuple[Queued, ...]  # top first; but within a shuffled batch, the order means nothing
    deck: int
    resolved: tuple[int, ...]
    history: tuple[int, ...]
    last: Run | None
    signed_setup: bool
    open_hands: tuple[tuple[int, ...], ...] = ()  # by seat, and only in the review of a finished game

    @property
    def setup_round(self) -> int:
        return len(self.queue) // len(self.regions) + 1

    @property
    def wait(self) -> int:
        """While a program is being chosen, the turns until it would run."""
        return len(self.queue) + 1

    @property
    def warming_ahead(self) -> int:
        """How much the world warms in that wait, unless the deck runs out."""
        return self.wait * self.warming

    def twists(self, program: int, index: int | None = None) -> int:
        """How often a twist counts, as far as this seat knows, at an index of `queue` or else at its end."""
        known = [*self.history, *(each.program for each in self.queue[:index])]
        if index != 0 and not self.open_hands:
            known.append(None)  # what runs just before it is somebody's secret
        return weather.twists(self.cards, self.cards.programs[program], known)

    def extremes(
        self, program: int, zone: ZoneName | None, index: int | None = None
    ) -> tuple[Climate, Climate]:
        """The lowest and highest that a program could take each marker from where it stands now."""
        effects = weather.effects(self.cards.programs[program], self.twists(program, index))
        return weather.extremes(self.climate, effects, zone)

    def dice(self) -> list[tuple[Gauge, int]]:
        """What the last program rolled, and for which gauge."""
        return weather.dice_by_gauge(self.cards, self.last) if self.last else []

    def places(self, index: int) -> tuple[int, int]:
        """The first and last place, from 1, that an entry of `queue` could really have."""
        batch = self.queue[index].batch
        alike = (
            [place for place, each in enumerate(self.queue, 1) if each.batch == batch]
            if batch
            else [index + 1]
        )
        return alike[0], alike[-1]
