import pytest

import game
import maps
from game.rules.geoengineering import wording
from game.rules.geoengineering.moves import Queue, Reveal
from game.rules.geoengineering.pieces import Queued
from scenes.games.geoengineering.cards import IN_HAND
from scenes.games.geoengineering.gauges import Flag, Scale
from scenes.games.geoengineering.scene import GeoScene
from sprites import images, theme
from sprites.dice import Die
from sprites.type import Style, width_of
from tests.kit.games import new_match, play_on
from tests.kit.sitting import Sitting

RULES = game.load("geoengineering")
CLOUDS, SHIELD = (
    [program.name for program in RULES.cards.programs].index(name)
    for name in ("Artificial Clouds", "Orbital Sun Shield")
)


def holding(*hand):
    """Two people's first turn, with a second Artificial Clouds about to run in Tropical."""
    state = play_on(new_match(RULES.id, "human,human"), 4)._state
    state.hands[0], state.history, state.climate = hand, (CLOUDS,), (2, 6, 0) * 3
    state.queue = (Queued(0, CLOUDS, "tropical", 1), Queued(1, SHIELD, "tropical", 1), *state.queue[2:])
    return state


def pieces(view):
    return list(GeoScene(maps.of(RULES.id), "ABCDEF").pieces(view))


def lit(sitting):
    """The steps that are lit on each track, with later previews covering earlier ones."""
    scales = {p.key: p.look for p in sitting.table.handling.previews() if isinstance(p.look, Scale)}
    return {int(key[-1]): (look.lit[0], look.lit[-1]) for key, look in scales.items() if look.lit}


def test_pointing_at_a_program_lights_its_range_and_aiming_it_shows_the_side_effects():
    state = holding(SHIELD)
    state.step = "queue"
    sitting = Sitting(new_match(RULES.id, "human,normal", origin=state))
    card = sitting.on(f"hand/{SHIELD}/0")
    sitting.point(card)
    assert lit(sitting) == {0: (-6, -1), 3: (-6, -1), 6: (-6, -1)}
    (gesture,) = sitting.gestures()[Queue(SHIELD, "subtropical")]
    sitting.carry(card, sitting.over(gesture))
    assert lit(sitting) == {2: (2, 2), 3: (-6, -1), 8: (2, 2)}


def test_dice_tumble_and_land_on_what_the_rules_rolled_before_the_marker_slides():
    state = holding(SHIELD)
    state.play(Reveal())
    table = {piece.key: piece for piece in pieces(state.view(None))}
    dice = [piece for piece in table.values() if isinstance(piece.look, Die)]
    assert [die.look.value for die in dice] == list(state.last.dice)
    assert [len(die.tumble) for die in dice] == [5, 5]
    track = maps.of(RULES.id).track("tropical-storm")
    assert table["marker/2"].at[0] == track.step(sum(state.last.dice), 0, 12)[0]
    assert table["marker/2"].delay > dice[0].delay + 0.6


def test_each_living_regions_limits_are_flagged_in_its_owners_colour():
    state = RULES.start(2, 0)
    names = [region.name for region in RULES.cards.regions]
    state.regions = [(names.index("Eastern US"),), (names.index("Southern US"),)]
    board = maps.of(RULES.id)
    assert {(p.look.owner, p.at[0]) for p in pieces(state.view(None)) if isinstance(p.look, Flag)} == {
        (theme.EMBLEMS[0], board.track("temperate-temperature").step(6, -8, 12)[0]),
        (theme.EMBLEMS[1], board.track("subtropical-temperature").step(11, -8, 12)[0]),
        (theme.EMBLEMS[1], board.track("subtropical-storm").step(10, 0, 12)[0]),
    }


def test_no_flag_hides_another_when_all_24_regions_are_in_play():
    flags = [piece for piece in pieces(RULES.start(6, 0).view(None)) if isinstance(piece.look, Flag)]
    assert all(sum(other.covers(flag.at) for other in flags) == 1 for flag in flags)


def test_every_card_has_a_picture_of_its_own():
    pictures = [card.picture for card in (*RULES.cards.programs, *RULES.cards.regions)]
    assert len({(images.ART / RULES.id / f"{picture}.svg").read_text() for picture in pictures}) == 48


@pytest.mark.parametrize("program", RULES.cards.programs, ids=lambda program: program.picture)
def test_a_programs_name_and_condition_fit_its_card(program):
    assert width_of(program.name, Style(14, face="bold")) <= IN_HAND[0] - 10
    if program.twist:
        assert width_of(wording.brief_condition(program), Style(13)) <= IN_HAND[0] - 6
