"""Every game's cards go out to a spreadsheet and come back."""

import csv
import io
import os
import random
import re

import pytest

import game
from game.storage import card_files, variants
from game.storage.card_sheets import reading, writing
from scenes import own_files
from scenes.sharing import exporting, importing
from tests.kit.games import every_game

pytestmark = every_game


def as_saved_in_german(grid):
    """With semicolons, decimal commas, empty rows, a title, and every heading and choice in capitals."""
    words = {"TRUE": "WAHR", "FALSE": "FALSCH"}
    rows = [["Meine Karten"], []]
    for row in grid:
        if row[0] in ("[table]", "[setting]"):
            headings = row
            rows.append([cell.upper() for cell in row])
            continue
        row = [re.sub(r"^(-?\d+)$", r"\1,00", words.get(cell, cell)) for cell in row]
        shouted = ("[table]", "[setting]", "picture")
        rows.append(
            [cell.upper() if its in shouted else cell for its, cell in zip(headings, row, strict=True)]
        )
        rows.append([""] * len(row))
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(rows)
    return text.getvalue().encode()


@pytest.mark.parametrize("save", [None, as_saved_in_german])
def test_the_round_trip_changes_nothing(rules, tmp_path, save):
    exported, path = writing.as_csv(rules.cards), tmp_path / "cards.csv"
    path.write_bytes(save(csv.reader(io.StringIO(exported.decode("utf-8-sig")))) if save else exported)
    cards = reading.read(rules, path)
    assert cards == rules.cards
    assert writing.as_csv(cards) == exported
    assert card_files.game_of(path) is rules


def test_a_mangled_sheet_is_read_or_refused_in_words(rules, tmp_path):
    grid = list(csv.reader(io.StringIO(writing.as_csv(rules.cards).decode("utf-8-sig"))))
    headings = [number for number, row in enumerate(grid) if row[0].startswith("[")]
    strays = [
        *sorted({cell for row in grid for cell in row}),
        *["[empty]", "1e99", "0.0.0", "|", ".", '"'] * 9,
    ]
    chance, path = random.Random(1), tmp_path / "cards.csv"
    for _ in range(int(os.environ.get("NINEFOLD_FUZZ", "6"))):
        mangled = [list(row) for row in grid]
        for row in (mangled[chance.choice(headings)], *chance.choices(mangled, k=2))[chance.randrange(3) :]:
            column = chance.choice([0, 1, chance.randrange(len(row))])
            row[column] = chance.choice(["", f"{row[column]}."]) + chance.choice(strays)
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(mangled)
        try:
            told = f"{path}: {type(reading.read(rules, path))}"
        except game.BadInput as error:
            told = str(error)
        assert told.startswith(f"{path}: ")


def test_its_copied_files_can_be_shared(rules, tmp_path, monkeypatch):
    monkeypatch.setattr(card_files.validation, "try_cards", lambda *_: None)  # other tests play these cards
    copied = own_files.copy_out(rules.id)
    exporting.export(rules, None, tmp_path / "A gift.ninefold")
    gift = importing.install(tmp_path / "A gift.ninefold")
    assert gift == variants.find(rules.id, "A gift")
    assert {file.name: file.read_bytes() for file in gift.folder.rglob("*.*")} == {
        file.name: file.read_bytes() for file in copied
    }
    assert game.load(rules.id, cards=tmp_path / "A gift.ninefold").cards == rules.cards
