"""What somebody takes from one look at the screen: who is ahead, what can be played, what is under way."""

import pytest
from msgspec.structs import replace

from game.match import Match, Seating
from game.seats import seats_for
from game.storage.games_night import GamesNight
from game.storage.stored_file import StoredFile
from tests.kit.games import new_match, play_on
from tests.kit.sitting import Sitting


@pytest.mark.parametrize("game_id", ["kings", "hex"])
def test_a_head_start_earns_no_crown_before_the_first_move(game_id):
    match = new_match(game_id, "human,human")
    assert len({match.rules.score_so_far(match.view(None), seat).total for seat in (0, 1)}) == 2
    assert Sitting(match).table._frame.sheets.leaders == ()


def test_the_first_figure_of_a_co2_company_is_the_score_that_the_crown_follows():
    match = play_on(new_match("co2", "human,human"), 5)
    sheets, scene = (frame := Sitting(match).table._frame).sheets, frame._game
    for seat in (0, 1):
        assert next(scene.stats(match.view(None), seat)).figure == f"{sheets.total(seat)} points"


def test_a_newcomers_note_leaves_every_playable_leaf_in_sight():
    first, *others = seats_for(["human", *["easy"] * 5])
    sitting = Sitting(Match(Seating("oak", (replace(first, newcomer=True), *others), 1)))
    sitting.wait()
    note, sprites = sitting.table.lesson, sitting.table.sprite_set.sprites
    keys = {getattr(gesture, "target", gesture.piece) for gesture, *_ in sitting.gestures().values()}
    assert len(keys) > 2
    leaves = [note._bounds(sprites[key].piece).scale_by(0.9) for key in keys]  # it may touch a stalk
    assert note.area.collidelistall(leaves) == []


def test_the_library_offers_to_resume_a_games_night_only_while_one_is_under_way():
    sitting = Sitting()

    def label_after(edit):
        StoredFile(GamesNight).change(edit)
        sitting.scene.uncovered()
        return next(each.look.label for each in sitting.scene.controls() if each.key == "night")

    assert (
        label_after(lambda _: GamesNight.planned(seats_for(["human"] * 2), ["hex", "oak"])) == "Resume night"
    )
    assert label_after(GamesNight.ended_here) == "Games night"
