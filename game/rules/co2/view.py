"""What one seat may know of a game of CO2."""

from typing import NamedTuple

from game.rules.co2.pieces import Cards
from game.rules.co2.world import World
from game.state import View

Hand = tuple[int, ...]  # lobby cards, sorted


class Secrets(NamedTuple):
    hand: tuple[int, ...]
    packet: tuple[int, ...]
    goal: int


class Co2View(View, frozen=True, kw_only=True):
    cards: Cards
    world: World
    hand: tuple[int, ...]
    packet: tuple[int, ...]  # the cards to choose from, in the draft
    passed: tuple[int, ...]  # the cards that this seat has passed on
    packets_passed: tuple[Hand, ...]  # the same cards, as they were passed after each pick
    lobbies_played: tuple[tuple[int, int], ...]  # each seat that has played a lobby card, with that card
    goal: int | None  # remembered even once it is sold
    hand_sizes: tuple[int, ...]
    packet_sizes: tuple[int, ...]
    laid_open: tuple[Secrets, ...] = ()  # by seat, and only in the review of a finished game
