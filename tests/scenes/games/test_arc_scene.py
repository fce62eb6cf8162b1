"""What ARC's table adds to the shared one."""

import pytest
from msgspec.structs import replace
from pygame import FRect

import game
import maps
from game.match import Match
from game.recap import recap
from game.rules.arc.moves import Attach, Finish, Jettison, Order, Remove, Starve
from game.rules.arc.pieces import Hazard
from game.rules.arc.ship import BRIDGE, Crew, Ship
from scenes.games.arc import faces
from scenes.games.arc.parts import crew_key, tile_key
from scenes.games.arc.scene import ArcScene
from scenes.kit.gestures import Button
from scenes.table.marks import marks
from sprites.stock import Tag
from sprites.type import Style, width_of
from sprites.units import around
from tests.kit.games import all_of, new_match
from tests.kit.sitting import Sitting

RULES = game.load("arc")


def in_a_row(*tiles):
    """The Bridge and these tiles, with a crew member at each end."""
    cells = tuple((x, 0) for x in range(len(tiles) + 1))
    return Ship(cells, ("bridge", *tiles), (Crew(1, BRIDGE), Crew(2, cells[-1])), supply=5, energy=5)


def sitting_at(ship, phase, step, players=2):
    start = RULES.start(players, 0)
    origin = replace(start, ships=[ship] * players, first=0, active=0, deciding=0, phase=phase, step=step)
    return Sitting(new_match("arc", all_of("human", players), origin=origin))


def test_pointing_at_a_tile_shows_what_would_drift_off_with_it():
    sitting = sitting_at(in_a_row("solar", "hangar", "algae"), "maintenance", "jettison")
    sitting.point(sitting.on(tile_key(0, (2, 0))))
    *crosses, warning = sitting.table.highlights.previews()
    places = [sitting.table.sprite_set.sprites[tile_key(0, (x, 0))].piece.at for x in (2, 3)]
    assert [mark.at for mark in crosses] == places
    assert warning.look.text == "If you give this up, you lose 2 tiles and 1 crew"


def test_pointing_at_the_tile_with_the_last_crew_warns_that_the_ship_would_be_lost():
    sitting = sitting_at(in_a_row("solar").less_crew(1), "maintenance", "jettison")
    sitting.point(sitting.on(tile_key(0, (1, 0))))
    assert "your last crew" in sitting.table.highlights.previews()[-1].look.text


@pytest.mark.parametrize(
    ("tile", "idle"),
    [("housing", "2 of them have"), ("solar", "1 of them has"), ("tractor", "1 of them has")],
)
def test_the_prompt_counts_crew_with_no_work_but_not_those_who_only_lack_stores(tile, idle):
    view = sitting_at(replace(in_a_row(tile), energy=0), "designation", "designate").table.match.view(0)
    assert ArcScene(maps.of("arc"), ["Ada", "Bo"]).prompt(view).endswith(f"{idle} no work.")


def test_the_curtain_falls_for_a_scan_and_not_for_the_next_person():
    sitting = sitting_at(in_a_row("scanner"), "orders", "order")
    assert not sitting.policy.waiting
    sitting.make(Order((1, 0)))
    sitting.wait()
    assert sitting.policy.awaited == 0
    sitting.until_a_decision()
    sitting.make(Remove(0))
    sitting.make(Finish())
    sitting.wait()
    assert (sitting.policy.viewer, sitting.policy.awaited) == (1, None)
    scanned = [s.piece.look for key, s in sitting.table.sprite_set.sprites.items() if key.startswith("scan/")]
    assert scanned == [faces.back(40)] * 2


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_very_long_ship_stays_on_its_sheet(players):
    sprites = sitting_at(in_a_row(*["solar"] * 20), "orders", "order", players).table.sprite_set.sprites
    for seat in range(players):
        sheet = sprites[f"ship/{seat}"].piece
        assert all(sheet.covers(sprites[tile_key(seat, (x, 0))].piece.at) for x in range(21))


@pytest.mark.parametrize("seat", [0, 1])
def test_a_ship_stays_still_when_it_loses_its_outermost_tile(seat):
    def tiles(ship):
        view = replace(RULES.start(4, 0), ships=[ship] * 4, phase="orders", step="order").view(0)
        pieces = {piece.key: piece for piece in ArcScene(maps.of("arc"), ["A"] * 4).pieces(view)}
        return [(pieces[tile_key(seat, c)].at, pieces[tile_key(seat, c)].look.size()) for c in ship.cells[:9]]

    ship = replace(RULES.start(4, 0).ship, dock=("solar",) * 2).attached("solar", (2, 0))
    ship = ship.attached("solar", (3, 0))
    assert tiles(ship.without((2, 0))) == tiles(ship)


def test_with_four_players_a_rival_five_tiles_each_way_has_room_for_every_name():
    cells = tuple((x, y) for x in range(-2, 3) for y in range(-2, 3))
    ship = Ship(cells, ("workshop",) * len(cells), (Crew(1, BRIDGE),))
    view = replace(RULES.start(4, 0), ships=[ship] * 4, phase="orders", step="order").view(0)
    (tile,) = (p for p in ArcScene(maps.of("arc"), ["A"] * 4).pieces(view) if p.key == tile_key(3, BRIDGE))
    width, height = tile.look.size()
    assert width - 2 >= max(width_of(each.label, Style(13)) for each in RULES.cards.structures.values())
    assert height >= 30


def rect_of(piece):
    return FRect(around(piece.at, piece.look.size()))


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(("columns", "rows"), [(1, 1), (1, 3), (5, 1), (5, 5), (2, 8)])
def test_a_hull_with_all_its_fittings_stays_on_its_sheet_and_clear_of_its_stores(players, columns, rows):
    cells = tuple((x, y) for x in range(columns) for y in range(rows))
    ship = Ship(cells, ("bridge",) * len(cells), (Crew(1, BRIDGE),), supply=5, energy=5)
    view = replace(RULES.start(players, 0), ships=[ship] * players, phase="orders", step="order").view(0)
    pieces = {piece.key: piece for piece in ArcScene(maps.of("arc"), ["A"] * players).pieces(view)}
    for seat in range(players):
        sheet, hull = pieces[f"ship/{seat}"], rect_of(pieces[f"ship/{seat}/hull"])
        assert rect_of(sheet).contains(hull)
        assert hull.top > rect_of(sheet).top + sheet.look.header
        assert (
            hull.collidelist([rect_of(pieces[f"ship/{seat}/{store}"]) for store in ("energy", "supply")]) < 0
        )


@pytest.mark.parametrize(
    "hazard", [key for key in RULES.cards.deck() if isinstance(RULES.cards.face(key), Hazard)]
)
def test_a_hazards_words_keep_clear_of_its_buttons(hazard):
    state = replace(RULES.start(2, 0), phase="orders", step="hazard", hazard=hazard)
    scene, view = ArcScene(maps.of("arc"), ["A", "B"]), state.view(0)
    (words,) = (rect_of(piece) for piece in scene.pieces(view) if piece.key == "hazard/text")
    buttons = [rect_of(each.as_piece(True)) for each in scene.gestures(view) if isinstance(each, Button)]
    assert words.bottom < min(button.top for button in buttons)


def test_laid_open_the_table_shows_what_a_rival_has_scanned_and_no_more_of_the_deck():
    state = replace(RULES.start(2, 0), scanned=(0, 2), deciding=0)
    assert (state.view(0).glimpse, state.open_view().glimpse) == ((), state.deck[:2])


def test_crew_dropped_on_a_rivals_ship_are_told_how_to_attack():
    sitting = sitting_at(in_a_row("solar"), "designation", "designate")
    move = sitting.table.gesture_input.offer.meaning("ship/0/crew/1", "ship/1").move
    assert "put them on a weapon" in sitting.table.match.why_not(move)


def test_idle_crew_are_marked_and_say_why():
    sprites = sitting_at(in_a_row("solar"), "designation", "designate").table.sprite_set.sprites
    on_bridge, at_work, rival = (sprites[crew_key(*who)].piece for who in ((0, 1), (0, 2), (1, 1)))
    assert [each.look.idle for each in (on_bridge, at_work, rival)] == [True, False, False]
    assert on_bridge.help == "Idle. None of your tiles is damaged, so there is nothing to repair."


@pytest.mark.parametrize(
    ("start", "end", "words"),
    [
        (tile_key(1, (1, 0)), tile_key(1, (1, 0)), "first click a weapon"),
        (tile_key(0, (2, 0)), tile_key(1, (1, 0)), "first click a weapon"),
        (crew_key(0, 2), tile_key(0, (1, 0)), "crew act where they stand"),
    ],
)
def test_a_mistaken_order_is_answered_with_the_rule(start, end, words, monkeypatch):
    sitting, reasons = sitting_at(in_a_row("solar", "missiles"), "orders", "order"), []
    table = sitting.table
    monkeypatch.setattr(
        table.gesture_input, "_attempt", lambda move, _: reasons.append(table.match.why_not(move))
    )
    here, there = (table.gesture_input._pixel(key) for key in (start, end))
    if start == end:
        sitting.click(here)
    else:
        sitting.drag(here, there)
    (reason,) = reasons
    assert words in reason


def lesson():
    """Each note of the tutorial, with the learner's view before and after its moves."""
    match = Match(ArcScene.tutorial.seating("arc"))
    for step in ArcScene.tutorial.steps:
        before = match.view(0)
        for move in step.moves:
            match.play(move)
        if step.text:
            yield step, before, match.view(0)


def test_the_learner_makes_every_kind_of_move_but_starving():
    made = {type(move) for step, _, _ in lesson() for move in step.moves}
    assert made == set(RULES.state_type.move_types) - {Starve}


@pytest.mark.parametrize(
    ("words", "energy", "supply", "tiles"),
    [
        ("to gain 2", 2, 0, 0),
        ("explore, for 1 energy", -1, 0, 0),
        ("You found a tile", 0, 0, 1),
        ("Pay 1 supply", 0, -1, 0),
        ("for 4 energy", -4, 0, 0),
        ("ends with maintenance", 1, -1, -1),
        ("the way is safe", -1, 0, 1),
    ],
)
def test_the_figures_in_the_lesson_are_true(words, energy, supply, tiles):
    ((before, after),) = [(b.ships[0], a.ships[0]) for step, b, a in lesson() if words in step.text]
    assert (after.energy, after.supply) == (before.energy + energy, before.supply + supply)
    assert len(after.tiles) == len(before.tiles) + tiles


def test_the_lesson_names_what_happens_and_leaves_the_ships_level():
    notes = list(lesson())
    (raid,) = [index for index, (step, _, _) in enumerate(notes) if "stole 2" in step.text]
    assert notes[raid - 1][2].ships[0].supply - notes[raid][1].ships[0].supply == 2
    assert notes[raid + 1][2].discard[-1] == "asteroid"
    assert [(len(ship.tiles), len(ship.crew)) for ship in notes[-1][2].ships] == [(13, 4)] * 2


def test_a_hit_is_labelled_where_the_tile_was_even_after_the_ship_has_grown():
    ship = replace(RULES.start(2, 0).ship, dock=(), crew=(Crew(1, (0, -1)), Crew(2, (0, 1))))
    origin = replace(
        RULES.start(2, 0), ships=[ship] * 2, first=0, active=0, deciding=0, phase="orders", step="order"
    )
    match = new_match("arc", all_of("human", 2), origin=replace(origin, deck=("solar",)))
    for move in (Order((0, -1)), Jettison((1, 1)), Finish(), Order((0, 1)), Attach("solar", (-2, 0))):
        match.play(move)
    scene, stages = ArcScene(maps.of("arc"), ["Ada", "Bo"]), recap(match, 0, 0)
    layouts = [list(scene.pieces(stage.view)) for stage in stages]
    (label,) = (mark for mark in marks(scene, stages, layouts, 0) if isinstance(mark.look, Tag))
    places = {piece.key: piece.at for piece in layouts[-1]}
    assert (label.look.text, label.look.icon) == ("Hit", scene.emblems[0].icon)
    assert label.at[0] == places[tile_key(1, (1, 0))][0]
    assert label.at[1] == pytest.approx(places[tile_key(1, (0, 1))][1], abs=10)


def test_only_a_ships_owner_is_shown_what_they_would_lose():
    state = replace(RULES.start(2, 0), first=0, active=0, deciding=0, phase="maintenance", step="jettison")
    scene = ArcScene(maps.of("arc"), ["Ada", "Bo"])
    assert [any(piece.preview for piece in scene.pieces(state.view(seat))) for seat in (0, 1)] == [
        True,
        False,
    ]
