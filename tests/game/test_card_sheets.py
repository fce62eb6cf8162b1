"""Cards in a spreadsheet: what people type, what spreadsheets save, and a game that is not one of ours."""

import csv
import enum
import io
from types import SimpleNamespace
from typing import Literal

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as some

import game
from game.card_data import Record
from game.errors import BadInput
from game.parsing import typed
from game.storage import card_files
from game.storage.card_sheets import reading, writing

AUTUMN = game.load("autumn")


def grid_of(cards):
    return list(csv.reader(io.StringIO(writing.as_csv(cards).decode("utf-8-sig"), newline="")))


def saved(path, grid, encoding="utf-8", **dialect):
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, **dialect).writerows(grid)
    return path


@pytest.fixture
def edited(tmp_path):
    """Autumn's sheet with some of Lost City's cells changed, which is moved up to be row 2."""

    def edit(cells, **more):
        grid = grid_of(AUTUMN.cards)
        grid.insert(1, grid.pop(next(number for number, row in enumerate(grid) if "Lost City" in row)))
        for heading, text in cells.items():
            if heading not in grid[0]:
                grid[0], grid[1] = [*grid[0], heading], [*grid[1], ""]
            grid[1][grid[0].index(heading)] = text
        return saved(tmp_path / "mine.csv", grid, **more)

    return edit


@pytest.mark.parametrize(
    ("heading", "text", "value"),
    [
        *(("value", text, 7) for text in ("7", " 7 ", "7.0", "7,0", "7,00", "+7", "7E0", "'7")),
        *(("defensive", text, True) for text in ("TRUE", "true", "Yes", "WAHR", "VRAI", "1", "x")),
        *(("swift_recycle", text, False) for text in ("FALSE", "faux", "", "0")),
        *(("traits", text, ("water", "lore")) for text in ("water|lore", "Water, LORE", "water; lore |")),
        ("picture", "Lost City", "lost-city"),
        ("name", "=1+1", "=1+1"),
        ("name", "'=1+1", "=1+1"),
        ("name", "'Tis Lost", "'Tis Lost"),
        ("name", "1815", "1815"),
        ("name", "Cite\u0301 perdue", "Cité perdue"),
    ],
)
def test_a_cell_is_read_as_it_was_meant(edited, heading, text, value):
    assert getattr(reading.read(AUTUMN, edited({heading: text})).world[0], heading) == value


@pytest.mark.parametrize(
    "how", [{"encoding": "utf-16", "delimiter": "\t"}, {"quoting": csv.QUOTE_ALL}, {"lineterminator": "\r"}]
)
def test_each_way_of_saving_gives_the_same_cards(edited, how):
    assert reading.read(AUTUMN, edited({}, **how)) == reading.read(AUTUMN, edited({}))


def test_a_designers_own_columns_and_rows_are_passed_over(edited):
    path = edited({"# worth": "=D2/2"})
    path.write_text(path.read_text(encoding="utf-8") + "# total,,,99\n", encoding="utf-8")
    assert reading.read(AUTUMN, path) == reading.read(AUTUMN, edited({}))


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"value": "lots"}, "row 2 ('Lost City'), value: expected a whole number, got 'lots'"),
        ({"value": "2,5"}, "row 2 ('Lost City'), value: expected a whole number, got 2.5"),
        ({"value": "1.000"}, "row 2 ('Lost City'), value: '1.000' could have a decimal mark or a thousands"),
        ({"value": "999"}, "row 2 ('Lost City'), value: expected a whole number of at most"),
        ({"value": ""}, "row 2 ('Lost City'): fill in 'value'"),
        ({"swift": "maybe"}, "row 2 ('Lost City'), swift: expected TRUE or FALSE, got 'maybe'"),
        ({"effects.2.do": "good"}, "row 2 ('Lost City'), effects 2, do: unknown do 'good'; did you mean"),
        ({"vallue": "3"}, "row 2 ('Lost City'): unknown column 'vallue'; did you mean 'value'?"),
        ({"VALUE": "3"}, "row 2 ('Lost City'), VALUE: it is given twice"),
        ({"effects": "3"}, "row 2 ('Lost City'), effects: "),
        ({"": "3"}, "row 2 ('Lost City'): column Y has no heading"),
        ({"[table]": "wrold"}, "row 2: unknown table 'wrold'; did you mean 'world'?"),
        ({"[table]": ""}, "row 2: say which [table] it is in"),
    ],
)
def test_a_mistake_names_its_row_and_card(edited, cells, message):
    with pytest.raises(BadInput) as refusal:
        reading.read(AUTUMN, path := edited(cells))
    [told] = refusal.value.args
    assert told.startswith(f"{path}: {message}")


def test_mistakes_in_keyed_rows_and_settings_are_all_told(tmp_path):
    kings = game.load("kings")
    grid = grid_of(kings.cards)
    setting = next(number for number, row in enumerate(grid) if row[0] == "head_start")
    grid[1][grid[0].index("most")], grid[setting][1] = "-4", "1 | 2"
    with pytest.raises(BadInput) as refusal:
        reading.read(kings, saved(tmp_path / "k.csv", grid))
    assert sorted(told.split(": ")[1] for told in refusal.value.args) == [
        f"row 2 ({grid[1][2]!r}), most",
        f"row {setting + 1} ('head_start')",
    ]


def test_a_card_that_was_sorted_above_the_headings_is_not_lost(tmp_path):
    headings, first, *rest = grid_of(AUTUMN.cards)
    with pytest.raises(BadInput, match="row 1: it is above the first headings"):
        reading.read(AUTUMN, saved(tmp_path / "sorted.csv", [first, headings, *rest]))


@pytest.mark.parametrize(
    ("text", "limit"),
    [("\nworld,x" * 2001, "2,000 rows"), (",a" * 500 + "\nworld", "500 columns")],
    ids=["rows", "columns"],
)
def test_a_sheet_has_limits(tmp_path, text, limit):
    (path := tmp_path / "vast.csv").write_text(f"[table],name{text}", encoding="utf-8")
    with pytest.raises(BadInput, match=limit):
        reading.read(AUTUMN, path)


def test_another_games_sheet_and_a_workbook_are_named(edited, tmp_path):
    with pytest.raises(BadInput, match=f"holds cards for {AUTUMN.title}, not for Subastral"):
        card_files.read(game.load("subastral"), edited({}))
    with pytest.raises(BadInput, match="save or download its sheet as CSV"):
        card_files.read(AUTUMN, tmp_path / "cards.xlsx")


class Suit(enum.Enum):
    SUN = "sun"
    MOON = "moon"


class Part(Record, frozen=True):
    amount: int = 0


class Card(Record, frozen=True):
    name: str
    suit: Suit
    odds: float
    words: tuple[str, ...]
    parts: tuple[Part, ...] = ()
    spare: Part | None = None
    steps: tuple[int, ...] = (1,)
    size: int | Literal["any"] = 1
    lit: bool = True
    prices: dict[str, int] = msgspec.field(default_factory=dict)


class Cards(Record, frozen=True):
    deck: tuple[Card, ...]
    motto: str = "Onward"


TENTH = SimpleNamespace(cards_type=Cards, cards_from=lambda data, where: typed(data, Cards, where))
TEXT = some.one_of(
    some.text("ab '\"=+-@|,;.#[]\n\t1é", max_size=6),
    some.sampled_from(["=SUM(A1)", "TRUE", "007", "[empty]", "[table]", "'=1"]),
)
PART = some.builds(Part, some.integers(-2, 2))
CARD = some.builds(
    Card,
    name=TEXT,
    suit=some.sampled_from(Suit),
    odds=some.sampled_from([0.0, -0.5, 1.125, 2.0, 1e-07]),
    words=some.lists(TEXT, max_size=3).map(tuple),
    parts=some.lists(PART, max_size=2).map(tuple),
    spare=some.none() | PART,
    steps=some.lists(some.integers(-9, 9), max_size=3).map(tuple),
    size=some.sampled_from([0, 1, "any"]),
    lit=some.booleans(),
    prices=some.dictionaries(some.sampled_from(["gold", "Gold", "st. john", "7"]), some.integers(0, 3)),
)


@given(some.builds(Cards, some.lists(CARD, max_size=3).map(tuple), TEXT))
def test_any_games_cards_come_back_and_no_cell_is_a_formula(tmp_path_factory, cards):
    path = tmp_path_factory.getbasetemp() / "tenth.csv"
    path.write_bytes(writing.as_csv(cards))
    assert reading.read(TENTH, path) == cards
    for cell in (cell for row in grid_of(cards) for cell in row if cell.startswith(tuple("=+-@\t"))):
        assert float(cell) < 0
