"""Editing a game's board and cards, tried with Subastral."""

import pytest

import game
import ninefold
from game.storage import variants
from scenes import own_files
from scenes.commands import check
from scenes.table import map_watch
from scenes.ui.dialog import Dialog
from tests.kit.sitting import Sitting


def edit(name, old, new):
    path = variants.my_own("subastral").folder / name
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return path


def start():
    sitting = Sitting()
    sitting.use("subastral")
    sitting.use("start")
    return sitting


@pytest.fixture
def copied(monkeypatch):
    monkeypatch.setattr(map_watch, "_EVERY", 0)
    assert ninefold.main(["customise", "subastral"]) == 0


def test_edits_are_used_and_copying_again_keeps_them(copied):
    edit("cards.toml", "Savanna", "Veldt")
    edit("board.tmx", 'name="deck" x="335"', 'name="deck" x="345"')
    assert own_files.copy_out("subastral") == []
    table = start().table
    assert (table.match.cards.biomes[1].name, table.sprite_set.sprites["deck"].at[0]) == ("Veldt", 390)


def test_a_save_keeps_its_cards_after_they_are_edited(copied):
    edit("cards.toml", "Savanna", "Veldt")
    sitting = start()
    sitting.make()
    edit("cards.toml", "copies = [3, 3,", "copies = [4, 3,")
    for control in ("menu", "library", "continue-0"):
        sitting.use(control)
    assert (sitting.table.match.move_count, sitting.table.match.cards.biomes[0].copies[0]) == (1, 3)


def test_a_changed_map_reloads_at_the_table_and_a_broken_one_is_named(copied):
    sitting = start()
    sitting.wait()
    edit("board.tmx", 'name="deck" x="335"', 'name="deck" x="345.0"')
    sitting.tick()
    assert sitting.table.sprite_set.sprites["deck"].at[0] == 390
    cloth = sitting.app.screen.get_at((800, 700))
    edit("cloth.svg", "#203a31", "#a01010 ")
    sitting.tick()
    assert sitting.app.screen.get_at((800, 700)).r > cloth.r + 60
    edit("board.tmx", '"cloud-4"', '"cloud4"')
    sitting.tick()
    assert (
        "zone 'cloud-4' is missing; did you mean to name 'cloud4' 'cloud-4'?"
        in sitting.table.notifications.notice
    )
    sitting.make()
    assert sitting.table.match.move_count == 1


@pytest.mark.parametrize(("name", "what"), [("cards.toml", "cards"), ("board.tmx", "board")])
def test_a_broken_file_offers_the_built_in_one_and_is_left_alone(copied, name, what):
    path = edit(name, "=", "")
    broken, sitting = path.read_bytes(), start()
    assert isinstance(sitting.scene, Dialog)
    assert str(path) in sitting.scene.text
    sitting.use(f"Use the built-in {what}")
    sitting.make()
    assert (sitting.table.match.move_count, path.read_bytes()) == (1, broken)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        (
            "board.tmx",
            'name="cloud-4"',
            'name="cloud-3"',
            "two objects are called 'cloud-3'.*\n.*'cloud-4' is missing",
        ),
        ("board.tmx", 'width="740"', 'width="7"', "zone 'hand' is 7×130; make it from half to three times"),
        ("board.tmx", "orthogonal", "hexagonal", "Orientation set to Orthogonal"),
        (
            "cards.toml",
            '"savanna"',
            '"savana"',
            r"biomes 2 \('Savanna'\), picture: unknown picture 'savana'; did you mean 'savanna'",
        ),
        (
            "cards.toml",
            "left_out.taiga",
            "left_out.tiaga",
            "deals 1, left_out: unknown key 'tiaga'; did you mean 'taiga'",
        ),
        (
            "cards.toml",
            "under_end = 8",
            'under_end = "8"',
            "deals 1, under_end: expected a whole number, got text",
        ),
        ("cards.toml", "[3, 3,", "[30, 3,", "copies 1: expected a whole number of at most 6"),
        ("cards.toml", "under_end = 8", "", "deals 1: add the missing key 'under_end'"),
        ("cards.toml", "under_end = 8", "under_end 8", r"not valid TOML.*line \d+"),
        ("cards.toml", "under_end = 8", "a = " + "[" * 5000, "nested deeper than the limit"),
        ("cards.toml", "under_end = 8", "a." * 5000 + "a = 1", "nested deeper than the limit"),
        ("cards.toml", "under_end = 8", "#" * 250_000, "over the limit of 250 kB"),
    ],
    ids=lambda value: value[:20],
)
def test_check_names_the_file_the_place_and_the_cure(copied, name, old, new, message):
    path = edit(name, old, new)
    with pytest.raises(game.BadInput, match=message) as refusal:
        check.check(path, None)
    assert str(refusal.value).startswith(str(path))
