from typing import get_args

import pytest
from msgspec.structs import replace
from pygame import FRect

import game
import maps
from game.recap import recap_for
from game.rules.autumn import wording
from game.rules.autumn.moves import Attack, AutumnMove, Demand, Discard, Draw, Pass, Play, Recycle
from game.rules.autumn.realm import Debt, Realm
from game.turns import latest_first
from scenes.games.autumn.cards import FULL, Face, text_height
from scenes.games.autumn.scene import AutumnScene
from scenes.games.autumn.tutorial import TUTORIAL
from scenes.kit.gestures import Button
from scenes.table.marks import marks
from sprites.stock import Tag
from sprites.type import Style, width_of
from sprites.units import around
from tests.kit.autumn import lurking, position
from tests.kit.games import all_of, new_match
from tests.kit.sitting import Sitting

RULES = game.load("autumn")
NAMED = {RULES.cards.name(card): card for card in RULES.cards.empire_cards}


def sitting_at(*tableaux):
    realms = [Realm(tuple(NAMED[name] for name in names)) for names in tableaux]
    seats = tuple(range(len(realms)))
    state = replace(RULES.start(len(realms), 0), realms=realms, step="act", round=3, turn=0, order=seats)
    sitting = Sitting(new_match("autumn", all_of("human", len(realms)), origin=state))
    sitting.until_a_decision()
    return sitting


def test_both_totals_are_shown_before_an_attack():
    sitting = sitting_at(["Spearmen", "Archers"], ["Stone Walls"])
    drag, *others = sitting.gestures()[Attack(1)]
    assert (drag.piece, len(others)) == ("army/0", 2)
    sitting.carry(sitting.on(drag.piece), sitting.over(drag))
    (plaque,) = sitting.table.highlights.previews()
    assert drag.note == "7 against 5: victory"
    assert wording.forecast(plaque.look.battle)[-1] == "Short of food: 2 Military cards will desert."
    assert sitting.table.match.move_count == 0


def test_a_closed_deck_is_greyed_and_says_why():
    sitting = sitting_at(["Far Isles"], ["Wheat"])
    sprites = sitting.table.sprite_set.sprites
    assert sprites["deck/resource/top"].piece.look.needs == ""
    assert sprites["deck/military/top"].piece.look.needs == "Needs a\nResource"
    assert sprites["deck/military/note"].piece.look.text == "in 9 draws"
    sitting.click(sitting.on("deck/military"))
    assert "need a Resource card" in sitting.table.notifications.notice


def test_the_prompt_offers_no_draw_when_every_open_deck_is_empty():
    table = sitting_at(["Far Isles"], ["Wheat"]).table
    view = table.match.view(0)
    assert "to draw" in table.game.prompt(view)
    assert "to draw" not in table.game.prompt(replace(view, decks=view.decks | {"world": 0, "resource": 0}))


def test_the_prompt_offers_play_only_for_a_card_that_can_be_played():
    table = sitting_at(["Far Isles"], ["Wheat"]).table
    view = table.match.view(0)
    for name, offered in (("Timber", True), ("Citadel", False), ("Lost City", False)):
        prompt = table.game.prompt(replace(view, hand=(NAMED[name],)))
        assert ("to play" in prompt, "recycle" in prompt) == (offered, True)


@pytest.mark.parametrize(
    ("name", "target", "rule"),
    [
        ("Wheat", "realm/0", "cannot take a rival's card"),
        ("Timber", "hand", "not played again or taken back"),
    ],
)
def test_taking_up_a_played_card_is_refused_with_the_rule(name, target, rule):
    sitting = sitting_at(["Timber", "Militia"], ["Wheat"])
    sitting.drag(sitting.on(f"card/{NAMED[name]}"), sitting.on(target))
    assert rule in sitting.table.notifications.notice
    assert sitting.table.match.move_count == 0


def test_the_hourglass_asks_for_draws_only_until_time_has_struck():
    scene = AutumnScene(maps.of("autumn"), ["One", "Two"])

    def words(note):
        return next(piece.look.words for piece in scene.pieces(before(note).view(0)) if piece.key == "time")

    assert words("One action is left") == "Time takes no card this round"
    assert words("You may also recycle") == "Draw 1 more this round, or time takes a card"
    dusk = replace(before("Bobbin drew Long Winter").view(0), dusk=True)
    assert next(piece.look.words for piece in scene.pieces(dusk) if piece.key == "time") == "Time has struck"


@pytest.mark.parametrize("count", [1, 5, 7, 14, 41])
def test_a_tableau_of_any_size_stays_on_its_mat_with_every_card_in_reach(count):
    sitting = sitting_at(list(NAMED)[:count], ["Foundry"], ["Guildhall"], ["Watchtower"])
    sprites = sitting.table.sprite_set.sprites
    for card in range(count):
        piece = sprites[f"card/{card}"].piece
        (x, y), (width, height) = piece.at, piece.look.size()
        assert all(sprites["realm/0"].piece.covers((x + n * width, y + n * height)) for n in (-0.5, 0.5))
        sitting.on(piece.key)


@pytest.mark.parametrize("held", [0, 4, 5, 12])
def test_the_victors_buttons_and_the_hands_label_cover_no_card(held):
    realms = [Realm(tuple(range(8 * seat, 8 * seat + 8))) for seat in range(4)]
    hands = [tuple(range(32, 32 + held)), (), (), ()]
    state = replace(RULES.start(4, 0), realms=realms, hands=hands, step="demand", turn=0, beaten=1)
    scene, view = AutumnScene(maps.of("autumn"), ["A"] * 4), state.view(0)
    pieces = list(scene.pieces(view))
    buttons = [
        g.as_piece(True) for g in scene.gestures(view) if isinstance(g, Button) and isinstance(g.move, Demand)
    ]
    cards = [FRect(around(p.at, p.look.size())) for p in pieces if p.key.startswith("card/")]
    assert (len(buttons), len(cards)) == (2, 32 + held)
    for piece in (*buttons, *(p for p in pieces if p.key == "hand/label")):
        assert FRect(around(piece.at, piece.look.size())).collidelist(cards) < 0


@pytest.mark.parametrize("held", [5, 7, 8, 9, 16])
def test_no_card_of_a_large_hand_covers_another(held):
    view = replace(sitting_at([], []).table.match.view(0), hand=tuple(RULES.cards.empire_cards)[:held])
    pieces = AutumnScene(maps.of("autumn"), ["Ada", "Bo"]).pieces(view)
    cards = [FRect(around(each.at, each.look.size())) for each in pieces if each.key.startswith("card/")]
    assert [len(card.collidelistall(cards)) for card in cards] == [1] * held


def test_a_double_click_on_a_victors_button_cannot_land_on_pass():
    demands, passing = (FRect(maps.of("autumn").zone(name).rect) for name in ("demands", "pass"))
    assert not demands.colliderect(passing)


def test_every_instruction_leaves_room_for_the_picture():
    for design, kind in zip(RULES.cards.designs, RULES.cards.kind_of, strict=True):
        assert Face(design, kind).text() == (wording.printed(design), True)
        assert text_height(wording.printed(design), FULL[0]) <= 5 * Style(13).line_height


@pytest.mark.parametrize(("players", "count"), [(4, 4), (4, 8), (4, 12), (3, 12), (2, 22)])
def test_tableau_cards_keep_their_names_and_abilities(players, count):
    scene, start = AutumnScene(maps.of("autumn"), "ABCD"[:players]), RULES.start(players, 0)
    for first in range(0, len(RULES.cards.empire_cards), count):
        tableau = tuple((first + n) % len(RULES.cards.empire_cards) for n in range(count))
        view = replace(start, realms=[Realm(tableau), *start.realms[1:]], step="act").view(None)
        faces = [piece.look for piece in scene.pieces(view) if piece.key.startswith("card/")]
        assert len(faces) == count
        for face in faces:
            assert width_of(face.design.name, Style(13)) <= face.room_for_name(), face.design.name
            assert face.text()[0] or not wording.abilities(face.design), face.design.name


def test_the_note_of_a_recycling_says_what_it_brings():
    gestures = sitting_at(["Timber", "Gold", "Salt"], ["Wheat"]).gestures()
    assert [gestures[Recycle(NAMED[name])][0].note for name in ("Timber", "Gold", "Salt")] == [
        "Free recycle for 4 goods",
        "Recycle for 2 Expansion cards",
        "Recycle for nothing",
    ]


def after_moves(state, *moves):
    match = new_match("autumn", all_of("human", len(state.realms)), origin=state)
    for move in moves:
        match.play(move)
    return match


def marks_for_the_mover(match):
    scene = AutumnScene.for_seats(maps.of("autumn"), match.seats)
    stages = recap_for(match, None, match.to_act())
    return marks(scene, stages, [list(scene.pieces(each.view)) for each in stages], match.to_act())


def test_a_forced_discard_does_not_wipe_out_what_happened_since_the_victims_last_turn():
    state = position("Wheat, Salt", "Timber", "Spearmen", rival_hand="Clay")
    state.realms[2] = replace(state.realms[2], food=1)
    clay, salt = NAMED["Clay"], NAMED["Salt"]
    match = after_moves(state, Pass(), Play(clay), Pass(), Attack(0), Discard(salt), Pass())
    left = marks_for_the_mover(match)
    assert f"card/{clay}" in [mark.part_of for mark in left]
    assert [mark.look.text for mark in left if isinstance(mark.look, Tag)] == ["Beaten"]


def test_a_catastrophe_labels_each_mat_and_a_headline_counts_a_seats_losses():
    state = lurking(position("Wheat", "Timber, Fish, Gold, Salt, Iron, Clay"), "Plague")
    match = after_moves(state, Draw("world"), Discard(NAMED["Salt"]), Discard(NAMED["Fish"]))
    labels = [mark for mark in marks_for_the_mover(match) if isinstance(mark.look, Tag)]
    assert [label.look.text for label in labels] == ["Just hit", "Spared", "Hit for 2"]
    scene = AutumnScene.for_seats(maps.of("autumn"), match.seats)
    cards = [piece for piece in scene.pieces(match.view(None)) if piece.key.startswith("card/")]
    boxes = [FRect(around(card.at, card.look.size())) for card in cards]
    assert all(FRect(around(label.at, label.look.size())).collidelist(boxes) < 0 for label in labels)
    assert next(latest_first(match.log(None))).headline.text.endswith("loses Salt and 1 more")


def test_a_decks_browser_leaves_out_only_what_the_viewer_can_see():
    state = position("Wheat", "Timber", hand="Salt", rival_hand="Clay")
    piles = {pile.title: pile for pile in AutumnScene(maps.of("autumn"), ["Ann", "Bo"]).piles(state.view(0))}
    deck = piles["Resource deck"]
    assert {"Wheat", "Timber", "Salt", "Clay"} & {card.title for card in deck.cards} == {"Clay"}
    assert deck.note == "The deck has 7 of these, and a catastrophe. The rest are held by others."


def test_a_card_that_is_annexed_is_dragged_to_the_victor():
    view = sitting_at(["Wheat", "Timber"], ["Horse Lords"]).table.match.view(0)
    view = replace(view, step="discard", turn=1, debts=(Debt(0, 1, "beaten", captor=1),))
    scene = AutumnScene(maps.of("autumn"), ["One", "Two"])
    assert {each.target for each in scene.gestures(view) if isinstance(each.move, Discard)} == {"realm/1"}
    assert "to the victor's tableau" in scene.prompt(view)


def test_trying_a_closed_deck_does_not_recycle_a_lone_card_into_it():
    sitting = sitting_at(["Wheat"], ["Far Isles"])
    sitting.click(sitting.on("deck/resource"))
    assert sitting.table.match.move_count == 0
    assert "need a World or an Expansion" in sitting.table.notifications.notice
    (button,) = sitting.gestures()[Recycle(NAMED["Wheat"])]
    sitting.by_mouse(button)
    assert sitting.table.match.move_count == 0
    assert "empties your tableau" in sitting.table.notifications.notice
    sitting.by_mouse(button)
    assert sitting.table.match.view(0).realms[0].tableau == ()


def test_laid_open_every_hand_and_catastrophe_is_face_up_and_otherwise_not():
    state = before("Victory!")
    scene = AutumnScene(maps.of("autumn"), ["One", "Two"])
    secrets = {f"card/{card}" for card in state.hands[1]} | {f"foreseen/{c}" for c in state.hidden.values()}
    assert len(secrets) == 2 + 4
    assert secrets <= {piece.key for piece in scene.pieces(state.open_view())}
    assert not secrets & {piece.key for piece in scene.pieces(state.view(0))}


# The tutorial


def before(words):
    """The position at the note that begins with these words."""
    state = RULES.start(TUTORIAL.players, TUTORIAL.seed)
    for step in TUTORIAL.steps:
        if step.text.startswith(words):
            return state
        for move in step.moves:
            state.play(move)
    raise AssertionError(words)


def test_the_learner_makes_every_kind_of_move():
    made = {type(move) for step in TUTORIAL.steps if step.text for move in step.moves}
    assert made == set(get_args(AutumnMove))


def test_the_cards_that_the_notes_name_are_the_ones_moved():
    for step in TUTORIAL.steps:
        for move in step.moves if step.text else ():
            if hasattr(move, "card"):
                assert RULES.cards.name(move.card) in step.text
            if isinstance(move, Draw):
                assert f"{move.deck.title()} deck" in step.text


def test_the_figures_in_the_notes_are_true():
    cards = RULES.cards
    opening = before("You already score 3")
    assert (opening.realms[0].value(cards), opening.realms[0].score(cards), opening.to_act()) == (1, 3, 0)
    fed = before("Some cards cost goods").realms[0]
    assert (fed.score(cards), fed.food, fed.goods) == (3 + 3, 3, 1)
    learner, bobbin = before("Your Military cards").realms
    assert (learner.goods, learner.army(cards), bobbin.defence(cards)) == (0, 4, 0)
    victor = before("River Valley is yours").realms[0]
    assert (victor.food, NAMED["River Valley"] in victor.tableau) == (3 - 2, True)
    recycled = before("Each deck hides")
    assert (recycled.realms[0].food, recycled.actions, len(recycled.decks["resource"])) == (1 + 5, 1, 9)
    winter = before("Bobbin drew Long Winter")
    assert (winter.turn, cards.name(winter.struck[0].card)) == (1, "Long Winter")
    assert (winter.debts[0].seat, winter.debts[0].count, winter.realms[1].count(RULES.cards, "resource")) == (
        0,
        1,
        3,
    )
    assert len(before("Each round must").gone) == len(winter.gone) + 1


def test_the_lesson_leaves_the_scores_close_and_no_catastrophe_about_to_hit():
    state = before("You lead by 7 to 6")
    assert ([realm.score(RULES.cards) for realm in state.realms], state.to_act()) == ([7, 6], 0)
    assert not any(card in state.decks[kind][-5:] for kind, card in state.hidden.items())
