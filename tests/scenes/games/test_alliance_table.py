"""What the table of Alliance and Empire shows."""

import pygame
import pytest

import game
import maps
from game.rules.alliance import grid
from game.rules.alliance.battle import Battle
from game.rules.alliance.field import Boost
from game.rules.alliance.moves import EndTurn, March
from scenes.games.alliance.looks import Counter, Face
from sprites.canvas import Canvas
from sprites.compositor import shown as drawn
from sprites.marks import Heading, Vacated
from sprites.stock import Tag
from sprites.units import Lens, around
from tests.game.rules.test_alliance_following import about_to_mate
from tests.kit.games import new_match
from tests.kit.sitting import Sitting

RULES = game.load("alliance")
TILE = {grid.tile_name(tile): tile for tile in grid.TILES}
CARD = {unit.picture: card for card, unit in enumerate(RULES.cards.units)}


def sit_at(seats="human,normal", turn=2, **placed):
    state = RULES.start(len(seats.split(",")), 0)
    board = {TILE[where]: CARD[picture] for where, picture in placed.items()}
    state.battle, state.seat, state.hands = Battle(step="fight", turn=turn, placed=board), 0, [(), (), ()]
    state.decks = [
        tuple(card for card in state.campaign.army(deck) if card not in board.values()) for deck in range(3)
    ]
    sitting = Sitting(new_match("alliance", seats, origin=state))
    sitting.until_a_decision()
    return sitting


def key(picture):
    return f"card/{CARD[picture]}"


def box(piece):
    return pygame.FRect(around(piece.at, piece.look.size()))


def shown(sitting, prefix):
    return [
        sprite.piece for name, sprite in sitting.table.sprite_set.sprites.items() if name.startswith(prefix)
    ]


def test_a_held_unit_shows_what_each_attack_would_do():
    sitting = sit_at(C4="donso", D5="praetorian", C3="centurion", B5="veles")
    sitting.click(sitting.on(key("donso")))
    notes = {
        drag.target: drag.note for drag in sitting.table.gesture_input.offer.drags(key("donso")) if drag.note
    }
    assert notes == {
        key("centurion"): "No effect",
        key("praetorian"): "Both fall",
        key("veles"): "Destroys it",
    }


def test_aiming_at_a_tile_shows_the_attacks_and_the_aura_from_there():
    sitting = sit_at(C3="jeli", C5="legionary")
    sitting.carry(sitting.on(key("jeli")), sitting.on(f"tile/{TILE['C4']}"))
    *_, aura, tag = sitting.table.highlights.previews()
    assert aura.at == shown(sitting, f"tile/{TILE['C4']}")[0].at
    assert tag.look.text == "Destroys it"
    assert box(shown(sitting, key("legionary"))[0]).contains(box(tag))


CROWD = {
    "C4": "apache", "C3": "cherokee", "B4": "numidian", "B5": "sagittarius", "C5": "praetorian",
    "D5": "veles", "E4": "legionary", "E5": "explorator", "C6": "aquilifer", "D3": "hastatus",
}  # fmt: skip


def test_attack_labels_never_overlap_on_a_crowded_board():
    sitting = sit_at(**CROWD)
    table, apache = sitting.table, key("apache")
    sitting.click(sitting.on(apache))
    aimed = [drag for drag in table.gesture_input.offer.drags(apache) if drag.preview]
    assert len(aimed) == 8
    tags = table.highlights.tags(table.camera, table._frame)
    verdicts = [picture.get_rect(topleft=at) for picture, at in tags]
    for drag in aimed:
        labels = [*verdicts]
        for piece in drag.preview:
            picture, at = drawn(piece.look, piece.at, table.camera.lens_of(piece))
            labels.append(picture.get_rect(topleft=at))
        assert [len(label.collidelistall(labels)) for label in labels] == [1] * len(labels), drag.target


@pytest.mark.parametrize("target", ["numidian", "praetorian", "veles", "hastatus"])
def test_the_figures_of_an_attack_cover_neither_fighter(target):
    sitting = sit_at(**CROWD)
    figures = sitting.table.gesture_input.offer.meaning(key("apache"), key(target)).preview
    fighters = [box(sitting.table.sprite_set.sprites[key(each)].piece) for each in ("apache", target)]
    assert {box(line).collidelist(fighters) for line in figures} == {-1}


def test_every_counter_shows_its_units_whole_name(monkeypatch):
    written = []
    monkeypatch.setattr(Canvas, "text", lambda canvas, text, *style: written.append(text))
    for unit in RULES.cards.units:
        written.clear()
        # No other test draws at this scale, so the picture does not come from the cache.
        drawn(Counter(unit, 0, None, Boost(), None, spent=False), (0, 0), Lens(1.01))
        assert " ".join(written).startswith(unit.name)


def test_aiming_at_an_enemy_shows_the_figures_with_the_skills_counted():
    sitting = sit_at(C4="mali", C5="legionary")
    sitting.carry(sitting.on(key("mali")), sitting.on(key("legionary")))
    lines = [
        piece.look.text for piece in sitting.table.highlights.previews() if piece.key.startswith("figures")
    ]
    assert lines == ["Attack 5 with Charge against Defence 3", "Struck back, 3 against 2"]


@pytest.mark.parametrize(
    ("target", "labels", "sounds"),
    [
        ("triarius", ["Held"], ["shield-thud"]),
        ("hastatus", ["Hastatus falls"], ["sword-clash"]),
        ("praetorian", ["Praetorian falls", "Apache Scout falls"], ["sword-clash", "counter-blow"]),
    ],
)
def test_each_outcome_of_an_attack_has_its_own_sound_and_mark(target, labels, sounds):
    sitting = sit_at(C4="apache", C5=target, F8="legionary", A1="sofa")
    sitting.drag(sitting.on(key("apache")), sitting.on(key(target)))
    assert sitting.table.effects.busy
    sitting.wait()
    tags = [mark for mark in sitting.table.marks.marks if isinstance(mark.look, Tag)]
    assert [tag.look.text for tag in tags] == labels
    assert [len(box(tag).collidelistall([*map(box, tags)])) for tag in tags] == [1] * len(tags)
    assert [sound for sound in sitting.heard if sound in sounds] == sounds


def centre(sitting, where):
    return sitting.table.sprite_set.sprites[f"tile/{TILE[where]}"].piece.at


def test_a_rivals_route_stays_marked_round_its_corners():
    sitting = sit_at("human,human", C7="eques", C6="hastatus", A1="sofa")
    for move in (EndTurn(), March(CARD["eques"], TILE["D5"]), EndTurn()):
        sitting.table.host.play_for_whoever_acts(move)
    sitting.table.pose_for(0)
    sitting.tick()
    marks = sitting.table.marks.marks
    assert [mark.at for mark in marks if isinstance(mark.look, Vacated)] == [centre(sitting, "C7")]
    assert {centre(sitting, "D7"), centre(sitting, "D6")} <= {mark.at for mark in marks}
    assert [mark.look.angle for mark in marks if isinstance(mark.look, Heading)] == [180]


def test_a_checkmate_is_played_out_with_the_hands_showing():
    state = about_to_mate()
    rider, held = state.battle.placed[TILE["C5"]], state.hands[0] + state.hands[2]
    sitting = Sitting(new_match("alliance", "human,normal", origin=state))
    sitting.table.host.play_for_whoever_acts(EndTurn())
    sprites = sitting.table.sprite_set.sprites
    assert sprites[f"card/{rider}"].piece.at == centre(sitting, "C7")
    assert [type(sprites[f"card/{card}"].piece.look) for card in held] == [Face, Face]


def test_walking_into_the_zone_is_a_big_moment_too():
    sitting = sit_at(C6="sofa", F8="legionary")
    sitting.drag(sitting.on(key("sofa")), sitting.on(f"tile/{TILE['C7']}"))
    sitting.wait_until(lambda: not sitting.table.sprite_set.moving)
    assert [mark.look.text for mark in sitting.table.marks.marks] == ["Breakthrough"]


def test_the_next_battle_begins_with_no_marks_of_the_last():
    match = new_match("alliance", "human,normal", origin=about_to_mate(options={"battles": 3}))
    match.play(EndTurn())
    sitting = Sitting(match)
    assert "Breakthrough" in [getattr(mark.look, "text", "") for mark in sitting.table.marks.marks]
    sitting.table.host.play_for_whoever_acts(match.legal_moves()[0])
    sitting.table.pose_for(0)
    sitting.tick()
    assert sitting.table.marks.marks == []


def test_the_log_finds_a_unit_and_a_tile_of_a_zone_on_the_table():
    names = sit_at(C4="apache", F8="legionary").table._frame.names
    found = [names.named(each.name).pieces for each in names.mentions("Apache Scout moves to C7.")]
    assert [[piece.key for piece in pieces] for pieces in found] == [[key("apache")], [f"tile/{TILE['C7']}"]]


def test_a_loss_is_named_in_the_graveyard_and_puts_the_other_side_ahead():
    sitting = sit_at(C4="apache", C5="hastatus", F8="legionary")
    sitting.drag(sitting.on(key("apache")), sitting.on(key("hastatus")))
    sheets = sitting.table._frame.sheets
    assert [card.title for pile in sheets.piles if pile.piece == "graveyard/1" for card in pile.cards] == [
        "Hastatus"
    ]
    assert shown(sitting, "graveyard/1")[0].look.heading == "Lost 1 of 9"
    assert sheets.leaders == (0,)
    assert box(shown(sitting, "lead")[0]).colliderect(box(shown(sitting, "banner/0")[0]))


def test_your_own_way_in_does_not_look_like_a_danger():
    sitting = sit_at(A6="sofa", F3="legionary")
    icons = {door.key: door.look.icon for door in shown(sitting, "door/")}
    assert icons == {f"door/{TILE['A7']}": "flag", f"door/{TILE['F2']}": "warning"}


@pytest.mark.parametrize(
    ("setting", "label", "words"),
    [
        ({"F5": "legionary"}, "End turn", "or end your turn"),
        ({"F3": "legionary"}, "End anyway", "before you end your turn"),
        ({"F3": "legionary", "turn": 19}, "End turn", "or the battle is drawn"),
        ({"F3": "legionary", "seats": "human,human,normal"}, "End anyway", "before you end your turn"),
        ({"F3": "legionary", "E2": "mohawk", "seats": "human,human,normal"}, "Ally's turn", "or your ally"),
    ],
)
def test_the_button_and_the_prompt_say_what_ending_the_turn_would_do(setting, label, words):
    table = sit_at(A2="sofa", **setting).table
    assert [button.look.label for button in table.gesture_input.offer.buttons] == [label]
    assert words in table.game.prompt(table.match.view(0))


def test_support_shows_on_the_unit_that_it_helps():
    (mohawk,) = shown(sit_at(C3="jeli", D4="mohawk", F8="legionary"), key("mohawk"))
    assert mohawk.look.boost == (1, 0)
    assert "Attack 3 + 1 from support" in mohawk.help


def test_a_unit_that_can_reach_the_zone_is_marked_with_its_ways_in():
    sitting = sit_at(C2="sofa", C4="eques")
    assert len(shown(sitting, "runner/")) == 1
    assert [door.key for door in shown(sitting, "door/")] == [f"door/{TILE[where]}" for where in ("B2", "D2")]
    assert sitting.table.game.prompt(sitting.table.match.view(0)).startswith(
        "Eques on C4 can reach your zone!"
    )


@pytest.mark.parametrize(
    ("target", "reason"),
    [
        (f"tile/{TILE['D4']}", "Infantry moves 1 tile, never diagonally."),
        (key("legionary"), "Infantry attacks only the tile directly in front. Move it to C4 first."),
    ],
)
def test_a_wrong_drop_names_the_rule(target, reason):
    sitting = sit_at(C3="sofa", C5="legionary")
    sitting.drag(sitting.on(key("sofa")), sitting.on(target))
    assert sitting.table.notifications.notice == reason


@pytest.mark.parametrize(
    ("where", "miss"), [("C7", "is 4 tiles away."), ("D5", "is not on one of those lines.")]
)
def test_a_refused_shot_says_how_it_misses(where, miss):
    sitting = sit_at(C3="inca", **{where: "legionary"})
    sitting.drag(sitting.on(key("inca")), sitting.on(key("legionary")))
    assert sitting.table.notifications.notice.endswith(f"Legionary {miss}")


def test_only_a_move_into_the_zone_is_labelled_victory_and_no_attack_is_promised_after_it():
    drags = sit_at(C6="sofa", C8="legionary").table.gesture_input.offer.drags(key("sofa"))
    assert [(drag.target, drag.note, drag.preview) for drag in drags if drag.note] == [
        (f"tile/{TILE['C7']}", "Victory", ())
    ]


@pytest.mark.parametrize(
    ("picture", "foe", "spent"), [("sofa", "C5", False), ("sofa", "C6", True), ("inca", "C5", True)]
)
def test_a_unit_that_has_moved_is_dimmed_unless_it_can_still_attack(picture, foe, spent):
    sitting = sit_at(C3=picture, **{foe: "legionary"})
    sitting.drag(sitting.on(key(picture)), sitting.on(f"tile/{TILE['C4']}"))
    assert sitting.table.sprite_set.sprites[key(picture)].piece.look.spent == spent


@pytest.mark.parametrize(
    ("setting", "ending"),
    [
        ({"C3": "sofa", "C6": "legionary"}, " It cannot get at Legionary this turn."),
        ({"C3": "sofa", "C4": "mohawk", "C5": "legionary"}, " It cannot get at Legionary this turn."),
        ({"C3": "oyo", "D5": "legionary"}, " Move it to D4 or C5 first."),
    ],
)
def test_a_refused_attack_advises_a_move_only_if_one_would_serve(setting, ending):
    sitting = sit_at(**setting)
    sitting.drag(sitting.on(key(setting["C3"])), sitting.on(key("legionary")))
    assert sitting.table.notifications.notice.endswith(ending)


@pytest.mark.parametrize(
    "tiles", [("C3", "C4", "B3"), ("A1", "A2", "B1"), ("F7", "E7", "E6"), ("A3", "F1", "C3")], ids=str
)
def test_each_outline_is_named_on_its_rim_and_clear_of_the_units(tiles):
    sitting = sit_at(**dict(zip(tiles, ("jeli", "cherokee", "centurion"), strict=True)))
    tabs = {piece.key.replace("tab", "aura"): box(piece) for piece in shown(sitting, "tab/")}
    covered = [*tabs.values(), *map(box, shown(sitting, ("card/", "door/")))]
    assert tabs
    for aura in shown(sitting, "aura/"):
        if tab := tabs.get(aura.key):
            assert box(aura).contains(tab)
            assert tab.top == box(aura).top or tab.bottom == box(aura).bottom
            assert len(tab.collidelistall(covered)) == 1


def test_a_warning_in_the_top_line_stays_on_the_board():
    (warning,) = shown(sit_at(A4="eques", F3="jeli"), "runner/")
    assert pygame.FRect(maps.of("alliance").zone("field").rect).contains(box(warning))


def test_the_letters_keep_clear_of_the_camp():
    sitting = sit_at(C3="jeli", C6="centurion")
    camp = [
        box(piece).inflate(8, 0) for prefix in ("deck/", "graveyard/") for piece in shown(sitting, prefix)
    ]
    assert [box(letter).collidelist(camp) for letter in shown(sitting, "column/")] == [-1] * 6


def test_each_sides_support_has_its_own_outline():
    auras = shown(sit_at(C3="jeli", C6="centurion"), "aura/")
    assert {aura.key: aura.look.side for aura in auras} == {
        f"aura/{CARD['jeli']}": 0,
        f"aura/{CARD['centurion']}": 1,
    }


def test_long_figures_at_the_end_of_the_board_stay_on_it():
    sitting = sit_at(C5="mandinka", B5="pawnee", C8="legionary", D8="aquilifer")
    sitting.carry(sitting.on(key("mandinka")), sitting.on(key("legionary")))
    (tag,) = (piece for piece in sitting.table.highlights.previews() if piece.key.startswith("figures"))
    field = sitting.table.game.board.zone("field")
    assert tag.look.text == "Attack 5 with Ambush and support against Defence 4 with support"
    assert tag.at[0] + tag.look.size()[0] / 2 <= field.x + field.width
