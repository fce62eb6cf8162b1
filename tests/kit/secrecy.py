"""Looks for leaks: ways for a seat or an onlooker to learn what the rules keep from them.

A *viewer* is a seat, or None for an onlooker. A *world* is a whole state, secrets included. For a move of a
seeded game and a viewer, `Audit` takes the real world and others that are imagined from the viewer's view,
and makes the move in each. It then groups the worlds by what their events declare as revealed to the viewer
(see `game.state.Event`). Within a group, everything that the viewer is shown must be the same.

Grouping is what lets a revealing move be checked. Two given worlds seldom turn up the same card, but among
two dozen worlds some pairs do, and those pairs still differ in all that stays hidden.

A leak that `imagine` copies from the view is the same in every imagined world. It is caught at the move
that first puts it in the view. If it was there from the deal, it is caught because no imagined world
ever gets that secret wrong.
"""

from collections import Counter, defaultdict
from operator import attrgetter
from typing import NamedTuple

import msgspec

import maps
from game.chance import Chance
from game.state import Event, Move, State, View
from scenes.games import scene_for
from tests.kit.games import extremes, walk

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Edda", "Finn", "Gus", "Hana")

SEEDS = range(12)  # of the games from which the positions are taken
POSITIONS = 200  # about so many are audited, shared equally among the kinds of move
FEW_WORLDS = 3  # imagined for every position and viewer
MANY_WORLDS = 24  # the most that are imagined while too few of them make pairs
PAIRS_WANTED = 3  # for each position and viewer
ENOUGH_TO_VARY = 12  # a secret that was the same in this many imagined worlds is no secret


class Leak(AssertionError):
    """A viewer could tell two worlds apart. `channel` says how, such as "view" or "log"."""

    def __init__(self, channel, detail):
        super().__init__(f"a leak through the {channel}: {detail}")
        self.channel = channel


class Position(NamedTuple):
    """A state of a seeded game, the move made from it, and the events that followed."""

    label: str
    players: int
    state: State
    move: Move
    events: list[Event]


class Trial(NamedTuple):
    """A move made in one world, and the viewer's view afterwards."""

    move: Move
    events: list[Event]
    after: State
    view: View


def declares_secrets(rules):
    """Whether any of a game's events says what it reveals. Games for the first release could not."""
    package = type(rules).__module__.split(".")
    waiting = Event.__subclasses__()
    while waiting:
        kind = waiting.pop()
        waiting += kind.__subclasses__()
        in_this_game = kind.__module__.split(".")[: len(package)] == package
        if in_this_game and vars(kind).keys() & {"discloses", "uncovers", "secret_choice"}:
            return True
    return False


def views_given_out(rules, monkeypatch):
    """A set that from now on gains each viewer for whom a view is made, and "open" for an open view."""
    viewers, kind = set(), rules.state_type
    view, open_view = kind.view, kind.open_view
    monkeypatch.setattr(kind, "view", lambda state, seat: viewers.add(seat) or view(state, seat))
    monkeypatch.setattr(kind, "open_view", lambda state: viewers.add("open") or open_view(state))
    return viewers


def sensible_walk(rules, state, seed):
    """Like `walk`, but as the `normal` player. It reaches endings and scorings that random play does not."""
    chance = Chance.seeded(seed)
    while state.outcome() is None:
        move = rules.choose(state.view(state.to_act()), state.legal_moves(), chance)
        yield move
        state.play(move)


def positions_of(rules, seeds):
    """Every position of these games. Seed 0 is played sensibly, and the others at random."""
    for seed in seeds:
        players, options = extremes(rules)[seed % 2]
        state = rules.start(players, seed, **options)
        moves = sensible_walk(rules, state, seed) if seed == 0 else walk(state, seed)
        for number, move in enumerate(moves):
            label = f"{rules.id} for {players} with {options}, seed {seed}, move {number}"
            yield Position(label, players, state.copy(), move, state.copy().play(move))


def sample(positions):
    """Some of the positions, chosen so that rare kinds of move get as much attention as common ones.

    Two moves are of one kind if they have the same type and cause the same types of event.
    """
    by_kind = defaultdict(list)
    for position in positions:
        by_kind[type(position.move), frozenset(map(type, position.events))].append(position)
    share, chance = max(2, POSITIONS // len(by_kind)), Chance.seeded(0)
    chosen = [chance.shuffled(alike)[:share] for alike in by_kind.values()]
    # One of each kind comes first, so that a leak is found early.
    return [alike[turn] for turn in range(share) for alike in chosen if turn < len(alike)]


def is_revealing(events):
    return any(event.reveals or event.discloses or event.uncovers for event in events)


def contents(thing):
    """The plain values in some events, in no order."""
    if isinstance(thing, dict):
        return contents(list(thing.values()))
    if isinstance(thing, list | tuple):
        return sum(map(contents, thing), Counter())
    return Counter([thing])


def encoded(thing):
    """Unlike `==`, this tells apart two dicts whose order differs, which a scene could show."""
    return msgspec.msgpack.encode(thing)


def differing_fields(one, other):
    return [name for name in one.__struct_fields__ if getattr(one, name) != getattr(other, name)]


def difference(one, other):
    """Where two views, or two lists, first part."""
    if isinstance(one, View):
        parts = [
            f"{name} is {getattr(one, name)} or {getattr(other, name)}"
            for name in differing_fields(one, other)
        ]
        return "; ".join(parts) or "a dict or a set is in a different order"
    for first, second in zip(one, other, strict=False):
        if first != second:
            return f"{first!r} or {second!r}"
    return f"{one!r} or {other!r}"


class Audit:
    """Checks one game. `run` raises `Leak` at the first leak, and otherwise counts what it compared."""

    def __init__(self, rules):
        self.rules = rules
        self.strict = declares_secrets(rules)
        self.pairs = Counter()  # "all", and those of them that are "revealing", "secret choice" or "drawn"
        self.met = set()  # which of "revealing" and "secret choice" the game's moves were found to be
        self._board = maps.of(rules.id)
        self._chance = Chance.seeded(1)
        self._guesses = Counter()  # for each supposed secret, the worlds in which it was imagined
        self._varied = set()  # the supposed secrets that some imagined world got wrong
        self._drawn = set()

    def run(self, seeds=SEEDS):
        positions = list(positions_of(self.rules, seeds))
        if not self.strict:
            positions = [position for position in positions if not is_revealing(position.events)]
        for position in sample(positions):
            mover = position.state.to_act()
            others = [seat for seat in range(position.players) if seat != mover]
            for viewer in (None, mover, *self._chance.shuffled(others)[:1]):
                self._check(position, viewer)
                self._guess_rivals_views(position, viewer)
        for position in positions:
            self._guess_what_is_revealed(position)
        tried = {secret for secret, count in self._guesses.items() if count >= ENOUGH_TO_VARY}
        if known := sorted(tried - self._varied):
            raise Leak("imagined worlds", f"{known} should be secret, but `imagine` always gets it right")
        return self

    def _check(self, position, viewer):
        where = f"{position.label}, {position.move}, seen by {'an onlooker' if viewer is None else viewer}"
        real = self._trial(position.state, position.move, viewer)
        secret_choice = self._is_secret_choice(position, viewer)
        if secret_choice:
            self.met.add("secret choice")
        if is_revealing(position.events):
            self.met.add("revealing")
        first_by_news = {self._news(real, viewer): real}
        pairs = 0
        for count, world in enumerate(self._worlds(position, viewer, where), 1):
            if trial := self._trial_in(world, position.move, viewer, secret_choice):
                first = first_by_news.setdefault(self._news(trial, viewer), trial)
                if first.after != trial.after:
                    self._compare(first, trial, position, viewer, where)
                    pairs += 1
            if count >= FEW_WORLDS and pairs >= PAIRS_WANTED:
                break
        self._check_trusted_events(first_by_news, viewer, where)

    # Making worlds, and moves in them

    def _worlds(self, position, viewer, where):
        """Worlds that look the same to the viewer as the real one does."""
        state = position.state
        view = state.view(viewer)
        for _ in range(MANY_WORLDS):
            world = self.rules.imagine(view, self._chance.bits())
            if world.view(viewer) != view:
                raise Leak("view", f"{where}: before the move, {difference(view, world.view(viewer))}")
            yield world

    def _is_secret_choice(self, position, viewer):
        mover = position.state.to_act()
        if viewer == mover or not any(event.secret_choice for event in position.events):
            return False
        return viewer is None or not self.rules.shares_secrets(position.state.view(mover), viewer)

    def _trial(self, world, move, viewer):
        after = world.copy()
        events = after.play(move)
        return Trial(move, events, after, after.view(viewer))

    def _trial_in(self, world, move, viewer, secret_choice):
        """The same move, or for a secret choice any other. None if this world allows no such move."""
        legal = world.legal_moves()
        if secret_choice:
            trial = self._trial(world, self._chance.pick(legal), viewer)
            return trial if any(event.secret_choice for event in trial.events) else None
        if move not in legal:
            return None
        trial = self._trial(world, move, viewer)
        if not self.strict and any(event.reveals for event in trial.events):
            return None
        return trial

    # What the rules allow a viewer to learn

    def _declared(self, trial, viewer):
        """A name and a value for each thing that the events declare as revealed."""
        for event in trial.events:
            if event.seen_by(viewer):
                name = type(event).__name__
                for field in event.discloses:
                    yield f"{name}.{field}", encoded(attrgetter(field)(event))
                for field in event.uncovers:
                    yield f"the view's {field} after {name}", encoded(attrgetter(field)(trial.view))

    def _trusted(self, trial, viewer):
        """The events that need no declaration: the private ones, or all if the game declares nothing."""
        seen = [event for event in trial.events if event.seen_by(viewer)]
        return [event for event in seen if event.only is not None or not self.strict]

    def _news(self, trial, viewer):
        """All that the viewer may learn from a move. Worlds with the same news must look the same."""
        return tuple(self._declared(trial, viewer)), repr(self._trusted(trial, viewer))

    def _check_trusted_events(self, first_by_news, viewer, where):
        """An event that tells a seat more than its view shows was not meant for that seat.

        Order is ignored, because a sorted hand does not show which of two cards was drawn first.
        """
        told_by_view = {}
        for (declared, _), trial in first_by_news.items():
            told = self._trusted(trial, viewer)
            other = told_by_view.setdefault((declared, encoded(trial.view)), told)
            if contents(msgspec.to_builtins(other)) != contents(msgspec.to_builtins(told)):
                raise Leak("events", f"{where}: the view is the same, but it is told {other} or {told}")

    # What a viewer is shown

    def _compare(self, one, other, position, viewer, where):
        if encoded(one.view) != encoded(other.view):
            raise Leak("view", f"{where}: {difference(one.view, other.view)}")
        names = NAMES[: position.players]
        shown = [self._told(trial, viewer, names) for trial in (one, other)]
        # Laying out a table is slow, so it is done once for each kind of event and of viewer.
        mover = position.state.to_act()
        occasions = {(type(event), viewer is None, viewer == mover) for event in one.events}
        if not occasions <= self._drawn:
            self._drawn |= occasions
            self.pairs["drawn"] += 1
            for channels, trial in zip(shown, (one, other), strict=True):
                channels.update(self._table(trial, mover, viewer, names))
        for channel, first in shown[0].items():
            if first != shown[1][channel]:
                raise Leak(channel, f"{where}: {difference(first, shown[1][channel])}")

        self.pairs["all"] += 1
        if is_revealing(one.events):
            self.pairs["revealing"] += 1
        if one.move != other.move:
            self.pairs["secret choice"] += 1

    def _told(self, trial, viewer, names):
        """As a match does, this narrates every event, and only then leaves out the private ones."""
        lines = [(event, self.rules.narrate(event, trial.view.cards, names)) for event in trial.events]
        return {
            "events": [event for event, _ in lines if event.seen_by(viewer)],
            "log": [line for event, line in lines if event.seen_by(viewer)],
            "headlines": [
                self.rules.headline(e, trial.view.cards, names) for e, _ in lines if e.seen_by(viewer)
            ],
        }

    def _table(self, trial, mover, viewer, names):
        """People who share a screen share its scene, so the scene first shows another seat's view."""
        scene = scene_for(self.rules.id)(self._board, names)
        previous = (mover + 1) % len(names) if viewer == mover else mover
        self._laid_out(scene, trial, previous)
        return self._laid_out(scene, trial, viewer)

    def _laid_out(self, scene, trial, viewer):
        view, public, seats = trial.after.view(viewer), trial.after.view(None), range(len(scene.names))
        return {
            "pieces": list(scene.pieces(view)),
            "prompt": [] if trial.after.outcome() else [scene.prompt(view)],
            "status": [scene.status(view)],
            "stats": [list(scene.stats(view, seat)) for seat in seats],
            "piles": [pile._replace(cards=pile.counted()) for pile in scene.piles(view)],
            "facts": [list(scene.facts(public, seat)) for seat in seats],
            "scores": [self.rules.score_so_far(public, seat) for seat in seats],
            "cues": [scene.cue(event) for event in trial.events if event.seen_by(viewer)],
        }

    # Whether the imagined worlds really differ in what is supposed to be secret

    def _note(self, secret, varied):
        self._guesses[secret] += 1
        if varied:
            self._varied.add(secret)

    def _guess_what_is_revealed(self, position):
        """Nobody may be able to foretell all that an event declares, or else it was not hidden."""
        if not any(event.discloses or event.uncovers for event in position.events):
            return
        state, move = position.state, position.move
        for viewer in (None, self._chance.below(position.players)):
            truth = list(self._declared(self._trial(state, move, viewer), viewer))
            if all(secret in self._varied for secret, _ in truth):
                continue
            # Several guesses count as one, so that a secret with only two values is not got right by luck.
            worlds = [self.rules.imagine(state.view(viewer), self._chance.bits()) for _ in range(FEW_WORLDS)]
            secret_choice = self._is_secret_choice(position, viewer)
            trials = (self._trial_in(world, move, viewer, secret_choice) for world in worlds)
            if guesses := [set(self._declared(trial, viewer)) for trial in trials if trial]:
                for secret, value in truth:
                    self._note(secret, varied=any((secret, value) not in guess for guess in guesses))

    def _guess_rivals_views(self, position, viewer):
        """Each field in which a seat's view differs from an onlooker's must be unknown to its rivals."""
        public = position.state.view(None)
        world = self.rules.imagine(position.state.view(viewer), self._chance.bits())
        who = "an onlooker" if viewer is None else "a rival"
        for rival in range(position.players):
            truth = position.state.view(rival)
            if rival == viewer or (viewer is not None and self.rules.shares_secrets(truth, viewer)):
                continue
            wrong = differing_fields(truth, world.view(rival))
            for field in differing_fields(truth, public):
                if field != "seat":
                    self._note(f"a seat's {field}, to {who}", varied=field in wrong)
