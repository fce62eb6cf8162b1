"""The game's components and card data."""

from collections import Counter
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta, field

from game.card_data import Name, Record
from game.prose import listed

FEWEST_BIOMES, MOST_BIOMES = 8, 16
CLOUDS = 6
STARTING_CLOUD_CARDS = 8
PLAYER_COUNTS = (2, 3, 4, 5)

Picture = Literal["desert", "savanna", "rainforest", "chaparral", "grassland", "forest", "taiga", "tundra"]
Sign = Literal[Picture, "ocean", "reef", "river", "wetland", "mountain", "volcano", "cave", "island"]
Step = Literal["play", "take", "order", "over"]
Destination = Literal["hand", "journal"]

_Number = Annotated[int, Meta(ge=1, le=CLOUDS)]
_Copies = Annotated[int, Meta(ge=1, le=6)]


class Card(NamedTuple):
    """A biome card. Copies compare equal, so that nobody can track one particular card through a hand."""

    biome: Annotated[int, Meta(ge=0, lt=MOST_BIOMES)]
    number: _Number


Pile = tuple[Card, ...]


class Biome(Record, frozen=True):
    name: Name
    picture: Picture
    note: Annotated[str, Meta(max_length=160)]
    copies: Annotated[tuple[_Copies, ...], Meta(min_length=CLOUDS, max_length=CLOUDS)]
    sign: Sign | None = None  # needed only if another biome has the same picture

    @property
    def mark(self) -> Sign:
        """The sign on its cards, which tells it from every other biome."""
        return self.sign or self.picture


class Deal(Record, frozen=True):
    players: int
    under_end: int
    left_out: dict[Sign, tuple[_Number, ...]] = field(default_factory=dict)


class Cards(Record, frozen=True):
    biomes: Annotated[tuple[Biome, ...], Meta(min_length=FEWEST_BIOMES, max_length=MOST_BIOMES)]
    deals: tuple[Deal, ...]
    starting_hand: Annotated[int, Meta(ge=1, le=8)] = 3

    def __post_init__(self) -> None:
        marks = [biome.mark for biome in self.biomes]
        for place, biome in enumerate(self.biomes):
            if biome.mark in marks[:place]:
                free = listed((sign for sign in get_args(Sign) if sign not in marks), "or")
                raise ValueError(f"{biome.name} needs a picture of its own, or else a 'sign': {free}")
        if tuple(sorted(deal.players for deal in self.deals)) != PLAYER_COUNTS:
            raise ValueError("there must be one deal each for 2, 3, 4 and 5 players")
        for deal in self.deals:
            self._check(deal)

    def _check(self, deal: Deal) -> None:
        where = f"the deal for {deal.players} players"
        if strangers := deal.left_out.keys() - {biome.mark for biome in self.biomes}:
            raise ValueError(f"{where} leaves out cards of {min(strangers)!r}, but no biome has that sign")
        copies = self.in_play(deal.players)
        for card, count in copies.items():
            if count < 1:
                raise ValueError(f"{where} must keep at least one {self.name(card)}")
        least = 4 * deal.players
        most = copies.total() - STARTING_CLOUD_CARDS - self.starting_hand * deal.players
        if not least <= deal.under_end <= most:
            raise ValueError(f"{where} needs an under_end from {least} to {most}, not {deal.under_end}")

    def deal(self, players: int) -> Deal:
        return next(deal for deal in self.deals if deal.players == players)

    def in_play(self, players: int) -> Counter[Card]:
        left_out = self.deal(players).left_out
        return Counter(
            {
                Card(index, number): copies - left_out.get(biome.mark, ()).count(number)
                for index, biome in enumerate(self.biomes)
                for number, copies in enumerate(biome.copies, start=1)
            }
        )

    def of_biome(self, biome: int, players: int) -> int:
        """How many cards of a biome are in play with so many players."""
        each = self.biomes[biome]
        return sum(each.copies) - len(self.deal(players).left_out.get(each.mark, ()))

    def name(self, card: Card) -> str:
        return f"{self.biomes[card.biome].name} {card.number}"
