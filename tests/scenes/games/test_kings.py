import json
import re
import shutil
from collections import Counter

import pygame
import pytest
from msgspec.structs import replace
from pygame import FRect

import game
import maps
from game.match import Match, Seating
from game.recap import recap
from game.rules.kings import moves, scoring, wording
from game.rules.kings.pieces import Empire, Goods
from game.rules.kings.view import Realm, Turn
from game.seats import seats_for
from game.storage import kings_decks, saves
from scenes.games.kings import faces
from scenes.games.kings.deck_builder import DeckBuilder
from scenes.games.kings.sample_hand import Totals
from scenes.games.kings.scene import KingsScene
from scenes.games.kings.tutorial import TUTORIAL
from scenes.kit.gestures import Button, Drag
from scenes.menus import starting
from scenes.table.marks import marks
from sprites.type import Style
from sprites.units import around
from tests.kit.games import ROOT, new_match
from tests.kit.sitting import Sitting

RULES = game.load("kings")
CARDS = RULES.cards
MASONS = CARDS.presets[0]


def removing(table, hand, keeps=0):
    realms = [Realm("Mine", table=table), Realm("Theirs")]
    origin = replace(RULES.start(2, 0), seat=0, hand=hand, realms=realms, turn=Turn("remove", keeps=keeps))
    sitting = Sitting(new_match("kings", "human,normal", origin=origin))
    sitting.wait()
    return sitting


def marked(sitting):
    previews = sitting.table.highlights.previews()
    return [piece.key.split("/")[-2] for piece in previews if piece.look.fate != "stays"]


@pytest.mark.parametrize(
    ("keeps", "before", "move", "lost"),
    [
        (0, None, moves.RemovePlayed("library"), ["library"]),
        (0, None, moves.RemoveUnplayed(), ["king", "mine", "mine"]),
        (1, moves.RemoveUnplayed(), moves.Keep("mine"), ["king", "mine"]),
    ],
)
def test_exactly_the_cards_that_will_go_are_marked_before_they_do(keeps, before, move, lost):
    sitting = removing(("poet", "library"), ("king", "mine", "mine"), keeps)
    if before:
        sitting.make(before)
    drag = next(each for each in sitting.gestures()[move] if isinstance(each, Drag))
    target = sitting.over(drag)
    sitting.carry(sitting.on(drag.piece), target)
    assert marked(sitting) == lost
    sitting.release(target)
    assert list(sitting.table.match.view(0).realms[0].removed) == lost


def test_a_rivals_card_dropped_on_one_in_the_hand_shows_both_discards_and_is_taken():
    realms = [Realm("Mine"), Realm("Theirs", table=("king",))]
    origin = replace(RULES.start(2, 0), seat=0, hand=("mine", "poet", "queen"), realms=realms, turn=Turn())
    sitting = Sitting(new_match("kings", "human,normal", origin=origin))
    sitting.wait()
    target = sitting.on("hand/queen/0")
    sitting.carry(sitting.on("played/1/king/0"), target)
    assert marked(sitting) == ["queen", "mine"]
    sitting.release(target)
    assert sitting.table.match.view(0).hand == ("king", "poet")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_takes_from_one_table_leave_one_label_that_covers_no_card_name_or_figure(players):
    realms = [Realm("Theirs", table=("mine",) * 10), *(Realm("Mine") for _ in range(players - 1))]
    origin = replace(RULES.start(players, 0), seat=1, realms=realms, turn=Turn(seizures=2))
    match = new_match("kings", ",".join(["human"] * players), origin=origin)
    for _ in range(2):
        match.play(moves.Take(0, "mine"))
    scene, stages = KingsScene(maps.of("kings"), list("ABCD")[:players]), recap(match, None, 0)
    layouts = [list(scene.pieces(stage.view)) for stage in stages]
    (label,) = marks(scene, stages, layouts, 0)
    beneath = [
        each.key
        for each in layouts[-1]
        if FRect(around(each.at, each.look.size())).colliderect(around(label.at, label.look.size()))
    ]
    assert (label.look.text, beneath) == ("Stolen", ["page/0", "deck/0"])
    second_thief = stages[-1]._replace(mover=0, events=[replace(each, seat=0) for each in stages[-1].events])
    (label,) = marks(scene, [*stages, second_thief], [*layouts, layouts[-1]], 0)
    assert label.look.icon == scene.emblems[0].icon


@pytest.mark.parametrize(
    ("hand", "turn", "words"),
    [
        (("king",), Turn(records=1), "drag a Family Member"),
        (("mine",), Turn(records=1), "may drag cards to your table. "),
        (("mine", "mine"), Turn(), "or play all. Drop a rival's card on one"),
        (("farmland", "farmland", "king", "king"), Turn(), "play what it needs"),
        (("mine",), Turn(goods=Goods(gold=9)), "click a glowing work"),
        ((), Turn(goods=Goods(coal=1), powers=("plant",)), "may click a played card for its power. "),
        ((), Turn(seizures=1), "may take a rival's card. "),
        ((), Turn(powers=("plant",)), "all that you can"),
        (("mine",), Turn("remove", keeps=1), "to Oblivion. It leaves"),
        (("mine",), Turn("remove"), "to Oblivion, or remove all"),
    ],
)
def test_the_prompt_offers_only_what_can_be_done(hand, turn, words):
    realms = [Realm("Mine", table=("plant",)), Realm("Theirs", table=("king",))]
    view = replace(RULES.start(2, 0), seat=0, hand=hand, realms=realms, turn=turn).view(0)
    assert words in KingsScene(maps.of("kings"), ["Ann", "Bo"]).prompt(view)


def test_of_twins_the_first_is_shown_spent_and_a_rivals_never():
    realms = [Realm("Mine", table=("plant", "mine", "plant", "poet")), Realm("Theirs", table=("poet",))]
    view = replace(RULES.start(2, 0), seat=0, realms=realms, turn=Turn(powers=("plant",))).view(0)
    assert (view.spent(0), view.spent(1)) == ([True, False, False, True], [False])


def laid_out(players, realm):
    realms = [realm, *[Realm("Theirs")] * (players - 1)]
    view = replace(RULES.start(players, 0), seat=0, realms=realms, turn=Turn()).view(0)
    view = replace(view, market=())
    return {piece.key: piece for piece in KingsScene(maps.of("kings"), ["A"] * players).pieces(view)}


def assert_apart_and_within(pieces, place):
    bounds, *rects = (FRect(around(piece.at, piece.look.size())) for piece in (place, *pieces))
    assert all(bounds.contains(rect) and len(rect.collidelistall(rects)) == 1 for rect in rects)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_table_of_up_to_twelve_cards_shows_each_whole(players):
    for count in range(1, 13):
        pieces = laid_out(players, Realm("Mine", table=("mine",) * count))
        assert_apart_and_within([pieces[f"played/0/mine/{n}"] for n in range(count)], pieces["played/0"])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_built_work_lies_whole_on_the_page_or_is_counted_in_its_pile(players):
    for count in range(1, 15):
        works = tuple(CARDS.works)[:count]
        pieces = laid_out(players, Realm("Mine", works=works))
        shown = [piece for piece in pieces.values() if piece.sink == "built/0"]
        piles = [pieces["built/0"]] if "built/0" in pieces else []
        assert shown[-1].key == f"work/{works[-1]}"
        assert len(shown) + sum(pile.look.count for pile in piles) == count
        assert_apart_and_within([*shown, *piles, pieces["lineage/0"]], pieces["page/0"])


@pytest.mark.parametrize("size", [faces.FULL, faces.SHORT, faces.SMALL])
def test_every_card_says_all_that_it_does_in_words_that_fit(size):
    for kind in CARDS.kinds.values():
        for line in faces.Face(kind, size).lines():
            text = faces.fullest(line.wordings, size[0] - 4)
            assert faces.SYMBOLS.width_of(text, Style(13, face="bold")) <= size[0] - 4
            words = re.sub(r"\{\w+\}|per", "", text)
            assert re.search("[a-z]{3}", words), f"{kind.name} says only {text}"


def choosing(players):
    sitting = Sitting()
    starting.start(sitting.app, Seating("kings", seats_for(players.split(",")), 1))
    sitting.tick()
    return sitting


def realm_names(sitting):
    return [realm.name for realm in sitting.table.match.view(None).realms]


def test_by_default_each_person_chooses_a_different_preset_and_the_computer_is_dealt_another():
    sitting, names = choosing("normal,human,human,human"), [preset.name for preset in CARDS.presets]
    assert [each.help for each in sitting.scene.question.answers[:4]] == [p.about for p in CARDS.presets]
    use(sitting, "preset/2", "preset/2")
    assert sitting.scene.notice.endswith("has already chosen The Stargazers.")
    use(sitting, "lot", "preset/0")
    dealt = realm_names(sitting)
    assert (dealt[1], dealt[3], sorted(dealt)) == (names[2], names[0], sorted(names))


def test_the_last_preset_is_dealt_without_asking_and_back_returns_to_the_person_before():
    sitting = choosing("human,human,human,human")
    use(sitting, "preset/0", "back", "preset/3", "preset/2", "preset/1")
    assert realm_names(sitting) == [preset.name for preset in reversed(CARDS.presets)]


def test_a_preset_from_an_older_card_file_is_described_by_its_cards():
    assert wording.about(CARDS, replace(MASONS, about="")).startswith("It has Quarry ×4, Architect ×3")


def building(players="human,normal"):
    sitting = Sitting()
    starting.start(sitting.app, Seating("kings", seats_for(players.split(",")), 1, {"decks": "built"}))
    sitting.tick()
    return sitting


def use(sitting, *keys):
    for key in keys:
        sitting.use(key)


def empires(match):
    return {seat.name: Counter(match.view(None).empire(index)) for index, seat in enumerate(match.seats)}


def test_decks_built_by_mouse_are_dealt_saved_and_kept_through_a_rematch(tmp_path):
    sitting = building("human,normal,human")
    use(sitting, "load", "fewer/quarry", "more/spy", "play")
    use(sitting, "source", "load", "play")
    match = sitting.table.match
    dealt = empires(match)
    assert dealt["Player 1"] == Counter(MASONS.copies) - Counter(["quarry"]) + Counter(["spy"])
    assert dealt["Player 3"] == CARDS.presets[1].copies
    assert CARDS.flaw(dealt["Bobbin"]) is None
    saves.Save(match, tmp_path / "game.json").write()
    for later in (saves.read(tmp_path / "game.json").match, match.rematch(9)):
        assert [empires(later)[name] for name in ("Player 1", "Player 3")] == [
            dealt["Player 1"],
            dealt["Player 3"],
        ]


def test_a_deck_is_built_named_kept_and_played_by_keys_alone():
    sitting = building()

    def tab_to(key):
        keys = [control.key for control in sitting.scene.controls()]
        sitting.key(pygame.K_TAB, times=(keys.index(key) - keys.index(sitting.scene.focused)) % len(keys))

    sitting.key(pygame.K_RETURN)
    for key, press in (("card/quarry", pygame.K_MINUS), ("card/spy", pygame.K_RETURN)):
        tab_to(key)
        sitting.key(press)
    tab_to("name")
    sitting.key(pygame.K_BACKSPACE, times=24)
    sitting.type("../Rogues")
    sitting.key(pygame.K_RETURN, times=2)
    ((path, deck),) = kings_decks.read_all(CARDS).decks.items()
    assert (deck.name, deck.copies["spy"], path.parent) == ("../Rogues", 1, kings_decks.folder())
    assert "Rogues" not in path.name
    tab_to("play")
    sitting.key(pygame.K_RETURN)
    assert empires(sitting.table.match)["Player 1"] == deck.copies


def test_keys_go_to_the_name_while_the_pointer_rests_on_a_card():
    sitting = building()
    use(sitting, "load", "name")
    quarry = next(control for control in sitting.scene.controls() if control.key == "card/quarry")
    sitting.scene.moved(sitting.scene.lens.pixel(quarry.at))
    sitting.key(pygame.K_BACKSPACE)
    sitting.use("keep")
    assert list(kings_decks.read_all(CARDS).decks.values()) == [Empire("The Mason King", MASONS.copies)]


def test_the_sample_decks_of_every_format_open_whole():
    """Never write these files again: they stand for what players have on their disks."""
    samples = list((ROOT / "tests/samples").glob(f"format-*/{kings_decks.folder().name}/*.json"))
    assert samples
    kings_decks.folder().mkdir(parents=True)
    for sample in samples:
        stored, path = json.loads(sample.read_bytes())["empire"], kings_decks.folder() / sample.name
        shutil.copy(sample, path)
        assert kings_decks.read_all(CARDS) == ({path: Empire(stored["name"], stored["copies"])}, [])
        sitting = building()
        use(sitting, "load", "play")
        assert empires(sitting.table.match)["Player 1"] == stored["copies"]
        path.unlink()


def test_the_builder_totals_the_deck_and_draws_sample_hands_from_it():
    sitting = building()
    use(sitting, "more/mine", "more/plant", "more/plant", "more/fens", "sample")
    assert "add at least" in sitting.scene.notice
    (totals,) = (look for look, _ in sitting.scene.scenery() if isinstance(look, Totals))
    assert [each for each in totals.amounts if any(each[1:])] == [
        ("grain", 1, 0),
        ("coal", 3, 0),
        ("steam", 0, 6),
    ]
    use(sitting, "more/king", "sample")
    assert sitting.scene.hand == ["fens", "king", "mine", "plant", "plant"]
    use(sitting, "close", "load", "play")
    assert realm_names(sitting)[0] == MASONS.name != realm_names(sitting)[1]


def test_each_limit_is_refused_in_words():
    sitting = building()
    for keys, notice in (
        (["play"], "An empire has exactly 36 cards, and this one has 0."),
        (["keep"], "An empire has exactly 36 cards, and this one has 0."),
        (["card/king"] * 3, "An empire may have at most 2 copies of King."),
        (["load", "more/spy"], "An empire has exactly 36 cards. Take one out first."),
        (
            ["fewer/duke", "fewer/prince", "more/mine", "more/mine"] * 2 + ["play"],
            "An empire needs at least 4 Family Members, and this one has 3.",
        ),
    ):
        use(sitting, *keys)
        assert sitting.scene.notice == notice
    assert isinstance(sitting.scene, DeckBuilder)
    assert not kings_decks.folder().exists()


def test_a_kept_deck_is_offered_later_replaced_by_its_namesake_and_deleted_on_a_second_press():
    path = kings_decks.keep(Empire("Ours", MASONS.copies), CARDS)
    sitting = building()
    use(sitting, "load", "fewer/quarry", "more/spy", "keep", "delete")
    assert {each: deck.copies["spy"] for each, deck in kings_decks.read_all(CARDS).decks.items()} == {path: 1}
    sitting.use("delete")
    assert not path.exists()


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b'{"ninefold_kings_deck": 1, "emp', "is damaged"),
        (b"\xff\x00\x80", "not UTF-8"),
        (b'{"ninefold_kings_deck": 2}', "newer Ninefold (format 2)"),
        (b"[]", "no 'ninefold_kings_deck' number"),
        (b'{"ninefold_kings_deck": 1, "empire": {"name": "A", "copies": {"x": 1}}}', "no card called 'x'"),
        (b'{"ninefold_kings_deck": 1, "empire": {"name": "A", "copies": {"mine": -1}}}', "copies"),
    ],
)
def test_a_damaged_deck_file_is_reported_and_left_alone(content, complaint):
    path = kings_decks.keep(MASONS, CARDS)
    path.write_bytes(content)
    notice = building().scene.notice
    assert path.name in notice
    assert complaint in notice
    assert kings_decks.keep(MASONS, CARDS, replacing=path) != path
    assert path.read_bytes() == content


def test_a_deck_that_cannot_be_written_says_why(home):
    home.mkdir()
    kings_decks.folder().touch()
    sitting = building()
    use(sitting, "load", "keep")
    assert "cannot be written" in sitting.scene.notice


def test_a_double_click_on_stop_playing_removes_nothing():
    sitting = Sitting(new_match("kings", "human,human"))
    sitting.until_a_decision()
    pixel = sitting.on(sitting.gestures()[moves.StopPlaying()][0].piece)
    for _ in range(2):
        sitting.click(pixel)
    assert sitting.table.match.legal_moves() == [moves.RemoveUnplayed()]


def test_a_deck_is_built_by_the_keys_that_a_gamepad_sends():
    sitting = building()
    sitting.key(pygame.K_RETURN)
    down, right = pygame.K_DOWN, pygame.K_RIGHT
    for key in (down, pygame.K_MINUS, right, down, pygame.K_PLUS, down, down, right, pygame.K_RETURN):
        sitting.key(key)
    built, preset = empires(sitting.table.match)["Player 1"], Counter(MASONS.copies)
    assert (preset - built, built - preset) == ({"goldfield": 1}, {"astronomer": 1})


def test_a_lone_card_on_offer_does_not_turn_the_hand_into_a_target():
    realms = [Realm("Mine"), Realm("Theirs", table=("king",))]
    origin = replace(
        RULES.start(2, 0), seat=0, hand=("mine", "poet"), realms=realms, turn=Turn(wrote_lore=True)
    )
    sitting = Sitting(new_match("kings", "human,normal", origin=origin))
    sitting.wait()
    assert sitting.table.gesture_input.offer.implied is None
    for _ in range(2):  # the first click picks it up
        sitting.click(sitting.on("played/1/king/0"))
    assert sitting.table.match.moves == [moves.Take(1, "king")]


def playing(table, hand):
    realms = [Realm("Mine", table=table), Realm("Theirs", table=("king",))]
    origin = replace(RULES.start(2, 0), seat=0, hand=hand, realms=realms, turn=Turn(records=1))
    sitting = Sitting(new_match("kings", "human,normal", origin=origin))
    sitting.wait()
    return sitting


def test_a_rivals_card_dropped_on_your_table_is_paid_for_and_played():
    sitting = playing((), ("mine", "poet"))
    target = sitting.on("played/0")
    sitting.carry(sitting.on("played/1/king/0"), target)
    sitting.release(target)
    paid = [moves.Pay("mine"), moves.Pay("poet")]
    assert sitting.table.match.moves == [moves.Take(1, "king"), *paid, moves.Play("king")]


@pytest.mark.parametrize(("target", "deed"), [("lore", "discarded for lore"), ("lineage/0", "recorded")])
def test_a_played_card_is_refused_where_only_a_held_one_goes_and_never_moves_its_twin(target, deed):
    sitting = playing(("duke", "queen"), ("queen",))
    offer = sitting.table.gesture_input.offer
    reason = sitting.table.match.why_not(offer.meaning("played/0/duke/0", target).move)
    assert reason == f"Only a card in your hand can be {deed}, and your Duke has been played."
    assert offer.meaning("played/0/queen/0", target) is None


def test_a_hint_to_remove_the_unplayed_cards_points_at_the_button():
    offer = removing(("poet",), ("king", "mine")).table.gesture_input.offer
    assert isinstance(offer.for_move(moves.RemoveUnplayed()), Button)


# The tutorial


def taught(until=None):
    """The learner's view just before a move of the lesson, or at its end."""
    match, script = Match(TUTORIAL.seating("kings")), TUTORIAL.moves
    for move in script[: script.index(until) if until else None]:
        match.play(move)
    return match.view(0)


def test_the_learner_makes_every_kind_of_move():
    made = {type(move) for step in TUTORIAL.steps if step.text for move in step.moves}
    assert made == set(RULES.state_type.move_types)


def test_the_lessons_figures_are_true():
    building_, flame = taught(moves.Build("beacon")), CARDS.works["beacon"]
    assert building_.turn.goods == Goods(stone=1, coal=3)
    assert (building_.turn.goods.after_paying(flame.cost), flame.points) == (Goods(), 5)
    assert [taught(move).realms[0].lore for move in (moves.UsePower("poet"), moves.StopPlaying())] == [1, 3]
    steps = [taught(move).realms[0].technology for move in (moves.UsePower("plant"), moves.Take(1, "king"))]
    assert steps == [1, 4]
    turn = (writing := taught(moves.WriteLore("king"))).turn
    richer = replace(turn, goods=turn.goods.plus(CARDS.kinds["king"].gain.goods))
    assert not richer.affordable(CARDS, writing.market) + richer.usable_powers(CARDS)
    first = taught(moves.Play("king"))
    assert [scoring.card_points(first.sizes, seat) for seat in (0, 1)] == [35, -36]
    assert (CARDS.technology[0], CARDS.technology[-1], CARDS.sets[0], CARDS.sets[-1]) == (1, 120, 2, 32)


def test_the_lesson_leaves_the_stargazers_level():
    mine, theirs = taught().realms
    assert mine.name == "The Stargazers"
    assert scoring.legacy(CARDS, mine).total == scoring.legacy(CARDS, theirs).total
