import pytest
from msgspec.structs import replace
from pygame import FRect
from pygame.transform import average_color

import game
import maps
from game.match import Match, Seating
from game.rules.hex.moves import Explore, Exterminate, Pay, RunAway, Stay
from game.rules.hex.pieces import House, Mine
from game.seats import HUMAN, seats_for
from game.turns import latest_first
from scenes.games.hex import looks
from scenes.games.hex.scene import HexScene
from sprites.look import drawing
from sprites.theme import Emblem
from sprites.units import Lens, around
from tests.game.rules.test_hex import house, position
from tests.kit.games import walk

RULES = game.load("hex")


@pytest.fixture
def scene():
    return HexScene(maps.of("hex"), ["A", "B"])


def decisions():
    for seed in range(3):
        state = RULES.start(2, seed)
        for _ in walk(state, seed):
            yield state.view(state.to_act()), state.legal_moves()


def test_the_prompt_offers_just_what_may_be_done(scene):
    for view, legal in decisions():
        prompt, kinds = scene.prompt(view), {type(move) for move in legal}
        assert ("to attack" in prompt or "or attack" in prompt) == (Exterminate in kinds)
        assert ("Click the pile" in prompt) == (Explore in kinds)
        assert ("hold" in prompt) == (Pay(None) in legal)
        assert ("glowing mine" in prompt) == any(isinstance(m, Pay) and m != Pay(None) for m in legal)
        assert ("Stay here" in prompt) == (Stay in kinds)


def test_a_ship_with_nowhere_to_go_is_not_told_to_move(scene):
    houses = [House(cell, 24, (Mine(cell, 1),)) for cell in ((0, 0), (1, 0))]
    state = replace(RULES.start(2, 0, first="castle"), houses=houses, pile=(), step="choose")
    assert state.legal_moves() == [Stay()]
    assert scene.prompt(state.view(0)) == "You cannot explore, so click Stay here."


def on_screen(scene, view, wanted):
    """The rectangles of these pieces of the map, where the camera shows them."""
    centre, shown_at, zoom = scene.framing(view)
    lens = Lens.aimed(centre, shown_at, zoom)
    pieces = (piece for piece in scene.pieces(view) if not piece.pinned and isinstance(piece.look, wanted))
    return [FRect(lens.pixels(around(piece.at, piece.look.size()))) for piece in pieces]


def test_the_map_fills_its_space_with_every_free_place_in_sight_and_no_tile_under_a_button(scene):
    space, buttons = (FRect(scene.board.zone(name).rect) for name in ("space", "choices"))
    for view, _ in decisions():
        tiles = on_screen(scene, view, looks.Tile)
        assert all(map(space.inflate(1, 1).contains, on_screen(scene, view, looks.FreePlace)))
        assert buttons.inflate(0, -5).collidelist(tiles) < 0
        whole = tiles[0].unionall(tiles)
        assert len(tiles) < 12 or max(whole.width / space.width, whole.height / space.height) > 0.7


def sprawling(row):
    """A late map, whose tiles lie in rows of this length."""
    cells = tuple((n % row - n // row // 2, n // row) for n in range(24))
    return replace(RULES.start(2, 0), cells=cells, tiles=tuple(range(24)), pile=(24,)).view(None)


@pytest.mark.parametrize("row", [5, 8, 12, 24])
def test_every_tile_shows_its_whole_name_at_13_px_however_far_the_map_spreads(scene, row):
    view = sprawling(row)
    named = [
        p.look for p in scene.pieces(view) if isinstance(p.look, looks.Tile | looks.NameTag) and p.look.name
    ]
    assert sorted(look.name for look in named) == sorted(t.name for t in view.cards.tiles)
    sizes = [look.name_size if isinstance(look, looks.Tile) else look.type_size for look in named]
    assert round(min(sizes) * scene.framing(view).zoom) >= 13
    tags = [tag.inflate(-2, -2) for tag in on_screen(scene, view, looks.NameTag)]
    assert all(len(tag.collidelistall(tags)) == 1 for tag in tags)


def test_a_raid_and_its_retreat_are_one_turn_and_leave_their_marks(scene):
    state = position(house((0, 0), {(0, 0): 1}), house((5, 0), {(1, 0): 4, (5, 0): 2}), decayed=True)
    match = Match(Seating("hex", seats_for([HUMAN] * 2), 1), origin=state)
    for move in (Exterminate((1, 0)), RunAway()):
        match.play(move)
    (turn,) = latest_first(match.log(None))
    assert turn.headline.text == f"Player 1 raids {match.cards.name(2)}"
    assert [line.text for line in turn.news] == ["Player 1 captures 4 spice"]
    moments = [scene.cue(event).moment for event in match.events(None, 0)]
    assert [(each.label, each.at) for each in moments] == [("Raided", "cell/1,0"), ("4 taken", "house/0")]


def test_the_draw_pile_lists_just_the_tiles_that_are_in_it(scene):
    state = RULES.start(2, 0)
    for _ in walk(state, 0):
        (pile,) = scene.piles(state.view(None))
        assert sorted(tile.title for tile in pile.cards) == sorted(map(state.cards.name, state.pile))


def test_a_house_wears_its_players_colour():
    green = Emblem("#00ff00", "leaf")
    scene = HexScene(maps.of("hex"), ["A", "B"], (green, Emblem("#ff0000", "moon")))
    pieces = {piece.key: piece.look for piece in scene.pieces(RULES.start(2, 0).view(None))}
    assert pieces["cell/0,0"].owner == pieces["house/0"].emblem == green
    for key in ("ship/0", "cell/0,0/mine"):
        red, more_green, _, _ = average_color(drawing(pieces[key], 1), consider_alpha=True)
        assert more_green > 2 * red
