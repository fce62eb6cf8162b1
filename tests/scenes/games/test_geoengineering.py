from itertools import pairwise

import pytest
from msgspec.structs import replace

import game
import maps
from game.match import Match
from game.rules.geoengineering import wording
from game.rules.geoengineering.moves import Queue, Reveal
from game.rules.geoengineering.pieces import Queued, Twist
from scenes.games.geoengineering.cards import IN_HAND, printed_text
from scenes.games.geoengineering.gauges import Flag, Scale
from scenes.games.geoengineering.pictures import gallery
from scenes.games.geoengineering.scene import GeoScene
from scenes.games.geoengineering.tutorial import EASTERN_US, SOUTHERN_US, TUTORIAL
from sprites import images, theme
from sprites.canvas import Canvas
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


def printed_on(piece):
    """How far across the table each of its words is written."""
    written, canvas = {}, Canvas(piece.look.size(), 1)
    canvas.text = lambda text, at, *_: written.update({text: piece.at[0] + at[0] - canvas.centre[0]})
    piece.look.paint(canvas)
    return written


def lit(sitting):
    """The steps that are lit on each track, with later previews covering earlier ones."""
    scales = {p.key: p.look for p in sitting.table.highlights.previews() if isinstance(p.look, Scale)}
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
    assert table["marker/2"].at[0] == printed_on(table["track/2"])[str(sum(state.last.dice))]
    assert table["marker/2"].delay > dice[0].delay + 0.6
    assert table["marker/2"].face == table["marker/2"].look.value == sum(state.last.dice)


def test_each_living_regions_limits_are_flagged_in_its_owners_colour():
    state = RULES.start(2, 0)
    names = [region.name for region in RULES.cards.regions]
    state.regions = [(names.index("Eastern US"),), (names.index("Southern US"),)]
    table = {piece.key: piece for piece in pieces(state.view(None))}
    assert {(p.look.owner, p.at[0]) for p in table.values() if isinstance(p.look, Flag)} == {
        (theme.EMBLEMS[0], printed_on(table["track/6"])["6"]),
        (theme.EMBLEMS[1], printed_on(table["track/3"])["11"]),
        (theme.EMBLEMS[1], printed_on(table["track/5"])["10"]),
    }


def test_the_figures_on_every_track_stand_apart():
    scales = [piece for piece in pieces(RULES.start(2, 0).view(None)) if isinstance(piece.look, Scale)]
    gaps = [
        right - left - (width_of(one, Style(13)) + width_of(other, Style(13))) / 2
        for scale in scales
        for (one, left), (other, right) in pairwise(printed_on(scale).items())
    ]
    assert min(gaps) >= 6


def test_the_dice_tray_is_labelled_until_dice_land_in_it():
    state = holding(SHIELD)
    assert "tray/label" in {piece.key for piece in pieces(state.view(None))}
    state.play(Reveal())
    assert "tray/label" not in {piece.key for piece in pieces(state.view(None))}


def test_no_flag_hides_another_when_all_24_regions_are_in_play():
    flags = [piece for piece in pieces(RULES.start(6, 0).view(None)) if isinstance(piece.look, Flag)]
    assert all(sum(other.covers(flag.at) for other in flags) == 1 for flag in flags)


def test_every_card_has_a_picture_of_its_own():
    pictures = [card.picture for card in (*RULES.cards.programs, *RULES.cards.regions)]
    assert len({(images.ART / RULES.id / f"{picture}.svg").read_text() for picture in pictures}) == 48


@pytest.mark.parametrize("program", RULES.cards.programs, ids=lambda program: program.picture)
def test_a_programs_name_and_whole_text_fit_its_card_in_words(program):
    assert width_of(program.name, Style(14, face="bold")) <= IN_HAND[0] - 10
    text = printed_text(program)
    assert text.effects == wording.lines_in_words(program.effects)
    if program.twist:
        assert " ".join(text.condition).split() == wording.brief_condition(program).split()


def test_an_edited_program_with_too_many_effects_for_words_is_printed_in_icons():
    ships = next(program for program in RULES.cards.programs if program.name == "Spray Ships")
    crowded = replace(ships, twist=Twist("after", "sea", ships.effects))
    assert printed_text(crowded).twist == wording.lines_in_icons(ships.effects)


def test_nothing_on_the_table_says_whose_a_shuffled_program_is_or_was():
    state = holding(SHIELD)
    state.play(Reveal())
    table = {piece.key: piece for piece in pieces(state.view(None))}
    assert [table[key].look.owner for key in ("report/2", "program/1", "program/2")] == [None] * 3
    assert table["program/2"].title == "A secret program"


def views_at_the_notes():
    """What the learner sees as each note is shown, by the note's text."""
    match, views = Match(TUTORIAL.seating(RULES.id)), {}
    for step in TUTORIAL.steps:
        views[step.text] = match.view(0)
        for move in step.moves:
            match.play(move)
    return views


def test_the_lesson_turns_programs_over_itself_and_has_the_learner_queue_with_and_without_a_zone():
    made = [move for step in TUTORIAL.steps if step.text for move in step.moves]
    assert Reveal() not in made
    assert {move.zone is None for move in made if isinstance(move, Queue)} == {True, False}


def test_the_lessons_figures_are_true():
    views, regions, programs = views_at_the_notes(), RULES.cards.regions, RULES.cards.programs

    def at(words):
        (view,) = (view for text, view in views.items() if words in text)
        return view

    view = at("from 2 to your flag at 6")
    assert (view.climate[6], regions[EASTERN_US].heat, EASTERN_US in view.regions[0]) == (2, 6, True)
    view = at("reaches 10. It is at 5")
    assert (view.climate[5], regions[SOUTHERN_US].storm, SOUTHERN_US in view.regions[1]) == (5, 10, True)
    assert sorted(regions[each].zone for each in view.regions[0]) == ["temperate"] * 2 + ["tropical"] * 2
    run = at("Ocean Foam made").last
    assert (run.owner, programs[run.program].name) == (None, "Ocean Foam")
    assert run.after[3] < run.before[3]
    assert run.after[4] < run.before[4]
    assert at("bar is gold").twists(CLOUDS) == 1
    run = at("cooled Temperate by 4").last
    assert (run.owner, programs[run.program].name, run.before[6] - run.after[6]) == (None, "White Roofs", 4)
    assert (run.twists, len(at("six cards again").hand)) == (1, 6)
    assert at("waits 4 turns").wait == 4
    assert at("took the storm to 8").climate[5] == 8
    view = at("Bobbin has three regions left")
    assert (view.last.dice, view.climate[5], [len(held) for held in view.regions]) == ((2, 6), 12, [4, 3])


def test_laid_open_every_hand_and_the_whole_queue_lie_face_up_and_no_card_hides_another():
    state = play_on(new_match(RULES.id, ",".join(["human"] * 6)), 12)._state
    programs = [piece for piece in pieces(state.open_view()) if piece.kind == "program"]
    held = [piece for piece in programs if piece.key.startswith("hand")]
    assert [piece.face for piece in held] == [kind for hand in state.hands for kind in hand]
    assert [piece.face for piece in programs if piece not in held] == [q.program for q in state.queue][::-1]
    assert all(sum(other.covers(piece.at) for other in held) == 1 for piece in held)
    assert not state.view(0).open_hands


def test_the_gallery_has_every_card_and_marks_all_but_three_as_the_projects_own():
    exhibits = list(gallery(RULES.cards))
    assert len({each.title for each in exhibits}) == 48
    assert [each.title for each in exhibits if not each.own] == [
        "Artificial Clouds",
        "Eastern US",
        "Southern US",
    ]
