"""The secrecy check must be able to fail. Each test plants one leak in a game and requires it to be found."""

import pytest
from msgspec.structs import replace

import game
from game.rules.alliance import events as alliance
from game.rules.arc import events as arc
from game.rules.autumn import events as autumn
from game.rules.geoengineering import events as geoengineering
from game.rules.hex import events as hex_events
from game.rules.kings import events as kings
from game.rules.oak import events as oak
from game.rules.subastral import events as subastral
from game.state import Event
from scenes.games import scene_for
from scenes.kit.game_scene import Stat
from scenes.kit.piles import OpenPile
from tests.kit.secrecy import Audit, Leak, declares_secrets

# Fewer games than the shared suite plays, to save time.
SEEDS = range(1, 5)


class Plant:
    """Puts leaks into one game, by wrapping the methods that every game has."""

    def __init__(self, monkeypatch, game_id):
        self.rules = game.load(game_id)
        self._monkeypatch = monkeypatch

    def _wrap(self, owner, name, change):
        """`change` is given the method's result and then its arguments, and returns the new result."""
        original = getattr(owner, name)
        self._monkeypatch.setattr(owner, name, lambda *given: change(original(*given), *given))

    def in_moves(self, change):
        """`change(state, move, event)` runs after the move, for each event. It may return another event."""
        original = self.rules.state_type._carry_out

        def carry_out(state, move, tell):
            events = []
            original(state, move, events.append)
            for event in events:
                tell(change(state, move, event) or event)

        self._monkeypatch.setattr(self.rules.state_type, "_carry_out", carry_out)

    def in_view(self, change):
        self._wrap(self.rules.state_type, "view", change)

    def in_imagine(self, change):
        self._wrap(type(self.rules), "imagine", change)

    def in_log(self, change):
        original = self.rules.narrate
        narrate = staticmethod(lambda event, *rest: change(original(event, *rest), event))
        self._monkeypatch.setattr(type(self.rules), "narrate", narrate)

    def in_scene(self, method, change):
        self._wrap(scene_for(self.rules.id), method, change)

    def is_found_in(self, channel, mentioning=""):
        with pytest.raises(Leak) as found:
            Audit(self.rules).run(SEEDS)
        assert found.value.channel == channel, found.value
        assert mentioning in str(found.value)


@pytest.fixture
def plant(monkeypatch):
    return lambda game_id: Plant(monkeypatch, game_id)


def seen_before(scene, secret):
    """What this scene was given the first time, as a careless cache would keep it."""
    return vars(scene).setdefault("planted", secret)


def test_the_nine_games_get_the_full_check():
    nine = ("alliance", "arc", "autumn", "co2", "geoengineering", "hex", "kings", "oak", "subastral")
    assert [each for each in nine if not declares_secrets(game.load(each))] == []


# In the view


def test_subastral_puts_the_drawn_card_among_those_that_everyone_saw(plant):
    """`imagine` copies `seen`, and the same move refills a cloud in public."""

    def leak(state, move, event):
        if isinstance(event, subastral.Saw):
            state.seen[event.only[0]] += (event.card,)

    planted = plant("subastral")
    planted.in_moves(leak)
    planted.is_found_in("view", "seen is")


def test_kings_marks_a_drawn_card_as_shown(plant):
    def leak(state, move, event):
        if isinstance(event, kings.Saw) and state.hand and not state.turn.shown:
            state.turn = replace(state.turn, shown=state.hand[:1])

    planted = plant("kings")
    planted.in_moves(leak)
    planted.is_found_in("view", "turn is")


def test_oak_lets_everyone_see_what_one_squirrel_looked_at(plant):
    def leak(state, move, event):
        if isinstance(event, oak.Looked) and (spot := state.squirrels[event.seat]) is not None:
            everyone = tuple(range(len(state.squirrels)))
            state.ground[spot] = (replace(state.ground[spot][0], seen_by=everyone),)

    planted = plant("oak")
    planted.in_moves(leak)
    planted.is_found_in("view", "ground is")


def test_kings_lists_each_deck_in_its_real_order(plant):
    def leak(view, state, seat):
        decks = (
            unseen if owner == state.seat else state.decks[owner] for owner, unseen in enumerate(view.unseen)
        )
        return replace(view, unseen=tuple(decks))

    planted = plant("kings")
    planted.in_view(leak)
    planted.is_found_in("view", "unseen is")


# From the deal on, with `imagine` copying the secret


def test_co2_shows_every_seat_all_the_company_goals(plant, monkeypatch):
    def leak(view, state, seat):
        return view if seat is None else replace(view, laid_open=state.company_goals)

    def copy_the_goals(world, rules, view, seed):
        return replace(world, company_goals=view.laid_open or world.company_goals)

    planted = plant("co2")
    planted.in_view(leak)
    planted.in_imagine(copy_the_goals)
    # The scene has no part in this leak, and would not understand the misused field.
    monkeypatch.setattr(Audit, "_table", lambda *_: {})
    planted.is_found_in("imagined worlds", "goal, to a rival")


# In an event


def test_autumn_names_the_card_in_the_public_event_for_a_draw(plant):
    class DrewCard(autumn.Drew, frozen=True):
        card: int

    def leak(state, move, event):
        if isinstance(event, autumn.Drew):
            return DrewCard(event.seat, event.deck, state.hands[event.seat][-1])
        return None

    planted = plant("autumn")
    planted.in_moves(leak)
    planted.is_found_in("events", "DrewCard")


def test_hex_adds_the_next_tile_to_an_event_that_discloses_another(plant):
    class DrewAndPeeked(hex_events.Drew, frozen=True):
        next_tile: tuple[int, ...]

    def leak(state, move, event):
        if isinstance(event, hex_events.Drew):
            return DrewAndPeeked(event.seat, event.tile, state.pile[-1:])
        return None

    planted = plant("hex")
    planted.in_moves(leak)
    planted.is_found_in("events", "next_tile")


def test_arc_forgets_to_make_a_scan_private(plant):
    planted = plant("arc")
    planted.in_moves(lambda state, move, event: isinstance(event, arc.Saw) and replace(event, only=None))
    planted.is_found_in("events", "Saw")


def test_alliance_tells_both_sides_what_one_has_drawn(plant):
    def leak(state, move, event):
        return replace(event, only=(0, 1, 2, 3)) if isinstance(event, alliance.Saw) else None

    planted = plant("alliance")
    planted.in_moves(leak)
    planted.is_found_in("events", "the view is the same")


# A rival's secret choice


def test_geoengineering_says_where_a_face_down_program_is_aimed(plant):
    class AddedFor(geoengineering.Added, frozen=True):
        zone: str | None

    def leak(state, move, event):
        return AddedFor(event.seat, move.zone) if isinstance(event, geoengineering.Added) else None

    planted = plant("geoengineering")
    planted.in_moves(leak)
    planted.is_found_in("events", "AddedFor")


# In the log and on the table. These are given only events and views, so they leak by remembering.


def test_geoengineering_repeats_a_private_line_in_the_next_public_one(plant):
    private_lines = []

    def leak(line, event):
        if event.only is not None:
            private_lines.append(line)
        elif private_lines and isinstance(event, geoengineering.Warmed):
            return f"{private_lines.pop()} {line}"
        return line

    planted = plant("geoengineering")
    planted.in_log(leak)
    planted.is_found_in("log", "You draw")


def test_co2_prompts_with_the_hand_of_whoever_had_the_screen_before(plant):
    planted = plant("co2")
    planted.in_scene("prompt", lambda text, scene, view: f"{text} {seen_before(scene, view.hand)}")
    planted.is_found_in("prompt")


def test_alliance_keeps_the_other_sides_hand_in_a_pieces_help(plant):
    def leak(pieces, scene, view):
        first, *rest = pieces
        return [replace(first, help=str(seen_before(scene, view.hands))), *rest]

    planted = plant("alliance")
    planted.in_scene("pieces", leak)
    planted.is_found_in("pieces")


def test_arc_keeps_a_rivals_scan_in_the_status(plant):
    planted = plant("arc")
    planted.in_scene("status", lambda text, scene, view: f"{text} {seen_before(scene, view.glimpse)}")
    planted.is_found_in("status")


def test_subastral_keeps_the_sum_of_a_rivals_hand_in_the_stats(plant):
    def leak(stats, scene, view, seat):
        total = seen_before(scene, sum(card.number for card in view.hand))
        return [*stats, Stat("cards", total, "Total in hand")]

    planted = plant("subastral")
    planted.in_scene("stats", leak)
    planted.is_found_in("stats")


def test_subastral_lists_a_rivals_hand_among_the_piles(plant):
    def leak(piles, scene, view):
        return [*piles, OpenPile(str(seen_before(scene, view.hand)), [])]

    planted = plant("subastral")
    planted.in_scene("piles", leak)
    planted.is_found_in("piles")


# A game for the first release has only `reveals` and `only`


def test_a_game_that_declares_nothing_passes_the_weaker_check(monkeypatch):
    for kind in vars(kings).values():
        if isinstance(kind, type) and issubclass(kind, Event) and kind is not Event:
            for name in vars(kind).keys() & {"discloses", "uncovers", "secret_choice"}:
                monkeypatch.delattr(kind, name)
    audit = Audit(game.load("kings")).run(SEEDS)
    assert not audit.strict
    assert audit.pairs["all"] > 100
