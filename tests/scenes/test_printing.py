"""Print and play. Pages are checked as data, since drawing a whole set takes seconds."""

import re
from collections import Counter
from functools import cache

import msgspec
import pytest
from msgspec.structs import replace

import game
import maps
import ninefold
from game.errors import BadInput
from scenes import games, printing
from scenes.kit.components import CARD, Batch, Captioned, Component, inside
from scenes.printing import document, fonts, pdf, sheets
from scenes.printing.page import MM_A_POINT, Lettering, Page, Plate
from scenes.rulebook import markdown
from scenes.sharing import exporting
from sprites.canvas import Canvas
from sprites.stock import Slot, Tag
from sprites.units import centre_of

ON_SALE = ("subastral", "co2")
PRINTED = ("hex", "alliance", "oak", "geoengineering", "autumn", "arc", "kings")
A4 = printing.PAPERS["a4"]


@cache
def built_in(game_id):
    rules = game.load(game_id)
    return printing.print_set(rules, rules.cards, maps.of(game_id))


def pages_of(game_id, paper=A4, cards=None):
    rules, board = game.load(game_id), maps.of(game_id)
    cards = cards or rules.cards
    return document.pages(rules, cards, board, printing.print_set(rules, cards, board), paper)


def words_on(pages):
    return " ".join(" ".join(each.text for page in pages for each in page.lettering).split())


@pytest.mark.parametrize(
    ("game_id", "totals"),
    [
        ("hex", {"Tiles": 25, "Mines and spice": 2 * 25 + 100, "Ships": 2}),
        ("alliance", {"Unit cards": 32, "Unit counters": 32}),
        ("oak", {"Leaves": 72, "Squirrels": 6}),
        ("geoengineering", {"Programs": 88, "Regions": 24}),
        ("autumn", {"Cards": 54 + 4}),
        ("arc", {"Exploration deck": 60, "Starting ships": 4 * 9}),
        ("kings", {"Great works": 24}),
    ],
)
def test_a_set_has_the_pieces_that_its_rulebook_counts(game_id, totals):
    assert {
        batch.title: batch.total for batch in built_in(game_id).batches if batch.title in totals
    } == totals


def test_kings_has_every_preset_at_once_and_enough_for_any_one_empire():
    cards, printed = game.load("kings").cards, Counter()
    for each in built_in("kings").batches[0].components:
        printed[each.name] += each.copies
    for key, kind in cards.kinds.items():
        assert printed[kind.name] == max(kind.most, sum(p.copies.get(key, 0) for p in cards.presets))


@pytest.mark.parametrize("game_id", ["alliance", "geoengineering", "autumn", "arc", "kings"])
def test_every_card_carries_what_hovering_says(game_id):
    printed = {}
    for batch in built_in(game_id).batches:
        printed |= {
            each.name: each.face.text for each in batch.components if isinstance(each.face, Captioned)
        }
    for exhibit in games.scene_for(game_id).gallery(game.load(game_id).cards):
        assert re.sub(r"\n\w+ in the deck\.$", "", exhibit.help) in printed[exhibit.title]


def test_a_leaf_looks_the_same_from_above_whatever_it_hides():
    assert len({leaf.back for leaf in built_in("oak").batches[0].components}) == 6


@pytest.mark.parametrize("game_id", PRINTED)
@pytest.mark.parametrize("paper", printing.PAPERS)
def test_everything_is_printed_once_and_lies_inside_the_margins(game_id, paper):
    pages, print_set = pages_of(game_id, printing.PAPERS[paper]), built_in(game_id)
    wanted = Counter()
    for each in (each for batch in print_set.batches for each in batch.components):
        wanted.update([side for side in (each.face, each.back) if side] * each.copies)
    placed = Counter(plate.look for page in pages for plate in page.plates)
    assert {look: placed[look] for look in wanted} == wanted
    for page in pages:
        assert sorted(page.size) == sorted(printing.PAPERS[paper])
        rects = [plate.rect for plate in page.plates]
        for text, (x, y), points, face in page.lettering:
            rects.append((x, y, fonts.width(text, face, points * MM_A_POINT), 0))
        for x, y, wide, high in rects:
            assert min(x, y, page.size[0] - x - wide, page.size[1] - y - high) >= 6
    assert set(print_set.screen_chapters) <= {chapter.title for chapter in markdown.chapters(game_id)}
    # Two-sided sheets must start on an odd page, and the contents must say truly where they are.
    first = int(re.search(r"(\d+)–\d+ [^–]*? two-sided", words_on(pages[:1]))[1])
    assert first % 2 == 1
    assert pages[first - 1].plates[0].look == print_set.batches[0].components[0].face


@pytest.mark.parametrize("paper", printing.PAPERS.values())
def test_each_back_lies_behind_its_own_front(paper):
    cards = [Component("", Tag(f"front {n}"), back=Tag(f"back {n}")) for n in range(11)]
    pages = list(sheets.of_batch(Batch("Cards", CARD, cards), paper))
    assert [len(page.plates) for page in pages] == [9, 9, 2, 2]
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for face, behind in zip(front.plates, back.plates, strict=True):
            x, y = centre_of(face.rect)
            assert centre_of(behind.rect) == pytest.approx((paper[0] - x, y))
            assert behind.look.text == face.look.text.replace("front", "back")
    cuts = sorted({round(start[0], 3) for start, end in pages[0].rules if start[0] == end[0]})
    assert [cut - cuts[0] for cut in cuts] == pytest.approx([0, 63, 126, 189])


def test_edited_cards_change_the_counts_and_the_rulebook_says_how():
    cards = game.load("geoengineering").cards
    more = msgspec.structs.replace(cards.programs[0], copies=cards.programs[0].copies + 3)
    pages = pages_of(
        "geoengineering", cards=msgspec.structs.replace(cards, programs=(more, *cards.programs[1:]))
    )
    faces = [plate.look.look for page in pages for plate in page.plates if isinstance(plate.look, Captioned)]
    assert sum(getattr(face, "program", None) == more for face in faces) == more.copies
    assert "Programs 91 " in words_on(pages)
    assert f"copies {more.copies} instead of {more.copies - 3}" in words_on(pages)


def test_a_long_caption_is_never_cut_off(monkeypatch):
    drawn, text = [], " ".join(f"word{number}" for number in range(150))
    monkeypatch.setattr(Canvas, "text", lambda canvas, line, at, *rest: drawn.append((line, at[1])))
    look = Captioned(inside(CARD), Slot((100, 100), "#000000"), text)
    look.paint(Canvas(look.size(), 0.5))
    assert " ".join(line for line, _ in drawn) == text
    assert 100 < drawn[0][1] < drawn[-1][1] < look.size()[1]


def test_a_picture_is_stored_once_at_300_dpi_and_other_scripts_are_drawn():
    square = Slot((10, 10), "#000000")
    plates = [Plate(square, (x, 10, 25.4, 25.4)) for x in (10, 50)]
    written = pdf.written("", [Page(A4, plates, [], [Lettering("Царь", (10, 80), 10)])], lambda done: None)
    sizes = re.findall(rb"/Width (\d+)/Height (\d+)", written)
    assert len(sizes) == 2
    assert sizes[0] == (b"300", b"300")


def test_the_command_writes_a_pdf_on_the_paper_asked_for(tmp_path, monkeypatch):
    whole = document.pages
    monkeypatch.setattr(document, "pages", lambda *arguments: whole(*arguments)[1:3])
    assert not ninefold.main(["export", "hex", "-o", str(tmp_path / "hex.PDF"), "--paper", "Letter"])
    written = (tmp_path / "hex.PDF").read_bytes()
    assert written.startswith(b"%PDF-")
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", written)
    assert [tuple(map(float, box)) for box in boxes] == [(612, 792)] * 2


def test_cancelling_leaves_no_file(tmp_path):
    def cancel(done):
        if done > 0.1:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        exporting.export(game.load("hex"), None, tmp_path / "hex.pdf", progress=cancel)
    assert not list(tmp_path.glob("*.pdf*"))


@pytest.mark.parametrize("game_id", ON_SALE)
def test_a_game_that_is_on_sale_is_not_printed(game_id, tmp_path):
    with pytest.raises(BadInput, match="is on sale"):
        exporting.export(game.load(game_id), None, tmp_path / "game.pdf")
    assert not (tmp_path / "game.pdf").exists()


def test_a_game_that_lists_no_components_is_told_so(monkeypatch):
    monkeypatch.setattr(printing, "find_spec", lambda name: None)
    assert "no components.py" in printing.why_not(game.load("hex"))


def test_kings_notes_speak_of_lore_for_ancestors_only_if_the_cards_give_some():
    rules = game.load("kings")
    generous = printing.print_set(rules, replace(rules.cards, ancestor_lore=(0, 1, 2)), maps.of("kings"))
    assert "gain 0, 1 and 2 for each ancestor" in " ".join(generous.notes)
    assert "for each ancestor" not in " ".join(built_in("kings").notes)
