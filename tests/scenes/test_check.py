"""`ninefold check`, on files as people really type and save them."""

import pytest
from msgspec.structs import replace

import game
import maps
import ninefold
from game.storage import variants
from maps import fit
from scenes import own_files
from scenes.commands import check

CITADEL = 'name = "Citadel"\npicture = "citadel"\nvalue = 7\ncost = 5\ndefensive = true'


def edited(game_id, name, *changes):
    own_files.copy_out(game_id)
    path = variants.my_own(game_id).folder / name
    text = path.read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    path.write_text(text, encoding="utf-8")
    return path


def citadel(old, new):
    return edited("autumn", "cards.toml", (CITADEL, CITADEL.replace(old, new)))


def mistakes(path):
    with pytest.raises(game.BadInput) as refusal:
        check.check(path, None)
    return [message.replace(f"{path}: ", "") for message in refusal.value.args]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"Citadel"', "“Citadel”", "curly quotes"),
        ('"Citadel"', '"Citadel”', "curly quotes"),
        ('"citadel"', "‘citadel’", "curly quotes"),
        ('"citadel"', "citadel", "between straight quotes"),
        ('"citadel"', '"citadel', "no closing quote"),
        ("value = 7", "value\u00a0= 7", "non-breaking"),
        ("true", "TRUE", "small letters"),
        ("7", "07", "no 0 in front"),
        ("7", "7,0", "decimal comma"),
        ("7", "1,000", "plain digits"),
        ("7", "7%", "plain digits"),
        ("value = 7", "```toml\nvalue = 7", "Markdown fence"),
        ("7", "", "no value"),
        ("7", "7.5", "expected a whole number, got 7.5"),
        ("7", '"7"', "take away the quotes"),
        ("7", "2024-07-01", "got a date"),
        ("value = 7", "valeu = 7", "did you mean 'value'"),
        ("value = 7", "value = 7\nvalue = 8", "given twice"),
    ],
)
def test_a_mistake_is_told_once_with_its_card_and_its_cause(old, new, cause):
    (message,) = mistakes(citadel(old, new))
    assert "('Citadel')" in message
    assert cause in message


def test_a_dash_is_named_and_the_figure_is_still_checked():
    dash, figure = mistakes(citadel("5", "–5"))
    assert "minus sign" in dash
    assert "cost: expected a whole number of at least 0" in figure


@pytest.mark.parametrize(
    "new",
    ["7.0", "7.00", "7e0", "+7", "7 # " + "And so on... " * 200, "7 # “Seven” – or so; TRUE"],
    ids=lambda t: t[:9],
)
def test_what_is_harmless_changes_nothing(new):
    rules = game.load("autumn")
    assert rules.read_cards(citadel("7", new)) == rules.cards


def test_every_mistake_is_printed_in_one_run(capsys):
    path = edited(
        "autumn",
        "cards.toml",
        ('"Goat Trail"', "“Goat Trail”"),
        ('picture = "river"', 'picture = "rivver"'),
        ('"explore", do = "goods"', '"explore", do = "goods", deck = "world"'),
        (CITADEL, CITADEL.replace("7", "700").replace("5", "five")),
    )
    assert ninefold.main(["check", str(path)]) == 2
    lines = capsys.readouterr().err.splitlines()
    cards = ["Goat Trail", "Citadel", "River Valley", "High Pass", "Citadel"]
    assert [line.split("'")[1] for line in lines] == cards
    with pytest.raises(game.BadInput, match="'ninefold check' lists 2 more"):
        own_files.cards("autumn")


def test_a_card_in_a_table_of_cards_is_named():
    path = edited("kings", "cards.toml", ('"farmland"\nprice = 1', '"farmland"\nprice = 3'))
    assert mistakes(path) == ["kinds, farmland ('Farmland'), price: expected 1 or 2, got 3"]


def test_a_list_that_is_too_long_is_told_along_with_what_is_in_it():
    path = edited("subastral", "cards.toml", ("copies = [3, 3,", "copies = [30, 3, 3,"))
    assert [message.split(": ")[1][:16] for message in mistakes(path)] == [
        "expected a list ",
        "expected a whole",
    ]


def test_letters_that_cannot_be_drawn_are_warned_of_and_accents_are_joined():
    path = edited("subastral", "cards.toml", ("Savanna", "Sava\u0301nna ♠"))
    (warning,) = check.check(path, None).warnings
    assert "'Savánna ♠' cannot be drawn on every computer: the app's fonts lack '♠'" in warning


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("cards.toml.txt", "a = 1", "ends in '.txt'; save it as plain text, with the name 'cards.toml'"),
        ("cards.xlsx", "PK", "save or download its sheet as CSV"),
        ("board", "<map/>", "has no ending"),
        ("tiles.tsx", "<tileset/>", "check the .tmx file that uses it"),
        ("cards.toml", "{\\rtf1 a = 1}", "rich text"),
        ("cards.toml", "a = [1,\n2,", "ends too soon"),
        ("save.json", '{"ninefold_save": 1, "ga', "ends too soon"),
        ("cards.toml", "\n", "is empty"),
        ("board.tmx", "", "is empty"),
        ("save.json", "", "it is empty"),
    ],
)
def test_an_unexpected_ending_is_told(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    (found,) = mistakes(tmp_path / name)
    assert message in found


def test_every_mistake_of_a_map_is_told_in_one_run():
    renamed = [(f'"cloud-{n}"', f'"Cloud {n}"') for n in (1, 2, 3, 4)]
    path = edited(
        "subastral", "board.tmx", *renamed, ("sky.svg", "gone.svg"), ('x="470" y="706"', 'x="470" y="906"')
    )
    (path.parent / "sun.svg").unlink()
    found = mistakes(path)
    assert sum("no such file" in message for message in found) == 2
    assert found[2:6] == [
        f"zone 'cloud-{n}' is missing; did you mean to name 'Cloud {n}' 'cloud-{n}'?" for n in (1, 2, 3, 4)
    ]
    assert found[6].startswith("warning: zone 'hand' is outside")


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ('x="470" y="706"', 'x="470" y="906"', "zone 'hand' is outside the zone 'table'"),
        ('x="470" y="706"', 'x="470" y="780"', "zone 'hand' is partly outside"),
        ('x="1250" y="264"', 'x="335" y="240"', "zones 'deck' and 'sun' overlap"),
        (
            'name="zones">',
            'name="zones"><object><text>North</text></object>',
            "the text 'North' is not drawn",
        ),
    ],
)
def test_check_warns_of_what_players_would_not_see(capsys, old, new, warning):
    assert ninefold.main(["check", str(edited("subastral", "board.tmx", (old, new)))]) == 0
    first, last = capsys.readouterr().out.splitlines()
    assert warning in first
    assert last.endswith("a sound map for Subastral")


def test_zones_for_different_numbers_of_players_may_overlap():
    usual = maps.of("subastral")
    moved = replace(usual, zones={**usual.zones, "journal-1-of-5": usual.zone("journal-5-of-5")})
    (warning,) = fit.warnings(moved, usual)
    assert "'journal-1-of-5' and 'journal-5-of-5'" in warning
