import pytest
from msgspec.structs import replace

import game
from game.rules.autumn import wording
from game.rules.autumn.moves import Attack
from game.rules.autumn.pieces import EMPIRE_CARDS
from game.rules.autumn.realm import Realm
from scenes.games.autumn.cards import FULL, SYMBOLS
from sprites.type import Style
from tests.kit.games import all_of, new_match
from tests.kit.sitting import Sitting

RULES = game.load("autumn")
NAMED = {RULES.cards.name(card): card for card in EMPIRE_CARDS}


def sitting_at(*tableaux):
    realms = [Realm(tuple(NAMED[name] for name in names)) for names in tableaux]
    seats = tuple(range(len(realms)))
    state = replace(RULES.start(len(realms), 0), realms=realms, step="act", round=3, turn=0, order=seats)
    sitting = Sitting(new_match("autumn", all_of("human", len(realms)), origin=state))
    sitting.until_a_decision()
    return sitting


def test_both_totals_are_shown_before_an_attack():
    sitting = sitting_at(["Spearmen", "Archers"], ["Stone Walls"])
    (drag,) = sitting.gestures()[Attack(1)]
    sitting.carry(sitting.on(drag.piece), sitting.over(drag))
    (plaque,) = sitting.table.handling.previews()
    assert drag.note == "7 against 5: victory"
    assert wording.forecast(plaque.look.battle)[-1] == "Short of food: you discard 1 Military card."
    assert sitting.table.match.move_count == 0


def test_a_closed_deck_is_greyed_and_says_why():
    sitting = sitting_at(["Far Isles"], ["Wheat"])
    sprites = sitting.table.troupe.sprites
    assert sprites["deck/resource/top"].piece.look.needs == ""
    assert sprites["deck/military/top"].piece.look.needs == "Needs a\nResource"
    assert sprites["deck/military/note"].piece.look.text == "in 9 draws"
    sitting.click(sitting.on("deck/military"))
    assert "need a Resource card" in sitting.table.remarks.notice


def test_the_prompt_offers_no_draw_when_every_open_deck_is_empty():
    table = sitting_at(["Far Isles"], ["Wheat"]).table
    view = table.match.view(0)
    assert "to draw" in table.game.prompt(view)
    assert "to draw" not in table.game.prompt(replace(view, decks=view.decks | {"world": 0, "resource": 0}))


@pytest.mark.parametrize("count", [1, 5, 7, 14, 41])
def test_a_tableau_of_any_size_stays_on_its_mat_with_every_card_in_reach(count):
    sitting = sitting_at(list(NAMED)[:count], ["Foundry"], ["Guildhall"], ["Watchtower"])
    sprites = sitting.table.troupe.sprites
    for card in range(count):
        piece = sprites[f"card/{card}"].piece
        (x, y), (width, height) = piece.at, piece.look.size()
        assert all(sprites["realm/0"].piece.covers((x + n * width, y + n * height)) for n in (-0.5, 0.5))
        sitting.on(piece.key)


def test_every_instruction_leaves_room_for_the_picture():
    heights = [SYMBOLS.height_of(wording.printed(d), Style(13), FULL[0] - 12) for d in RULES.cards.designs]
    assert max(heights) <= 4 * Style(13).line_height
