"""Alliance and Empire with hands on phones."""

import game
import maps
from game.rules.alliance import grid
from scenes.games.alliance.scene import AllianceScene
from tests.kit.games import positions

RULES = game.load("alliance")


def scene(players=3):
    return AllianceScene(maps.of("alliance"), ["Ada", "Ben", "Cy"][:players])


def keys(*hands):
    return [f"card/{card}" for hand in hands for card in hand]


def test_allies_hold_their_own_cards_and_then_each_others_and_rome_holds_neither():
    state = RULES.start(3, 0)
    african, american, roman = state.hands
    ada, ben, cy = (list(scene().hand(state.view(seat))) for seat in range(3))
    assert [piece.key for piece in ada] == keys(african, american)
    assert [piece.key for piece in ben] == keys(american, african)
    assert [piece.key for piece in cy] == keys(roman)
    assert [piece.look.holder for piece in ben] == ["Yours"] * 3 + ["Ada"] * 3
    assert ben[-1].title == f"Ada's {RULES.cards.name(african[-1])}"


def test_an_empty_hand_does_not_hold_the_reminders():
    state = RULES.start(2, 0)
    state.hands = [(), (), ()]
    assert not list(scene(2).hand(state.view(0)))


def test_units_say_where_they_stand_and_onlookers_are_not_spoken_to():
    for players, state, _ in positions(RULES, every=5):
        view = state.view(None)
        titles = {piece.key: piece.title for piece in scene(players).pieces(view)}
        for tile, card in view.battle.placed.items():
            assert titles[f"card/{card}"] == f"{RULES.cards.name(card)} on {grid.tile_name(tile)}"
        assert "you" not in scene(players).onlooker_prompt(view).lower()
