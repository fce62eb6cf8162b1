"""What the lesson of Alliance and Empire teaches, and that what it says is so."""

from functools import partial

import msgspec

import game
import maps
from game.rules.alliance import grid
from game.rules.alliance.moves import Attack, Deploy, March, PutBack, Redraw
from game.rules.alliance.pieces import ALLIANCE, ROME
from scenes.games.alliance import pictures, tutorial
from scenes.games.alliance.scene import AllianceScene
from scenes.games.alliance.tutorial import TUTORIAL
from tests.kit.lessons import view_at_note

RULES = game.load("alliance")


view_at = partial(view_at_note, "alliance")


def clash(view, card, target):
    field = view.field()
    return field.clash(field.tile_of(card), field.tile_of(target))


def test_the_learner_makes_every_kind_of_move_of_a_single_battle_that_does_not_make_itself():
    made = [move for step in TUTORIAL.steps if step.text for move in step.moves]
    assert set(map(type, made)) == {Deploy, PutBack, Redraw, March, Attack}
    assert any("click End turn" in step.text for step in TUTORIAL.steps)
    attackers = {RULES.cards.units[move.card].category for move in made if isinstance(move, Attack)}
    assert attackers == {"ranged", "cavalry"}


def test_each_note_names_the_card_that_it_has_the_learner_play():
    for step in TUTORIAL.steps:
        for move in step.moves if step.text else ():
            if hasattr(move, "card"):
                assert RULES.cards.name(move.card).split()[-1].lower() in step.text.lower()


def test_the_swap_brings_a_sturdier_card():
    (drawn,) = view_at("Danger!").hands[1]
    assert RULES.cards.units[drawn].defence > RULES.cards.units[tutorial.APACHE].defence


def test_the_eques_threatens_the_zone_and_the_shot_ends_that():
    view = view_at("Slinger has 3 against 2")
    assert view.field().runners(ROME) == [view.field().tile_of(tutorial.EQUES)]
    assert clash(view, tutorial.INCA, tutorial.EQUES)[:2] == (3, 2)
    assert not view_at("Safe!").field().runners(ROME)


def test_the_rider_has_a_way_in_but_falls_with_the_praetorian_whoever_attacks():
    view = view_at("Attack (4) is above the attacker's Defence (2)")
    ours = clash(view, tutorial.OYO, tutorial.PRAETORIAN)
    assert view.field().runners(ALLIANCE)
    assert (ours.answer, ours.guard, ours.target_falls, ours.attacker_falls) == (4, 2, True, True)
    assert clash(view, tutorial.PRAETORIAN, tutorial.OYO).target_falls


def test_the_veles_is_too_weak_for_the_captain_and_yet_both_would_fall():
    attack = clash(view_at("beware the little Veles"), tutorial.VELES, tutorial.CHEROKEE)
    assert attack.attack < attack.defence
    assert (attack.answer, attack.guard, attack.target_falls, attack.attacker_falls) == (3, 2, True, True)


def test_pierce_adds_two_against_the_praetorian():
    view = view_at("Pierce, adds 2")
    beside = view.field().tile_of(tutorial.PRAETORIAN) - grid.COLUMNS
    (attack,) = view.attacks_after_marching(tutorial.OYO, beside).values()
    assert attack.attack == RULES.cards.units[tutorial.OYO].attack + 2


def test_the_tiles_marked_for_the_veles_are_those_that_it_can_reach():
    (step,) = (step for step in TUTORIAL.steps if "Watch the Veles" in step.text)
    field = view_at(step.text).field()
    reach = grid.each_of(field.marches(field.tile_of(tutorial.VELES)))
    assert set(step.about[1:]) == {f"tile/{tile}" for tile in reach}


def test_inspire_raises_the_spearman_from_three_to_four():
    field = view_at("3 is now a gold 4").field()
    tile = field.tile_of(tutorial.SOFA)
    assert (field.unit(tile).attack, field.boost(tile).attack) == (3, 1)


def test_the_learner_is_left_to_act_in_an_open_battle():
    view = view_at("It is still your turn")
    assert view.to_act == 0
    assert 0.3 < RULES.chances(RULES.imagine(view, 0), 2, 0.3)[0] < 0.7


def test_the_gallery_keeps_each_deck_together_however_the_card_file_is_ordered():
    units = RULES.cards.units
    shuffled = msgspec.structs.replace(RULES.cards, units=units[::2] + units[1::2])
    groups = [[each.group for each in pictures.gallery(cards)] for cards in (shuffled, RULES.cards)]
    assert groups[0] == groups[1]


def test_laid_open_the_table_shows_all_fifteen_cards_and_no_backs():
    state, scene = RULES.start(3, 1), AllianceScene(maps.of("alliance"), ["A", "B", "C"])
    kinds = [piece.key.split("/")[0] for piece in scene.pieces(state.open_view())]
    assert (kinds.count("card"), kinds.count("hand")) == (15, 0)


def test_a_tile_explains_the_support_outline_that_it_lies_in():
    scene = AllianceScene(maps.of("alliance"), ["A", "B"])
    tips = {piece.key: piece.help for piece in scene.pieces(view_at("Safe!"))}
    inspired = [grid.tile_name(tile) for tile in grid.TILES if "Cherokee Captain" in tips[f"tile/{tile}"]]
    assert sorted(inspired) == ["A1", "A2", "A3", "B1", "B3", "C1", "C2", "C3"]
