"""The pages of a print-and-play set, in order: how to make it, what to cut out, and the rulebook."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ruleset import AnyRules
from maps import Board
from scenes import games
from scenes.kit.components import UNITS_A_MM, PrintSet
from scenes.printing import sheets
from scenes.printing.flow import WIDTH, Flow
from scenes.printing.page import Lettering, Page, Rule
from scenes.rulebook import differences, figures, markdown
from scenes.rulebook.markdown import OWN, Grid, Heading, Paragraph, Picture, plain
from sprites.stock import Picture as Illustration
from sprites.units import Size

_TITLE, _CHAPTER, _HEADING = 26, 16, 12.5  # points
_COVER: Size = (WIDTH * UNITS_A_MM, 70 * UNITS_A_MM)
_ROOM_FOR_A_FIGURE: Size = (WIDTH * UNITS_A_MM, 102 * UNITS_A_MM)
_RULER = 100


class _Section(NamedTuple):
    title: str
    how_many: str
    size: str
    sides: str
    pages: Sequence[Page]


def pages(rules: AnyRules, cards: object, board: Board, print_set: PrintSet, paper: Size) -> list[Page]:
    """The two-sided sheets come first, from an odd page, so that they can be printed as one range."""
    sections = []
    for batch in sorted(print_set.batches, key=sheets.two_sided, reverse=True):
        if batch.total:
            sides = "two-sided" if sheets.two_sided(batch) else "one-sided"
            its_pages = [*sheets.of_batch(batch, paper)]
            sections.append(_Section(batch.title, str(batch.total), _measured(batch.size), sides, its_pages))
    if printed := print_set.board:
        size, parts = sheets.WholeBoard(printed, board).size, sheets.of_board(printed, board, paper)
        sections.append(_Section(printed.title, "1", _measured(size), "one-sided", [*parts]))
    sections.append(_Section("Rulebook", "", "", "either way", _rulebook(rules, cards, print_set, paper)))

    def opening(length: int) -> list[Page]:
        found = _opening(rules, print_set, _contents(sections, length + 1), paper)
        return found + [Page(paper)] * (len(found) % 2)

    return [*opening(len(opening(0))), *(page for section in sections for page in section.pages)]


def _measured(size: Size) -> str:
    return f"{size[0]:.0f} × {size[1]:.0f} mm"


def _contents(sections: Sequence[_Section], first: int) -> Grid:
    rows = []
    for *facts, its_pages in sections:
        last = first + len(its_pages) - 1
        numbers = f"{first}–{last}" if last > first else str(first)
        rows.append(tuple(map(plain, (numbers, *facts))))
        first = last + 1
    return Grid(tuple(map(plain, ("Pages", "What", "How many", "Size", "Print"))), tuple(rows))


def _opening(rules: AnyRules, print_set: PrintSet, contents: Grid, paper: Size) -> list[Page]:
    flow = Flow(paper)
    flow.heading(rules.title, _TITLE)
    flow.paragraph(Paragraph(plain(f"{rules.player_range} players · about {rules.minutes} minutes")))
    flow.picture(Illustration(_COVER, f"{rules.id}/cover"), rules.blurb)
    flow.heading("Making the game", _CHAPTER)
    flow.table(contents)
    steps = [
        f"Print at actual size, not fitted to the page. The line at the foot of page 1 is {_RULER} mm long.",
        "For two-sided pages, flip on the long edge. Use thick card, so that nothing shows.",
        "Cut along the marks, from the front.",
    ]
    if print_set.board:
        steps.append("If the board has several parts, lay them edge to edge and tape them from behind.")
    if print_set.bring:
        steps.append(f"Bring {print_set.bring}.")
    for number, step in enumerate(steps, start=1):
        flow.paragraph(Paragraph(plain(step), 1, f"{number}."))
    flow.heading("Playing without the app", _CHAPTER)
    notes = [*print_set.notes, "Where the rulebook says to click or drag, move the piece by hand."]
    for note in notes:
        flow.paragraph(Paragraph(plain(note), 1, "•"))
    left, y = (paper[0] - _RULER) / 2, paper[1] - 12
    flow.pages[0].rules.append(Rule((left, y), (left + _RULER, y)))
    flow.pages[0].rules += [Rule((left + x, y - 1.5), (left + x, y)) for x in range(0, _RULER + 1, 10)]
    return flow.pages


def _rulebook(rules: AnyRules, cards: object, print_set: PrintSet, paper: Size) -> list[Page]:
    flow, pictures = Flow(paper), games.scene_for(rules.id).figures(rules.cards)
    flow.heading(rules.title, _TITLE)
    for chapter in [*differences.chapters(rules.cards, cards), *markdown.chapters(rules.id)]:
        if chapter.title in print_set.screen_chapters:
            continue
        flow.heading(chapter.title, _CHAPTER)
        for block in chapter.blocks:
            match block:
                case Heading(title):
                    flow.heading(title, _HEADING)
                case Paragraph():
                    flow.paragraph(block)
                case Grid():
                    flow.table(block)
                case Picture(name, caption):
                    flow.picture(figures.look_of(rules.id, pictures[name], _ROOM_FOR_A_FIGURE), caption)
    for number, page in enumerate(flow.pages, start=1):
        foot = f"Rules, page {number} of {len(flow.pages)}. A {OWN} marks what is not from the original game."
        page.lettering.append(Lettering(foot, ((paper[0] - WIDTH) / 2, paper[1] - 11), 8))
    return flow.pages
