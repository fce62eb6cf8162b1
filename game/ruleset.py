"""What every game's rules package provides."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import msgspec

from game.ai.effort import Budget
from game.ai.tree_search import TreeSearch
from game.ai.win_chances import Odds
from game.chance import Chance
from game.errors import BadInput
from game.options import Option, Settings, settle
from game.parsing import in_key_order, read_toml, typed
from game.state import Event, M, S, Tell, V, tell_nobody

C = TypeVar("C", bound=msgspec.Struct)


class Rules(ABC, Generic[S, V, M, C]):
    """One game: its state, view, move and card types, and what is printed on its box."""

    id: ClassVar[str]
    title: ClassVar[str]
    min_players: ClassVar[int]
    max_players: ClassVar[int]
    minutes: ClassVar[int]
    blurb: ClassVar[str]
    summary: ClassVar[tuple[tuple[str, str], ...]]  # how to play, as (heading, paragraph)
    credit: ClassVar[str] = ""
    options: ClassVar[tuple[Option, ...]] = ()
    first_seat_starts: ClassVar[bool] = True  # if so, a rematch moves everyone up a seat
    scores_add_up: ClassVar[bool] = True  # or the score sheet has no total
    draw_by_agreement: ClassVar[bool] = False
    attention: ClassVar[float] = 0.4  # how often `easy` finds the move that `normal` would
    odds: ClassVar[Odds] = Odds(early=10, late=1)

    state_type: type[S]
    cards_type: type[C]

    def start(self, players: int, seed: int, **options: object) -> S:
        """A new game. The same arguments always give the same one."""
        self.check_players(players)
        if not isinstance(seed, int):
            raise BadInput(f"the seed must be a whole number, not {seed!r}")
        settings = settle(self.options, options)
        return self.set_up(players, Chance.seeded(seed), self.cards, settings, tell_nobody)

    @abstractmethod
    def imagine(self, view: V, seed: int) -> S:
        """A state that gives this view, with all that the view leaves open drawn afresh."""

    @abstractmethod
    def set_up(self, players: int, chance: Chance, cards: C, settings: Settings, tell: Tell) -> S:
        """Deal, and play on to the first decision."""

    @abstractmethod
    def narrate(self, event: Event, cards: C, names: Sequence[str]) -> str:
        """An event as a line of the log."""

    @abstractmethod
    def holds_secrets(self, view: V) -> bool:
        """Whether this view shows anything that an onlooker's does not."""

    @abstractmethod
    def evaluate(self, state: S, seat: int) -> float:
        """How well a seat stands, in the game's own units; higher is better."""

    @abstractmethod
    def choose(self, view: V, legal: Sequence[M], chance: Chance) -> M:
        """The `normal` computer player's move."""

    def ponder(self, view: V, legal: Sequence[M], chance: Chance, budget: Budget) -> M:
        """The `hard` computer player's move, when it has a choice. This serves until a game has better."""
        search: TreeSearch[S, V, M] = TreeSearch(self.imagine, self.evaluate, self.odds.late)
        return search.choose(view, legal, chance, budget)

    def chances(self, state: S, players: int, progress: float) -> list[float]:
        """For a review: each seat's chance of a win, at so much of the way (0 to 1) through its game."""
        return self.odds.of([self.evaluate(state, seat) for seat in range(players)], progress)

    def card_names(self, cards: C) -> Iterable[str]:
        """For the lab: every name that `card_used` can give."""
        return ()

    def card_used(self, event: Event, cards: C) -> tuple[int, str] | None:
        """For the lab: the seat and the card's name, if this event is a seat putting a card to use."""
        return None

    def starter(self, view: V) -> int | None:
        """For the lab: the seat with the first turn. It is asked from the deal on, until it knows."""
        return view.to_act

    def acts_in_the_open(self, view: V) -> bool:
        """Whether this decision needs no secret and is for all to watch, so that the curtain can wait."""
        return False

    def shares_secrets(self, view: V, other: int) -> bool:
        """Whether another seat, a partner, knows all that this view shows."""
        return False

    def rematch_settings(self, view: V, settings: Settings) -> Settings:
        """The options for a rematch of the game that ended in this view."""
        return settings

    @property
    def player_range(self) -> str:
        low, high = self.min_players, self.max_players
        return str(low) if low == high else f"{low}–{high}"

    def as_data(self) -> dict[str, object]:
        options = {
            o.key: {"default": o.default, "choices": [*o.choices], "help": o.help} for o in self.options
        }
        players = {"min_players": self.min_players, "max_players": self.max_players}
        return {"id": self.id, "title": self.title, **players, "options": options}

    def check_players(self, players: int) -> None:
        if not isinstance(players, int) or not self.min_players <= players <= self.max_players:
            counts = self.player_range.replace("–", " to ")
            raise BadInput(f"{self.title} is for {counts} players, not {players!r}")

    @property
    def cards_path(self) -> Path:
        return Path(inspect.getfile(type(self))).with_name("cards.toml")

    @cached_property
    def cards(self) -> C:
        """The cards that come with the game."""
        return self.read_cards(self.cards_path)

    def read_cards(self, path: Path) -> C:
        return self.cards_from(read_toml(path), path)

    def cards_from(self, data: object, where: object) -> C:
        return typed(in_key_order(data), self.cards_type, where)


AnyRules = Rules[Any, Any, Any, Any]
