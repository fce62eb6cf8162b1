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
from game.card_mistakes import mistakes_in
from game.chance import Chance
from game.errors import BadInput, Mistakes
from game.options import HouseRule, Option, Settings, settle
from game.outcome import Score
from game.parsing import in_key_order, read_toml_past_mistakes, typed, with_whole_numbers
from game.routine import Routine
from game.state import Event, Headline, M, S, Tell, V, tell_nobody

C = TypeVar("C", bound=msgspec.Struct)


class Rules(ABC, Generic[S, V, M, C]):
    """Everything about one game apart from a position: its description, its deal and its computer players.

    Subclass it with your state, view, move and card types, and offer one instance as `RULES` in the game's
    package. Set `id`, `title`, `min_players`, `max_players`, `minutes`, `blurb`, `summary`, `state_type` and
    `cards_type`, and implement the abstract methods. The rest have defaults.

    One instance serves every match, so keep nothing about a match on it. A player may have edited the cards,
    so use those that you are given, or those in the state or view, and not `self.cards`.
    """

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
    scores_add_up: ClassVar[bool] = True  # if not, the score sheet shows no total
    score_caveat: ClassVar[str] = ""  # a sentence on what `score_so_far` cannot know, such as secret goals
    draw_by_agreement: ClassVar[bool] = False
    attention: ClassVar[float] = 0.4  # the share of its decisions that `easy` makes as `normal` would
    odds: ClassVar[Odds] = Odds(early=10, late=1)

    state_type: type[S]
    cards_type: type[C]

    def start(self, players: int, seed: int, **options: object) -> S:
        """Return a new game with the built-in cards. The same arguments always give the same game.

        Raises `BadInput` for a wrong number of players, a seed that is not a whole number, or an unknown
        option or value.

            state = game.load("subastral").start(players=3, seed=7)
        """
        self.check_players(players)
        if not isinstance(seed, int):
            raise BadInput(f"the seed must be a whole number, not {seed!r}")
        settings = settle(self.options, options)
        return self.set_up(players, Chance.seeded(seed), self.cards, settings, tell_nobody)

    @abstractmethod
    def imagine(self, view: V, seed: int) -> S:
        """Return a state that gives this view, with everything that the view hides drawn afresh from `seed`.

        Computer players search these imagined worlds and never the real state, which is why they cannot
        cheat. `imagine(view, seed).view(view.seat)` must equal `view`, and the same arguments must give the
        same state. Searches call this very often, so keep it fast.
        """

    @abstractmethod
    def set_up(self, players: int, chance: Chance, cards: C, settings: Settings, tell: Tell) -> S:
        """Deal a new game, play on to the first decision, and return the state.

        Take all luck from `chance`. The number of players has been checked, and `settings` has a value for
        every option. Call `tell` with each event that the log should show.
        """

    @abstractmethod
    def narrate(self, event: Event, cards: C, names: Sequence[str]) -> str:
        """Return an event as a line of the log. `names` has the players' names, listed by seat.

        Everyone who may see the event reads the same line, so say nothing that is secret from any of them.
        """

    @abstractmethod
    def holds_secrets(self, view: V) -> bool:
        """Return whether this view shows anything that an onlooker's does not.

        When people share a screen, this decides whether the curtain comes down before the view is shown. It
        must be false for an onlooker's view.
        """

    @abstractmethod
    def evaluate(self, state: S, seat: int) -> float:
        """Return how well a seat stands against the others, in the game's own units. Higher is better.

        It is also asked about finished games, and about seats that are not to act. It may read the whole
        state, since a computer player only ever passes it an imagined one.

        The `easy` player, `Lookahead`, and the default `ponder` and `chances` use it. A game's own `choose`
        and `ponder` need not, so changing it does not always change how `normal` and `hard` play.
        """

    @abstractmethod
    def choose(self, view: V, legal: Sequence[M], chance: Chance) -> M:
        """Return the `normal` computer player's move, which must be one of `legal`.

        `view` belongs to the seat to act. Take any luck from `chance`, so that the choice can be repeated.
        There is no budget, so it should be quick. The `easy` player also calls this, as often as `attention`
        says.
        """

    def moves_for_easy(self, view: V, legal: Sequence[M]) -> Sequence[M]:
        """Return the moves that `easy` may stumble on. Leave out any that not even a beginner would make."""
        return legal

    def ponder(self, view: V, legal: Sequence[M], chance: Chance, budget: Budget) -> M:
        """Return the `hard` computer player's move, which must be one of `legal`. Hints use it too.

        It is called only when there is more than one legal move. The default is a `TreeSearch` over
        `evaluate`. An override must ask `budget` before each piece of work, and must still return a move if
        the first answer is no.
        """
        search: TreeSearch[S, V, M] = TreeSearch(self.imagine, self.evaluate, self.odds.late)
        return search.choose(view, legal, chance, budget)

    def headline(self, event: Event, cards: C, names: Sequence[str]) -> Headline | None:
        """Return a public event in a few words if it can stand for its turn in the log, and otherwise None.

        A turn with no such event is headed by its longest line.
        """
        return None

    def score_so_far(self, view: V, seat: int) -> Score | None:
        """Return a seat's score if the game ended now, item by item; or None if the game keeps no score.

        It is given an onlooker's view, so it can count only public facts. Once the game is over it must equal
        the outcome's score, so share the code with the final scoring.
        """
        return None

    def ahead(self, view: V) -> tuple[int, ...] | None:
        """Return the seats that are ahead, in a game where the score so far does not tell; or else None.

        It is given an onlooker's view. Return no seats while the game is level.
        """
        return None

    def chances(self, state: S, players: int, progress: float) -> list[float]:
        """Return each seat's chance of winning, listed by seat, for the graph in a review.

        `progress` runs from 0 at the deal to 1 at the end. The default passes each seat's `evaluate` through
        `odds`, which gives chances that add up to 1. Override it if partners win together, or if everyone can
        lose.
        """
        return self.odds.of([self.evaluate(state, seat) for seat in range(players)], progress)

    def is_setting_up(self, state: S) -> bool:
        """Return whether the pieces are still being set out. No such turn is named as a turning point."""
        return False

    def card_names(self, cards: C) -> Iterable[str]:
        """Return every name that `card_used` can give, so that the lab also lists unused cards."""
        return ()

    def card_used(self, event: Event, cards: C) -> tuple[int, str] | None:
        """Return the seat and the card's name if this event is a seat using a card, and otherwise None.

        The lab counts these to report how often each card is used, and how often its users win.
        """
        return None

    def side_names(self, view: V) -> Sequence[str]:
        """Return what each seat plays, such as its faction or its ready-made deck, if seats differ in that.

        The lab asks with an onlooker's view of the finished game, and counts the wins of each name.
        """
        return ()

    def starter(self, view: V) -> int | None:
        """Return the seat that has the first turn, or None if that is not yet decided.

        The lab asks with an onlooker's view of each position from the deal on, and keeps the first answer
        that is not None. Override it if the first seat to decide something need not be the one that starts.
        """
        return view.to_act

    def acts_in_the_open(self, view: V) -> bool:
        """Return whether the present decision needs no secret, and is for everyone to watch.

        It is usually given an onlooker's view, and must go by public facts alone. While it is true, a shared
        screen lets the seat move without bringing down the curtain.
        """
        return False

    def obvious_move(self, view: V, legal: Sequence[M]) -> M | None:
        """Return the move that makes itself for a person, because there is nothing to decide; or None.

        Unless this is overridden, that is the only legal move, so long as the seat has no secrets or the
        decision is made in the open. Override it for choices that make no difference, and for moves that
        everybody can see to be forced. Whether a move makes itself must never depend on a secret, since
        the others would learn from it.
        """
        if len(legal) == 1 and (not self.holds_secrets(view) or self.acts_in_the_open(view)):
            return legal[0]
        return None

    def routines(self, view: V, legal: Sequence[M]) -> Iterable[Routine]:
        """Return the routines to offer a person now. Each must have a first move, and a gesture."""
        return ()

    def warning(self, view: V, move: M) -> str | None:
        """Return a sentence if this legal move throws the game away. A person must then make it twice."""
        return None

    def knocked_out(self, view: V) -> Iterable[int]:
        """Return the seats that are out of the game, so that they cannot win it when the others resign."""
        return ()

    def shares_secrets(self, view: V, other: int) -> bool:
        """Return whether the seat `other` is a partner who may know everything that this view shows.

        Partners at one screen need no curtain between their turns.
        """
        return False

    def rematch_settings(self, view: V, settings: Settings) -> Settings:
        """Return the options for a rematch, given an onlooker's last view and that game's options."""
        return settings

    @property
    def player_range(self) -> str:
        """The number of players as it is printed on the box, such as '2' or '2–5'."""
        low, high = self.min_players, self.max_players
        return str(low) if low == high else f"{low}–{high}"

    def as_data(self) -> dict[str, object]:
        """Return the game's id, title, player counts and options in a form that can be written as JSON."""
        options = {
            option.key: {
                "default": option.default,
                "choices": [*option.choices],
                "help": option.help,
                "house_rule": isinstance(option, HouseRule),
            }
            for option in self.options
        }
        players = {"min_players": self.min_players, "max_players": self.max_players}
        return {"id": self.id, "title": self.title, **players, "options": options}

    def check_players(self, players: int) -> None:
        """Raise `BadInput` unless the game can be played by this many."""
        if not isinstance(players, int) or not self.min_players <= players <= self.max_players:
            counts = self.player_range.replace("–", " to ")
            raise BadInput(f"{self.title} is for {counts} players, not {players!r}")

    @property
    def cards_path(self) -> Path:
        """The path of the built-in `cards.toml`, which lies beside the module that defines the subclass."""
        return Path(inspect.getfile(type(self))).with_name("cards.toml")

    @cached_property
    def cards(self) -> C:
        """The cards that come with the game. They are read once, on first use."""
        return self.read_cards(self.cards_path)

    def read_cards(self, path: Path) -> C:
        """Read a card file as `cards_type`. Raises `BadInput`, with every mistake, if it cannot be used."""
        data, mistakes = read_toml_past_mistakes(path)
        data = with_whole_numbers(data)
        try:
            cards = self.cards_from(data, path)
        except BadInput as error:
            mistakes += [f"{path}: {mistake}" for mistake in mistakes_in(data, self.cards_type)]
            raise Mistakes(*mistakes or error.args) from error
        if mistakes:
            raise Mistakes(*mistakes)
        return cards

    def cards_from(self, data: object, where: object) -> C:
        """Convert parsed data to `cards_type`. Raises `BadInput`, with a message that starts with `where`."""
        return typed(in_key_order(data), self.cards_type, where)


AnyRules = Rules[Any, Any, Any, Any]
